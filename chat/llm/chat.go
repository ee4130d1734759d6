package llm

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"daehwa/chat"
	"daehwa/chat/live"
)

// A Chat is a conversation with a model.
type Chat struct {
	Config
	System      string
	Temperature *float64 // nil for the server's own
	// Switches lets the user change to another of the server's models, which are
	// listed in the background.
	Switches bool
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
	r := &responder{Chat: c, note: note, inform: func(live.Info) {}}
	r.ctx, r.stop = context.WithCancel(ctx)
	r.use(m)
	backend := live.Backend{
		Responder: r, Name: strings.TrimSuffix(fmt.Sprintf("%s:%s", c.Type, c.Model), ":"), Model: c.Model, Markdown: true, Stateless: true,
		Close: r.close, Watch: r.watch, Reset: r.reset, Accepts: accepts,
	}
	if c.Switches {
		backend.Set = r.switchModel
		r.update(func() { r.background(func() { r.listModels(m) }) })
	}
	return backend, nil
}

// A responder holds one conversation.
type responder struct {
	Chat
	note    func(string)
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu      sync.Mutex
	current *activeModel
	choices []live.Choice
	usage   int // the tokens of the last request and reply
	inform  func(live.Info)
}

// An activeModel is a model, and its state in one conversation. A turn keeps the one
// that it began with, even if the user changes the model.
type activeModel struct {
	*model
	asked atomic.Bool // it has had a turn
	first int         // the oldest message of the history that is still sent
}

func (r *responder) Respond(ctx context.Context, w chat.ReplyWriter, request chat.Request) error {
	r.mu.Lock()
	s := r.current
	r.mu.Unlock()
	s.asked.Store(true)
	if r.Type != Ollama && r.Type != LlamaCpp {
		request.Schema = nil // small local models need one, and another server may refuse it
	}
	whole := transcriptOf(request)
	first := whole.firstToSend(r.Chat, s.first)
	for {
		out := &attemptWriter{ReplyWriter: w}
		if first > s.first {
			out.notice = fmt.Sprintf("The conversation outgrew the model's context: it no longer sees the oldest %d of %d exchanges.", first/2, whole.last()/2)
		}
		messages, images := whole.from(first)
		finish, err := s.Chat(ctx, out, Request{System: r.System, Messages: messages, Images: images, Schema: request.Schema, Temperature: r.Temperature})
		full := errors.Is(err, ErrTooLong) || finish == ContextFull
		switch {
		case ctx.Err() != nil && out.spoke: // vendors refuse a history with an empty reply
			s.first = first
			return fmt.Errorf("%w: %w", chat.ErrStopped, context.Cause(ctx))
		case full && !out.spoke && first < whole.last():
			w.Status("making room in the context")
			first = whole.dropSome(first)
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
		s.first = first
		r.update(func() { r.usage = out.usage.total() })
		return nil
	}
}

// An attemptWriter passes on the reply to one request. It records whether that has begun
// and its count of tokens, and shows any notice before its first text.
type attemptWriter struct {
	chat.ReplyWriter
	notice string
	spoke  bool
	usage  usage
}

func (c *attemptWriter) used(u usage) { c.usage = u }

// Unwrap lets [chat.Emit] reach the writer.
func (c *attemptWriter) Unwrap() chat.ReplyWriter { return c.ReplyWriter }

func (c *attemptWriter) Write(p []byte) (int, error) {
	if c.notice != "" {
		c.Note(c.notice)
		c.notice = ""
	}
	c.spoke = c.spoke || chat.Normalize(string(p)) != ""
	return c.ReplyWriter.Write(p)
}
