package field

import (
	"slices"
	"sort"
	"strings"

	"daehwa/ui/internal/layout"
)

// A row is the part of the content from start up to end, without a line break.
type row struct{ start, end int }

// wrapping is how a draft lies in rows, and which of them are in view.
type wrapping struct {
	content     string
	width       int
	rows        []row
	top         int
	column      int  // that Up and Down aim for
	keepsColumn bool // the last key was Up or Down
}

// A Window is the part of a draft of several rows that is in view.
type Window struct {
	Rows         []layout.Text
	X, Y         int  // the caret's cell
	Above, Below bool // there are more rows
}

// Wrap lays the draft out for a width, and returns the rows that it needs. Draw
// shows a draft of one row, and [Field.Window] any other.
func (f *Field) Wrap(width int) (rows int) {
	if !f.standIns.keepsLines {
		return 1
	}
	w := &f.wrapping
	if width != w.width || w.rows == nil {
		w.content, w.width, w.rows = f.content, width, wrap(f.content, 0, width)
	}
	w.update(f.content)
	return len(w.rows)
}

// update wraps only the lines that differ.
func (w *wrapping) update(content string) {
	if content == w.content {
		return
	}
	head, tail := changedLines(w.content, content)
	from, to := w.rowAt(head), w.rowAt(len(w.content)-tail)+1
	grown := len(content) - len(w.content)
	for i, r := range w.rows[to:] {
		w.rows[to+i] = row{r.start + grown, r.end + grown}
	}
	w.content, w.rows = content, slices.Replace(w.rows, from, to, wrap(content[head:len(content)-tail], head, w.width)...)
}

// rowAt returns the row of an offset. Between two rows of a line it is the second.
func (w *wrapping) rowAt(offset int) int {
	return sort.Search(len(w.rows), func(y int) bool { return w.rows[y].start > offset }) - 1
}

// wrap returns the rows of the lines that begin at start. Each leaves its last
// cell to the caret.
func wrap(lines string, start, width int) (rows []row) {
	for line := range strings.SplitSeq(lines, "\n") {
		for {
			size := layout.Fit(line, width-1)
			rows = append(rows, row{start, start + size})
			start += size
			if size == len(line) && !spaceFillsRow(line, width) {
				break
			}
			line = line[size:]
		}
		start++
	}
	return rows
}

func spaceFillsRow(text string, width int) bool {
	return strings.HasSuffix(text, " ") && layout.Width(text) >= width
}

// caret returns its row and column.
func (f *Field) caret() (y, x int) {
	before, _ := f.aroundCaret()
	y = f.wrapping.rowAt(len(before))
	return y, layout.Width(before[f.wrapping.rows[y].start:])
}

// Window returns height rows of the draft as it was last wrapped, scrolled no
// further than the caret needs.
func (f *Field) Window(height int) Window {
	w := &f.wrapping
	y, x := f.caret()
	w.top = max(min(w.top, y, len(w.rows)-height), y-height+1, 0)
	end := min(w.top+height, len(w.rows))
	window := Window{X: min(x, w.width-1), Y: y - w.top, Above: w.top > 0, Below: end < len(w.rows)}
	for _, r := range w.rows[w.top:end] {
		window.Rows = append(window.Rows, f.standIns.show(w.content[r.start:r.end]))
	}
	return window
}

// MoveRows moves the caret n rows down, or up if n is negative, and reports
// whether there is such a row.
func (f *Field) MoveRows(n int) bool {
	w := &f.wrapping
	if f.Wrap(w.width) == 1 {
		return false
	}
	y, x := f.caret()
	if y += n; y < 0 || y >= len(w.rows) {
		return false
	}
	if !w.keepsColumn {
		w.column, w.keepsColumn = x, true
	}
	f.placeCaret(w.offset(y, w.column))
	return true
}

// offset returns the last place for the caret in row y that is not past column.
func (w *wrapping) offset(y, column int) int {
	r := w.rows[y]
	continued := y+1 < len(w.rows) && w.rows[y+1].start == r.end
	at := r.start
	for at < r.end {
		size, cells := layout.Cluster(w.content[at:r.end])
		if column -= cells; column < 0 || continued && at+size == r.end {
			break
		}
		at += size
	}
	return at
}
