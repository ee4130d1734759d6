package catalog

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"daehwa/cmd/testgen/internal/read/sheet"
)

// readTables reads a table of text, or each worksheet that lists signals.
func (l *loader) readTables(path string) error {
	tables, err := sheet.Tables(context.Background(), path)
	if err != nil {
		return err
	}
	for _, t := range tables {
		for _, row := range t.Rows {
			for i, cell := range row {
				row[i] = norm.NFC.String(width.Fold.String(strings.TrimFunc(cell, isBlank)))
			}
		}
		switch {
		case t.Name == "":
			err = l.addRows(path, t.Rows, true)
		case listsSignals(t.Rows):
			err = l.addRows(path+":"+t.Name, t.Rows, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addRows reads a table. In text, a row that cannot be read may have shifted, and is an error. In a
// worksheet, which is kept for people and often by others, it is left out with a warning.
func (l *loader) addRows(file string, rows [][]string, isText bool) error {
	top, _ := headerRow(rows)
	if top < 0 {
		return fmt.Errorf("%s:1: no column is headed name; start the table with ecu,name,description,unit,min,max,values", file)
	}
	h, err := l.readHeader(place{file, top + 1}, rows[top], rows[top+1:])
	if err != nil {
		return err
	}
	var frame *Message // which holds for the rows below, until one names another
	for i := top + 1; i < len(rows); i++ {
		at, row := place{file, i + 1}, rows[i]
		if message := h.text(row, columnMessage); message != "" && (frame == nil || frame.Name != message) && !slices.Equal(row, rows[top]) {
			frame = h.frame(row)
		}
		switch name := h.text(row, columnName); {
		case !slices.ContainsFunc(row, isFilled) || slices.Equal(row, rows[top]):
		case name == "" && h.cell(row, columnMessage) != "":
		case name == "" || strings.HasPrefix(row[0], "#"):
			l.warn(at, "this row is left out, since it names no signal; fill in its name or delete it")
		case isText && slices.ContainsFunc(row[min(len(row), len(rows[top])):], isFilled):
			return fmt.Errorf("%s: this row has more cells than the header; put quotes around a cell that holds the delimiter", at)
		default:
			if err := l.addRow(at, h, row, frame); err != nil && isText {
				return fmt.Errorf("%s: %w", at, err)
			} else if err != nil {
				l.warn(at, "%s is left out: %v", name, err)
			}
		}
	}
	hasDecimalComma := func(row []string) bool { return strings.Contains(h.cell(row, columnMin)+h.cell(row, columnMax), ",") }
	if isText || slices.ContainsFunc(rows[top+1:], hasDecimalComma) { // or else the points are of a workbook's own numbers
		l.warnOfPoints(file, h, rows, top+1)
	}
	return nil
}

func (l *loader) addRow(at place, h header, row []string, frame *Message) (err error) {
	e := &entry{at: at, listed: listedLabels(h.cell(row, columnDescription))}
	e.Signal = Signal{Name: h.text(row, columnName), Description: h.text(row, columnDescription), Unit: h.text(row, columnUnit), Typed: h.has(columnUnit)}
	senders := h.senders(row)
	if len(senders) == 0 && frame != nil {
		senders = frame.Senders
	}
	e.ECU = cmp.Or(senders...)
	if namespace := h.text(row, columnNamespace); namespace != "" {
		e.setNamespace(namespace)
	} else if frame != nil && (h.cell(row, columnMessage) != "" || e.ECU == cmp.Or(frame.Senders...)) {
		e.Message, e.Frame = frame.Name, frame
	}
	bound := func(c column) string { return strings.TrimSpace(strings.TrimSuffix(h.text(row, c), e.Unit)) }
	if e.Range, err = parseRange(bound(columnMin), bound(columnMax)); err != nil {
		return err
	}
	if e.Labels, err = tableLabels(h.cell(row, columnValues)); err != nil {
		return err
	}
	if e.Coding, err = h.coding(row); err != nil {
		return err
	} else if e.Coding != nil {
		e.scale()
	}
	l.entries = append(l.entries, e)
	return nil
}

// warnOfPoints reports the first bound such as 8.000, which is 8000 in German,
// unless another bound shows that this table's points are decimal.
func (l *loader) warnOfPoints(file string, h header, rows [][]string, start int) {
	at, doubtful := place{file: file}, ""
	for i := start; i < len(rows); i++ {
		for _, bound := range []string{h.cell(rows[i], columnMin), h.cell(rows[i], columnMax)} {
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
func isEmpty(cell string) bool  { return cell == "" }
func isBlank(r rune) bool       { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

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
