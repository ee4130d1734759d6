package live_test

import (
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
)

const fullNote = "note This conversation has reached its size limit. Quit, and the next one begins empty."

func TestAFullConversationFinishesItsReplyAndTakesNoMore(t *testing.T) {
	long := strings.Repeat("x", 2000)
	respond := func(_ context.Context, w chat.ReplyWriter, _ chat.Request) error {
		time.Sleep(time.Second)
		_, err := io.WriteString(w, long)
		w.Note("dropped")
		return err
	}
	converse(t, respond, func(t *testing.T, c *live.Conversation, note func(string)) {
		c.Limit(live.Limits{Waiting: 1, WaitingBytes: 100, Bytes: 1000})
		submit(t, c, "first", "queued")
		if err := c.Submit("third"); err == nil || !strings.Contains(err.Error(), "too many messages are waiting") {
			t.Errorf("past the queue's limit: %v", err)
		}
		time.Sleep(time.Second)
		want := []string{
			"message first", "message " + long, "outcome " + long, fullNote,
			"message! queued", "outcome! the conversation has reached its size limit: quit, and begin a new one",
		}
		wantEntries(t, c, want...)
		note("dropped")
		if err := c.Submit("more"); err == nil || !c.Full() {
			t.Errorf("a full conversation: %v", err)
		}
		wantEntries(t, c, want...)
	})
}

func TestNotesAloneFillAConversation(t *testing.T) {
	converse(t, hang, func(t *testing.T, c *live.Conversation, note func(string)) {
		c.Limit(live.Limits{Bytes: 200})
		for range 100 {
			note("tick")
		}
		wantEntries(t, c, "note tick", "note tick", fullNote)
	})
}
