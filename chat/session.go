package chat

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

var (
	// ErrBlank reports input that is no message. Views ignore it in silence.
	ErrBlank = errors.New("the message is blank")
	// ErrBlankReply reports a Responder that succeeded without saying anything.
	ErrBlankReply = errors.New("the reply was blank")
	// ErrStopped is for a Responder to return from a cancelled turn that it
	// remembers all the same. The exchange is then recorded as far as it came.
	ErrStopped = errors.New("stopped")
)

// A Session is the record of one conversation, in memory only. It is not safe
// for concurrent use, except for Accept.
type Session struct {
	Responder Responder
	// Verbatim is for a REPL: input is not trimmed, an empty line is sent, and
	// a reply may be empty.
	Verbatim bool

	messages []Message
}

// Accept returns the message that input stands for, or why it is none:
// [ErrBlank] or a [*TooLargeError].
func (s *Session) Accept(input string) (string, error) {
	if !s.Verbatim {
		if input = Normalize(input); input == "" {
			return "", ErrBlank
		}
	}
	if len(input) > MaxMessageBytes {
		return "", &TooLargeError{Size: int64(len(input))}
	}
	return input, nil
}

// Submit runs one turn: it accepts input, calls the Responder once, and records
// the message and its reply together or not at all. What the Responder says
// passes through w as it comes, in whole UTF-8 characters.
func (s *Session) Submit(ctx context.Context, w ReplyWriter, input string) (reply string, err error) {
	return s.SubmitWith(ctx, w, input, nil)
}

// SubmitWith is Submit for a message with attachments. With [ErrStopped] it
// returns the part of the reply that was recorded.
func (s *Session) SubmitWith(ctx context.Context, w ReplyWriter, input string, attachments []Attachment) (reply string, err error) {
	text, err := s.Accept(input)
	if err != nil {
		return "", err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	rec := &recorder{view: w, stop: stop, show: Emitter(w)}
	defer rec.close() // also if the Responder panics

	err = s.Responder.Respond(ctx, rec, Request{Text: text, History: s.Messages(), Attachments: attachments})
	reply = rec.close()
	switch {
	case errors.Is(err, ErrStopped) && ctx.Err() != nil && !errors.Is(context.Cause(ctx), ErrReplyTooLarge):
		err = fmt.Errorf("%w: %w", ErrStopped, context.Cause(ctx))
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case err != nil:
		return "", err
	case !s.Verbatim && !rec.acted.Load() && Normalize(reply) == "":
		return "", ErrBlankReply
	}
	s.messages = append(s.messages, Message{User, text}, Message{Agent, reply})
	return reply, err
}

// Reset forgets the exchanges so far.
func (s *Session) Reset() { s.messages = nil }

// Messages returns the exchanges so far, oldest first. The slice is shared, so
// read-only.
func (s *Session) Messages() []Message {
	return slices.Clip(s.messages)
}
