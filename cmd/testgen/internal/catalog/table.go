package catalog

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"daehwa/cmd/testgen/internal/sheet"
)

// headings holds the columns' names, in lower case and with letters only.
var headings = map[string][]string{
	"ecu":         {"ecu", "ecuname", "node", "제어기"},
	"name":        {"name", "signal", "signalname", "신호", "신호명", "이름"},
	"description": {"description", "desc", "comment", "설명"},
	"unit":        {"unit", "units", "단위"},
	"min":         {"min", "minimum", "최소", "최소값", "최솟값"},
	"max":         {"max", "maximum", "최대", "최대값", "최댓값"},
	"values":      {"values", "valuetable", "labels"},
}

// columnOf returns the key in headings that a cell names, or "".
func columnOf(cell string) string {
	cell = strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, cell)
	for column, names := range headings {
		if slices.Contains(names, cell) {
			return column
		}
	}
	return ""
}

// A header holds the index of each column that a table has.
type header map[string]int

func (l *loader) readTable(path string) error {
	rows, err := sheet.Table(path)
	if err != nil {
		return err
	}
	return l.addRows(path, rows)
}

func (l *loader) addRows(file string, rows [][]string) error {
	for _, row := range rows {
		for i, cell := range row {
			row[i] = norm.NFC.String(width.Fold.String(strings.TrimFunc(cell, isBlank)))
		}
	}
	top := headerRow(rows)
	if top < 0 {
		return fmt.Errorf("%s:1: no column is headed name; start the table with ecu,name,description,unit,min,max,values", file)
	}
	h, err := l.readHeader(place{file, top + 1}, rows[top])
	if err != nil {
		return err
	}
	for i := top + 1; i < len(rows); i++ {
		at, row := place{file, i + 1}, rows[i]
		switch {
		case !slices.ContainsFunc(row, isFilled) || slices.Equal(row, rows[top]):
		case h.cell(row, "name") == "" || strings.HasPrefix(row[0], "#"):
			l.warn(at, "this row is left out, since it names no signal; fill in its name or delete it")
		case slices.ContainsFunc(row[min(len(row), len(rows[top])):], isFilled):
			return fmt.Errorf("%s: this row has more cells than the header; put quotes around a cell that holds the delimiter", at)
		default:
			s, err := h.signal(row)
			if err != nil {
				return fmt.Errorf("%s: %w", at, err)
			}
			l.entries = append(l.entries, &entry{Signal: s, at: at})
		}
	}
	l.warnOfPoints(file, h, rows, top+1)
	return nil
}

// warnOfPoints reports the first bound such as 8.000, which is 8000 in German,
// unless another bound shows that this table's points are decimal.
func (l *loader) warnOfPoints(file string, h header, rows [][]string, start int) {
	at, doubtful := place{file: file}, ""
	for i := start; i < len(rows); i++ {
		for _, bound := range []string{h.cell(rows[i], "min"), h.cell(rows[i], "max")} {
			switch {
			case !strings.Contains(bound, "."):
			case !pointGrouped.MatchString(bound):
				return
			case doubtful == "":
				at.line, doubtful = i+1, bound
			}
		}
	}
	if doubtful != "" {
		l.warn(at, "the point in %s is read as a decimal point; if it stands between thousands, remove it throughout the table", doubtful)
	}
}

func isFilled(cell string) bool { return cell != "" }
func isBlank(r rune) bool       { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// headerRow returns the first row that has a name column and the most others,
// or -1. A title such as "Name: body bench" may stand above it.
func headerRow(rows [][]string) int {
	const maxTitleRows = 100
	best, most := -1, 0
	for i, row := range rows[:min(len(rows), maxTitleRows+1)] {
		known := map[string]bool{}
		for _, cell := range row {
			known[columnOf(cell)] = true
		}
		if delete(known, ""); known["name"] && len(known) > most {
			best, most = i, len(known)
		}
	}
	return best
}

func (l *loader) readHeader(at place, row []string) (header, error) {
	h := header{}
	for i, cell := range row {
		column := columnOf(cell)
		switch first, twice := h[column]; {
		case twice:
			return nil, fmt.Errorf("%s: both %q and %q head the %s column; rename one", at, row[first], cell, column)
		case column != "":
			h[column] = i
		case cell != "":
			l.warn(at, "column %q is not read; the columns are ecu, name, description, unit, min, max and values", cell)
		}
	}
	return h, nil
}

func (h header) cell(row []string, column string) string {
	if i, ok := h[column]; ok && i < len(row) && row[i] != "-" && !strings.EqualFold(row[i], "n/a") {
		return row[i]
	}
	return ""
}

func (h header) signal(row []string) (s Signal, err error) {
	text := func(column string) string { return oneLine(h.cell(row, column)) }
	s = Signal{ECU: text("ecu"), Name: text("name"), Description: text("description"), Unit: text("unit")}
	_, s.Typed = h["unit"]
	if s.Range, err = parseRange(text("min"), text("max")); err != nil {
		return s, err
	}
	s.Labels, err = parseLabels(h.cell(row, "values"))
	return s, err
}

// parseRange leaves a side without a bound open.
func parseRange(low, high string) (r *Range, err error) {
	if low == "" && high == "" {
		return nil, nil
	}
	r = &Range{math.Inf(-1), math.Inf(+1)}
	if low != "" {
		if r.Min, err = parseNumber(low); err != nil {
			return nil, fmt.Errorf("min %w", err)
		}
	}
	if high != "" {
		if r.Max, err = parseNumber(high); err != nil {
			return nil, fmt.Errorf("max %w", err)
		}
	}
	if r.Min > r.Max {
		return nil, fmt.Errorf("min %s is above max %s; swap them", low, high)
	}
	return r, nil
}
