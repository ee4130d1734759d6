package markdown

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
)

func open(text string) *document {
	d := newDocument()
	d.Update(text)
	return d
}

func allLines(d *document, width int) []layout.Line {
	var all []layout.Line
	for block := range d.Len() {
		all = append(all, d.Lines(block, width)...)
	}
	return all
}

// draw returns the rows of lines, without trailing spaces.
func draw(lines []layout.Line, width int) string {
	var rows []string
	for _, row := range layout.Rows(lines, width) {
		rows = append(rows, strings.TrimRight(row.Prefix.S+row.Body.S, " "))
	}
	return strings.Join(rows, "\n")
}

func screen(text string, width int) string {
	return draw(allLines(open(text), width), width)
}

// styled returns the parts of text that are shown in style, joined by "|".
func styled(text string, style tcell.Style) string {
	var parts []string
	for _, line := range allLines(open(text), 80) {
		for _, span := range line.Body.Spans {
			if span.Style == style {
				parts = append(parts, line.Body.S[span.Start:span.End])
			}
		}
	}
	return strings.Join(parts, "|")
}

func sameLine(a, b layout.Line) bool {
	return a.Lead.Equal(b.Lead) && a.Hang.Equal(b.Hang) && a.Body.Equal(b.Body)
}
