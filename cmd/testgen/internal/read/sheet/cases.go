package sheet

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A builder makes cases of the rows of one table.
type builder struct {
	*reading
	*table
	*layout
	doubted map[string]bool  // the values of switches that have had their notice
	named   [maxColumns]bool // the columns that have a header, or are ignored
	width   int              // that a row of text should have, or 0
	unread  []Unread         // of the row that is being read
	struck  []point          // the cells whose struck-through text was left out

	hasDecimalCommas bool
}

func (r *reading) readCases(ctx context.Context, t *table, l *layout) error {
	b := builder{reading: r, table: t, layout: l, doubted: map[string]bool{}, width: t.usualWidth(), hasDecimalCommas: t.usesDecimalCommas(l)}
	for _, c := range t.columns {
		b.named[c.index] = true
	}
	for _, given := range r.names.given {
		if p, ok := parsePoint(given.text + "1"); ok && given.role == roleIgnored && p.col < maxColumns {
			b.named[p.col] = true
		}
	}
	lines := make([]line, 0, len(t.body))
	for _, row := range t.body {
		if t.resumes[row] {
			lines = append(lines, line{row: row})
		} else if n := t.line(l, row); n.hasContent || len(t.filled(row)) > 0 {
			lines = append(lines, n)
		}
	}
	h := countHabits(t, l, lines)
	r.cases = slices.Grow(r.cases, h.cases)

	var group []line
	var headings []point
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
		case len(group) > 0 && b.isStepAcross(n, lines[i+1:]):
		case !n.hasContent && !b.isCaseHead(n, group, lines[i+1:]):
			headings = append(headings, point{n.row, 0})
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
		b.note(t.source(headings[0]), false, "read as headings or notes, since they hold no steps: row %s", t.placeList(headings, rowNumber))
	}
	if len(b.struck) > 0 {
		b.note(t.source(b.struck[0]), false, "struck-through text was left out of %s", t.placeList(slices.Compact(b.struck), point.String))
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

// isStepAcross reports a row such as "Wait 5 s" that is merged like a heading, and stands between the steps of one case.
func (b *builder) isStepAcross(n line, below []line) bool {
	goesOn := len(below) > 0 && below[0].hasContent && below[0].id == "" && b.id != none
	return !n.hasContent && goesOn && b.isBanner(b.layout, n.row) && stepLikeText.MatchString(b.filled(n.row)[0])
}

func rowNumber(p point) string { return strconv.Itoa(p.row + 1) }

// placeList names where the first few cells stand in the file.
func (g *grid) placeList(cells []point, name func(point) string) string {
	const shown = 10
	var names []string
	for _, p := range cells[:min(len(cells), shown)] {
		names = append(names, name(g.place(p)))
	}
	text := strings.Join(names, ", ")
	if len(cells) > shown {
		text += fmt.Sprintf(" and %d more", len(cells)-shown)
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
		Source:      b.source(point{head.row, b.id}),
		Skip:        skipRetired,
	}
	if !retired && !b.isStruck(lines) {
		c.Skip = b.skip(head.row)
	}
	if b.id == none {
		if id, title := splitTitle(c.Title); strings.ContainsAny(id, "_-") { // "UT_01 - locks"
			c.ID, c.Title = id, title
		}
	}
	if c.ID == "" {
		c.ID = "ROW_" + rowNumber(b.place(point{head.row, 0}))
		if b.id != none {
			b.note(c.Source, false, "the case has no ID, and is called %s", c.ID)
		}
	}
	if c.Skip == "" {
		b.checkFormula(point{head.row, b.id})
	}
	struck := len(b.struck)
	b.addRows(&c, lines)
	if c.Skip != "" {
		b.struck = b.struck[:struck]
	}
	if p := (point{head.row, b.prose}); !isNothing(b.text(p)) &&
		!slices.ContainsFunc(c.Rows, func(r Row) bool { return r.Steps.Text+r.Mixed.Text != "" }) {
		c.Prose = Cell{b.text(p), new(b.source(p))}
	}
	b.cases = append(b.cases, c)
}

// addRows reads the lines of a case, but for those that are switched off.
func (b *builder) addRows(c *Case, lines []line) {
	rowsHaveGiven := b.preconditionsConflict(lines)
	for i, n := range lines {
		skip := ""
		switch {
		case c.Skip != "":
		case b.isStruck(lines[i:i+1]) || b.allStruck(lines[i:i+1], b.number):
			skip = "struck through"
		case i > 0:
			skip = b.skip(n.row)
		}
		if skip == skipManual { // the rest must not pass without this step
			c.Skip = skip
		} else if skip != "" {
			b.note(b.source(point{n.row, b.steps}), false, "this step of %s is %s, and was left out", c.ID, skip)
			if i == 0 { // what it says of the whole case stands
				b.addAround(c, &c.Preconditions, n.row)
			}
			continue
		}
		var own []Cell
		if i > 0 && rowsHaveGiven {
			b.addAround(c, &own, n.row)
		} else {
			b.addAround(c, &c.Preconditions, n.row)
		}
		row := b.readRow(lines, i)
		if n.given != "" { // or else it is merged from above, and has run
			row.Given = own
		}
		for _, row := range b.spread(row, n.row) {
			if !row.isEmpty() || len(lines) == 1 {
				c.Rows = append(c.Rows, row)
			}
		}
	}
	if len(b.unread) > 0 {
		c.Rows, b.unread = append(c.Rows, Row{Unread: b.unread}), nil
	}
}

// label returns the first text that a column has for a case.
func (b *builder) label(lines []line, col int) string {
	for _, n := range lines {
		if text := b.shown(point{n.row, col}); !isNothing(text) {
			return unwrap(text)
		}
	}
	return ""
}

// checkFormula tells of a formula without a value, in a cell that names or switches a case.
func (b *builder) checkFormula(p point) {
	if b.marks[p].doubt == doubtFormula {
		b.note(b.source(p), true, "%s", doubtFormula)
	}
}
