package agenttest

import (
	"context"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
)

// Begin starts a turn, and returns where its result will come.
func Begin(ctx context.Context, r chat.Responder, w *chattest.Writer, text string, history ...chat.Message) <-chan error {
	result := make(chan error, 1)
	go func() { result <- r.Respond(ctx, w, chat.Request{Text: text, History: history}) }()
	return result
}

// Say runs a turn that must succeed.
func Say(t testing.TB, r chat.Responder, text string, history ...chat.Message) *chattest.Writer {
	t.Helper()
	w := new(chattest.Writer)
	if err := Await(t, Begin(t.Context(), r, w, text, history...)); err != nil {
		t.Fatalf("%.80q failed: %v", text, err)
	}
	return w
}

// WantError checks that err is one line, and holds every part.
func WantError(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil || strings.Contains(err.Error(), "\n") {
		t.Fatalf("got the error %q, want one of one line with %q", err, parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %q, want %q in it", err, part)
		}
	}
}
