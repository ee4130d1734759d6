package sheet

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/efp"
	"github.com/xuri/excelize/v2"
)

const doubtFormula = "the formula was saved without its value; open the workbook in Excel and save it again"

// volatile lists the functions whose result differs between runs, or whose inputs cannot be told.
var volatile = []string{"NOW", "TODAY", "RAND", "RANDBETWEEN", "INDIRECT", "OFFSET"}

// A calculation has excelize compute the formulas that were saved without a value. It
// visits their inputs first, since excelize takes a cycle, or an input that fails, for empty.
type calculation struct {
	book     *excelize.File
	sheets   map[string]*worksheet // by name in lower case
	date1904 bool
}

// computeFormulas leaves a doubt on each formula that cannot be computed.
func (w *workbook) computeFormulas(ctx context.Context, data []byte, sheets []*worksheet) error {
	if !slices.ContainsFunc(sheets, func(s *worksheet) bool { return len(s.pending) > 0 }) {
		return nil
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpackedSize, UnzipXMLSizeLimit: maxUnpackedSize})
	if err != nil {
		return nil // each formula keeps its doubt
	}
	defer book.Close()
	c := calculation{book, map[string]*worksheet{}, w.date1904}
	for _, s := range sheets {
		c.sheets[strings.ToLower(s.name)] = s
	}
	for _, s := range sheets {
		for _, p := range slices.SortedFunc(maps.Keys(s.pending), point.compare) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			c.settle(s, p)
		}
	}
	return nil
}

// settle computes a cell if it is pending, and reports whether it has a value.
func (c calculation) settle(s *worksheet, p point) bool {
	if look, pending := s.pending[p]; pending {
		delete(s.pending, p) // so that a cycle finds the doubt
		if text, ok := c.compute(s, p); ok {
			value := flatten([]run{{text: text}}, look.font)
			if n, err := strconv.ParseFloat(text, 64); err == nil && look.numberFormat != (numberFormat{}) {
				value = s.number(n, look)
			}
			s.rows[p.row][p.col], s.marks[p] = value.text, value.mark
		}
	}
	return s.marks[p].doubt != doubtFormula
}

func (c calculation) compute(s *worksheet, p point) (text string, ok bool) {
	defer func() { _ = recover() }() // a panic in excelize, on a malformed formula, leaves ok false
	formula, err := c.book.GetCellFormula(s.name, p.String())
	if err != nil || !c.settleInputs(s, formula) {
		return "", false
	}
	text, err = c.book.CalcCellValue(s.name, p.String(), excelize.Options{RawCellValue: true})
	if text == "" && !strings.Contains(formula, `"`) { // Excel shows an empty cell's value as 0
		text = "0"
	}
	return text, err == nil && len(text) <= maxCellSize
}

func (c calculation) settleInputs(s *worksheet, formula string) bool {
	parser := efp.ExcelParser()
	var previous efp.Token
	for _, token := range parser.Parse(formula) {
		isInput := token.TSubType == efp.TokenSubTypeRange && !calls(previous, "ROW", "COLUMN")
		if calls(token, volatile...) || isInput && !c.settleRange(s, token.TValue) {
			return false
		}
		previous = token
	}
	return true
}

func calls(token efp.Token, functions ...string) bool {
	return token.TType == efp.TokenTypeFunction && slices.Contains(functions, strings.ToUpper(token.TValue))
}

// settleRange takes B2, $B$2:C3 or B:C, which may stand behind a worksheet's name.
func (c calculation) settleRange(s *worksheet, ref string) bool {
	if i := strings.LastIndexByte(ref, '!'); i >= 0 {
		if s, ref = c.sheets[strings.ToLower(strings.Trim(ref[:i], "'"))], ref[i+1:]; s == nil {
			return false
		}
	}
	from, to, isRange := strings.Cut(strings.ToUpper(strings.ReplaceAll(ref, "$", "")), ":")
	if isRange && !hasDigit(from) {
		from, to = from+"1", to+strconv.Itoa(maxRows)
	}
	first, ok := parsePoint(from)
	last, ok2 := parsePoint(cmp.Or(to, from))
	if !ok || !ok2 { // a defined name, which excelize looks up
		return true
	}
	for row := first.row; row <= last.row && row < len(s.rows); row++ {
		for col := first.col; col <= last.col && col < len(s.rows[row]); col++ {
			if !c.settle(s, point{row, col}) {
				return false
			}
		}
	}
	return true
}
