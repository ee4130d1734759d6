package chat

import "fmt"

// An Event is something that happens during a turn: a [*Tool], a [*Plan] or a
// [*Thought]. Once emitted it must not be changed: emit a new one with the same
// Key, which replaces it. Its text is the agent's, and may hold control characters.
type Event interface {
	// Key is the event's type and ID. It tells the events of one turn apart.
	Key() string
	// String returns the event on one short line, as a Note would say it.
	String() string
	// Size is about how many bytes the event holds.
	Size() int

	isEvent()
}

// An EventWriter is a ReplyWriter that takes events.
type EventWriter interface {
	ReplyWriter
	WriteEvent(Event)
}

// Emit gives e to w, or to a writer that w wraps and returns from a method
// Unwrap() ReplyWriter. A writer that takes no events gets a Note.
// A turn that has emitted a Tool or a Plan may have a blank reply.
func Emit(w ReplyWriter, e Event) { Emitter(w)(e) }

// Emitter returns an [Emit] for one turn's events, which is not safe for
// concurrent use. As a Note cannot be replaced, a writer that takes no events
// gets one only when an event's line changes, and one for each Thought.
func Emitter(w ReplyWriter) func(Event) {
	if events, ok := unwrapTo[EventWriter](w); ok {
		return events.WriteEvent
	}
	noted := map[string]string{}
	return func(e Event) {
		_, isThought := e.(*Thought)
		last, known := noted[e.Key()]
		if changed := last != e.String(); !known || changed && !isThought {
			noted[e.Key()] = e.String()
			w.Note(e.String())
		}
	}
}

// AllowBlankReply says that the turn which w belongs to has done its work even
// if it says nothing, as a command such as /plan does.
func AllowBlankReply(w ReplyWriter) {
	if r, ok := unwrapTo[*recorder](w); ok {
		r.allowsBlank.Store(true)
	}
}

// Linger says that the reply is complete as far as is known, and that its turn
// stays open a moment for anything late. Until more is written, a view need not
// show that it waits. It calls the method Linger() of w, or of a writer that w wraps.
func Linger(w ReplyWriter) {
	if l, ok := unwrapTo[lingerer](w); ok {
		l.Linger()
	}
}

type lingerer interface {
	ReplyWriter
	Linger()
}

// unwrapTo returns the first T among w and the writers that it wraps.
func unwrapTo[T ReplyWriter](w ReplyWriter) (found T, ok bool) {
	for {
		if found, ok = w.(T); ok {
			return found, true
		}
		wrapper, ok := w.(interface{ Unwrap() ReplyWriter })
		if !ok {
			return found, false
		}
		w = wrapper.Unwrap()
	}
}

// A Plan is the agent's checklist for a turn.
type Plan struct {
	ID    string
	Items []PlanItem
}

// A PlanItem is one step of a Plan.
type PlanItem struct {
	Text  string
	State ToolState // Waiting, Running or Done
}

// Key implements Event.
func (p *Plan) Key() string { return "plan:" + p.ID }

// String counts the steps that are done, and names the one in progress.
func (p *Plan) String() string {
	done, now := 0, ""
	for _, item := range p.Items {
		switch {
		case item.State == Done:
			done++
		case item.State == Running && now == "":
			now = "; now: " + brief(item.Text)
		}
	}
	return fmt.Sprintf("Plan: %d of %d done%s", done, len(p.Items), now)
}

// Size implements Event.
func (p *Plan) Size() (n int) {
	for _, item := range p.Items {
		n += itemBytes + len(item.Text)
	}
	return n
}

// A Thought is reasoning that is no part of the reply. Text is all of it so far.
type Thought struct {
	ID   string
	Text string
}

// Key implements Event.
func (t *Thought) Key() string { return "thought:" + t.ID }

// String returns how the thought begins.
func (t *Thought) String() string { return "Thought: " + brief(t.Text) }

// Size implements Event.
func (t *Thought) Size() int { return len(t.Text) }

func (*Tool) isEvent()    {}
func (*Plan) isEvent()    {}
func (*Thought) isEvent() {}

const (
	itemBytes  = 40  // what an element of a slice costs besides its text
	briefRunes = 300 // of a text, in an event's one line
)

func brief(text string) string { return Excerpt(text, briefRunes) }
