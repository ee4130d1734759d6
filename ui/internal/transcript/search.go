package transcript

import (
	"slices"
	"sort"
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
	query   string // after foldCase
	current match
	nth     int // which of all the matches that is, from 0

	index     []searchText
	indexed   int // the items in index, all settled
	searched  int // the blocks of index that have been searched
	hits      []hit
	indexHits int // the hits that come from index

	events map[int]*document // those in flight, unfolded
}

// A searchText is the text of a block, after foldCase.
type searchText struct {
	block
	text string
}

// A hit is a block that has matches.
type hit struct {
	block
	before, count int // matches in earlier blocks, and in this one
}

// A match is the nth occurrence in a block, from 0.
type match struct {
	block
	nth int
}

// An extent is where a match stands in its block.
type extent struct {
	spot
	size int
}

// Find highlights query everywhere, and shows its latest occurrence if it is a
// new one. While a search is open, call it after each Update.
func (v *View) Find(query string) {
	query = foldCase(layout.Clean(query))
	if v.search == nil {
		v.search = &search{events: map[int]*document{}}
	}
	s := v.search
	isNew := query != s.query
	if isNew {
		s.query, s.searched, s.indexHits, s.current = query, 0, 0, match{block: v.pastEnd().block}
	}
	v.updateHits()
	// Counting on from the current block finds the match again if that was cut.
	before := s.total()
	if i := s.firstHitFrom(s.current.block); i < len(s.hits) {
		before = s.hits[i].before
	}
	s.choose(min(before+s.current.nth, s.total()-1))
	if isNew {
		v.FindNext(0)
	}
}

// EndFind removes the highlights, and leaves the view where it is.
func (v *View) EndFind() {
	if v.search != nil && v.matchesInDetails(v.search.current.item) {
		v.details.foundItem = v.search.current.item
	}
	v.search = nil
}

// Found returns which match is the current one, from 1, and how many there are.
func (v *View) Found() (nth, total int) { return v.search.nth + 1, v.search.total() }

// FindNext moves step matches on, or back if negative, wrapping at the ends.
func (v *View) FindNext(step int) {
	s := v.search
	if total := s.total(); total > 0 {
		s.choose(((s.nth+step)%total + total) % total)
		v.reveal(anchor{block: s.current.block, spot: v.extents(s.current.block)[s.current.nth].spot})
	}
}

func (s *search) total() int {
	if len(s.hits) == 0 {
		return 0
	}
	last := s.hits[len(s.hits)-1]
	return last.before + last.count
}

// choose makes the nth match the current one; -1 is none.
func (s *search) choose(nth int) {
	if s.nth = nth; nth >= 0 {
		h := s.hits[sort.Search(len(s.hits), func(i int) bool { return s.hits[i].before > nth })-1]
		s.current = match{h.block, nth - h.before}
	}
}

// updateHits brings the hits up to date. Settled text is case-folded once, and searched
// once for each query.
func (v *View) updateHits() {
	s := v.search
	s.hits = s.hits[:s.indexHits]
	if s.query == "" {
		return
	}
	for ; s.indexed < len(v.now.Settled); s.indexed++ {
		delete(s.events, s.indexed)
		if it := v.unfoldedItem(s.indexed); !it.hidden {
			doc := v.documents[s.indexed]
			if doc == nil || doc.item != it {
				doc = &document{Document: newDocument(it), item: it}
				doc.Update(it.text)
			}
			s.index = append(s.index, searchTexts(s.indexed, doc)...)
		}
	}
	s.count(s.index[s.searched:])
	s.searched, s.indexHits = len(s.index), len(s.hits)
	for i := s.indexed; i < v.items(); i++ {
		switch it := v.unfoldedItem(i); {
		case it.hidden:
		case it.event == nil:
			s.count(searchTexts(i, v.document(i)))
		default:
			if doc := s.events[i]; doc == nil || doc.item != it {
				s.events[i] = &document{Document: newDocument(it), item: it}
			}
			s.count(searchTexts(i, s.events[i]))
		}
	}
}

// unfoldedItem returns item i as a search reads it, with nothing folded away.
func (v *View) unfoldedItem(i int) item {
	it := v.item(i)
	it.open, it.elapsed = it.event != nil, 0
	return it
}

func (s *search) count(blocks []searchText) {
	for _, b := range blocks {
		if n := strings.Count(b.text, s.query); n > 0 {
			s.hits = append(s.hits, hit{b.block, s.total(), n})
		}
	}
}

func searchTexts(item int, doc *document) []searchText {
	for index := len(doc.searchTexts); index < doc.Len(); index++ {
		text := foldCase(strings.Join(doc.Passages(index), "\n"))
		doc.searchTexts = append(doc.searchTexts, searchText{block{item, index + 1}, text})
	}
	return doc.searchTexts
}

func (v *View) extents(b block) (extents []extent) {
	if v.search == nil || v.search.query == "" || b.index == 0 {
		return nil
	}
	for i, passage := range v.document(b.item).Passages(b.index - 1) {
		for _, r := range occurrences(passage, v.search.query) {
			extents = append(extents, extent{spot{i, r[0]}, r[1] - r[0]})
		}
	}
	return extents
}

// highlight returns a row's body with the matches of its block marked.
func (v *View) highlight(b block, body layout.Text, extents []extent) layout.Text {
	marked := layout.Text{S: body.S, Spans: slices.Clip(body.Spans)} // they belong to the cache
	for _, piece := range body.Pieces {
		for nth, e := range extents {
			at := piece.Start + e.offset - piece.Offset
			start, end := max(at, piece.Start), min(at+e.size, piece.End)
			if e.passage != piece.Passage || start >= end {
				continue
			}
			style := matchStyle
			if v.search.current == (match{b, nth}) {
				style = currentStyle
			}
			marked.Spans = append(marked.Spans, layout.Span{Start: start, End: end, Style: style})
		}
	}
	return marked
}
