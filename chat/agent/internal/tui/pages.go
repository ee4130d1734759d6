package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// transcript returns all entries, given the settled view of the last page.
func (t *turn) transcript(ctx context.Context, v view) ([]entry, error) {
	if !v.crowded || isFirstPage(v.page) {
		return v.entries, nil
	}
	rows := v.page
	for range t.limits.pages - 1 {
		t.send(keyPageUp)
		v, err := t.follow(ctx, asNotes(t.w.Note))
		if err != nil {
			return nil, err
		}
		if !isFirstPage(v.page) {
			rows = slices.Concat(v.page, rows)
			continue
		}
		// Only this last step was less than a whole page.
		shared, sure := overlap(v.page, rows)
		if !sure {
			t.w.Note("This reply repeats itself over more than a screen, so some of the repeated lines may have been lost. Use --via acp for an exact copy.")
		}
		return readEntries(slices.Concat(v.page, rows[shared:]), columns), nil
	}
	return nil, fmt.Errorf("the reply is longer than %d rows, so its lines were lost: use --via acp", len(rows))
}

// isFirstPage looks for the banner, which alone begins in the third column.
func isFirstPage(page []row) bool {
	return slices.ContainsFunc(page, func(r row) bool {
		return strings.HasPrefix(r.text, "  ") && !strings.HasPrefix(r.text, "   ")
	})
}

// overlap returns the most rows that both end upper and begin lower. It is not
// sure if they repeat, so that fewer would do as well.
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
