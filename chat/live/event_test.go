package live_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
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

func TestAStoppedTurnIsRememberedUntilANewConversation(t *testing.T) {
	converse(t, func(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
		if r.Text == "x" {
			return errors.Join(hang(ctx, w, r), chat.ErrStopped)
		}
		_, err := fmt.Fprint(w, r.History)
		return err
	}, func(t *testing.T, c *live.Conversation, _ func(string)) {
		submit(t, c, "x", "y")
		if c.New() == nil {
			t.Error("a new conversation began during a turn")
		}
		c.Cancel()
		synctest.Wait()
		if err := c.New(); err != nil {
			t.Fatal(err)
		}
		submit(t, c, "z")
		const history = "[{user x} {agent half}]"
		wantEntries(t, c, "message× x", "message× half", "outcome× stopped", "message y", "message "+history, "outcome "+history,
			"note New conversation. What is above is no longer in the context.", "message z", "message []", "outcome []")
		if now := c.Snapshot(); !now.At(0).Stopped || !now.At(6).Divider {
			t.Errorf("the entries are %+v", now.Settled)
		}
	})
}

func TestWordsThatRefuseAreSentNext(t *testing.T) {
	converse(t, func(ctx context.Context, w chat.ReplyWriter, r chat.Request) (err error) {
		if chat.AllowBlankReply(w); r.Text == "x" {
			_, err = w.Ask(ctx, chat.Question{Text: "Run?", FreeText: true, SendsText: true})
		}
		return err
	}, func(t *testing.T, c *live.Conversation, _ func(string)) {
		submit(t, c, "x", "later")
		if err := c.Answer(c.Snapshot().Question.ID, chat.Answer{Text: "no"}); err != nil {
			t.Fatal(err)
		}
		wantEntries(t, c, "message x", "asked Run?", "outcome ", "message no", "outcome ", "message later", "outcome ")
	})
}

func TestASettingIsChangedBeforeTheNextTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var inform func(live.Info)
		set := func(_ context.Context, _, value string) error {
			switch time.Sleep(time.Second); value {
			case "bad":
				panic("oops")
			case "gone":
				return errors.New("no such mode")
			}
			choices := []live.Choice{{Value: "free", Name: "Free", Unrestricted: true}}
			inform(live.Info{Settings: []live.Setting{{ID: "m", Name: "Mode", Kind: live.Mode, Value: value, Choices: choices}}})
			return nil
		}
		c, _ := live.Start(t.Context(), live.Backend{
			Responder: chat.ResponderFunc(func(_ context.Context, w chat.ReplyWriter, r chat.Request) error {
				_, err := w.Write(r.Attachments[0].Data)
				return err
			}),
			Watch: func(f func(live.Info)) { inform = f; _ = set(t.Context(), "m", "ask") },
			Set:   set, Accepts: func(chat.Attachment) error { return nil },
		}.Open)
		defer c.Close()
		if err := errors.Join(c.Set("m", "free"), c.Set("m", "bad"), c.Set("m", "gone"), c.Set("m", "ask"),
			c.SubmitWith("x", []chat.Attachment{{Name: "a", Data: []byte("A")}})); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Minute)
		wantEntries(t, c, "message x", "note Mode: Free. Every tool is now allowed without asking.",
			"note Mode was not changed: internal error: oops.", "note Mode was not changed: no such mode.", "note Mode: ask.", "message A", "outcome A")
		if c.Set("other", "x") == nil || c.Snapshot().At(0).Attached.String() != "Attached: a" {
			t.Error("an unknown setting was taken, or the attachment is not named")
		}
	})
}

func TestAnAttachmentNeedsABackendThatTakesIt(t *testing.T) {
	converse(t, hang, func(t *testing.T, c *live.Conversation, _ func(string)) {
		if err := c.SubmitWith("x", []chat.Attachment{{Name: "a"}}); err == nil || !strings.Contains(err.Error(), "cannot attach a") {
			t.Errorf("got %v", err)
		}
	})
}
