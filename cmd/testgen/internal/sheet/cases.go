package sheet

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A builder makes cases of the rows of one table.
type builder struct {
	*reading
	*table
	*layout
	doubted map[string]bool // the values of switches that have had their notice
}

func (r *reading) readCases(ctx context.Context, t *table, l *layout) error {
	b := builder{r, t, l, map[string]bool{}}
	lines := make([]line, 0, len(t.body))
	for _, row := range t.body {
		if t.resumes[row] {
			lines = append(lines, line{row: row})
		} else if n := t.line(l, row); n.hasContent || len(t.filled(row)) > 0 {
			lines = append(lines, n)
		}
	}
	h := observe(l, lines)
	r.cases = slices.Grow(r.cases, h.cases)

	var group []line
	var headings []int
	tableRetired := t.isRetired(t.top)
	retired, groupRetired := tableRetired, tableRetired
	for i, n := range lines {
		if i%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		switch {
		case t.resumes[n.row]:
			tableRetired = t.isRetired(n.row)
			retired = tableRetired
			continue
		case len(group) > 0 && t.extent(point{n.row, l.id}).first.row <= group[len(group)-1].row: // under one merged ID
		case !n.hasContent && !b.isCaseHead(n, group, lines[i+1:]):
			headings = append(headings, n.row)
			if texts := t.filled(n.row); len(texts) <= 2 && !looksLikeID(texts[0]) {
				retired = t.isRetiredSheet() || retires(texts[0]) || tableRetired && !saysLive.MatchString(texts[0])
			}
			continue
		case len(group) == 0 || retired != groupRetired || !h.continues(group[0], group[len(group)-1], n):
			b.add(group, groupRetired)
			group, groupRetired = group[:0], retired
		}
		group = append(group, n)
	}
	b.add(group, groupRetired)
	if len(headings) > 0 {
		b.note(t.source(point{headings[0], 0}), false, "read as headings or notes, since they hold no steps: %s", rowList(headings))
	}
	return nil
}

// isCaseHead reports whether a row without steps is a case, or the start of one, and no heading.
func (b *builder) isCaseHead(n line, above, below []line) bool {
	switch {
	case n.id == "":
		return false
	case len(below) > 0 && below[0].hasContent && (below[0].id == "" || below[0].id == n.id):
		return true
	case !looksLikeID(n.id):
		return hasDigit(n.id) && !strings.Contains(n.id, " ") && b.text(point{n.row, b.steps}) != "" // such as "-"
	}
	// Alone in its row, "Part1" or "REQ_02" heads the cases of another series.
	isAlike := func(others []line) bool { return len(others) > 0 && series(others[0].id) == series(n.id) }
	return len(b.filled(n.row)) > 1 || len(below) == 0 || isAlike(above) || isAlike(below)
}

func rowList(rows []int) string {
	const shown = 10
	var numbers []string
	for _, row := range rows[:min(len(rows), shown)] {
		numbers = append(numbers, strconv.Itoa(row+1))
	}
	text := "row " + strings.Join(numbers, ", ")
	if len(rows) > shown {
		text += fmt.Sprintf(" and %d more", len(rows)-shown)
	}
	return text
}

// add makes a case of its lines, if there are any.
func (b *builder) add(lines []line, retired bool) {
	if len(lines) == 0 {
		return
	}
	head := lines[0]
	c := Case{
		ID:          head.id,
		Title:       b.label(lines, b.title),
		Requirement: b.label(lines, b.requirement),
		Source:      b.source(point{head.row, max(b.id, 0)}),
		Skip:        skipRetired,
	}
	if !retired {
		c.Skip = b.skip(head.row)
	}
	if c.ID == "" {
		c.ID = "ROW_" + strconv.Itoa(head.row+1)
		if b.id != none {
			b.note(c.Source, false, "the case has no ID, and is called %s", c.ID)
		}
	}
	b.checkFormula(point{head.row, b.id}, c.Skip)
	for i, n := range lines {
		if i > 0 && c.Skip == "" {
			switch skip := b.skip(n.row); skip {
			case skipManual: // the rest must not pass without this step
				c.Skip = skip
			case skipDisabled, skipRetired:
				b.note(b.source(point{n.row, b.steps}), false, "this step of %s is %s, and was left out", c.ID, skip)
				continue
			}
		}
		b.addAround(&c, n.row)
		// A merged step runs at the first of its rows, and a merged result after the last.
		var row Row
		if p := (point{n.row, b.steps}); i == 0 || b.extent(p).first.row > lines[i-1].row {
			row.Steps = b.cell(p, c.Skip)
		}
		if p := (point{n.row, b.expected}); i == len(lines)-1 || b.extent(p).last.row < lines[i+1].row {
			row.Expected = b.cell(p, c.Skip)
		}
		if row.Steps != (Cell{}) || row.Expected != (Cell{}) || len(lines) == 1 {
			c.Rows = append(c.Rows, row)
		}
	}
	if p := (point{head.row, b.prose}); !isNothing(b.text(p)) &&
		!slices.ContainsFunc(c.Rows, func(r Row) bool { return r.Steps.Text != "" }) {
		c.Prose = Cell{b.text(p), new(b.source(p))}
	}
	b.cases = append(b.cases, c)
}

// label returns the first text that a column has for a case.
func (b *builder) label(lines []line, col int) string {
	for _, n := range lines {
		if text := b.shown(point{n.row, col}); !isNothing(text) {
			return oneLine(text)
		}
	}
	return ""
}

func (b *builder) cell(p point, skip string) Cell {
	first := b.extent(p).first
	text := b.text(first)
	if first.col != p.col || isNothing(text) {
		return Cell{}
	}
	b.checkFormula(first, skip)
	return Cell{text, new(b.source(first))}
}

// checkFormula tells of a formula without a value, in a case that is not skipped.
// Its cell holds the formula, which no step is read from, so the case cannot pass.
func (b *builder) checkFormula(p point, skip string) {
	if b.formulas[p] != nil && skip == "" && strings.HasPrefix(b.text(p), "=") {
		b.note(b.source(p), true, "the formula was saved without its value; open the workbook in Excel and save it again")
	}
}

var sectionTag = regexp.MustCompile(`(?i)[\[<【] *(?:(init(?:ial(?:i[sz](?:e|ation))?)?|set[ -]?up|초기(?:화| ?설정)?)|` +
	`clean[ _-]?up|tear[ -]?down|정리|종료|후처리) *[\]>】] *:?`)

// addAround adds the preconditions, initial steps and clean-up of a row.
func (b *builder) addAround(c *Case, row int) {
	for _, col := range b.around {
		cell := b.cell(point{row, col.index}, c.Skip)
		if col.role == rolePrecondition {
			addOnce(&c.Preconditions, cell)
			continue
		}
		section := &c.Cleanup
		if col.role == roleInitial || col.role == roleReset && col.index < b.steps {
			section = &c.Initial
		}
		start := 0
		for _, tag := range sectionTag.FindAllStringSubmatchIndex(cell.Text, -1) {
			addOnce(section, Cell{strings.TrimSpace(cell.Text[start:tag[0]]), cell.Source})
			if start, section = tag[1], &c.Cleanup; tag[2] >= 0 {
				section = &c.Initial
			}
		}
		addOnce(section, Cell{strings.TrimSpace(cell.Text[start:]), cell.Source})
	}
}

// addOnce leaves out a text that is merged or copied down the rows of a case.
func addOnce(cells *[]Cell, cell Cell) {
	const columns = 4 // more than any table has for one section
	recent := (*cells)[max(len(*cells)-columns, 0):]
	if !isNothing(cell.Text) && !slices.ContainsFunc(recent, func(c Cell) bool { return c.Text == cell.Text }) {
		*cells = append(*cells, cell)
	}
}
