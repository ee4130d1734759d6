package event

import (
	"fmt"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

const (
	foldedDiffLines = 12
	foldedDiffFiles = 4
	diffBlockLines  = 64
)

func changeCounts(diffs ...chat.Diff) layout.Text {
	var added, removed int
	for _, d := range diffs {
		a, r := d.Counts()
		added, removed = added+a, removed+r
	}
	return layout.Join(layout.Styled(fmt.Sprintf(" +%d", added), green), layout.Styled(fmt.Sprintf(" -%d", removed), red))
}

// diffs returns the blocks that show all of a call's changes.
func diffs(t *chat.Tool) (d document) {
	for _, diff := range t.Diffs {
		if len(t.Diffs) > 1 {
			d = append(d, func(p *page) { p.add(gutter(), p.passage(diff.Path, strong), changeCounts(diff)) })
		}
		digits := numberWidth(diff)
		for i, hunk := range diff.Hunks {
			if i > 0 {
				d = append(d, func(p *page) { p.hunkGap(digits) })
			}
			d = append(d, hunkBlocks(hunk, digits)...)
		}
	}
	return d
}

// diffStart shows the first lines of a call's changes, one to a row.
func (p *page) diffStart(t *chat.Tool) {
	shown := t.Diffs[:min(len(t.Diffs), foldedDiffFiles)]
	for _, diff := range shown {
		if len(t.Diffs) > 1 {
			p.add(gutter(), layout.Styled(layout.Clean(diff.Path), strong), changeCounts(diff))
		}
		digits, room, left := numberWidth(diff), max(foldedDiffLines/len(shown), foldedDiffLines/2), 0
		for i, hunk := range diff.Hunks {
			if i > 0 && room > 0 {
				p.hunkGap(digits)
			}
			lines := hunk.Lines[:min(len(hunk.Lines), room)]
			for _, line := range lines {
				p.addRow(diffLead(line, digits), line.Text+lineEndNote(line), diffStyle(line.Op))
			}
			room, left = room-len(lines), left+len(hunk.Lines)-len(lines)
		}
		if left > 0 {
			p.addRow(gutter(), fmt.Sprintf(words.MoreLines, left), faint)
		}
	}
	if left := len(t.Diffs) - len(shown); left > 0 {
		p.addRow(gutter(), fmt.Sprintf(words.MoreFiles, left), faint)
	}
}

func (p *page) hunkGap(digits int) { p.addRow(gutter(), fmt.Sprintf("%*s", digits, "⋮"), faint) }

// hunkBlocks bounds each block's bytes, since a minified file has huge lines.
func hunkBlocks(hunk chat.Hunk, digits int) (d document) {
	for lines := hunk.Lines; len(lines) > 0; {
		n := 0
		for size := 0; n < min(len(lines), diffBlockLines) && size+len(lines[n].Text) <= layout.MaxBlockBytes; n++ {
			size += len(lines[n].Text)
		}
		if n == 0 {
			long := lines[0]
			for _, part := range blockSources(long.Text) {
				d = append(d, func(p *page) { p.add(diffLead(long, digits), p.passage(part, diffStyle(long.Op))) })
			}
			lines = lines[1:]
			continue
		}
		block := lines[:n]
		d = append(d, func(p *page) {
			for _, line := range block {
				p.add(diffLead(line, digits), p.passage(line.Text, diffStyle(line.Op)), layout.Styled(lineEndNote(line), faint))
			}
		})
		lines = lines[n:]
	}
	return d
}

// diffLead numbers a removed line as it was, and any other as it will be.
func diffLead(line chat.DiffLine, digits int) layout.Text {
	number := line.New
	if line.Op == chat.Removed {
		number = line.Old
	}
	var column string
	switch {
	case number > 0:
		column = fmt.Sprintf("%*d ", digits, number)
	case digits > 0:
		column = fmt.Sprintf("%*s ", digits, "")
	}
	return layout.Join(gutter(), layout.Styled(column, faint), layout.Styled(line.Op.String()+" ", diffStyle(line.Op)))
}

func lineEndNote(line chat.DiffLine) string {
	if line.End == "" {
		return ""
	}
	return " (" + layout.Clean(line.End) + ")"
}

func diffStyle(op chat.DiffOp) tcell.Style {
	switch op {
	case chat.Added:
		return green
	case chat.Removed:
		return red
	}
	return faint
}

// numberWidth returns the digits of the highest line number, or 0 if none is known.
func numberWidth(d chat.Diff) int {
	highest := 0
	for _, hunk := range d.Hunks {
		for _, line := range hunk.Lines {
			highest = max(highest, line.Old, line.New)
		}
	}
	if highest == 0 {
		return 0
	}
	return len(strconv.Itoa(highest))
}
