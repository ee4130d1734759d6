package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/crypto/ssh"

	"daehwa/chat/hub"
	"daehwa/chat/live"
	"daehwa/ui"
	"daehwa/ui/internal/term"
)

// maxInput bounds what a screen can be made to keep as drafts and for recall.
const maxInput = 64 << 20

var (
	errLost    = errors.New("the connection was lost")
	errStalled = errors.New("the client stopped reading")
	errRevoked = errors.New("your key is no longer authorized")
	errFlooded = errors.New("this connection has sent its limit of 64 MiB: connect again")
)

// A screenError is a fault of the screen. It is for the user alone, since a
// panic's value might quote a message.
type screenError struct{ error }

// A session is a client's one channel, from its requests to its exit status.
type session struct {
	*client
	channel ssh.Channel
	tty     *tty
}

func (s *session) run(ctx context.Context, requests <-chan *ssh.Request) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	hangUpSoon := sync.OnceFunc(func() { time.AfterFunc(s.server.farewell, s.hangUp) })
	context.AfterFunc(ctx, hangUpSoon)

	s.tty = newTTY(s.channel, s.server.stall, func() {
		end(errStalled)
		s.hangUp()
	})
	setup, err := negotiate(requests, s.tty)
	s.spawn(func() {
		followWindow(requests, s.tty)
		end(errLost)
	})
	if err == nil && !s.server.keys.admits(s.user) { // the login may be a minute old
		err = errRevoked
	}
	if err == nil {
		s.spawn(func() { s.relayInput(end) })
		err = s.server.hub.Visit(ctx, s.user, func(ctx context.Context, conv *live.Conversation) error {
			s.leaveLobby()
			context.AfterFunc(ctx, hangUpSoon)
			return s.show(ctx, conv, setup)
		})
	}
	_ = s.tty.Close()
	hangUpSoon()
	s.finish(err, setup.term != "")
}

func (s *session) show(ctx context.Context, conv *live.Conversation, setup setup) error {
	options := s.server.config.Screen
	options.Editor, options.Files = nil, nil // they are the server's, and not the user's
	options.Locale = cmp.Or(ui.Locale(func(name string) string { return setup.locale[name] }), options.Locale)
	screen, err := term.NewTerminal(s.tty, setup.term)
	if err == nil {
		err = ui.Run(ctx, screen, conv, options)
	}
	switch {
	case err == nil && conv.Full():
		return hub.ErrEnd
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case s.tty.broken.Load() && errors.As(err, new(*tcell.EventError)):
		return errLost
	}
	return screenError{err}
}

// relayInput passes keys to the screen for as long as the user may type.
func (s *session) relayInput(end context.CancelCauseFunc) {
	buf := make([]byte, 4096)
	for total := 0; ; {
		n, err := s.channel.Read(buf)
		switch total += n; {
		case err != nil:
			s.tty.endInput()
		case total > s.server.maxInput:
			end(errFlooded)
		case !s.server.keys.admits(s.user):
			end(errRevoked)
		case s.tty.feed(buf[:n]):
			continue
		}
		return
	}
}

// finish logs why the session is over, and tells the client on its restored terminal.
func (s *session) finish(cause error, onTerminal bool) {
	reason, text, status := "quit", s.reconnectHint(), uint32(0)
	switch {
	case cause == nil:
	case errors.Is(cause, hub.ErrEnd):
		text = "The full conversation has ended. Connect again for a new one."
	case errors.As(cause, new(screenError)):
		reason, text, status = "the screen failed", "chat: "+cause.Error(), 1
	default:
		reason, text, status = cause.Error(), "chat: "+cause.Error(), 1
	}
	s.log.Info("disconnected", "reason", reason)

	if onTerminal { // in one stream with the screen, or it might be shown first and erased
		_, _ = io.WriteString(s.channel, strings.ReplaceAll(text+"\n", "\n", "\r\n"))
	} else {
		_, _ = io.WriteString(s.channel.Stderr(), text+"\n")
	}
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{status}))
	_ = s.channel.Close()
}

func (s *session) reconnectHint() string {
	const text = "Your conversation goes on: connect again to return to it."
	if idle := s.server.config.Hub.Idle; idle > 0 {
		return fmt.Sprintf("%s It ends after %v without a message.", text, idle)
	}
	return text
}
