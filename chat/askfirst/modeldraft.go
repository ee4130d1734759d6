package askfirst

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"daehwa/chat"
	"daehwa/chat/askfirst/internal/survey"
)

const (
	draftingStatus = "drafting questions"
	maxDraftBytes  = 256 << 10
)

var (
	errDrafting = errors.New("nothing is permitted while questions are drafted")
	errTooLong  = errors.New("the answer is too long for a draft")
)

// draftByModel spends one turn of the wrapped Responder, outside the history.
func (r *responder) draftByModel(ctx context.Context, w chat.ReplyWriter, s subject, report survey.Report, request chat.Request) (draft, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	ctx, cancel := context.WithTimeoutCause(ctx, r.options.DraftTimeout, fmt.Errorf("none came within %v", r.options.DraftTimeout))
	defer cancel()
	w.Status(draftingStatus)
	if r.modes != nil {
		defer r.modes.restore(ctx, w)
		if err := r.modes.restrict(ctx); err != nil {
			return draft{}, err
		}
	}

	reply := &draftWriter{view: w, stop: stop}
	request.Text, request.Schema = draftingPrompt(s, report, r.options.Drafter), []byte(draftSchema)
	err := r.next.Respond(ctx, reply, request)
	text := reply.close()
	if ctx.Err() != nil {
		return draft{}, context.Cause(ctx)
	} else if err != nil {
		return draft{}, err
	}
	d, pruned, err := parseDraft(text, s.request, report)
	switch {
	case err != nil && reply.refused.Load(): // some agents end their turn there
		err = errors.New("it asked to use a tool, and that was refused")
	case err != nil:
	case pruned && len(d.Questions) > 0:
		w.Note(s.phrases().pruned)
	case len(d.Questions) == 0:
		w.Note(s.phrases().nothingToAsk)
	default:
		w.Note(s.phrases().drafted)
	}
	return d, err
}

// A draftWriter collects the reply of a drafting turn, shows its progress as a
// status, and refuses every question. It has no Unwrap, so that no event reaches the view.
type draftWriter struct {
	view    chat.ReplyWriter
	stop    context.CancelCauseFunc
	refused atomic.Bool

	mu     sync.Mutex
	text   strings.Builder
	closed bool
}

func (w *draftWriter) whileOpen(do func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.closed {
		do()
	}
}

func (w *draftWriter) close() (text string) {
	w.whileOpen(func() { text, w.closed = w.text.String(), true })
	return text
}

func (w *draftWriter) Write(p []byte) (n int, err error) {
	w.whileOpen(func() {
		if w.text.Len()+len(p) > maxDraftBytes {
			err = errTooLong
			w.stop(err)
			return
		}
		if w.text.Len() == 0 {
			w.view.Status(draftingStatus) // in place of one such as "loading model"
		}
		w.text.Write(p)
	})
	if err != nil {
		return 0, err
	}
	return len(p), nil
}

func (w *draftWriter) Status(text string) {
	w.whileOpen(func() { w.view.Status(strings.TrimSuffix(draftingStatus+": "+text, ": ")) })
}

func (w *draftWriter) Note(text string) { w.whileOpen(func() { w.view.Note(text) }) }

// WriteEvent shows a tool that only looks as a status. Any other stays on screen,
// since an agent's own settings may have let it run without asking.
func (w *draftWriter) WriteEvent(e chat.Event) {
	if tool, ok := e.(*chat.Tool); ok && tool.State == chat.Done && changesFiles(tool.Kind) {
		w.Note(tool.String())
	}
	w.Status(e.String())
}

func changesFiles(kind chat.ToolKind) bool {
	return kind == chat.EditTool || kind == chat.DeleteTool || kind == chat.MoveTool || kind == chat.ExecuteTool
}

func (w *draftWriter) Ask(context.Context, chat.Question) (chat.Answer, error) {
	w.refused.Store(true)
	return chat.Answer{}, errDrafting
}
