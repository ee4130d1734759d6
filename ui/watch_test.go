package ui

import (
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat/live"
)

func TestOnlyAGrowingReplySlowsTheFrames(t *testing.T) {
	turn := func(texts ...string) (s live.Snapshot) {
		for _, text := range texts {
			s.Turn = append(s.Turn, live.Entry{Text: text})
		}
		return s
	}
	for name, test := range map[string]struct {
		before, now live.Snapshot
		want        time.Duration
	}{
		"idle":            {turn(), turn(), frameInterval},
		"a message":       {turn(), turn("q"), frameInterval},
		"the spinner":     {turn("q"), turn("q"), frameInterval},
		"the first chunk": {turn("q"), turn("q", "a"), frameInterval},
		"a later chunk":   {turn("q", "a"), turn("q", "ab"), streamInterval + pausePerByte},
		"a rush":          {turn("q", "a"), turn("q", strings.Repeat("a", 5000)), rushInterval},
	} {
		if got := pauseAfter(test.before, test.now); got != test.want {
			t.Errorf("after %s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestAPanicInTheWatcherEndsOnlyItsScreen(t *testing.T) {
	var posted tcell.Event
	watch(t.Context(), nil, nil, nil, func(ev tcell.Event) { posted = ev })
	if quit, ok := posted.(*quitEvent); !ok || !strings.HasPrefix(quit.cause.Error(), "internal error: ") {
		t.Errorf("posted %v", posted)
	}
}
