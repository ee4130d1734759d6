package transcript

import (
	"cmp"
	"slices"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
)

// details says which tool calls and thoughts are unfolded.
type details struct {
	all       bool
	foundItem int  // the item in which a search ended, which stays unfolded; or -1
	exist     bool // some entry has details
	scanned   int  // how many entries were looked at for that
}

func (d *details) scan(now live.Snapshot) {
	for ; !d.exist && d.scanned < now.Len(); d.scanned++ {
		switch now.At(d.scanned).Event.(type) {
		case *chat.Tool, *chat.Thought:
			d.exist = true
		}
	}
}

// HasDetails reports whether there is anything to unfold.
func (v *View) HasDetails() bool { return v.details.exist }

// ToggleDetails unfolds all details, or folds them.
func (v *View) ToggleDetails() {
	v.details.all, v.details.foundItem, v.cachedFor = !v.details.all, -1, viewKey{}
}

func (v *View) unfolded(item int) bool {
	return v.details.all || v.details.foundItem == item || v.matchesInDetails(item)
}

// matchesInDetails reports whether the search has a hit below an item's headline.
func (v *View) matchesInDetails(item int) bool {
	if v.search == nil {
		return false
	}
	const firstDetail = 2 // after the header and the headline
	at := v.search.firstHitFrom(block{item, firstDetail})
	return at < len(v.search.hits) && v.search.hits[at].item == item
}

func (s *search) firstHitFrom(b block) int {
	at, _ := slices.BinarySearchFunc(s.hits, b, func(h hit, b block) int { return cmp.Or(h.item-b.item, h.index-b.index) })
	return at
}

func (v *View) eventItem(i int, e chat.Event) item {
	it := item{event: e, open: v.unfolded(i)}
	if tool, ok := e.(*chat.Tool); ok {
		it.elapsed = elapsed(tool, v.clock).Truncate(time.Second)
		q := v.now.Question // which shows the call in full
		it.hidden = q != nil && q.Tool != nil && q.Tool.ID == tool.ID && i >= len(v.now.Settled)
	}
	return it
}

func elapsed(t *chat.Tool, now time.Time) time.Duration {
	switch {
	case t.Began.IsZero() || t.State == chat.Waiting || t.State == chat.Refused:
		return 0
	case t.State == chat.Running:
		return now.Sub(t.Began)
	}
	return max(t.Ended.Sub(t.Began), 0)
}

// RequestCut reports whether a permission question begins above the window.
func (v *View) RequestCut() bool {
	if q := v.now.Question; q == nil || q.Tool == nil {
		return false
	}
	top := v.first()
	return top.item == v.items()-1 && (top.index > 1 || top.row > 0)
}
