package hub_test

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"daehwa/chat"
	"daehwa/chat/hub"
	"daehwa/chat/live"
)

const (
	idle      = 10 * time.Minute
	slowReply = 3 * idle
	closing   = time.Second
)

// respond does what the message says, and otherwise repeats it.
func respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	switch r.Text {
	case "slow":
		_, _ = io.WriteString(w, "begun, ")
		select {
		case <-time.After(slowReply):
		case <-ctx.Done():
		}
	case "ask briefly": // as an agent's process is stopped, and takes a moment to go
		ctx, cancel := context.WithTimeout(ctx, idle/2)
		defer cancel()
		_, err := w.Ask(ctx, chat.Question{Text: "May I?"})
		w.Note("stopped")
		time.Sleep(time.Second)
		return err
	case "ask, then work": // whatever the answer
		_, _ = w.Ask(ctx, chat.Question{Text: "May I?"})
		time.Sleep(slowReply)
	case "ask briefly, then write":
		brief, cancel := context.WithTimeout(ctx, idle/2)
		defer cancel()
		_, _ = w.Ask(brief, chat.Question{Text: "May I?"})
		_, _ = io.WriteString(w, "begun, ")
		time.Sleep(slowReply)
	case "ask":
		answer, err := w.Ask(ctx, chat.Question{Text: "May I?", Options: []string{"yes", "no"}, Default: 1})
		if err != nil {
			return err
		}
		r.Text = answer.Text
	}
	_, err := fmt.Fprint(w, "re: ", r.Text)
	return err
}

type world struct {
	*hub.Hub
	t       *testing.T
	running atomic.Int32 // Backends
}

// inHub runs a scenario in a bubble, which fails it if a goroutine is left.
func inHub(t *testing.T, config hub.Config, scenario func(w *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		w := &world{t: t}
		if config.Open == nil {
			config.Open = func(hub.User) live.Open { return w.open }
		}
		if config.Log == nil {
			config.Log = slog.New(slog.DiscardHandler)
		}
		w.Hub = hub.New(config)
		scenario(w)
		w.Close()
		w.wantRunning(0)
	})
}

func (w *world) open(context.Context, func(string)) (live.Backend, error) {
	w.running.Add(1)
	return live.Backend{Responder: chat.ResponderFunc(respond), Close: func() error {
		w.running.Add(-1)
		time.Sleep(closing)
		return nil
	}}, nil
}

func (w *world) wantRunning(want int32) {
	w.t.Helper()
	synctest.Wait()
	if got := w.running.Load(); got != want {
		w.t.Errorf("%d Backends run, want %d", got, want)
	}
}

// wantEndAfter checks, to the nanosecond, when the only conversation ends.
func (w *world) wantEndAfter(d time.Duration) {
	w.t.Helper()
	time.Sleep(d - time.Nanosecond)
	w.wantRunning(1)
	time.Sleep(time.Nanosecond)
	w.wantRunning(0)
}

// A guest is a Visit in progress.
type guest struct {
	*live.Conversation
	t      *testing.T
	quit   chan error
	result chan error
}

func (w *world) connect(user hub.User, messages ...string) *guest {
	w.t.Helper()
	g := &guest{t: w.t, quit: make(chan error), result: make(chan error, 1)}
	go func() {
		g.result <- w.Visit(context.Background(), user, func(ctx context.Context, conv *live.Conversation) error {
			g.Conversation = conv
			select {
			case err := <-g.quit:
				return err
			case <-ctx.Done():
				return context.Cause(ctx)
			}
		})
	}()
	synctest.Wait()
	for _, text := range messages {
		if err := g.Submit(text); err != nil {
			w.t.Fatal(err)
		}
	}
	synctest.Wait()
	return g
}

func (g *guest) leave() {
	g.quit <- nil
	if err := <-g.result; err != nil {
		g.t.Error(err)
	}
}

func (g *guest) wantMessages(want string) {
	g.t.Helper()
	synctest.Wait()
	var texts []string
	now := g.Snapshot()
	for i := range now.Len() {
		if e := now.At(i); e.Kind == live.Message {
			texts = append(texts, e.Text)
		}
	}
	if got := strings.Join(texts, "|"); got != want {
		g.t.Errorf("the messages are %q, want %q", got, want)
	}
}
