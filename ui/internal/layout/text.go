// Package layout makes text safe to show, measures it and wraps it into rows.
// Styles travel beside the text, never inside it, so no text can forge one.
package layout

import (
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A Text is a line of clean characters (see [Clean]) and their styles.
type Text struct {
	S      string
	Spans  []Span // where they overlap, the later one wins
	Pieces []Piece
}

// A Piece says that the bytes from Start up to End are those of a block's
// passage from Offset on. It is never empty. See [Document].
type Piece struct {
	Start, End      int
	Passage, Offset int
}

// Passages collects those of one block.
type Passages []string

// Add returns t marked as the next passage, unless it is empty.
func (p *Passages) Add(t Text) Text {
	if t.S != "" {
		t.Pieces = []Piece{{End: len(t.S), Passage: len(*p)}}
		*p = append(*p, t.S)
	}
	return t
}

// A Span styles the bytes from Start up to End.
type Span struct {
	Start, End int
	Style      tcell.Style
}

// Styled returns s in one style.
func Styled(s string, style tcell.Style) Text {
	if s == "" || style == tcell.StyleDefault {
		return Text{S: s}
	}
	return Text{S: s, Spans: []Span{{End: len(s), Style: style}}}
}

// Join returns the texts one after another.
func Join(texts ...Text) Text {
	var all Text
	for _, t := range texts {
		for _, span := range t.Spans {
			all.Spans = append(all.Spans, Span{span.Start + len(all.S), span.End + len(all.S), span.Style})
		}
		for _, p := range t.Pieces {
			all.Pieces = append(all.Pieces, Piece{p.Start + len(all.S), p.End + len(all.S), p.Passage, p.Offset})
		}
		all.S += t.S
	}
	return all
}

// Slice returns the bytes from start up to end, with their styles.
func (t Text) Slice(start, end int) Text {
	if start == 0 && end == len(t.S) {
		return t
	}
	part := Text{S: t.S[start:end]}
	for _, p := range t.Pieces {
		if from, to := max(p.Start, start), min(p.End, end); from < to {
			part.Pieces = append(part.Pieces, Piece{from - start, to - start, p.Passage, p.Offset + from - p.Start})
		}
	}
	for _, span := range t.Spans {
		if from, to := max(span.Start, start), min(span.End, end); from < to {
			part.Spans = append(part.Spans, Span{from - start, to - start, span.Style})
		}
	}
	return part
}

// Equal reports whether t and u look the same.
func (t Text) Equal(u Text) bool {
	return t.S == u.S && slices.Equal(t.Spans, u.Spans)
}
