package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A namer reads headers, by the configured names first.
type namer struct {
	given []givenName
}

type givenName struct {
	role         role
	text, folded string
	used         bool
}

func newNamer(c Columns) *namer {
	var n namer
	for r, text := range map[role]string{
		roleID: c.ID, roleTitle: c.Title, roleRequirement: c.Requirement, roleInitial: c.Initial,
		rolePrecondition: c.Precondition, roleSteps: c.Steps, roleExpected: c.Expected,
		roleCleanup: c.Cleanup, roleEnable: c.Enable, roleType: c.Type,
	} {
		if text != "" {
			n.given = append(n.given, givenName{role: r, text: text, folded: fold(text)})
		}
	}
	slices.SortFunc(n.given, func(a, b givenName) int { return cmp.Compare(a.role, b.role) })
	return &n
}

func (n *namer) meaning(header string) meaning {
	if len(n.given) == 0 || header == "" {
		return meaningOf(header)
	}
	var m meaning
	folded := fold(header)
	for i := range n.given {
		if given := &n.given[i]; given.folded == folded {
			given.used = true
			if m.role == roleCleanup && given.role == roleInitial {
				return meaning{role: roleReset, rank: configured}
			}
			m = meaning{role: given.role, rank: configured}
		}
	}
	return cmp.Or(m, meaningOf(header))
}

// checkUsed refuses a configured name that no header has, since another column may have been read in its place.
func (n *namer) checkUsed(path string) error {
	for _, given := range n.given {
		if !given.used {
			return fmt.Errorf("%s: no header is %q; correct `%s:` %s", path, given.text, given.role, inConfig)
		}
	}
	return nil
}

// stacked reads a header of two rows.
func (n *namer) stacked(upper, lower string) meaning {
	above, below := n.meaning(upper), n.meaning(lower)
	if both := n.meaning(upper + " " + lower); both.role != "" && below.rank != configured {
		return both
	}
	switch {
	case below.rank == configured:
		return below
	case below.role == "", below.role == roleDescription && above.role != "":
		above.twin = above.twin || means(lower, wordTwin)
		return above
	case means(lower, wordTwin) && above.role != "":
		above.twin = true
		return above
	case above.role == roleRequirement && below.rank == weak,
		above.role == roleOther && above.rank == strong && below.rank == weak:
		return above
	case above.role == roleSteps && below.role == roleNumber:
		below.rank = strong
	}
	below.twin = below.twin || means(upper, wordTwin)
	return below
}

// A column is one of a table.
type column struct {
	index  int
	header string
	meaning
}

func (c column) String() string {
	return fmt.Sprintf("%.40q (%s)", oneLine(c.header), columnName(c.index))
}

// A table is a header and the rows down to the next header that differs from it.
type table struct {
	*grid
	columns []column
	top     int          // the first row of the header
	body    []int        // rows, without those of headers
	resumes map[int]bool // the rows at which the header is repeated, which are in body
}

func findTables(g *grid, names *namer) []*table {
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
			columns, height = headerAt(g, row, names)
		}
		switch {
		case columns == nil:
			if t != nil {
				t.body = append(t.body, row)
			}
			continue
		case t != nil && slices.EqualFunc(columns, t.columns, func(a, b column) bool { return a.index == b.index && a.meaning == b.meaning }):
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
		return r == roleID || r == roleSteps || r == roleExpected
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

// hasLowerHeader reports whether the next row holds the names under those of this one.
func hasLowerHeader(g *grid, row int, names *namer) bool {
	if row+1 == len(g.rows) || len(g.filled(row)) < 2 {
		return false
	}
	var known, unknown int
	for col, text := range g.rows[row+1] {
		upper := g.shown(point{row, col})
		switch {
		case text == "":
		case names.meaning(text).role != "":
			known++
		case names.meaning(upper).role == roleID:
			return false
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
			columns = append(columns, column{col, upper + " " + lower, names.stacked(upper, lower)})
		case lower != "" || upper != "":
			text = cmp.Or(lower, upper)
			m := names.meaning(text)
			if group := g.shown(point{row - 1, col}); !strings.Contains(group, " ") && means(group, wordTwin) {
				m.twin = true
			}
			columns = append(columns, column{col, text, m})
		}
	}
	return columns
}

// isHeader reports whether columns are those of cases, or at least of a list of them.
func isHeader(columns []column) bool {
	ranks := map[role]rank{}
	for _, c := range columns {
		ranks[c.role] = max(ranks[c.role], c.rank)
	}
	id, steps, expected := ranks[roleID], ranks[roleSteps], ranks[roleExpected]
	return steps > 0 && expected > 0 || id >= strong && len(ranks) > 1 || id > 0 && max(steps, expected) >= strong
}
