package sheet

import (
	"cmp"
	"slices"
	"strings"
)

// maxTitleRows is how far down a header is sought that has no sure names.
const maxTitleRows = 100

// A table is a header and the rows down to the next header that differs from it.
type table struct {
	*grid
	columns []column
	top     int          // the first row of the header
	body    []int        // rows, without those of headers
	resumes map[int]bool // the rows at which the header is repeated, which are in body

	isSignal func(name string) bool // or nil
}

// findTables settles for a loose header only in a grid that has no other.
func findTables(g *grid, names *namer) []*table {
	if g.oneCase {
		t := &table{grid: g, columns: readHeader(g, 0, 1, names)}
		for row := 1; row < len(g.rows); row++ {
			t.body = append(t.body, row)
		}
		return []*table{t}
	}
	if tables := cutTables(g, func(row int, _ *table) ([]column, int) { return headerAt(g, row, names) }); tables != nil {
		return tables
	}
	return cutTables(g, func(row int, open *table) ([]column, int) { return looseHeaderAt(g, row, open, names) })
}

// cutTables asks header for the columns that start in a row, while a table or nil is open, and for their height.
func cutTables(g *grid, header func(row int, open *table) ([]column, int)) []*table {
	var tables []*table
	var t *table
	// A digit among the IDs or steps spares a row the search for names.
	isData := func(row int) bool {
		return t != nil && slices.ContainsFunc(t.columns, func(c column) bool {
			return (c.role == roleID || c.role == roleSteps) && hasDigit(g.shown(point{row, c.index})) &&
				g.shown(point{row, c.index}) != c.header
		})
	}
	for row := 0; row < len(g.rows); row++ {
		var columns []column
		var height int
		if !isData(row) {
			columns, height = header(row, t)
		}
		switch {
		case columns == nil:
			if t != nil {
				t.body = append(t.body, row)
			}
			continue
		case t != nil && slices.EqualFunc(columns, t.columns, func(a, b column) bool {
			return a.index == b.index && a.meaning == b.meaning && a.quantity == b.quantity
		}):
			t.body = append(t.body, row)
			t.resumes[row] = true
		default:
			t = &table{grid: g, columns: columns, top: row, resumes: map[int]bool{}}
			tables = append(tables, t)
		}
		last := row + height - 1
		for _, c := range columns { // a name may be merged down over further rows
			if c.role == roleID || c.role == roleSteps {
				last = max(last, g.extent(point{row, c.index}).last.row)
			}
		}
		row = last
	}
	return tables
}

// headerAt returns the columns of the header that starts in a row, and how many rows it takes.
func headerAt(g *grid, row int, names *namer) ([]column, int) {
	isKey := func(text string) bool {
		if text == "" || len(names.given) == 0 && hasDigit(text) {
			return false
		}
		r := names.meaning(text).role
		return r == roleID || r == roleSteps || r == roleExpected || r == roleProse
	}
	if !slices.ContainsFunc(g.rows[row], isKey) &&
		(row+1 == len(g.rows) || !slices.ContainsFunc(g.rows[row+1], isKey) || countNames(g.rows[row]) == 0) {
		return nil, 0
	}
	if hasLowerHeader(g, row, names) {
		if columns := readHeader(g, row, 2, names); isHeader(columns) {
			return columns, 2
		}
	}
	if columns := readHeader(g, row, 1, names); isHeader(columns) {
		return columns, 1
	}
	return nil, 0
}

// looseHeaderAt is headerAt for a table of prose or of signals, or with names that are only guessed.
func looseHeaderAt(g *grid, row int, open *table, names *namer) ([]column, int) {
	switch {
	case g.isBlank(row), open == nil && row > maxTitleRows:
		return nil, 0
	case open != nil && slices.Equal(g.rows[row], g.rows[open.top]):
		return open.columns, 1
	case open != nil && len(open.body) > 0 && !g.isBlank(row-1) && row > maxTitleRows:
		return nil, 0
	}
	columns := readHeader(g, row, 1, names)
	var known, ofCases int
	for _, c := range columns {
		switch {
		case bareNumber.MatchString(c.header):
			return nil, 0
		case c.role == "" || c.role != roleSignal && hasDigit(c.header):
			continue
		case c.role == roleSignal, c.role == roleDescription, c.role == roleTitle, c.role == roleSteps, c.role == roleExpected:
			ofCases++
		}
		if c.rank > guessed || len(columns) > 1 && strings.Count(c.header, " ") < 3 {
			known++
		}
	}
	// Within a table, only a row that is nearly all names starts another.
	isEnough := known > 1 && 4*known >= 3*len(columns)
	if open == nil {
		isNarrow := len(columns) <= 2
		isEnough = known > 1 && 3*known >= len(columns) || known > 0 && isNarrow
	}
	if ofCases == 0 || !isEnough {
		return nil, 0
	}
	return columns, 1
}

// hasLowerHeader reports whether the next row holds the names under those of this one.
func hasLowerHeader(g *grid, row int, names *namer) bool {
	if row+1 == len(g.rows) || len(g.filled(row)) < 2 {
		return false
	}
	var known, unknown int
	var group string
	for col, text := range g.rows[row+1] {
		upper := g.shown(point{row, col})
		group = cmp.Or(upper, group)
		switch {
		case text == "":
		case names.meaning(text).role != "":
			known++
		case names.meaning(upper).role == roleID:
			return false
		case names.groupDirection(group) != Unmarked && names.mayBeSignal(text):
			known++
		default:
			unknown++
		}
	}
	// Over a whole header stands a row of groups, or else a title, a case or the like.
	if isHeader(readHeader(g, row+1, 1, names)) && slices.ContainsFunc(g.rows[row], hasDigit) {
		return false
	}
	return known >= 2 && known >= unknown
}

func readHeader(g *grid, row, height int, names *namer) []column {
	var columns []column
	var upper string
	for col := range maxColumns {
		if col >= max(len(g.rows[row]), len(g.rows[row+height-1])) && g.merges[col] == nil {
			break
		}
		text, lower := g.shown(point{row, col}), g.shown(point{row + height - 1, col})
		if text != "" || lower == "" || len(g.merges) > 0 { // in a text file, a group spreads over the blanks
			upper = text
		}
		switch {
		case lower != "" && upper != "" && lower != upper:
			columns = append(columns, names.stackedColumn(col, upper, lower))
		case lower != "" || upper != "":
			c := names.column(col, cmp.Or(lower, upper))
			if group := g.shown(point{row - 1, col}); !strings.Contains(group, " ") && means(group, wordTwin) {
				c.twin = true
			}
			columns = append(columns, c)
		}
	}
	return columns
}

// isHeader reports whether columns are those of cases, or at least of a list of them.
func isHeader(columns []column) bool {
	ranks, signals := map[role]rank{}, 0
	for _, c := range columns {
		if c.role == roleSignal {
			signals++
		}
		if c.rank > guessed {
			ranks[c.role] = max(ranks[c.role], c.rank)
		}
	}
	id, steps, expected := ranks[roleID], max(ranks[roleSteps], ranks[roleProse]), ranks[roleExpected]
	switch {
	case steps == configured, signals > 1, steps > 0 && expected > 0:
		return true
	case id >= strong:
		return slices.ContainsFunc(columns, func(c column) bool { return c.role != roleID || c.rank < strong })
	}
	return id > 0 && max(steps, expected) >= strong
}
