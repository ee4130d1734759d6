package chat

import (
	"fmt"
	"strings"
)

// A Diff is a change to one file.
type Diff struct {
	Path  string // relative, if inside the working directory
	Hunks []Hunk
}

// A Hunk is a run of changed lines, with those around them.
type Hunk struct{ Lines []DiffLine }

// A DiffLine is one line of a Hunk.
type DiffLine struct {
	Op       DiffOp
	Old, New int    // its number before and after; 0 where it has none, or none is known
	Text     string // without the line's end
	End      string // names the line's end, such as "CRLF", where nothing else changes
}

// A DiffOp says what a change does to a line.
type DiffOp uint8

// What a change does to a line.
const (
	Kept DiffOp = iota
	Added
	Removed
)

// String returns the mark of a unified diff: a space, "+" or "-".
func (op DiffOp) String() string {
	switch op {
	case Added:
		return "+"
	case Removed:
		return "-"
	}
	return " "
}

// Counts returns how many lines are added and removed.
func (d Diff) Counts() (added, removed int) {
	for line := range d.lines {
		switch line.Op {
		case Added:
			added++
		case Removed:
			removed++
		}
	}
	return added, removed
}

// String returns the path and the counts on one line, then the hunks.
func (d Diff) String() string {
	added, removed := d.Counts()
	path := strings.ReplaceAll(d.Path, "\n", `\n`)
	return strings.TrimSuffix(fmt.Sprintf("%s +%d -%d\n%s", path, added, removed, d.Unified()), "\n")
}

// Unified returns the hunks in unified form. The header of one whose place is
// not known is a bare "@@".
func (d Diff) Unified() string {
	var b strings.Builder
	for _, hunk := range d.Hunks {
		b.WriteString(hunk.header() + "\n")
		for _, line := range hunk.Lines {
			b.WriteString(line.Op.String() + line.Text + "\n")
			if line.End != "" {
				b.WriteString(`\ ` + line.End + "\n")
			}
		}
	}
	return b.String()
}

func (d Diff) lines(yield func(DiffLine) bool) {
	for _, hunk := range d.Hunks {
		for _, line := range hunk.Lines {
			if !yield(line) {
				return
			}
		}
	}
}

func (h Hunk) header() string {
	var before, after lineRange
	for _, line := range h.Lines {
		before.add(line.Old)
		after.add(line.New)
	}
	if before.count+after.count == 0 {
		return "@@"
	}
	return fmt.Sprintf("@@ -%d,%d +%d,%d @@", before.first, before.count, after.first, after.count)
}

type lineRange struct{ first, count int }

func (r *lineRange) add(number int) {
	if number == 0 {
		return
	}
	if r.count++; r.count == 1 {
		r.first = number
	}
}
