package ui

import (
	"context"
	"fmt"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/internal/term"
)

// Options adjust the screen. The zero value is the default.
type Options struct {
	NoMouse bool   // leave the mouse to the terminal, which then selects text
	Files   Files  // what "@" lists and attaches, if the Backend accepts files; or nil
	Editor  Editor // what Ctrl+G opens the draft in, or nil
	Locale  string // as [Locale] returns it; the screen speaks Korean in a Korean one, else English
	Saved   Saved  // the conversations that the palette offers, or nil
	// Draft, if set, is the text that the field starts with, and takes what it
	// holds when Run returns.
	Draft *string
}

// Files are those of the user's project, named by paths relative to it.
type Files interface {
	// Scan lists them anew. It runs in the background, beside calls of the others.
	// It may call grown when Match has more to give before the end.
	Scan(ctx context.Context, grown func()) error
	// Match returns the best paths for query from the last Scan, without waiting.
	Match(query string, limit int) []string
	// Read returns a file, or why it cannot be attached.
	Read(path string) (chat.Attachment, error)
}

// Run shows conv on screen until the user quits, which returns nil; until ctx
// ends, which returns its cause; or until the screen fails. It initializes
// screen and always restores it. The conversation goes on afterwards.
func Run(ctx context.Context, screen tcell.Screen, conv *live.Conversation, options Options) error {
	started, err := term.Start(screen)
	if err != nil {
		return fmt.Errorf("cannot start the screen: %w", err)
	}
	if !options.NoMouse {
		started.EnableMouse(tcell.MouseButtonEvents)
	}
	started.EnableFocus()
	a := newApp(started, conv, options)
	if options.Draft != nil {
		a.draft.Set(*options.Draft)
		defer func() { *options.Draft = a.recall.draft(a.draft.Text()) }()
	}
	return a.run(ctx)
}

// Terminal returns a screen for [Run] on the process's own terminal.
func Terminal() (tcell.Screen, error) {
	screen, err := term.Open()
	if err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w; --plain needs none", err)
	}
	return screen, nil
}
