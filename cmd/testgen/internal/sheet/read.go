package sheet

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
)

// Read returns the cases of a workbook or a table of text, in their order. The format is
// found from the content. A file without a case is an error, and errors name the file.
func Read(ctx context.Context, path string, columns Columns) ([]Case, []Notice, error) {
	grids, err := load(ctx, path)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return readGrids(ctx, path, grids, columns)
}

func load(ctx context.Context, path string) ([]*grid, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	const compoundFile = "\xD0\xCF\x11\xE0"
	switch {
	case starts("PK\x03\x04"):
		return readWorkbook(ctx, data)
	case starts(compoundFile) && bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")):
		return nil, errors.New("the workbook is locked with a password; open it in Excel and save a copy without one")
	case starts(compoundFile):
		return nil, errors.New("this is an old .xls workbook; open it in Excel and save it as .xlsx")
	case strings.HasPrefix(filepath.Base(path), "~$"):
		return nil, errors.New("this is Excel's lock file; name the workbook, without the ~$")
	case starts("<?xml"), starts("<html"), starts("<!DOCTYPE"):
		return nil, errors.New("this is XML or a web page; open it in Excel and save it as .xlsx")
	}
	g, err := textGrid(data)
	if errors.Is(err, errBinary) {
		err = errors.New("the file is neither a workbook nor text, or is locked by DRM; save an unlocked copy as .xlsx")
	}
	return []*grid{g}, err
}

func textGrid(data []byte) (*grid, error) {
	rows, err := parseText(data)
	for _, row := range rows {
		for i, text := range row {
			if text != "" {
				row[i] = tidy(text)
			}
		}
	}
	return &grid{rows: rows}, err
}

// A reading collects what is found in one file.
type reading struct {
	cases   []Case
	notices []Notice
	missing error // why the likeliest table could not be read

	doubtful []doubtfulTable // read only if the file has no other cases
}

type doubtfulTable struct {
	*table
	*layout
}

func (r *reading) note(at ir.Source, lost bool, format string, args ...any) {
	r.notices = append(r.notices, Notice{at, fmt.Sprintf(format, args...), lost})
}

func readGrids(ctx context.Context, path string, grids []*grid, columns Columns) ([]Case, []Notice, error) {
	var r reading
	names := newNamer(columns)
	for _, g := range grids {
		g.file = path
		if err := r.readGrid(ctx, g, names); err != nil {
			return nil, nil, err
		}
	}
	hasCases := len(r.cases) > 0
	for _, d := range r.doubtful {
		if hasCases {
			r.note(d.source(point{d.top, 0}), false, "a table without IDs was not read; if it holds cases, give it an ID column")
		} else if err := r.readCases(ctx, d.table, d.layout); err != nil {
			return nil, nil, err
		}
	}
	switch {
	case len(r.cases) > 0:
		return r.cases, r.notices, names.checkUsed(path)
	case r.missing != nil:
		return nil, nil, r.missing
	}
	return nil, nil, fmt.Errorf("%s: no header of test cases was found%s; name the id, steps and expected columns %s",
		path, widestRow(grids), inConfig)
}

const inConfig = "under `columns:` in testgen.yaml"

func (r *reading) readGrid(ctx context.Context, g *grid, names *namer) error {
	if len(g.rows) == 0 {
		return nil
	}
	tables := findTables(g, names)
	switch corner := g.source(point{}); {
	case g.hidden:
		r.note(corner, false, "the sheet is hidden, and was not read; unhide it to convert its cases")
		if len(tables) > 0 && r.missing == nil {
			r.missing = fmt.Errorf("%s: the only cases are on a hidden sheet; unhide it", corner)
		}
		return nil
	case len(tables) == 0:
		r.note(corner, false, "the sheet has no header of test cases, and was not read")
	default:
		for row := range tables[0].top {
			if len(g.filled(row)) > 2 {
				r.note(g.source(point{row, 0}), false, "the rows above the header in row %d were not read", tables[0].top+1)
				break
			}
		}
	}
	for _, t := range tables {
		if err := r.readTable(ctx, t); err != nil {
			return err
		}
	}
	return nil
}

func (r *reading) readTable(ctx context.Context, t *table) error {
	at := t.source(point{t.top, 0})
	l, err := chooseLayout(t)
	lack, lacking := errors.AsType[*lackError](err)
	switch {
	case err != nil && t.isRetired(t.top):
		r.note(at, false, "a table of retired cases was not read")
	case lacking:
		r.note(at, lack.likely, "a table was not read: %v", err)
		if lack.likely || r.missing == nil {
			r.missing = fmt.Errorf("%s: %w", at, err)
		}
	case err != nil:
		return fmt.Errorf("%s: %w", at, err)
	default:
		for _, remark := range l.remarks {
			r.note(at, false, "%s", remark)
		}
		if r.missing == nil {
			r.missing = fmt.Errorf("%s: there is no case under the header; add one", at)
		}
		if !l.doubtful {
			return r.readCases(ctx, t, l)
		}
		r.doubtful = append(r.doubtful, doubtfulTable{t, l})
	}
	return nil
}

// widestRow describes the row that is likeliest to be a header of unknown names.
func widestRow(grids []*grid) string {
	var widest []string
	for _, g := range grids {
		for row := range min(len(g.rows), 100) {
			if texts := g.filled(row); len(texts) > len(widest) {
				widest = texts
			}
		}
	}
	if len(widest) == 0 {
		return ""
	}
	return fmt.Sprintf(" (the widest row has %.30q)", widest[:min(len(widest), 12)])
}
