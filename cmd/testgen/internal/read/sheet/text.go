package sheet

import (
	"errors"
	"fmt"
	"strings"
)

// textGrid reads TSV or CSV, whose delimiter it finds from the content.
func textGrid(text string) (*grid, error) {
	text, delimiter := findDelimiter(text)
	rows, err := split(text, delimiter)
	for _, row := range rows {
		for i, text := range row {
			if text != "" {
				row[i] = tidy(text)
			}
		}
	}
	return &grid{rows: rows, delimited: true, semicolons: delimiter == ';'}, err
}

// findDelimiter returns text without any "sep=" line, and what parts its fields.
func findDelimiter(text string) (string, byte) {
	first, rest, _ := strings.Cut(text, "\n")
	if sep, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `" `)), "sep="); ok && sep != "" &&
		strings.Trim(sep[1:], ",;\t") == "" {
		return rest, sep[0]
	}
	return text, guessDelimiter(text)
}

// isPunctuation reports whether a delimiter only parts the clauses of one column of prose: a blank
// always follows it, and the first line is one header or one of the sentences.
func isPunctuation(delimiter byte, text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	isProse := meaningOf(first).role != "" && !strings.Contains(first, string(delimiter)) || checkText.MatchString(first) && isPhrase(first)
	return isProse && strings.Count(text, string(delimiter)) == strings.Count(text, string(delimiter)+" ")
}

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// guessDelimiter prefers the delimiter that shows the most header names in one row,
// and then the one that gives the most rows of one width.
func guessDelimiter(text string) byte {
	sample := text[:min(len(text), 1<<16)]
	best, bestScore := byte('\t'), 0
	for _, delimiter := range []byte("\t,;|") {
		rows, _ := split(sample, delimiter) // the rows before an error are evidence enough
		names, agreeing, widths := 0, 0, map[int]int{}
		for _, row := range rows {
			if len(row) > 1 {
				widths[len(row)]++
				agreeing = max(agreeing, widths[len(row)])
				names = max(names, countNames(row))
			}
		}
		if names < 2 {
			if names = 0; isPunctuation(delimiter, sample) {
				continue
			}
		}
		if score := names*len(sample) + agreeing; score > bestScore {
			best, bestScore = delimiter, score
		}
	}
	return best
}

// A splitter reads delimited text. Unlike encoding/csv it keeps blank rows, and
// takes a quote that opens no well-formed field for part of the text.
type splitter struct {
	text      string
	delimiter byte
	pos       int
	rowStart  int
	width     int // of the widest row so far
}

// split returns the rows of text, or those before the error. Fields are unquoted and untrimmed.
func split(text string, delimiter byte) ([][]string, error) {
	s := splitter{text: text, delimiter: delimiter}
	var rows [][]string
	var row []string
	for cells := 0; s.pos < len(text); {
		var err error
		row, err = s.row(row[:0])
		switch cells += len(row); {
		case cells > maxCells:
			err = errCells
		case len(rows) == maxRows:
			err = errRows
		}
		if err != nil {
			return rows, fmt.Errorf("row %d: %w", len(rows)+1, err)
		}
		rows = append(rows, append([]string(nil), row...))
	}
	return rows, nil
}

func (s *splitter) row(fields []string) ([]string, error) {
	s.rowStart = s.pos
	for {
		field, err := s.field()
		switch {
		case err != nil:
			return nil, err
		case len(field) > maxCellSize:
			return nil, errCellSize
		case len(fields) < maxColumns:
			fields = append(fields, field)
		case field != "":
			return nil, errColumns
		}
		s.pos++
		if s.pos > len(s.text) || s.text[s.pos-1] == '\n' {
			s.width = max(s.width, len(fields))
			return fields, nil
		}
	}
}

// field leaves pos at what ends the field.
func (s *splitter) field() (string, error) {
	start, end := s.pos, s.fieldEnd(s.pos)
	plain := s.text[start:end]
	if trimmed := strings.TrimLeft(plain, " "); strings.HasPrefix(trimmed, `"`) {
		open := end - len(trimmed)
		if shut, ok := s.closingQuote(open); ok && !s.areStray(open, shut) {
			s.pos = s.fieldEnd(shut)
			return strings.ReplaceAll(s.text[open+1:shut], `""`, `"`), nil
		}
		// TSV is often written without quoting. In CSV the columns would shift unnoticed.
		if s.delimiter != '\t' && strings.Count(plain, `"`)%2 == 1 {
			return "", errors.New(`a quoted cell is not closed; end it with ", and double each " inside it`)
		}
	}
	s.pos = end
	return plain, nil
}

func (s *splitter) fieldEnd(i int) int {
	for i < len(s.text) && s.text[i] != s.delimiter && s.text[i] != '\n' {
		i++
	}
	return i
}

// closingQuote finds the next quote that is not doubled, and reports whether it ends a field.
func (s *splitter) closingQuote(open int) (int, bool) {
	for i := open + 1; ; i += 2 {
		n := strings.IndexByte(s.text[i:], '"')
		if n < 0 {
			return 0, false
		}
		if i += n; !strings.HasPrefix(s.text[i+1:], `"`) {
			return i, strings.TrimLeft(s.text[i+1:s.fieldEnd(i)], " ") == ""
		}
	}
}

// areStray reports whether two quotes of a TSV pair up only by chance: they enclose
// a tab and a line break, and the lines they stand on are whole rows as they are.
func (s *splitter) areStray(open, shut int) bool {
	inside := s.text[open:shut]
	if s.delimiter != '\t' || !strings.Contains(inside, "\t") || !strings.Contains(inside, "\n") {
		return false
	}
	isRow := func(start int) bool {
		line, _, _ := strings.Cut(s.text[start:], "\n")
		return strings.Count(line, "\t")+1 == s.width
	}
	return isRow(s.rowStart) && isRow(strings.LastIndexByte(s.text[:shut], '\n')+1)
}
