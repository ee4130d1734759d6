package transcript

import (
	"maps"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/event"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/markdown"
)

// maxCached bounds the blocks whose rows are kept, and the small documents.
const maxCached = 256

// A block is an item's header (index 0) or a block of its text (from 1).
type block struct{ item, index int }

// A place is a row in the present layout.
type place struct {
	block
	row int
}

// A document is an item's text, cut into blocks.
type document struct {
	layout.Document
	item        item         // as last seen
	entry       bool         // not a waiting submission or the open question
	searchTexts []searchText // of the first blocks, as far as a search has read
}

// document returns item i's, brought up to date.
func (v *View) document(i int) *document {
	it := v.item(i)
	doc := v.documents[i]
	if doc != nil && doc.item == it {
		return doc
	}
	// Only an entry is sure to be the same text, grown: waiting submissions move.
	if doc == nil || !doc.entry || !it.grows() {
		v.trimDocuments()
		doc = &document{Document: newDocument(it), entry: i < v.now.Len()}
		v.documents[i] = doc
	}
	doc.item = it
	unchanged := doc.Update(it.text)
	doc.searchTexts = doc.searchTexts[:min(unchanged, len(doc.searchTexts))]
	maps.DeleteFunc(v.rowCache, func(b block, _ []layout.Row) bool {
		return b.item == i && (b.index == 0 || b.index > unchanged)
	})
	return doc
}

func newDocument(it item) layout.Document {
	switch {
	case it.event != nil:
		return event.New(it.event, it.open, it.elapsed)
	case it.request != nil:
		return event.Request(it.request, it.open)
	case it.answered != nil:
		return event.Answered(it.answered, it.belowCall)
	case it.markdown:
		return markdown.New()
	}
	return &layout.Plain{Style: tcell.StyleDefault.Dim(it.dim)}
}

// trimDocuments forgets those that are cheap to cut again.
func (v *View) trimDocuments() {
	if v.documentsMade++; v.documentsMade%maxCached == 0 {
		maps.DeleteFunc(v.documents, func(_ int, doc *document) bool { return len(doc.item.text) <= layout.MaxBlockBytes })
	}
}

func (v *View) blocks(i int) int {
	if v.item(i).hidden {
		return 0
	}
	return 1 + v.document(i).Len()
}

func (v *View) rows(b block) []layout.Row {
	doc := v.document(b.item)
	if rows, ok := v.rowCache[b]; ok {
		return rows
	}
	if len(v.rowCache) >= maxCached {
		clear(v.rowCache)
	}
	var rows []layout.Row
	if b.index == 0 {
		rows = doc.item.header()
	} else {
		gutter := doc.item.prefix()
		width := v.width - layout.Width(gutter.S)
		rows = layout.Rows(doc.Lines(b.index-1, width), width)
		for i := range rows {
			if rows[i].Prefix.S == "" {
				rows[i].Prefix = gutter
			} else {
				rows[i].Prefix = layout.Join(gutter, rows[i].Prefix)
			}
		}
	}
	v.rowCache[b] = rows
	return rows
}

// beforeStart and pastEnd are the places just outside the conversation.
func (v *View) beforeStart() place { return place{block: block{item: -1}} }
func (v *View) pastEnd() place     { return place{block: block{item: v.items()}} }

// next returns the row after p, if there is one.
func (v *View) next(p place) (place, bool) {
	for p.row++; p.item < v.items(); p.row = 0 {
		switch {
		case p.item < 0 || p.index >= v.blocks(p.item):
			p.block = block{item: p.item + 1}
		case p.row < len(v.rows(p.block)):
			return p, true
		default:
			p.index++
		}
	}
	return p, false
}

// previous returns the row before p, if there is one.
func (v *View) previous(p place) (place, bool) {
	for p.row == 0 {
		for p.index == 0 {
			if p.item == 0 {
				return p, false
			}
			p.item--
			p.index = v.blocks(p.item)
		}
		p.index--
		p.row = len(v.rows(p.block))
	}
	p.row--
	return p, true
}

// move goes n rows down from p, or up if n is negative, as far as there are rows.
func (v *View) move(p place, n int) place {
	step := v.next
	if n < 0 {
		step, n = v.previous, -n
	}
	for range n {
		q, ok := step(p)
		if !ok {
			break
		}
		p = q
	}
	return p
}
