package ui

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/internal/field"
	"daehwa/ui/internal/term"
	"daehwa/ui/internal/transcript"
)

const (
	placeholder = "메시지를 입력하세요 · Type a message"
	wheelRows   = 3
)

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
	help       help
	query      *field.Field // nil unless a search is open
	question   *question    // nil unless one is open and has been shown

	at        time.Time // of the event or the frame in hand
	turnBegan time.Time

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
		turnBegan:  time.Now(),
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
	a.at = event.When()
	switch ev := event.(type) {
	case *tcell.EventKey:
		return a.press(ev)
	case *term.Text:
		a.insert(ev)
	case *tcell.EventMouse:
		if ev.Buttons()&tcell.WheelUp != 0 {
			a.scroller().Scroll(-wheelRows)
		} else if ev.Buttons()&tcell.WheelDown != 0 {
			a.scroller().Scroll(wheelRows)
		}
	case *tcell.EventResize:
		a.screen.Resized(ev.Size())
	case *tcell.EventError:
		a.quit(ev)
	case *quitEvent:
		a.quit(ev.cause)
	}
	return nil
}

func (a *app) press(key *tcell.EventKey) *tcell.EventKey {
	if a.notice.passing {
		a.notice = notice{}
	}
	b := bindingFor(key, a.mode())
	if b == nil {
		return key
	}
	a.syncSearch()
	b.do(a)
	return nil
}

// mode says where the event in hand goes. A key that was pressed before a
// question appeared belongs to the draft, however late it is handled.
func (a *app) mode() mode {
	switch {
	case a.query != nil:
		return searching
	case a.question != nil && !a.at.Before(a.question.shownAt):
		return answering
	}
	return writing
}

func (a *app) field() *field.Field {
	switch a.mode() {
	case searching:
		return a.query
	case answering:
		return a.question.field
	}
	return a.draft
}

type scroller interface {
	Scroll(rows int)
	Page(pages int)
	ScrollToStart()
	Follow()
}

func (a *app) scroller() scroller {
	if a.help.open {
		return &a.help
	}
	return a.transcript
}

// refresh catches up with the conversation, for a frame.
func (a *app) refresh() {
	seen, wasBusy := len(a.now.Settled), a.now.Busy()
	a.now = a.conv.Snapshot()
	a.transcript.Update(a.now)
	a.syncSearch()
	a.syncQuestion()
	a.at = time.Now()
	for _, e := range a.now.Settled[seen:] {
		switch {
		case e.State == live.Done:
		case e.Kind == live.Outcome:
			a.refuse(e.Text)
		case e.Role == chat.User && a.recall.back == 0:
			a.recall.add(e.Text) // ahead of any that were sent since
		}
	}
	if !wasBusy || len(a.now.Settled) > seen {
		a.turnBegan = a.at
	}
}

func (a *app) syncSearch() {
	if a.query != nil {
		a.transcript.Find(a.query.Text())
	}
}
