package chat

import (
	"context"
	"io"
)

// A Responder answers messages. Like an http.Handler, one can wrap another.
type Responder interface {
	// Respond writes the reply to r. An error means that there is no reply,
	// unless it is [ErrStopped]. It returns promptly once ctx is done.
	Respond(ctx context.Context, w ReplyWriter, r Request) error
}

// ResponderFunc makes a Responder of a function.
type ResponderFunc func(ctx context.Context, w ReplyWriter, r Request) error

// Respond calls f.
func (f ResponderFunc) Respond(ctx context.Context, w ReplyWriter, r Request) error {
	return f(ctx, w, r)
}

// A Request is a user's message and what came before it.
type Request struct {
	Text    string    // normalized
	History []Message // earlier exchanges; shared, so read-only

	Attachments []Attachment // for this turn only: they are not in the History
	// Earlier holds the attachments of the History's messages, by their index, if
	// the Session keeps them. It may be shorter than the History, and is read-only.
	Earlier [][]Attachment
	// Schema, if set, is a JSON Schema that the reply should fit. A Responder may ignore it.
	Schema []byte
}

// An Attachment is a file that goes with a message.
type Attachment struct {
	Name string // its path as shown: absolute, or relative to the working directory
	MIME string // its media type, if known
	Data []byte // nil if it is only pointed at, as a folder or a very large file is
}

// A ReplyWriter takes what a Responder has to say during one turn. It is safe
// for concurrent use, and inert once Respond has returned. One that wraps
// another should have a method Unwrap() ReplyWriter, for [Emit] to find it by.
type ReplyWriter interface {
	// Write takes the reply as it is produced, cut at any byte.
	io.Writer
	// Status shows a passing state, such as "loading model", until the next
	// Status or Write.
	Status(text string)
	// Note shows something that stays on screen but never enters the history,
	// such as a warning.
	Note(text string)
	// Ask blocks until the user answers, or the context or the turn ends.
	Ask(ctx context.Context, q Question) (Answer, error)
}
