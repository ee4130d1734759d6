package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

const (
	keyPageUp   = "\x1b[5~"
	keyPageDown = "\x1b[6~"
	wheelUp     = "\x1b[<64;9;9M"
	wheelRows   = 3 // fewer than the banner has
)

// transcript returns all entries, given the settled view of the last page.
func (t *turn) transcript(ctx context.Context, v view) ([]entry, error) {
	if !v.overflows || isFirstPage(v.page) {
		return v.entries, nil
	}
	rows := v.page
	for above := range t.limits.pages - 1 {
		page, err := t.scroll(ctx, keyPageUp)
		if err != nil {
			return nil, err
		}
		if !isFirstPage(page) {
			rows = slices.Concat(page, rows)
			continue
		}
		// This step stopped at the top, so some of its rows were on the page before too.
		shared, sure := overlap(page, rows)
		head := page[:len(page)-shared]
		if !sure {
			if head, err = t.measureHead(ctx, above, head); err != nil {
				return nil, err
			}
		}
		return readEntries(slices.Concat(head, rows), columns), nil
	}
	return nil, fmt.Errorf("the reply is longer than %d rows, so its lines were lost: use --via acp", len(rows))
}

// measureHead returns the rows at the top of the transcript, when repeated lines hide
// how many they are. From the topmost whole page, which is above pages up from the last,
// it seeks the fewest turns of the mouse wheel that bring the banner into view. Each
// of those has scrolled by wheelRows, since the top has not yet stopped one.
func (t *turn) measureHead(ctx context.Context, above int, guess []row) ([]row, error) {
	toPage := strings.Repeat(keyPageDown, above+2) + strings.Repeat(keyPageUp, above)
	var head []row
	for low, high := 1, height/wheelRows; low <= high; {
		turns := (low + high) / 2
		page, err := t.scroll(ctx, toPage+strings.Repeat(wheelUp, turns))
		switch {
		case err != nil:
			return nil, err
		case isFirstPage(page):
			head, high = page[:min(turns*wheelRows, len(page))], turns-1
		default:
			low = turns + 1
		}
	}
	if head == nil {
		t.w.Note("Some of this reply's repeated lines may have been lost, because the mouse is off in " + t.term.Name() + ": turn it on, or use --via acp.")
		return guess, nil
	}
	return head, nil
}

func (t *turn) scroll(ctx context.Context, keys string) (page []row, err error) {
	t.send(keys)
	v, err := t.follow(ctx, asNotes(t.w.Note))
	return v.page, err
}

// isFirstPage looks for the banner, which alone begins in the third column.
func isFirstPage(page []row) bool {
	return slices.ContainsFunc(page, func(r row) bool {
		return strings.HasPrefix(r.text, "  ") && !strings.HasPrefix(r.text, "   ")
	})
}

// overlap returns the most rows that both end upper and begin lower. It is not
// sure if the rows repeat, so that a smaller overlap fits too.
func overlap(upper, lower []row) (shared int, sure bool) {
	for n := min(len(upper), len(lower)); n > 0 && n >= shared/2; n-- {
		if slices.Equal(upper[len(upper)-n:], lower[:n]) {
			if shared > 0 {
				return shared, false
			}
			shared = n
		}
	}
	return shared, true
}
