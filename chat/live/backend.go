package live

import (
	"context"

	"daehwa/chat"
)

// A Backend is a Responder and what a view must know of it. It is a struct
// because wrappers hide optional interfaces.
type Backend struct {
	chat.Responder
	Name     string       // who answers, for a title
	Markdown bool         // replies are Markdown
	Verbatim bool         // a REPL: input is not trimmed, an empty line is sent, a reply may be empty
	Close    func() error // optional; may be called while a cancelled Respond is still returning
}

// Open makes one conversation's Backend. It returns at once, leaving slow work
// to the background; ctx ends with the conversation. Whatever the Backend has
// to say outside a turn goes to note, from any goroutine.
type Open func(ctx context.Context, note func(text string)) (Backend, error)

// Open makes b an [Open], for a Backend that needs no setting up.
func (b Backend) Open(context.Context, func(string)) (Backend, error) {
	return b, nil
}
