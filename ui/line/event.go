package line

import (
	"fmt"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/live"
)

// failureLines is how much of a failed tool's output is printed.
const failureLines = 10

// An eventPrinter prints the stages of events. A line cannot be updated, so a
// tool is printed when it begins and when it ends, and never in between.
type eventPrinter interface {
	toolBegan(*chat.Tool)
	toolEnded(*chat.Tool)
	plan(now, before *chat.Plan) // before is nil at first
	thought(*chat.Thought)
}

// An eventTracker gives an eventPrinter each stage of each event once.
type eventTracker struct {
	printer  eventPrinter
	open     []*trackedEvent
	revision int
}

// A trackedEvent is an entry whose event may have a further stage.
type trackedEvent struct {
	index int
	began bool       // of a tool
	plan  *chat.Plan // as last printed
}

// add takes up the event of an entry that is new.
func (f *eventTracker) add(now live.Snapshot, index int) {
	if entry := (&trackedEvent{index: index}); !f.advance(now, entry) {
		f.open = append(f.open, entry)
	}
}

// update prints what has become of the earlier events.
func (f *eventTracker) update(now live.Snapshot) {
	if now.Revision != f.revision {
		f.revision = now.Revision
		f.open = slices.DeleteFunc(f.open, func(entry *trackedEvent) bool { return f.advance(now, entry) })
	}
}

func (f *eventTracker) advance(now live.Snapshot, entry *trackedEvent) (finished bool) {
	switch e := now.At(entry.index).Event.(type) {
	case *chat.Tool:
		// Some agents announce a call before they know what it will do.
		known := e.State != chat.Waiting || e.Command != "" || len(e.Paths) > 0
		if known && !entry.began {
			entry.began = true
			f.printer.toolBegan(&chat.Tool{
				ID: e.ID, Title: e.Title, Kind: e.Kind, State: chat.Running, Command: e.Command, Paths: e.Paths, Input: e.Input,
			})
		}
		if e.State.Final() {
			f.printer.toolEnded(e)
		}
		return e.State.Final()
	case *chat.Plan:
		if entry.plan == nil || !slices.Equal(e.Items, entry.plan.Items) {
			f.printer.plan(e, entry.plan)
			entry.plan = e
		}
		return entry.index < len(now.Settled)
	case *chat.Thought:
		f.printer.thought(e)
	}
	return true
}

func isGrowingThought(now live.Snapshot, index int) bool {
	_, isThought := now.At(index).Event.(*chat.Thought)
	return isThought && index == now.Len()-1 && now.Question == nil
}

func (p textPrinter) toolBegan(t *chat.Tool) { p.note(t.String()) }

func (p textPrinter) toolEnded(t *chat.Tool) {
	switch t.State {
	case chat.Done:
		for _, diff := range t.Diffs {
			header, hunks, _ := strings.Cut(diff.String(), "\n")
			p.note("Changed " + header + quoted(hunks))
		}
	case chat.Failed:
		p.note(t.String() + quoted(lastLines(t.Output)))
	default:
		p.note(t.String())
	}
}

// plan prints the steps when they are new, and else only how far it has come.
func (p textPrinter) plan(now, before *chat.Plan) {
	var steps strings.Builder
	if before == nil || !slices.EqualFunc(now.Items, before.Items, func(a, b chat.PlanItem) bool { return a.Text == b.Text }) {
		for _, item := range now.Items {
			mark := " "
			if item.State == chat.Done {
				mark = "x"
			}
			fmt.Fprintf(&steps, "[%s] %s\n", mark, chat.OneLine(item.Text))
		}
	}
	p.note(now.String() + quoted(steps.String()))
}

func (p textPrinter) thought(t *chat.Thought) { p.note(t.String()) }

// quoted puts each line of text on a new line behind a bar, so that none can
// pose as a question or an option.
func quoted(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString("\n│ " + strings.TrimRight(line, "\r\n"))
	}
	return b.String()
}

func lastLines(text string) string {
	lines := slices.Collect(strings.Lines(strings.TrimRight(text, "\n")))
	if cut := len(lines) - failureLines; cut > 1 {
		lines = append([]string{fmt.Sprintf("(%d earlier lines)\n", cut)}, lines[cut:]...)
	}
	return strings.Join(lines, "")
}
