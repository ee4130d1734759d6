package live_test

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
)

func TestAnEventIsReplacedInItsPlace(t *testing.T) {
	converse(t, func(_ context.Context, w chat.ReplyWriter, _ chat.Request) error {
		chat.Emit(w, &chat.Tool{ID: "1", Command: "make"})
		chat.Emit(w, &chat.Tool{ID: "2", Command: "watch"})
		_, _ = io.WriteString(w, "a")
		time.Sleep(time.Second)
		chat.Emit(w, &chat.Tool{ID: "1", Command: "make", State: chat.Failed, Exit: new(2)})
		_, err := io.WriteString(w, "b")
		return err
	}, func(t *testing.T, c *live.Conversation, _ func(string)) {
		submit(t, c, "x")
		before := c.Snapshot()
		time.Sleep(time.Second)
		wantEntries(t, c, "message x", "note Tool failed: make (exit 2)", "note Tool stopped: watch", "message ab", "outcome ab")
		if now := c.Snapshot(); before.At(1).Text != "Tool: make" || now.At(1).Event == before.At(1).Event || now.Revision <= before.Revision {
			t.Errorf("before: %+v\nnow: %+v", before, now)
		}
	})
}

func TestASnapshotOfAnUnchangedTurnCopiesNothing(t *testing.T) {
	converse(t, func(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
		for i := range 10_000 {
			chat.Emit(w, &chat.Tool{ID: fmt.Sprint(i)})
		}
		return hang(ctx, w, r)
	}, func(t *testing.T, c *live.Conversation, _ func(string)) {
		submit(t, c, "x")
		if first, second := c.Snapshot(), c.Snapshot(); len(first.Turn) != 10_002 || &first.Turn[0] != &second.Turn[0] {
			t.Errorf("%d entries were copied", len(second.Turn))
		}
	})
}

func TestEventsFillAConversation(t *testing.T) {
	converse(t, func(_ context.Context, w chat.ReplyWriter, _ chat.Request) error {
		chat.Emit(w, &chat.Tool{ID: "1", Title: "a"})
		chat.Emit(w, &chat.Tool{ID: "1", Title: "a", Output: strings.Repeat("x", 2000)})
		chat.Emit(w, &chat.Tool{ID: "1", Title: "longer", State: chat.Done})
		chat.Emit(w, &chat.Tool{ID: "2"})
		return nil
	}, func(t *testing.T, c *live.Conversation, _ func(string)) {
		c.Limit(live.Limits{Bytes: 1000})
		submit(t, c, "x")
		wantEntries(t, c, "message x", "note Tool: a", "outcome ", fullNote)
	})
}

func TestOnlyWorkExcusesABlankReply(t *testing.T) {
	converse(t, func(_ context.Context, w chat.ReplyWriter, r chat.Request) error {
		if r.Text == "/plan" {
			chat.AllowBlankReply(w)
		} else {
			chat.Emit(w, &chat.Thought{Text: "hm"})
		}
		return nil
	}, func(t *testing.T, c *live.Conversation, _ func(string)) {
		submit(t, c, "/plan", "x")
		wantEntries(t, c, "message /plan", "outcome ", "message! x", "note! Thought: hm", "outcome! the reply was blank")
	})
}
