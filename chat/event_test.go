package chat_test

import (
	"context"
	"testing"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
)

// An opaque writer takes no events, and hides the one that it wraps.
type opaque struct{ chat.ReplyWriter }

type wrapper struct{ chat.ReplyWriter }

func (w wrapper) Unwrap() chat.ReplyWriter { return w.ReplyWriter }

func TestAViewThatTakesNoEventsIsToldWhatIsNew(t *testing.T) {
	session := chat.Session{Responder: chat.ResponderFunc(func(_ context.Context, w chat.ReplyWriter, _ chat.Request) error {
		for _, e := range []chat.Event{
			&chat.Thought{Text: "a"},
			&chat.Thought{Text: "ab"},
			&chat.Tool{Command: "make"},
			&chat.Tool{Command: "make", Output: "no"},
			&chat.Tool{Command: "make", Output: "no", State: chat.Failed},
		} {
			chat.Emit(wrapper{w}, e)
		}
		chat.Emit(opaque{w}, &chat.Plan{})
		return nil
	})}
	view := new(chattest.Writer)
	const want = "Thought: a\nTool: make\nTool failed: make (no)\nPlan: 0 of 0 done"
	if _, err := session.Submit(t.Context(), opaque{view}, "x"); err != nil || view.Notes() != want {
		t.Errorf("got %v and the notes:\n%s", err, view.Notes())
	}
}
