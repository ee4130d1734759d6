package transcript

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
)

var (
	matchStyle   = tcell.StyleDefault.Reverse(true)
	currentStyle = matchStyle.Foreground(tcell.ColorOlive).Bold(true).Underline(true)
)

// A search looks for a query in the text as it is shown, so without Markdown's marks.
type search struct {
	query   string // folded
	current match

	index   []foldedBlock
	indexed int // the items in index, all settled
	settled int // the blocks of index that have been searched
	hits    []hit
	final   int // the hits that come from index
}

type foldedBlock struct {
	block
	text string
}

type hit struct {
	block
	count int
}

// A match is the nth occurrence in a block, from 0.
type match struct {
	block
	nth int
}

// An extent is where a match stands in its block.
type extent struct{ line, start, end int }

// Find highlights query everywhere and shows its latest occurrence.
func (v *View) Find(query string) {
	query = fold(layout.Clean(query))
	if v.search == nil {
		v.search = new(search)
	}
	if s := v.search; query != s.query {
		s.query, s.settled, s.final, s.current = query, 0, 0, match{block: v.pastEnd().block}
		v.FindNext(0)
	}
}

// EndFind removes the highlights, and leaves the view where it is.
func (v *View) EndFind() { v.search = nil }

// Found returns which match is the current one, from 1, and how many there are.
func (v *View) Found() (nth, total int) {
	v.catchUp()
	s := v.search
	for _, h := range s.hits {
		switch order := cmp.Or(h.item-s.current.item, h.index-s.current.index); {
		case order < 0:
			nth += h.count
		case order == 0:
			nth += min(s.current.nth+1, h.count)
		}
		total += h.count
	}
	return max(nth, min(total, 1)), total
}

// FindNext moves step matches on, or back if negative, wrapping at the ends.
func (v *View) FindNext(step int) {
	nth, total := v.Found()
	if total == 0 {
		return
	}
	s, n := v.search, ((nth-1+step)%total+total)%total
	for _, h := range s.hits {
		if n < h.count {
			s.current = match{h.block, n}
			break
		}
		n -= h.count
	}
	e := v.extents(s.current.block)[s.current.nth]
	v.reveal(anchor{s.current.block, e.line, e.start})
}

// catchUp brings the hits up to date. Settled text is folded once, and searched
// once for each query.
func (v *View) catchUp() {
	s := v.search
	s.hits = s.hits[:s.final]
	if s.query == "" {
		return
	}
	for ; s.indexed < len(v.now.Settled); s.indexed++ {
		if it := v.item(s.indexed); !it.hidden {
			doc := v.documents[s.indexed]
			if doc == nil || doc.item != it {
				doc = &document{Document: newDocument(it), item: it}
				doc.Update(it.text)
			}
			s.index = append(s.index, v.foldedBlocks(s.indexed, doc)...)
		}
	}
	s.count(s.index[s.settled:])
	s.settled, s.final = len(s.index), len(s.hits)
	for i := s.indexed; i < v.items(); i++ {
		if !v.item(i).hidden {
			s.count(v.foldedBlocks(i, v.document(i)))
		}
	}
}

func (s *search) count(blocks []foldedBlock) {
	for _, b := range blocks {
		if n := strings.Count(b.text, s.query); n > 0 {
			s.hits = append(s.hits, hit{b.block, n})
		}
	}
}

func (v *View) foldedBlocks(item int, doc *document) []foldedBlock {
	for index := len(doc.folded); index < doc.Len(); index++ {
		lines := doc.Uncoloured(index, v.bodyWidth(doc.item))
		texts := make([]string, len(lines))
		for i, line := range lines {
			texts[i] = fold(line.Body.S)
		}
		doc.folded = append(doc.folded, foldedBlock{block{item, index + 1}, strings.Join(texts, "\n")})
	}
	return doc.folded
}

func (v *View) extents(b block) (extents []extent) {
	if v.search == nil || v.search.query == "" || b.index == 0 {
		return nil
	}
	doc := v.document(b.item)
	for i, line := range doc.Uncoloured(b.index-1, v.bodyWidth(doc.item)) {
		for _, r := range occurrences(line.Body.S, v.search.query) {
			extents = append(extents, extent{i, r[0], r[1]})
		}
	}
	return extents
}

// highlight returns a row's body with the matches of its block marked.
func (v *View) highlight(b block, row layout.Row, extents []extent) layout.Text {
	body := row.Body
	body.Spans = slices.Clip(body.Spans) // they belong to the cache
	for nth, e := range extents {
		start, end := max(e.start-row.Offset, 0), min(e.end-row.Offset, len(body.S))
		if e.line != row.Line || start >= end {
			continue
		}
		style := matchStyle
		if v.search.current == (match{b, nth}) {
			style = currentStyle
		}
		body.Spans = append(body.Spans, layout.Span{Start: start, End: end, Style: style})
	}
	return body
}
