package live_test

import (
	"context"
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
