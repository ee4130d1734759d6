package llm

import (
	"strconv"
	"strings"
	"sync/atomic"

	"daehwa/chat"
)

// maxThoughtBytes bounds what is shown of one thought.
const maxThoughtBytes = 1 << 20

// thoughts gives each thought a number of its own, since one turn may make several requests.
var thoughts atomic.Uint64

// A thought gathers a model's reasoning, and shows it as it grows.
type thought struct {
	id   string // empty between thoughts
	text strings.Builder
}

func (t *thought) add(out Output, piece string) {
	if t.id == "" {
		if piece = strings.TrimLeft(piece, " \t\r\n"); piece == "" {
			return
		}
		t.id = "model-" + strconv.FormatUint(thoughts.Add(1), 10)
		out.Status(statusThinking)
	}
	if piece == "" || t.text.Len() > maxThoughtBytes {
		return
	}
	if t.text.WriteString(piece); t.text.Len() > maxThoughtBytes {
		t.text.WriteString("\n… (over 1 MiB: the rest is not shown)")
	}
	if w, ok := out.(chat.ReplyWriter); ok {
		chat.Emit(w, &chat.Thought{ID: t.id, Text: t.text.String()})
	}
}

// end makes any further reasoning a new thought.
func (t *thought) end() { *t = thought{} }
