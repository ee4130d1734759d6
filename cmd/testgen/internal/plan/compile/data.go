package compile

import (
	"regexp"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/read/sheet"
)

var (
	// nextDatum is the joint in "a = 1, b = 2", and not that in the list "a = 1, 2".
	nextDatum = regexp.MustCompile(`[,;]\s*([\pL_][\pL\w]*\s*[=:])`)
	placeText = regexp.MustCompile(`<[\pL_][\pL\w ]*>|\$?\{[\pL_][\pL\w ]*\}`)
	// lacksValue is a step such as "Set Speed", "Set the speed to" or "Speed =".
	lacksValue = regexp.MustCompile(`(?i)^(set( the)? [\w.:]+|(set|change) [^\d=\n]+ to|[\w.:]+ ?:?=)$`)
)

// withData returns the cases with their test data put into its places. Data that has no place stays, and is a step.
func (o *outliner) withData(cases []sheet.Case) []sheet.Case {
	hasData := func(c sheet.Case) bool {
		return slices.ContainsFunc(c.Rows, func(row sheet.Row) bool { return row.Data.Text != "" })
	}
	if !slices.ContainsFunc(cases, hasData) {
		return cases
	}
	cases = slices.Clone(cases)
	for i := range cases {
		if hasData(cases[i]) {
			o.placeData(&cases[i])
		}
	}
	return cases
}

// placeData fills each row with its own data first, and then the places that are left in the case.
func (o *outliner) placeData(c *sheet.Case) {
	c.Rows, c.Initial, c.Preconditions, c.Cleanup = slices.Clone(c.Rows), slices.Clone(c.Initial), slices.Clone(c.Preconditions), slices.Clone(c.Cleanup)
	data, used := make([][]string, len(c.Rows)), map[string]bool{}
	var open []*sheet.Cell // those that still have a place
	for i := range c.Rows {
		row := &c.Rows[i]
		data[i] = o.data(row.Data)
		own := []*sheet.Cell{&row.Steps, &row.Mixed, &row.Expected, &row.Wait, &row.Timeout}
		for _, datum := range data[i] {
			used[datum] = fill(own, datum) || len(data[i]) == 1 && complete(row, datum) || used[datum]
		}
		open = append(open, own...)
	}
	for _, cells := range [][]sheet.Cell{c.Initial, c.Preconditions, c.Cleanup} {
		for i := range cells {
			open = append(open, &cells[i])
		}
	}
	open = slices.DeleteFunc(open, func(cell *sheet.Cell) bool { return !placeText.MatchString(cell.Text) })
	for i := range c.Rows {
		left := slices.DeleteFunc(slices.Clone(data[i]), func(datum string) bool { return fill(open, datum) || used[datum] })
		if len(left) < len(data[i]) {
			c.Rows[i].Data.Text = strings.Join(left, "\n")
		}
	}
}

// data parts a cell into its assignments.
func (o *outliner) data(cell sheet.Cell) (data []string) {
	for _, item := range o.itemsOf(cell) {
		data = append(data, strings.Split(nextDatum.ReplaceAllString(item.Text, "\n$1"), "\n")...)
	}
	return data
}

// fill puts the datum "V = 9, 12" wherever a cell has <V>, and reports whether one has.
func fill(cells []*sheet.Cell, datum string) (filled bool) {
	at := strings.IndexAny(datum, "=:")
	if at < 0 {
		return false
	}
	name, values := strings.TrimSpace(datum[:at]), strings.TrimSpace(datum[at+1:])
	for _, cell := range cells {
		for _, place := range []string{"<" + name + ">", "${" + name + "}", "{" + name + "}"} {
			if strings.Contains(cell.Text, place) {
				cell.Text, filled = strings.ReplaceAll(cell.Text, place, values), true
			}
		}
	}
	return filled
}

// complete gives a bare value to the step of its row, if that has one place or ends without a value.
func complete(row *sheet.Row, value string) bool {
	cell := &row.Steps
	if cell.Text == "" {
		cell = &row.Mixed
	}
	switch places := placeText.FindAllString(cell.Text, 2); {
	case strings.ContainsAny(value, "=:"):
		return false
	case len(places) == 1:
		cell.Text = strings.Replace(cell.Text, places[0], value, 1)
	case !lacksValue.MatchString(cell.Text):
		return false
	case strings.HasSuffix(cell.Text, "=") || strings.HasSuffix(cell.Text, " to"):
		cell.Text += " " + value
	default:
		cell.Text += " to " + value
	}
	return true
}
