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
	// KeepsAttachments is for a Responder that has no memory of its own.
	KeepsAttachments bool

	messages []Message
	attached [][]Attachment // by the index of their message, up to the last that has any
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
	return s.submitAt(ctx, w, len(s.messages), input, attachments)
}

// Resubmit is SubmitWith for a turn that takes the place of the last exchange.
// That exchange stays unless the new one is recorded.
func (s *Session) Resubmit(ctx context.Context, w ReplyWriter, input string, attachments []Attachment) (reply string, err error) {
	return s.submitAt(ctx, w, max(len(s.messages)-2, 0), input, attachments)
}

// submitAt runs a turn whose history is s.messages[:kept].
func (s *Session) submitAt(ctx context.Context, w ReplyWriter, kept int, input string, attachments []Attachment) (reply string, err error) {
	text, err := s.Accept(input)
	if err != nil {
		return "", err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	rec := &recorder{view: w, stop: stop, show: Emitter(w)}
	defer rec.close() // also if the Responder panics

	history, attached := s.messages[:kept:kept], slices.Clip(s.attached[:min(kept, len(s.attached))])
	err = s.Responder.Respond(ctx, rec, Request{Text: text, History: history, Attachments: attachments, Earlier: attached})
	reply = rec.close()
	cancelled := ctx.Err() != nil && !errors.Is(context.Cause(ctx), ErrReplyTooLarge)
	switch {
	case cancelled && errors.Is(err, ErrStopped):
		err = fmt.Errorf("%w: %w", ErrStopped, context.Cause(ctx))
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case err != nil:
		return "", err
	case !s.Verbatim && !rec.allowsBlank.Load() && Normalize(reply) == "":
		return "", ErrBlankReply
	}
	if kept < len(s.messages) {
		s.messages, s.attached = history, attached
	}
	s.Record(text, reply, attachments)
	return reply, err
}

// Record adds an exchange without a turn, as from a saved conversation.
func (s *Session) Record(text, reply string, attachments []Attachment) {
	if s.KeepsAttachments && len(attachments) > 0 {
		s.attached = append(s.attached, make([][]Attachment, len(s.messages)-len(s.attached))...)
		s.attached = append(s.attached, attachments)
	}
	s.messages = append(s.messages, Message{User, text}, Message{Agent, reply})
}

// Reset forgets the exchanges so far.
func (s *Session) Reset() { s.messages, s.attached = nil, nil }

// Messages returns the exchanges so far, oldest first. The slice is shared, so
// read-only.
func (s *Session) Messages() []Message {
	return slices.Clip(s.messages)
}
