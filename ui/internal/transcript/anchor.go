package transcript

import (
	"cmp"

	"daehwa/chat"
	"daehwa/chat/live"
)

// An anchor is a character of the conversation. Unlike a place, it outlasts a
// change of width.
type anchor struct {
	block
	spot
	shift int // rows down from there, to reach one that has no passage
}

// A spot is a byte of one of a block's passages.
type spot struct{ passage, offset int }

// blockStart comes before every other spot.
var blockStart = spot{passage: -1}

func (s spot) compare(t spot) int { return cmp.Or(s.passage-t.passage, s.offset-t.offset) }

func (v *View) anchorAt(p place) *anchor {
	for n, row := range v.rows(p.block)[p.row:] {
		if pieces := row.Body.Pieces; len(pieces) > 0 {
			return &anchor{p.block, spot{pieces[0].Passage, pieces[0].Offset}, -n}
		}
	}
	return &anchor{p.block, blockStart, p.row}
}

// placeOf returns the row that holds a, or a near one if a is gone.
func (v *View) placeOf(a anchor) (place, bool) {
	row := 0
	for a.item < v.items() && a.index < v.blocks(a.item) {
		var passages int
		if row, passages = v.rowOf(a); a.passage < passages || a.index+1 == v.blocks(a.item) {
			break
		}
		// The block has been cut since, and a went with the rest.
		a.index, a.passage = a.index+1, a.passage-passages
	}
	p, ok := v.next(place{a.block, row - 1})
	if !ok {
		return p, false
	}
	return v.move(p, a.shift), true
}

// rowOf returns the row of a's block with the last piece that does not start
// after a, and how many passages the block has.
func (v *View) rowOf(a anchor) (row, passages int) {
	best := blockStart
	for i, r := range v.rows(a.block) {
		for _, piece := range r.Body.Pieces {
			if s := (spot{piece.Passage, piece.Offset}); s.compare(best) > 0 && s.compare(a.spot) <= 0 {
				row, best = i, s
			}
			passages = max(passages, piece.Passage+1)
		}
	}
	return row, passages
}

// renumber returns the index in now of what was item i. Waiting submissions and
// the open question move down as entries come, until they are entries themselves.
func renumber(i int, was, now live.Snapshot) int {
	ahead := i - was.Len() // the submissions that waited before it
	if ahead < 0 {
		return i
	}
	isQuestion := ahead >= len(was.Waiting)
	for j := was.Len(); j < now.Len(); j++ {
		switch e := now.At(j); {
		case isQuestion && e.Kind == live.Asked, !isQuestion && e.Role == chat.User && ahead == 0:
			return j
		case e.Role == chat.User:
			ahead--
		}
	}
	if isQuestion {
		ahead = len(now.Waiting)
	}
	return now.Len() + ahead
}
