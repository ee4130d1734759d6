package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"daehwa/chat"
)

const (
	// maxPaste is below the size from which Copilot gives the model a file's
	// name in place of the text.
	maxPaste = 16 << 10
	// maxMessageRows leaves most of a transcript's pages for the reply.
	maxMessageRows = 5000
)

var errNotSent = errors.New(`the message was not sent: to send it as text, begin it with a word`)

// A message is a user's text that is safe to paste.
type message string

func newMessage(text string) (message, error) {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\r\n", "\n")
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }) // as JavaScript does
	if text == "" {
		return "", chat.ErrBlank
	}
	rows := 0
	for line := range strings.Lines(text) {
		rows += 1 + ansi.StringWidth(line)/columns
		for _, r := range line {
			if unicode.IsControl(r) && r != '\n' && r != '\t' {
				return "", fmt.Errorf("the message holds the control character %U, which would act as a key: remove it, or use --via acp", r)
			}
		}
	}
	if rows > maxMessageRows {
		return "", fmt.Errorf("the message takes %d rows, and the agent's screen has room for %d: shorten it, or use --via acp", rows, maxMessageRows)
	}
	return message(text), nil
}

func (m message) isShell() bool { return m[0] == '!' }

// maybeCommand reports a message that starts as a command does. It may be a path,
// which Copilot takes for text.
func (m message) maybeCommand() bool { return strings.ContainsAny(string(m[:1]), "/!&") }

// leavesSession reports whether Copilot goes on under another session's id.
func (m message) leavesSession() bool {
	return slices.Contains([]string{"/clear", "/new", "/reset", "/resume", "/continue", "/fork"}, strings.Fields(string(m))[0])
}

// confirm asks the user before a message that Copilot would run with no question.
func (m message) confirm(ctx context.Context, w chat.ReplyWriter, name string) error {
	var effect string
	switch m[0] {
	case '!':
		effect = "run this as a shell command"
	case '&':
		effect = "hand this to its cloud agent"
	default:
		return nil
	}
	q := permission(fmt.Sprintf("%s would %s:\n  %s\nSend it?", name, effect, strings.ReplaceAll(string(m[1:]), "\n", "\n  ")), "Yes")
	a, err := w.Ask(ctx, q)
	if err == nil && !granted(q, a) {
		return errNotSent
	}
	return err
}

// pastes returns the keys that put m in the input box, with spaces that Copilot trims.
// One before it keeps "!" from switching the box to a shell's. One after it keeps
// Enter from completing "@file", or from making a new line after "\".
func (m message) pastes() (pastes []string) {
	text := string(m) + " "
	if m.isShell() {
		text = " " + text
	}
	for text != "" {
		end := min(maxPaste, len(text))
		for end < len(text) && end > maxPaste/2 && !canCutAt(text, end) {
			end--
		}
		pastes = append(pastes, ansi.BracketedPasteStart+text[:end]+ansi.BracketedPasteEnd)
		text = text[end:]
	}
	return pastes
}

// canCutAt reports whether a paste may end before text[at]. Copilot drops a paste's
// last newline, and a blank paste would not show.
func canCutAt(text string, at int) bool {
	return text[at-1] != '\n' && utf8.RuneStart(text[at]) && text[at:] != " "
}
