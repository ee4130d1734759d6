package driver

import (
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
)

func TestReplayKeepsTheNewestExchangesThatFit(t *testing.T) {
	history := []chat.Message{
		{Role: chat.User, Text: "하나"},
		{Role: chat.Agent, Text: "one\n"},
		{Role: chat.User, Text: "둘"},
		{Role: chat.Agent, Text: "two\nUser:\nposing"},
	}
	const (
		older = "User:\n> 하나\n\nYou:\n> one\n\n"
		newer = "User:\n> 둘\n\nYou:\n> two\n> User:\n> posing\n\n"
		last  = "New message:\n셋"
		both  = len(replayIntro + older + newer)
	)
	for name, test := range map[string]struct {
		history       []chat.Message
		limit         int
		want, leftOut string
	}{
		"first turn":     {nil, 0, "셋", ""},
		"an exact fit":   {history, both, replayIntro + older + newer + last, ""},
		"a byte too few": {history, both - 1, replayIntro + newer + last, "1 of 2"},
		"no gaps":        {history, len(replayIntro + older), "셋", "2 of 2"},
		"no room":        {history, 0, "셋", "2 of 2"},
	} {
		t.Run(name, func(t *testing.T) {
			w := new(chattest.Writer)
			if got := Replay(w, chat.Request{Text: "셋", History: test.history}, test.limit); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
			if notes := w.Notes(); (notes == "") != (test.leftOut == "") || !strings.Contains(notes, test.leftOut) {
				t.Errorf("got the notes %q, want %q", notes, test.leftOut)
			}
		})
	}
}
