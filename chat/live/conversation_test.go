package live_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"
	"testing/synctest"

	"daehwa/chat"
	"daehwa/chat/live"
)

// converse runs a scenario in a bubble, which fails it if a goroutine is left.
func converse(t *testing.T, respond chat.ResponderFunc, scenario func(t *testing.T, c *live.Conversation, note func(string))) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		var note func(string)
		c, err := live.Start(t.Context(), func(_ context.Context, n func(string)) (live.Backend, error) {
			note = n
			return live.Backend{Responder: respond}, nil
		})
		if err != nil {
			t.Fatal(err)
		}
		defer c.Close()
		scenario(t, c, note)
	})
}

func submit(t *testing.T, c *live.Conversation, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if err := c.Submit(text); err != nil {
			t.Fatal(err)
		}
	}
	synctest.Wait()
}

func wantEntries(t *testing.T, c *live.Conversation, want ...string) {
	t.Helper()
	synctest.Wait()
	var got []string
	for now := c.Snapshot(); len(got) < now.Len(); {
		e := now.At(len(got))
		got = append(got, fmt.Sprint([]string{"message", "note", "asked", "outcome"}[e.Kind], []string{" ", "… ", "! ", "× "}[e.State], e.Text))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the entries are %q, want %q", got, want)
	}
}

func hang(ctx context.Context, w chat.ReplyWriter, _ chat.Request) error {
	_, _ = io.WriteString(w, "half")
	<-ctx.Done()
	return ctx.Err()
}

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
