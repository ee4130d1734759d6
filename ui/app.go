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
	"daehwa/ui/internal/words"
)

const wheelRows = 3

// An app is the state of one screen, and what each event does to it.
type app struct {
	tview    *tview.Application
	screen   *term.Screen
	conv     *live.Conversation
	files    Files  // or nil
	editor   Editor // or nil
	saved    Saved  // or nil
	language words.Language

	caller     context.Context // the one that Run was given
	ctx        context.Context // ends when the event loop has
	background sync.WaitGroup

	now        live.Snapshot // as of the last frame
	transcript *transcript.View
	draft      *field.Field
	recall     recall
	notice     notice
	help       help
	query      *field.Field // nil unless a search is open
	question   *question    // nil unless one is open and has been shown
	picker     *picker      // nil unless the palette, or a list like it, is open
	completion completion
	focused    bool // the terminal has reported that it has the focus

	eventTime time.Time // of the event being handled, or the frame being drawn
	turnBegan time.Time

	quitting bool
	result   error
}

func newApp(screen *term.Screen, conv *live.Conversation, options Options) *app {
	language := words.ForLocale(options.Locale)
	a := &app{
		tview:      tview.NewApplication(),
		screen:     screen,
		conv:       conv,
		files:      options.Files,
		editor:     options.Editor,
		saved:      options.Saved,
		language:   language,
		now:        conv.Snapshot(),
		transcript: transcript.New(conv.Backend()),
		draft:      field.NewMultiline(language.Say(words.TypeMessage)),
		turnBegan:  time.Now(),
	}
	a.recall = newRecall(a.now)
	a.tview.SetScreen(screen).SetRoot(newView(a), true).SetInputCapture(a.capture)
	return a
}

func (a *app) run(ctx context.Context) (err error) {
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	a.caller, a.ctx = ctx, running
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("internal error: %v\n%s", p, debug.Stack())
			a.quit(err)
		}
		stop()
		a.background.Wait()
	}()
	changed := a.conv.Changed() // before the first frame, so that nothing falls between
	a.background.Go(func() { watch(ctx, running.Done(), a.conv, changed, a.screen.Post) })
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
	if focus, ok := event.(*tcell.EventFocus); ok { // tcell's has no time, and When panics
		a.focused = focus.Focused
		return nil
	}
	a.eventTime = event.When()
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
	case *scanEvent:
		a.handleScan(ev)
	case *quitEvent:
		a.quit(ev.cause)
	}
	return nil
}

func (a *app) press(key *tcell.EventKey) *tcell.EventKey {
	if a.notice.transient {
		a.notice = notice{}
	}
	if key.Key() == tcell.KeyRune {
		return key
	}
	a.syncList() // no frame may have followed the last letters
	b := a.bindingFor(key)
	if b == nil {
		return key
	}
	a.syncSearch()
	b.do(a)
	return nil
}

// mode says where the event being handled goes. A key that was pressed before a
// question appeared belongs to the draft, however late it is handled.
func (a *app) mode() mode {
	switch {
	case a.picker != nil:
		return choosing
	case a.query != nil:
		return searching
	case a.question != nil && !a.eventTime.Before(a.question.shownAt):
		return answering
	case a.completion.menu != nil:
		return completing
	}
	return writing
}

func (a *app) field() *field.Field {
	switch a.mode() {
	case choosing:
		return a.picker.field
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
	before := a.now
	seen := len(before.Settled)
	a.now = a.conv.Snapshot()
	a.transcript.Update(a.now)
	a.syncSearch()
	a.syncQuestion()
	a.syncList()
	a.eventTime = time.Now()
	a.ringIfAway(before)
	a.reportFailures(a.now.Settled[seen:])
	if !before.Busy() || len(a.now.Settled) > seen {
		a.turnBegan = a.eventTime
	}
}

// reportFailures says why a turn among entries failed, and makes its message the first that Up recalls.
func (a *app) reportFailures(entries []live.Entry) {
	for _, e := range entries {
		switch {
		case e.State == live.Done || e.Stopped:
		case e.Kind == live.Outcome:
			a.showNotRecorded(e.Text)
		case e.Role == chat.User && a.recall.back == 0:
			a.recall.add(e.Text)
		}
	}
}

func (a *app) syncSearch() {
	if a.query != nil {
		a.transcript.Find(a.query.Text())
	}
}
