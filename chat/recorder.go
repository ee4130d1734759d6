package chat

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// MaxReplyBytes is the size at which a reply is stopped.
const MaxReplyBytes = 16 << 20

// ErrReplyTooLarge reports a reply that was stopped at [MaxReplyBytes].
var ErrReplyTooLarge = errors.New("the reply was stopped at its limit of 16 MiB")

var errTurnOver = errors.New("the turn is over")

// A recorder is the ReplyWriter that a Responder gets. It keeps the reply, and
// upholds the interface's promises so that neither side has to.
type recorder struct {
	view        ReplyWriter
	show        func(Event) // gives an event to the view
	stop        context.CancelCauseFunc
	allowsBlank atomic.Bool // the turn did its work without words, so the reply may be blank

	mu      sync.Mutex
	reply   strings.Builder
	partial []byte // the start of a character whose rest is still to come
	err     error  // why nothing more is taken
}

func (r *recorder) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.err != nil {
		return 0, r.err
	}
	chunk := p
	if len(r.partial) > 0 {
		chunk = append(r.partial, p...) //nolint:gocritic // partial is replaced below
	}
	whole := len(chunk) - partialRuneLen(chunk)
	r.partial = append([]byte(nil), chunk[whole:]...)
	r.record(chunk[:whole])
	if r.err != nil {
		return 0, r.err
	}
	return len(p), nil
}

// record records text and shows it. Each byte that is not UTF-8 becomes U+FFFD,
// so the result does not depend on where the reply was cut.
func (r *recorder) record(text []byte) {
	if !utf8.Valid(text) {
		text = []byte(string([]rune(string(text))))
	}
	if room := MaxReplyBytes - r.reply.Len(); len(text) > room {
		text = text[:room-partialRuneLen(text[:room])]
		r.err = ErrReplyTooLarge
	}
	if len(text) > 0 {
		r.reply.Write(text)
		if _, err := r.view.Write(text); err != nil {
			r.err = err
		}
	}
	if r.err != nil {
		r.stop(r.err)
	}
}

// partialRuneLen counts the bytes at the end of p that are only the start of a character.
func partialRuneLen(p []byte) int {
	for n := 1; n < utf8.UTFMax && n <= len(p); n++ {
		if tail := p[len(p)-n:]; utf8.RuneStart(tail[0]) {
			if utf8.FullRune(tail) {
				break
			}
			return n
		}
	}
	return 0
}

func (r *recorder) Status(text string) { r.whileOpen(r.view.Status, text) }

func (r *recorder) Note(text string) { r.whileOpen(r.view.Note, text) }

func (r *recorder) Linger() { r.whileOpen(func(string) { Linger(r.view) }, "") }

func (r *recorder) WriteEvent(e Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.err != nil {
		return
	}
	if _, isThought := e.(*Thought); !isThought {
		r.allowsBlank.Store(true)
	}
	r.show(e)
}

// whileOpen calls show, unless the turn is over.
func (r *recorder) whileOpen(show func(string), text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.err == nil {
		show(text)
	}
}

func (r *recorder) Ask(ctx context.Context, q Question) (Answer, error) {
	r.mu.Lock()
	err := r.err
	r.mu.Unlock()
	if err != nil {
		return Answer{}, err
	}
	return r.view.Ask(ctx, q)
}

// close makes the recorder inert and returns the reply.
func (r *recorder) close() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.err == nil {
		r.record(r.partial)
		r.err = errTurnOver
	}
	return r.reply.String()
}
