package sheet

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// A source is the content of a file: the worksheets of a workbook, or else text with LF for line breaks.
type source struct {
	grids []*grid
	text  string
}

// load finds the format from the content. Its errors do not name the file.
func load(ctx context.Context, path string) (source, error) {
	data, err := readFile(path)
	if err != nil {
		return source{}, err
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		grids, err := readWorkbook(ctx, data)
		return source{grids: grids}, err
	}
	if err := refuse(path, data); err != nil {
		return source{}, err
	}
	text, err := decodeTable(data)
	switch {
	case errors.Is(err, errBinary):
		err = errors.New("the file is neither a workbook nor text, or is locked by DRM; save an unlocked copy as .xlsx")
	case err == nil && strings.TrimSpace(text) == "":
		err = errors.New("the file is empty; check that it was saved")
	}
	return source{text: plainSpace(text)}, err
}

// refuse names the formats that are taken for a sheet, and are not read.
func refuse(path string, data []byte) error {
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	const compoundFile = "\xD0\xCF\x11\xE0"
	switch {
	case starts(compoundFile) && bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")):
		return errors.New("the workbook is locked with a password; open it in Excel and save a copy without one")
	case starts(compoundFile):
		return errors.New("this is an old .xls workbook; open it in Excel and save it as .xlsx")
	case strings.HasPrefix(filepath.Base(path), "~$"):
		return errors.New("this is Excel's lock file; name the workbook, without the ~$")
	case starts("<?xml"), starts("<html"), starts("<!DOCTYPE"):
		return errors.New("this is XML or a web page; open it in Excel and save it as .xlsx")
	}
	return nil
}

// tables returns the grids of a source that is no feature file.
func (s source) tables(path string, names *namer) ([]*grid, error) {
	if s.text != "" && isMarkdown(path, s.text) {
		return readMarkdown(s.text, names)
	}
	sheets, err := s.sheets()
	if err != nil {
		return nil, err
	}
	var grids []*grid
	for _, g := range sheets {
		grids = append(grids, cutForms(withProseHeader(g, names), names)...)
	}
	return grids, nil
}

// sheets returns the worksheets, or the one table of a text.
func (s source) sheets() ([]*grid, error) {
	if s.text == "" {
		return s.grids, nil
	}
	g, err := textGrid(s.text)
	return []*grid{g}, err
}

// A Table is the texts of a worksheet, or of a TSV or CSV file.
type Table struct {
	Name string     // of the worksheet, and else ""
	Rows [][]string // row n of a spreadsheet is Rows[n-1]; they may differ in length
}

// Tables returns the visible tables of a file, without their struck-through text. Errors name the file.
func Tables(ctx context.Context, path string) (tables []Table, err error) {
	s, err := load(ctx, path)
	if err == nil {
		s.grids, err = s.sheets()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, g := range s.grids {
		for p, m := range g.marks {
			if m.struck {
				g.rows[p.row][p.col] = ""
			}
		}
		g.fillMerges()
		if !g.hidden {
			tables = append(tables, Table{g.name, g.rows})
		}
	}
	return tables, nil
}

// fillMerges copies the text of a cell that is merged down into each of its rows.
func (g *grid) fillMerges() {
	for row := range g.rows {
		for col := range g.merges {
			if first := g.extent(point{row, col}).first; first.col == col && first.row < row && !g.isBlank(row) {
				g.rows[row] = append(g.rows[row], make([]string, max(col+1-len(g.rows[row]), 0))...)
				g.rows[row][col] = g.text(first)
			}
		}
	}
}
