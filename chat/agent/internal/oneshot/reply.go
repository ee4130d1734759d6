package oneshot

import (
	"bytes"
	"io"
	"slices"

	"daehwa/chat/agent/internal/proc"
)

// A replyText passes output on without its escape sequences, and holds back the
// ends of lines until more text follows.
type replyText struct {
	w        io.Writer
	stripper proc.Stripper
	held     []byte
	begun    bool
}

// maxHeld keeps a program that prints only empty lines from filling the memory.
const maxHeld = 64 << 10

func (r *replyText) Write(p []byte) (int, error) {
	text := r.stripper.Append(r.held, p)
	end := max(len(bytes.TrimRight(text, "\r\n")), len(text)-maxHeld)
	if end > 0 {
		r.begun = true
		if _, err := r.w.Write(bytes.ReplaceAll(text[:end], []byte("\r\n"), []byte("\n"))); err != nil {
			return 0, err
		}
	}
	r.held = slices.Delete(text, 0, end)
	return len(p), nil
}
