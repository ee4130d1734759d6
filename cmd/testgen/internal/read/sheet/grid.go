package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/ir"
)

// A point is the place of a cell, counted from 0.
type point struct{ row, col int }

// An area is a rectangle of cells, both corners included.
type area struct{ first, last point }

func (p point) compare(q point) int { return cmp.Or(p.row-q.row, p.col-q.col) }

// A grid is one worksheet or table of text. Its texts are tidy.
type grid struct {
	file, name  string
	heading     string // over a table in a document
	hidden      bool
	delimited   bool         // it is text, in which a stray delimiter shifts cells
	oneCase     bool         // it has a header in its first row, and one case
	semicolons  bool         // they delimit it, as they do where the comma is decimal
	annotations []annotation // if it has these and no rows, it stands for text that is in no table
	rows        [][]string
	merges      map[int][]area // by each column that they cover, from the top
	marks       map[point]mark

	// locate returns where a cell stands in the file. It is nil if that is where it stands in rows.
	locate func(point) point
}

func (g *grid) text(p point) string {
	if p.row < 0 || p.row >= len(g.rows) || p.col < 0 || p.col >= len(g.rows[p.row]) {
		return ""
	}
	return g.rows[p.row][p.col]
}

// extent returns the merged area that p is part of, or p alone. The text is in its first cell.
func (g *grid) extent(p point) area {
	merges := g.merges[p.col]
	i, _ := slices.BinarySearchFunc(merges, p.row, func(a area, row int) int { return cmp.Compare(a.last.row, row) })
	if i < len(merges) && merges[i].first.row <= p.row {
		return merges[i]
	}
	return area{p, p}
}

// shown returns the text that a spreadsheet shows at p.
func (g *grid) shown(p point) string { return g.text(g.extent(p).first) }

func hasText(text string) bool { return text != "" }

// filled returns the texts of a row that are not empty.
func (g *grid) filled(row int) []string {
	return slices.DeleteFunc(slices.Clone(g.rows[row]), func(text string) bool { return text == "" })
}

func (g *grid) source(p point) ir.Source {
	return ir.Source{File: g.file, Sheet: g.name, Cell: g.place(p).String()}
}

// place returns where a cell stands in the file. That of a column that is none is the row's first.
func (g *grid) place(p point) point {
	if p.col = max(p.col, 0); g.locate != nil {
		return g.locate(p)
	}
	return p
}

// isBlank reports whether a row has no text. So have those outside the grid.
func (g *grid) isBlank(row int) bool {
	return row < 0 || row >= len(g.rows) || !slices.ContainsFunc(g.rows[row], hasText)
}

func (p point) String() string { return columnName(p.col) + strconv.Itoa(p.row+1) }

func columnName(col int) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if col < len(letters) {
		return letters[col : col+1]
	}
	return columnName(col/len(letters)-1) + columnName(col%len(letters))
}

// parsePoint reads a reference such as C12.
func parsePoint[T string | []byte](ref T) (point, bool) {
	var row, col, i int
	for ; i < min(len(ref), 3) && 'A' <= ref[i] && ref[i] <= 'Z'; i++ {
		col = col*26 + int(ref[i]-'A') + 1
	}
	for ; i < min(len(ref), 10) && '0' <= ref[i] && ref[i] <= '9'; i++ {
		row = row*10 + int(ref[i]-'0')
	}
	return point{row - 1, col - 1}, i == len(ref) && row > 0 && col > 0
}

// tidy gives text the form that Cell promises.
func tidy(text string) string {
	text = plainSpace(text)
	for _, invisible := range [...]string{"\u200B", byteOrderMark} {
		text = strings.ReplaceAll(text, invisible, "")
	}
	return norm.NFC.String(strings.TrimSpace(text))
}

// isNothing reports whether a tidy text is empty or means so. Excel's #N/A is an error, and does not.
func isNothing(text string) bool {
	const longest = len("(해당 사항 없음.)")
	if strings.Trim(text, "-‐–—―−－ㅡ ") == "" {
		return true
	}
	return len(text) <= longest && text[0] != '#' && !hasDigit(text) && means(text, wordNothing)
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// unwrap joins the lines of a cell. One without a line break or a tab stays as it is written.
func unwrap(text string) string {
	if !strings.ContainsAny(text, "\n\t") {
		return text
	}
	return chat.OneLine(text)
}
