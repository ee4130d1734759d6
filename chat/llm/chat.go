package llm

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"daehwa/chat"
	"daehwa/chat/internal/panics"
	"daehwa/chat/live"
)

// reportDelay lets a turn that is about to begin report a server's fault, so
// that it is not told twice.
const reportDelay = 100 * time.Millisecond

// A Chat is a conversation with a model.
type Chat struct {
	Config
	System string
}

// Open is a [live.Open]. A local model starts to load in the background.
func (c Chat) Open(ctx context.Context, note func(text string)) (live.Backend, error) {
	m, err := newModel(c.Config)
	if err != nil {
		return live.Backend{}, err
	}
	switch {
	case c.Threads > 0 && c.Type == LlamaCpp:
		note("llama-server takes no thread count from a client: start it with --threads.")
	case c.Threads > 0 && c.Type != Ollama:
		note("Only Ollama takes a thread count, so it is left out.")
	}
	r := &responder{Chat: c, provider: m}
	ctx, stop := context.WithCancel(ctx)
	var preloading sync.WaitGroup
	preloading.Go(func() {
		defer panics.Recover(func(err error) { note(err.Error()) })
		if err := m.preload(ctx); err != nil {
			select {
			case <-time.After(reportDelay):
				if !r.used.Load() {
					note(err.Error())
				}
			case <-ctx.Done():
			}
		}
	})
	return live.Backend{
		Responder: r, Name: strings.TrimSuffix(fmt.Sprintf("%s:%s", c.Type, c.Model), ":"), Markdown: true,
		Close: func() error {
			stop()
			preloading.Wait()
			return nil
		},
	}, nil
}

type responder struct {
	Chat
	provider Provider
	used     atomic.Bool

	first int // the oldest message of the history that is still sent
}

func (r *responder) Respond(ctx context.Context, w chat.ReplyWriter, request chat.Request) error {
	r.used.Store(true)
	history, next := request.History, chat.Message{Role: chat.User, Text: request.Text}
	first := r.fitting(history, request.Text)
	if r.Type != Ollama && r.Type != LlamaCpp {
		request.Schema = nil // small local models need one, and another server may refuse it
	}
	for {
		out := &counted{ReplyWriter: w}
		if first > r.first {
			out.notice = fmt.Sprintf("The conversation outgrew the model's context: it no longer sees the oldest %d of %d exchanges.", first/2, len(history)/2)
		}
		finish, err := r.provider.Chat(ctx, out, Request{System: r.System, Messages: append(slices.Clip(history[first:]), next), Schema: request.Schema})
		full := errors.Is(err, ErrTooLong) || finish == ContextFull
		switch {
		case full && !out.spoke && first < len(history):
			w.Status("making room in the context")
			first = dropSome(history, first)
			continue
		case errors.Is(err, ErrTooLong) && !out.spoke:
			return fmt.Errorf("shorten the message, or use a larger context: %w", err)
		case err != nil:
			return err
		case finish != Complete && !out.spoke:
			return fmt.Errorf("there is no reply: %s", finish.explain())
		case finish != Complete:
			w.Note("The reply is cut short: " + finish.explain() + ".")
		}
		r.first = first
		return nil
	}
}

// fitting returns where the history starts to fit a context of known size, with
// room for a reply. It is an estimate: the server has the last word.
func (r *responder) fitting(history []chat.Message, text string) int {
	if r.ContextTokens == 0 {
		return min(r.first, len(history))
	}
	forReply := r.ContextTokens / 4
	if r.MaxTokens > 0 {
		forReply = min(r.MaxTokens, r.ContextTokens/2)
	}
	first := len(history)
	for room := r.ContextTokens - forReply - tokens(r.System) - tokens(text); first-2 >= r.first; first -= 2 {
		if room -= tokens(history[first-2].Text) + tokens(history[first-1].Text); room < 0 {
			break
		}
	}
	return first
}

// tokens guesses a message's: four ASCII characters make one, as does any other.
func tokens(text string) int {
	const framing = 4
	quarters := 0
	for _, r := range text {
		if quarters++; r >= utf8.RuneSelf {
			quarters += 3
		}
	}
	return framing + quarters/4
}

// dropSome moves first past whole exchanges, by about a quarter of what is sent.
func dropSome(history []chat.Message, first int) int {
	total := 0
	for _, m := range history[first:] {
		total += len(m.Text)
	}
	for dropped := 0; first < len(history) && dropped <= total/4; first += 2 {
		dropped += len(history[first].Text) + len(history[first+1].Text)
	}
	return first
}

// A counted notices whether a reply has begun, and puts a notice before it.
type counted struct {
	chat.ReplyWriter
	notice string
	spoke  bool
}

// Unwrap lets [chat.Emit] reach the writer.
func (c *counted) Unwrap() chat.ReplyWriter { return c.ReplyWriter }

func (c *counted) Write(p []byte) (int, error) {
	if c.notice != "" {
		c.Note(c.notice)
		c.notice = ""
	}
	c.spoke = c.spoke || chat.Normalize(string(p)) != ""
	return c.ReplyWriter.Write(p)
}
