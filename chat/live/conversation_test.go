package live_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
)

func TestNotesKeepTheirPlaceInAReply(t *testing.T) {
	converse(t, func(_ context.Context, w chat.ReplyWriter, _ chat.Request) error {
		_, _ = io.WriteString(w, "a")
		w.Note("tool")
		_, err := io.WriteString(w, "b")
		return err
	}, func(t *testing.T, c *live.Conversation, _ func(string)) {
		submit(t, c, " x ")
		wantEntries(t, c, "message x", "message a", "note tool", "message b", "outcome ab")
	})
}

func TestCancelEndsOnlyTheTurnInFlight(t *testing.T) {
	converse(t, hang, func(t *testing.T, c *live.Conversation, note func(string)) {
		if c.Cancel() {
			t.Error("an idle conversation had something to cancel")
		}
		submit(t, c, "x", "y")
		note("late")
		before := c.Snapshot()
		c.Cancel()
		wantEntries(t, c, "message× x", "message× half", "outcome× the reply was cancelled", "note late", "message… y", "message… half")
		if before.Turn[0].State != live.Running || !slices.Equal(before.Waiting, []string{"y"}) {
			t.Errorf("a snapshot changed: %+v", before)
		}
	})
}

func TestQueueIsBounded(t *testing.T) {
	converse(t, hang, func(t *testing.T, c *live.Conversation, _ func(string)) {
		accepted := 0
		for accepted < 20_000 && c.Submit("x") == nil {
			accepted++
		}
		if accepted != 10_001 {
			t.Errorf("%d submissions were accepted", accepted)
		}
	})
}

func TestEveryWatcherSeesAChange(t *testing.T) {
	converse(t, hang, func(t *testing.T, c *live.Conversation, note func(string)) {
		first, second := c.Changed(), c.Changed()
		note("hello")
		<-first
		<-second
		select {
		case <-c.Changed():
			t.Error("a change was reported twice")
		default:
		}
	})
}

func TestAnswerNeedsTheOpenQuestionsID(t *testing.T) {
	var answers []string
	converse(t, func(ctx context.Context, w chat.ReplyWriter, _ chat.Request) error {
		for _, text := range []string{"first", "second"} {
			a, err := w.Ask(ctx, chat.Question{Text: text, Secret: true})
			if err != nil {
				return err
			}
			answers = append(answers, a.Text)
		}
		return nil
	}, func(t *testing.T, c *live.Conversation, _ func(string)) {
		submit(t, c, "x")
		id := c.Snapshot().Question.ID
		if err := c.Answer(id, chat.Answer{Text: "hunter2"}); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		if c.Answer(id, chat.Answer{Text: "stale"}) == nil {
			t.Error("an old ID answered a new question")
		}
		if err := c.Decline(c.Snapshot().Question.ID); err != nil {
			t.Fatal(err)
		}
		wantEntries(t, c, "message! x", "asked! first", "asked! second", "outcome! "+chat.ErrNoAnswer.Error())
		if kept := c.Snapshot().At(1).Exchange.Answer; kept.Text != "" || !slices.Equal(answers, []string{"hunter2"}) {
			t.Errorf("the Responder got %q, and %+v was kept", answers, kept)
		}
	})
}

func TestCloseOutlastsAResponderThatIgnoresIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release, closeErr := make(chan struct{}), errors.New("close failed")
		defer close(release)
		c, err := live.Start(t.Context(), live.Backend{
			Responder: chat.ResponderFunc(func(context.Context, chat.ReplyWriter, chat.Request) error {
				<-release
				return nil
			}),
			Close: func() error { return closeErr },
		}.Open)
		if err != nil {
			t.Fatal(err)
		}
		submit(t, c, "x")
		if err := c.Close(); !errors.Is(err, closeErr) || c.Submit("y") == nil {
			t.Errorf("Close = %v, or a later Submit was taken", err)
		}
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
