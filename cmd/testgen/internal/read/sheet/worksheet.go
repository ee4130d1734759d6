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
	at      point
	width   int // of the last row with text, as a guess at the next
	value   []byte
	pending map[point]style // the formulas that have no value
}

func (w *workbook) readWorksheet(ctx context.Context, part string, g *grid) (*worksheet, error) {
	g.merges, g.marks = map[int][]area{}, map[point]mark{}
	s := &worksheet{workbook: w, grid: g, at: point{-1, -1}, pending: map[point]style{}}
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
		case "cfRule":
			s.noteRule(x)
		case "mergeCell":
			return s.merge(x.attr("ref"))
		}
		return nil
	})
	for _, merges := range g.merges {
		slices.SortFunc(merges, func(a, b area) int { return cmp.Compare(a.first.row, b.first.row) })
	}
	if err != nil {
		return nil, err
	}
	return s, s.readAnnotations(ctx, part)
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
	look := s.styleOf(x)
	var (
		runs                 []run
		formula              string
		hasValue, hasFormula bool
	)
	s.value = s.value[:0]
	for x.next() && string(x.name) != "c" {
		switch string(x.name) {
		case "v":
			if hasValue = true; !x.opens {
				s.value = append(s.value[:0], x.before...)
			}
		case "is":
			s.value, runs = x.stringItem(s.value[:0])
		case "f":
			if hasFormula = true; !x.opens && len(s.value) == 0 {
				formula = unescape(x.before)
			}
		}
	}
	// Programs that write formulas without computing them leave no value, or a 0.
	isMissing := len(s.value) == 0 && (kind != "str" || !hasValue)
	if hasFormula && (isMissing || string(s.value) == "0" && !s.computed) {
		s.pending[s.at] = look
		return s.set(richText{"=" + formula, mark{doubt: doubtFormula}})
	}
	text, err := s.valueText(kind, runs, look)
	if err != nil {
		return err
	}
	return s.set(text)
}

func (s *worksheet) styleOf(x *xmlScanner) style {
	if len(s.styles) > 0 {
		if i := x.number("s"); i >= 0 && i < len(s.styles) {
			return s.styles[i]
		}
	}
	return style{}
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

func (s *worksheet) valueText(kind string, runs []run, look style) (richText, error) {
	var text string
	switch {
	case len(s.value) == 0:
		return richText{}, nil
	case kind == "s":
		i, err := strconv.Atoi(string(bytes.TrimSpace(s.value)))
		if err != nil || i < 0 || i >= len(s.shared) {
			return richText{}, errors.New("its text is missing")
		}
		text, runs = s.shared[i], s.sharedRuns[i]
	case kind == "b" && string(s.value) == "0":
		text = "FALSE"
	case kind == "b" && string(s.value) == "1":
		text = "TRUE"
	case kind == "d":
		return richText{s.intern(s.value), mark{doubt: doubtDate}}, nil
	case kind == "n" && (look != style{} || bytes.ContainsAny(s.value, ".eE")):
		if n, err := strconv.ParseFloat(string(s.value), 64); err == nil {
			return s.number(n, look), nil
		}
		fallthrough
	default:
		text = s.intern(s.value)
	}
	switch {
	case runs != nil:
		return flatten(runs, look.font), nil
	case look.font != font{}:
		return flatten([]run{{text: text}}, look.font), nil
	}
	return richText{text: text}, nil
}

func (s *worksheet) number(n float64, look style) richText {
	text := look.show(n, s.date1904)
	text.struck = look.struck
	return text
}

func (s *worksheet) set(value richText) error {
	text := value.text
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
	if value.mark != (mark{}) {
		s.marks[s.at] = value.mark
	}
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
