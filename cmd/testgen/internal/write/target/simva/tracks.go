package simva

import (
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
)

// tracks writes a generator for each track, and a call that runs them together.
func (w *writer) tracks(tracks [][]ir.Step) {
	calls := make([]string, len(tracks))
	w.inTrack = true
	for i, track := range tracks {
		calls[i] = w.Local("track_", strconv.Itoa(i+1)) + "()"
		w.Line("def ", calls[i], ":")
		w.Nested(func() {
			w.Track(track)
			if !slices.ContainsFunc(track, func(s ir.Step) bool { return s.Verb != ir.Now }) {
				w.wait(0) // which makes it a generator
			}
		})
	}
	w.inTrack = false
	w.Line(w.use(together), "(", strings.Join(calls, ", "), ")")
}

// callTrack writes the call of a helper that is a track.
func (w *writer) callTrack(label string, h *helper, args ...string) {
	call := w.use(h) + "(" + strings.Join(args, ", ") + ")"
	if w.inTrack {
		w.Labelled(label, "yield from ", call)
	} else {
		w.Labelled(label, w.use(together), "(", call, ")")
	}
}
