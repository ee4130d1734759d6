package sheet

import (
	"fmt"
	"slices"
	"strings"
)

func (r *Row) isEmpty() bool {
	return len(r.Given)+len(r.Values)+len(r.Unread) == 0 &&
		!slices.ContainsFunc([]Cell{r.Steps, r.Expected, r.Mixed, r.Data, r.At, r.Wait, r.Timeout}, func(c Cell) bool { return c.Text != "" })
}

// readRow reads the ith line of a case. A merged step runs at the first of its rows, and a merged
// result after the last. Merged values, data and waits hold for each row that does something.
func (b *builder) readRow(lines []line, i int) (row Row) {
	at := func(col int) point { return point{lines[i].row, col} }
	starts := func(col int) bool { return i == 0 || b.extent(at(col)).first.row > lines[i-1].row }
	if !lines[i].hasContent && b.isBanner(b.layout, lines[i].row) {
		return Row{Mixed: b.take(b.extent(at(b.expected)).first)}
	}
	if starts(b.steps) {
		row.Steps = b.cell(at(b.steps))
	}
	if i == len(lines)-1 || b.extent(at(b.expected)).last.row < lines[i+1].row {
		row.Expected = b.cell(at(b.expected))
	}
	b.readValues(&row, lines[i].row)
	if b.mixed {
		row.Mixed, row.Steps = row.Steps, Cell{}
	}
	acts := !row.isEmpty()
	for _, c := range b.data {
		if data := b.datum(at(c.index), c.unit); data.Text != "" && (starts(c.index) || row.Steps.Text+row.Mixed.Text != "") {
			if row.Data.Text != "" {
				data = Cell{row.Data.Text + "\n" + data.Text, row.Data.Source}
			}
			row.Data = data
		}
	}
	if starts(b.at.index) {
		row.At = b.time(at(b.at.index), b.at)
	}
	if acts || starts(b.wait.index) {
		row.Wait = b.time(at(b.wait.index), b.wait)
	}
	if acts || starts(b.timeout.index) {
		row.Timeout = b.time(at(b.timeout.index), b.timeout)
	}
	b.readUnplaced(lines[i].row)
	b.readStrays(lines[i].row)
	row.Unread, b.unread = b.unread, nil
	return row
}

// cell returns the text that starts in the column of p. One whose meaning is in doubt goes to b.unread.
func (b *builder) cell(p point) Cell {
	first := b.extent(p).first
	if first.col != p.col || isNothing(b.text(first)) {
		return Cell{}
	}
	return b.take(first)
}

// take returns the text at p, unless its mark keeps it from being read.
func (b *builder) take(p point) Cell {
	m := b.marks[p]
	if m.struck || m.cut {
		b.struck = append(b.struck, p)
	}
	if m.struck {
		return Cell{}
	}
	c := Cell{b.text(p), new(b.source(p))}
	if b.hasDecimalCommas && groupedNumber.MatchString(c.Text) {
		m.doubt = "beside decimal commas or semicolons, this may be thousands or thousandths; write a whole number, or add a 0 to the decimals"
	}
	if m.doubt != "" {
		b.unread = append(b.unread, Unread{c, m.doubt})
		return Cell{}
	}
	return c
}

// datum is cell for test data, in which a comma parts a list.
func (b *builder) datum(p point, unit string) Cell {
	c := b.cell(p)
	if !strings.Contains(c.Text, ",") {
		c.Text = withUnit(c.Text, b.unitAt(p, unit))
	}
	return c
}

// time is cell for a column of times.
func (b *builder) time(p point, of column) Cell {
	c := b.cell(p)
	if c.Text == "" {
		return c
	}
	if of.role == roleTimeout {
		c.Text = upperBound.ReplaceAllString(c.Text, "$1")
	}
	if c.Text = withUnit(c.Text, b.unitAt(p, of.unit)); !bareNumber.MatchString(c.Text) {
		return c
	}
	if n, ok := leadingNumber(c.Text); ok && n == 0 {
		return Cell{c.Text + " s", c.Source}
	}
	b.unread = append(b.unread, Unread{c, fmt.Sprintf("this time has no unit; write one in the cell, or add (s) or (ms) to the header %s", of)})
	return Cell{}
}

// unitAt returns the unit in the cell after p, if that is a column of units, or else that of the header.
func (b *builder) unitAt(p point, ofHeader string) string {
	if col, ok := b.units[p.col]; ok && !isNothing(b.shown(point{p.row, col})) {
		return b.shown(point{p.row, col})
	}
	return ofHeader
}

func (b *builder) readValues(row *Row, index int) {
	for _, v := range b.values {
		p := point{index, v.index}
		value := Value{Signal: v.name, Direction: v.direction}
		if first := b.extent(p).first; !isNoValue(b.text(first)) && first.col >= b.values[0].index {
			value.Cell = b.take(first)
			value.Text = withUnit(value.Text, b.unitAt(p, v.unit))
		}
		if v.signals != none {
			b.readPair(row, value, b.cell(point{index, v.signals}))
		} else if value.Text != "" {
			row.Values = append(row.Values, value)
		}
	}
}

// readPair reads "Signal | Value". Beside a step of one word, such as Set or Wait, they complete it.
func (b *builder) readPair(row *Row, value Value, signal Cell) {
	isKeyword := row.Steps.Text != "" && !strings.ContainsAny(row.Steps.Text, " \n=(") && value.Direction == Unmarked
	switch {
	case signal.Text == "" && value.Text == "":
	case isKeyword:
		row.Steps.Text += " " + strings.Trim(signal.Text+" = "+value.Text, " =")
		if row.Expected.Text == "" {
			row.Mixed, row.Steps = row.Steps, Cell{}
		}
	case signal.Text == "":
		b.unread = append(b.unread, Unread{value.Cell, "this value has no signal beside it; name one"})
	case value.Text == "":
		b.unread = append(b.unread, Unread{signal, "this signal has no value beside it; give one"})
	case strings.Contains(signal.Text, "\n") && strings.Count(signal.Text, "\n") == strings.Count(value.Text, "\n"):
		values := strings.Split(value.Text, "\n")
		for i, name := range strings.Split(signal.Text, "\n") {
			value.Signal, value.Text = strings.TrimSpace(name), strings.TrimSpace(values[i])
			row.Values = append(row.Values, value)
		}
	default:
		value.Signal = unwrap(signal.Text)
		row.Values = append(row.Values, value)
	}
}
