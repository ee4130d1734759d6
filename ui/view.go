package ui

import (
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"daehwa/ui/internal/pane"
)

// maxFrameDelay is how long a flood of events may put off the next frame.
const maxFrameDelay = 50 * time.Millisecond

// A view is the root widget. It places the others and fills them from the app.
type view struct {
	*tview.Box
	app *app

	title, transcript, panel, notice, rule, prompt, draft, hint *pane.Pane

	drawnAt time.Time
}

func newView(a *app) *view {
	return &view{
		Box: tview.NewBox(), app: a,
		title: pane.New(), transcript: pane.New(), panel: pane.New(), notice: pane.New(),
		rule: pane.New(), prompt: pane.New(), draft: pane.New(), hint: pane.New(),
	}
}

// InputHandler gives the field the keys that capture left.
func (v *view) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return v.app.field().InputHandler()
}

func (v *view) Draw(screen tcell.Screen) {
	a := v.app
	if a.screen.Behind() && time.Since(v.drawnAt) < maxFrameDelay {
		return
	}
	v.drawnAt = time.Now()
	panes := []*pane.Pane{v.title, v.transcript, v.panel, v.notice, v.rule, v.prompt, v.draft, v.hint}
	if a.screen.Fit() {
		for _, p := range panes {
			p.Invalidate()
		}
	}
	a.refresh()
	drawField := v.arrange()
	for _, p := range panes {
		p.Draw(screen)
	}
	drawField(screen)
}

// arrange shares out the rows. A small window loses the least needed first.
// What it returns finishes the field, once the panes are drawn.
func (v *view) arrange() (drawField func(tcell.Screen)) {
	a := v.app
	_, _, width, height := v.GetRect()
	spare := height
	take := func(rows int) int {
		rows = min(rows, spare)
		spare -= rows
		return rows
	}
	notice := a.notice.rows(width)
	panelHeight, panel := a.panel(width)
	fieldRows, panelRows, transcriptRows, noticeRows := take(1), take(panelHeight), take(2), take(len(notice))
	ruleRows, hintRows, titleRows := take(1), take(1), take(1)
	prompt, promptWidth := a.prompt(width)
	draftRows := a.field().Wrap(width - promptWidth)
	fieldRows += take(max(min(draftRows, height/3)-1, 0))
	transcriptRows += spare

	rows, more := a.body(width, transcriptRows)
	v.transcript.SetRows(rows...)
	v.panel.SetRows(panel(panelRows)...)
	v.title.SetRows(a.title(width))
	v.notice.SetRows(notice...)
	v.rule.SetRows(a.rule(width, more))
	v.hint.SetRows(a.hintLine(width))

	top := 0
	stack := func(p tview.Primitive, rows int) {
		p.SetRect(0, top, width, rows)
		top += rows
	}
	stack(v.title, titleRows)
	stack(v.transcript, transcriptRows)
	stack(v.panel, panelRows)
	stack(v.notice, noticeRows)
	stack(v.rule, ruleRows)
	v.prompt.SetRect(0, top, promptWidth, fieldRows)
	v.hint.SetRect(0, top+fieldRows, width, hintRows)

	if draftRows == 1 || fieldRows == 0 {
		v.prompt.SetRows(prompt)
		v.draft.SetRect(0, 0, 0, 0)
		a.field().SetRect(promptWidth, top, width-promptWidth, fieldRows)
		return a.field().Draw
	}
	window := a.field().Window(fieldRows)
	v.prompt.SetRows(draftMargin(prompt, window)...)
	v.draft.SetRows(window.Rows...)
	v.draft.SetRect(promptWidth, top, width-promptWidth, fieldRows)
	return func(screen tcell.Screen) { screen.ShowCursor(promptWidth+window.X, top+window.Y) }
}
