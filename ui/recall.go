package ui

import (
	"daehwa/chat"
	"daehwa/chat/live"
)

// recall walks through earlier submissions. Whatever is in the field when it
// moves on, the draft or an edited submission, is there again on coming back.
type recall struct {
	texts []string
	back  int            // how far from the draft, which is 0
	edits map[int]string // by back
}

// newRecall starts with what was submitted before this screen came up.
func newRecall(now live.Snapshot) recall {
	var r recall
	for i := range now.Len() {
		if e := now.At(i); e.Role == chat.User {
			r.add(e.Text)
		}
	}
	for _, text := range now.Waiting {
		r.add(text)
	}
	return r
}

func (r *recall) add(text string) {
	if n := len(r.texts); text != "" && (n == 0 || r.texts[n-1] != text) {
		r.texts = append(r.texts, text)
	}
}

func (r *recall) rewind() { r.back, r.edits = 0, nil }

// draft returns what would be lost on quitting, when the field holds current.
func (r *recall) draft(current string) string {
	if r.back > 0 && r.edits[0] != "" {
		return r.edits[0]
	}
	return current
}

// move leaves current behind and returns the text that is step further back.
func (r *recall) move(step int, current string) (string, bool) {
	to := r.back + step
	if to < 0 || to > len(r.texts) {
		return "", false
	}
	if r.edits == nil {
		r.edits = map[int]string{}
	}
	r.edits[r.back], r.back = current, to
	if text, ok := r.edits[to]; ok {
		return text, true
	}
	return r.texts[len(r.texts)-to], true
}
