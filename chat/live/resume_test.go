package live_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	"daehwa/chat"
	"daehwa/chat/live"
)

// A counter numbers its replies, and keeps what it was last given.
type counter struct {
	turns int
	next  error // of the next turn
	given string
}

func (m *counter) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) (err error) {
	m.turns++
	m.given = fmt.Sprint(r.History, r.Earlier, r.Attachments)
	fmt.Fprint(w, m.turns)
	if err, m.next = m.next, nil; errors.Is(err, chat.ErrStopped) {
		<-ctx.Done()
	}
	return err
}

func TestRetryAndResumeKeepOneHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := new(counter)
		backend := live.Backend{Responder: m, Stateless: true, Accepts: func(chat.Attachment) error { return nil }}
		c, _ := live.Start(t.Context(), backend.Open)
		defer c.Close()
		wantGiven := func(err error, given string) {
			t.Helper()
			synctest.Wait()
			if err != nil || m.given != given {
				t.Fatalf("turn %d was given %s, error %v", m.turns, m.given, err)
			}
		}
		if c.CanRetry() || c.Retry() == nil || c.Attach([]chat.Attachment{{Name: "f"}}) != nil {
			t.Fatal("an empty conversation has a reply to retry, or takes no file")
		}
		boom := errors.New("boom")
		m.next = boom
		wantGiven(c.Submit("a"), "[] [] [{f  []}]")
		wantGiven(c.Retry(), "[] [] [{f  []}]")
		const first = "[{user a} {agent 2}] [[{f  []}]] []"
		wantGiven(c.Submit("b"), first)
		m.next = boom
		wantGiven(c.Retry(), first)
		m.next = chat.ErrStopped
		wantGiven(c.Retry(), first)
		c.Cancel()
		synctest.Wait()

		const both = "[{user a} {agent 2} {user b} {agent 5}] [[{f  []}]] []"
		resumed, _ := live.Resume(t.Context(), backend.Open, slices.Clone(c.Snapshot().Settled))
		defer resumed.Close()
		wantGiven(c.Submit("c"), both)
		m.given = ""
		wantGiven(resumed.Submit("c"), both)
		if c.New() != nil || c.CanRetry() {
			t.Error("a retry reaches past a new conversation")
		}
	})
}

func TestAnAgentsReplyCannotBeRetried(t *testing.T) {
	converse(t, new(counter).Respond, func(t *testing.T, c *live.Conversation, _ func(string)) {
		if submit(t, c, "a"); c.CanRetry() || c.Retry() == nil {
			t.Error("it can, though the agent would remember both")
		}
	})
}
