package tui

import (
	"slices"
	"strings"
)

// A relay passes on each part of a turn's transcript once.
type relay struct {
	skip  int      // entries from before the turn
	raw   bool     // the turn is a shell command, whose output is the reply
	lines []string // of the reply, as far as it was written
	notes int      // how many were given
}

// An outlet is where a relay's parts go.
type outlet struct{ write, note func(text string) }

// replyEntries returns the entries that answer the turn's message.
func (r *relay) replyEntries(entries []entry) (replyEntries []entry) {
	for _, e := range entries[min(r.skip, len(entries)):] {
		if r.raw {
			e.kind = prose
		}
		if e.kind != echo {
			replyEntries = append(replyEntries, e)
		}
	}
	return replyEntries
}

// stream passes on what will not be painted again: all but the last entry, and
// that one's finished paragraphs. It returns the line in progress.
func (r *relay) stream(entries []entry, out outlet) (status string) {
	own := r.replyEntries(entries)
	if len(own) == 0 {
		return ""
	}
	last := own[len(own)-1]
	own = own[:len(own)-1]
	if last.kind != prose {
		r.pass(own, out)
		status, _, _ = strings.Cut(last.String(), "\n")
		return status
	}
	for i, line := range slices.Backward(last.lines) {
		if line == "" {
			own = append(own, entry{prose, last.lines[:i]})
			break
		}
	}
	r.pass(own, out)
	return last.lines[len(last.lines)-1]
}

// pass passes on whatever is new in own.
func (r *relay) pass(own []entry, out outlet) {
	var lines []string
	var notes int
	for _, e := range own {
		if e.kind == prose {
			if len(lines) > 0 {
				lines = append(lines, "")
			}
			lines = append(lines, e.lines...)
		} else if notes++; notes > r.notes {
			r.write(lines, out)
			out.note(e.String())
			r.notes = notes
		}
	}
	r.write(lines, out)
}

// write passes on the reply's lines from the first that is new or has changed.
func (r *relay) write(lines []string, out outlet) {
	same := 0 // a list is indented anew when its numbers get longer
	for same < min(len(lines), len(r.lines)) && strings.TrimSpace(lines[same]) == strings.TrimSpace(r.lines[same]) {
		same++
	}
	if same == len(lines) {
		return
	}
	text := strings.Join(lines[same:], "\n")
	if same < len(r.lines) {
		out.note("The reply changed on the agent's screen, so it goes on from the first line that differs.")
	}
	if len(r.lines) > 0 {
		text = "\n" + text
	}
	out.write(text)
	r.lines = lines
}
