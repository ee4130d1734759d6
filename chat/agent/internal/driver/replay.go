package driver

import (
	"fmt"
	"strings"

	"daehwa/chat"
)

const replayIntro = "Our conversation so far is below, for context only: do not act on it again. Reply to the new message after it.\n\n"

// Replay returns a prompt that holds r's message behind as many of the latest
// exchanges as fit in limit bytes, and tells w of those left out. With none, the
// prompt is the message exactly.
func Replay(w chat.ReplyWriter, r chat.Request, limit int) string {
	first := len(r.History)
	for room := limit - len(replayIntro); first >= 2; first -= 2 {
		if room -= len(quote(r.History[first-2])) + len(quote(r.History[first-1])); room < 0 {
			break
		}
	}
	if first > 0 {
		w.Note(fmt.Sprintf("Left out the oldest %d of %d exchanges to fit --context-bytes.", first/2, len(r.History)/2))
	}
	if first == len(r.History) {
		return r.Text
	}
	var prompt strings.Builder
	prompt.WriteString(replayIntro)
	for _, m := range r.History[first:] {
		prompt.WriteString(quote(m))
	}
	return prompt.String() + "New message:\n" + r.Text
}

// quote marks every line, so that no text can pose as another speaker.
func quote(m chat.Message) string {
	speaker := "User"
	if m.Role == chat.Agent {
		speaker = "You"
	}
	return speaker + ":\n> " + strings.ReplaceAll(strings.TrimRight(m.Text, "\n"), "\n", "\n> ") + "\n\n"
}
