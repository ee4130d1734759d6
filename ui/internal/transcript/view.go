// Package transcript shows a conversation in a TextView. It lays out only the
// rows in view, so that no key costs more in a long conversation than in a short.
package transcript

import (
	"time"

	"daehwa/chat/live"
	"daehwa/ui/internal/layout"
)

// A View is a scrolling window on a conversation. It follows the end until it
// is scrolled up.
type View struct {
	backend       live.Backend
	clock         time.Time // of the last Update
	now           live.Snapshot
	width, height int
	top           *anchor // nil while following
	search        *search // or nil
	details       details

	documents     map[int]*document
	documentsMade int
	rowCache      map[block][]layout.Row
	cachedFor     viewKey // what rowsInView was laid out for
	rowsInView    []layout.Text
}

// A viewKey is all that decides the rows in view while no turn or search is under way.
type viewKey struct {
	settled, width, height int
	top                    *anchor
}

// New returns a View for a conversation with backend.
func New(backend live.Backend) *View {
	return &View{backend: backend, details: details{foundItem: -1}, documents: map[int]*document{}, rowCache: map[block][]layout.Row{}}
}

// Update sets the conversation to show.
func (v *View) Update(now live.Snapshot) {
	if v.top != nil {
		v.top.item = renumber(v.top.item, v.now, now)
	}
	if v.search != nil {
		v.search.current.item = renumber(v.search.current.item, v.now, now)
	}
	v.now, v.clock = now, time.Now()
	v.details.scan(now)
}

// Resize sets the window's size in cells.
func (v *View) Resize(width, height int) {
	if width != v.width {
		clear(v.rowCache)
	}
	v.width, v.height = width, height
}

// Empty reports whether there is nothing to show yet.
func (v *View) Empty() bool { return v.items() == 0 }

// Following reports whether the end is in view.
func (v *View) Following() bool { return v.top == nil }

// Follow scrolls to the end and stays there.
func (v *View) Follow() { v.top = nil }

// ScrollToStart shows the first rows.
func (v *View) ScrollToStart() { v.holdAt(v.move(v.beforeStart(), 1)) }

// Scroll moves n rows down, or up if n is negative.
func (v *View) Scroll(n int) {
	if !v.Empty() {
		v.holdAt(v.move(v.first(), n))
	}
}

// Page scrolls n windows, keeping one row in sight.
func (v *View) Page(n int) { v.Scroll(n * max(v.height-1, 1)) }

// Rows returns what is in view, top to bottom. The slice is read-only.
func (v *View) Rows() []layout.Text {
	now := viewKey{len(v.now.Settled), v.width, v.height, v.top}
	if v.items() > now.settled || v.search != nil {
		v.cachedFor = viewKey{}
		return v.layOut()
	}
	if now != v.cachedFor {
		v.cachedFor, v.rowsInView = now, v.layOut()
	}
	return v.rowsInView
}

func (v *View) layOut() []layout.Text {
	if v.Empty() || v.height <= 0 {
		return nil
	}
	if v.top != nil && v.endInView(v.first()) {
		v.Follow()
	}
	texts := make([]layout.Text, 0, v.height)
	var matches []extent
	for p, ok := v.first(), true; ok && len(texts) < v.height; p, ok = v.next(p) {
		if p.row == 0 || len(texts) == 0 {
			matches = v.extents(p.block)
		}
		row := v.rows(p.block)[p.row]
		texts = append(texts, layout.Join(row.Prefix, v.highlight(p.block, row.Body, matches)))
	}
	return texts
}

// first returns the top row of a View that is not empty.
func (v *View) first() place {
	if v.top != nil {
		if p, ok := v.placeOf(*v.top); ok {
			return p
		}
	}
	return v.move(v.pastEnd(), -max(v.height, 1))
}

// reveal scrolls a to the middle of the window, unless it is in view already.
func (v *View) reveal(a anchor) {
	target, _ := v.placeOf(a)
	for p, n := v.first(), 0; n < v.height; p, n = v.move(p, 1), n+1 {
		if p == target {
			return
		}
	}
	v.holdAt(v.move(target, -v.height/2))
}

func (v *View) holdAt(top place) {
	if v.Empty() || v.endInView(top) {
		v.Follow()
		return
	}
	v.top = v.anchorAt(top)
}

func (v *View) endInView(top place) bool {
	_, more := v.next(v.move(top, max(v.height-1, 0)))
	return !more
}
