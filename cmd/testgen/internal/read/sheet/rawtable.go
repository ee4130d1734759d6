package sheet

import (
	"context"
	"fmt"
)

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
