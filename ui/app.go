package ui

import (
	"context"
	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/internal/field"
	"daehwa/ui/internal/term"
	"daehwa/ui/internal/transcript"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

const placeholder = "메시지를 입력하세요 · Type a message"

// An app is the state of one screen, and what each event does to it.
type app struct {
	tview  *tview.Application
	screen *term.Screen
	conv   *live.Conversation

	now        live.Snapshot
	transcript *transcript.View
	draft      *field.Field
	recall     recall
	notice     notice

	quitting bool
	result   error
}

func newApp(screen *term.Screen, conv *live.Conversation) *app {
	a := &app{
		tview:      tview.NewApplication(),
		screen:     screen,
		conv:       conv,
		now:        conv.Snapshot(),
		transcript: transcript.New(conv.Backend().Markdown),
		draft:      field.New(placeholder),
	}
	a.recall = newRecall(a.now)
	a.tview.SetScreen(screen).SetRoot(newView(a), true).SetInputCapture(a.capture)
	return a
}

func (a *app) run(ctx context.Context) (err error) {
	var watching sync.WaitGroup
	stopped := make(chan struct{})
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("internal error: %v\n%s", p, debug.Stack())
			a.quit(err)
		}
		close(stopped)
		watching.Wait()
	}()
	changed := a.conv.Changed() // before the first frame, so that nothing falls between
	watching.Go(func() { watch(ctx, stopped, a.conv, changed, a.screen.Post) })
	if err := a.tview.Run(); err != nil {
		return err
	}
	return a.result
}

// quit is the one way out. Events that were queued behind it do nothing.
func (a *app) quit(result error) {
	if !a.quitting {
		a.quitting, a.result = true, result
		a.tview.Stop()
	}
}

// capture sees every event first, and returns the keys that are for the field.
func (a *app) capture(*tcell.EventKey) *tcell.EventKey {
	event := a.screen.Next()
	if a.quitting {
		return nil
	}
	switch ev := event.(type) {
	case *tcell.EventKey:
		if b := bindingFor(ev); b != nil {
			b.do(a)
			return nil
		}
		return ev
	case *term.Text:
		a.insert(ev)
	case *tcell.EventResize:
		a.screen.Touch()
	case *tcell.EventError:
		a.quit(ev)
	case *quitEvent:
		a.quit(ev.cause)
	}
	return nil
}

// refresh catches up with the conversation.
func (a *app) refresh() {
	seen := len(a.now.Settled)
	a.now = a.conv.Snapshot()
	a.transcript.Update(a.now)
	for _, e := range a.now.Settled[seen:] {
		if e.Kind == live.Outcome && e.State != live.Done {
			a.refuse(e.Text)
		}
	}
}

func (a *app) insert(text *term.Text) {
	switch {
	case text.Content == "" && text.Size > 0:
		a.notice = problem("Not pasted: " + (&chat.TooLargeError{Size: text.Size}).Error())
	case text.Pasted:
		a.draft.Paste(text.Content)
	default:
		a.draft.Type(text.Content)
	}
}

func (a *app) submit() {
	text := a.draft.Text()
	a.draft.Set("")
	a.recall.rewind()
	err := a.conv.Submit(text)
	if errors.Is(err, chat.ErrBlank) {
		return
	}
	a.recall.add(text)
	a.transcript.Follow()
	a.notice = notice{}
	if err != nil {
		a.refuse(err.Error())
	}
}

func (a *app) refuse(cause string) {
	a.notice = problem("Not recorded: " + cause + ". Up brings the text back.")
}

// interrupt undoes the nearest thing: the reply in flight, the draft, the chat.
func (a *app) interrupt() {
	switch {
	case a.conv.Cancel():
	case !a.draft.Empty():
		a.draft.Set("")
		a.recall.rewind()
	default:
		a.quit(nil)
	}
}

func (a *app) recallBy(step int) {
	if text, ok := a.recall.move(step, a.draft.Text()); ok {
		a.draft.Set(text)
	}
}
