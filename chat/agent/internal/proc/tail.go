package proc

import (
	"slices"
	"strings"
	"sync"
)

const (
	tailBytes     = 4 << 10
	lastWordLines = 4
	lastWordBytes = 400
)

// A Tail keeps the end of what is written to it. It is safe for concurrent use.
type Tail struct {
	mu   sync.Mutex
	kept []byte
}

func (t *Tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.kept = append(t.kept, p[max(len(p)-tailBytes, 0):]...)
	t.kept = slices.Delete(t.kept, 0, max(len(t.kept)-tailBytes, 0))
	return len(p), nil
}

// String returns the text, without escape sequences.
func (t *Tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.ToValidUTF8(string(new(Stripper).Append(nil, t.kept)), "")
}

// LastWords puts the end of text on one line, without a stack trace's frames.
func LastWords(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		if isFrame := words[0] == "at" && !strings.HasPrefix(line, "at"); !isFrame { // as in "    at f (x.js:1)"
			lines = append(lines, strings.Join(words, " "))
		}
	}
	words := strings.Join(lines[max(len(lines)-lastWordLines, 0):], " / ")
	if len(words) > lastWordBytes {
		return "…" + strings.ToValidUTF8(words[len(words)-lastWordBytes:], "")
	}
	return words
}
