package live

import (
	"time"

	"daehwa/chat"
)

// WriteEvent adds an entry for e, or revises the one that has its key.
func (t *turn) WriteEvent(e chat.Event) {
	key, text, size := e.Key(), e.String(), e.Size()
	t.update(func() {
		at, known := t.events[key]
		switch {
		case !known && t.c.reserveNote(text):
			t.c.size += size
			t.add(Entry{Kind: Note, Text: text, Event: e})
			t.events[key] = len(t.entries) - 1
		case !known: // and there is no room for it
		case t.c.size < t.c.limits.Bytes:
			t.revise(at, e)
		default: // a full conversation takes no more text, but still tells how a call ended
			if tool, ok := e.(*chat.Tool); ok {
				t.endTool(at, tool.State, tool.Ended)
			}
		}
		if t.question == nil {
			t.c.markBusy()
		}
	})
}

func (t *turn) revise(at int, e chat.Event) {
	entry, text := t.edit(at), e.String()
	t.c.size += e.Size() + len(text) - entry.Event.Size() - len(entry.Text)
	t.c.revision++
	entry.Event, entry.Text = e, text
}

// endTool gives a state to entry at, if that is a call that has not ended.
func (t *turn) endTool(at int, state chat.ToolState, when time.Time) {
	if tool, ok := t.entries[at].Event.(*chat.Tool); ok && !tool.State.Final() {
		ended := *tool
		ended.State, ended.Ended = state, when
		t.revise(at, &ended)
	}
}
