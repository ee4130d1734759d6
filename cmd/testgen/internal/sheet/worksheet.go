package sheet

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// A worksheet fills a grid from XML.
type worksheet struct {
	*workbook
	*grid
	at       point
	width    int // of the last row with text, as a guess at the next
	value    []byte
	patterns map[string]*formula // shared formulas by index
}

func (w *workbook) readWorksheet(ctx context.Context, part string, g *grid) error {
	g.merges, g.formulas = map[int][]area{}, map[point]*formula{}
	s := worksheet{workbook: w, grid: g, at: point{-1, -1}, patterns: map[string]*formula{}}
	err := w.scan(ctx, part, func(x *xmlScanner) error {
		if !x.opens {
			return nil
		}
		switch string(x.name) {
		case "c":
			if err := s.readCell(x); err != nil {
				return fmt.Errorf("cell %s: %w", s.at, err)
			}
		case "row":
			s.at = point{s.at.row + 1, -1}
			if n, err := strconv.Atoi(string(x.attr("r"))); err == nil {
				s.at.row = n - 1
			}
		case "mergeCell":
			return s.merge(x.attr("ref"))
		}
		return nil
	})
	for _, merges := range g.merges {
		slices.SortFunc(merges, func(a, b area) int { return cmp.Compare(a.first.row, b.first.row) })
	}
	return err
}

func (s *worksheet) readCell(x *xmlScanner) error {
	s.at.col++
	if p, ok := parsePoint(x.attr("r")); ok {
		s.at = p
	}
	if x.closes {
		return nil
	}
	kind := cellKind(x.attr("t"))
	var f *formula
	var hasValue bool
	s.value = s.value[:0]
	for x.next() && string(x.name) != "c" {
		switch string(x.name) {
		case "v":
			if hasValue = true; !x.opens {
				s.value = append(s.value[:0], x.before...)
			}
		case "is":
			s.value = x.richText(s.value[:0])
		case "f":
			f = s.readFormula(x)
		}
	}
	text, err := s.valueText(kind)
	if err != nil {
		return err
	}
	// Programs that write formulas without computing them leave no value, or a 0.
	if f != nil && (text == "" && (kind != "str" || !hasValue) || text == "0") {
		s.formulas[s.at] = f
		text = cmp.Or(text, "="+f.text)
	}
	return s.set(text)
}

// cellKind returns the t attribute as a constant, which spares a copy.
func cellKind(attr []byte) string {
	for _, kind := range [...]string{"s", "inlineStr", "str", "b", "e", "d"} {
		if string(attr) == kind {
			return kind
		}
	}
	return "n"
}

func (s *worksheet) valueText(kind string) (string, error) {
	switch {
	case len(s.value) == 0:
		return "", nil
	case kind == "s":
		i, err := strconv.Atoi(string(bytes.TrimSpace(s.value)))
		if err != nil || i < 0 || i >= len(s.shared) {
			return "", errors.New("its text is missing")
		}
		return s.shared[i], nil
	case kind == "b" && string(s.value) == "0":
		return "FALSE", nil
	case kind == "b" && string(s.value) == "1":
		return "TRUE", nil
	case kind == "n" && bytes.ContainsAny(s.value, ".eE"):
		if n, err := strconv.ParseFloat(string(s.value), 64); err == nil {
			return formatNumber(n), nil
		}
	}
	return s.intern(s.value), nil
}

// formatNumber rounds to the 15 digits that Excel shows.
func formatNumber(n float64) string {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'e', 14, 64), 64) // an overflow gives Inf
	return strconv.FormatFloat(n, 'f', -1, 64)
}

func (s *worksheet) readFormula(x *xmlScanner) *formula {
	index := string(x.attr("si"))
	f := &formula{origin: s.at}
	if !x.closes && x.next() {
		f.text = unescape(x.before)
	}
	switch {
	case index == "":
	case f.text != "":
		s.patterns[index] = f
	case s.patterns[index] != nil:
		return s.patterns[index]
	}
	return f
}

func (s *worksheet) set(text string) error {
	switch {
	case text == "":
		return nil
	case len(text) > maxCellSize:
		return errCellSize
	case s.at.col >= maxColumns:
		return errColumns
	case s.at.row < 0 || s.at.row >= maxRows:
		return errRows
	}
	if more := s.at.row + 1 - len(s.rows); more > 0 {
		if len(s.rows) > 0 {
			s.width = len(s.rows[len(s.rows)-1])
		}
		s.cells += more
		s.rows = append(s.rows, make([][]string, more)...)
		s.rows[s.at.row] = make([]string, 0, s.width)
	}
	row := s.rows[s.at.row]
	for ; len(row) <= s.at.col; s.cells++ {
		row = append(row, "")
	}
	if s.cells > maxCells {
		return errCells
	}
	row[s.at.col] = text
	s.rows[s.at.row] = row
	return nil
}

func (s *worksheet) merge(ref []byte) error {
	from, to, _ := bytes.Cut(ref, []byte(":"))
	first, ok := parsePoint(from)
	last, ok2 := parsePoint(to)
	if !ok || !ok2 || last.row < first.row {
		return nil
	}
	for col := first.col; col <= min(last.col, maxColumns-1); col++ {
		s.merges[col] = append(s.merges[col], area{first, last})
		if s.cells++; s.cells > maxCells {
			return errCells
		}
	}
	return nil
}
