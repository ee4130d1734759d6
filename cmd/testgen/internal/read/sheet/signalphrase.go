package sheet

import (
	"context"
	"slices"
)

// readByDescriptions reads a table whose headers are such as "Vehicle speed". It takes two of those to tell one.
func readByDescriptions(ctx context.Context, path string, grids []*grid, columns Columns) ([]Case, []Notice, bool) {
	columns.IsSignal = func(text string) bool {
		return meaningOf(text).role == "" && !hasUnitOrMark(text) && columns.MeansSignal(text)
	}
	var tops []*grid // a header stands near the top, and a search for each cell is slow
	for _, g := range grids {
		top := *g
		top.rows = g.rows[:min(len(g.rows), maxTitleRows)]
		tops = append(tops, &top)
	}
	isOfSignals := func(c Case) bool {
		return slices.ContainsFunc(c.Rows, func(row Row) bool { return len(row.Values) > 1 })
	}
	if cases, _, err := readGrids(ctx, path, tops, newNamer(columns)); err != nil || !slices.ContainsFunc(cases, isOfSignals) {
		return nil, nil, false
	}
	cases, notices, err := readGrids(ctx, path, grids, newNamer(columns))
	return cases, notices, err == nil
}

func hasUnitOrMark(header string) bool {
	return parseQuantity(header, func(string) bool { return false }).name != header
}
