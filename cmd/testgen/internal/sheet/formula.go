package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A formula may be shared by several cells, in which its references move.
type formula struct {
	text   string // without the =
	origin point  // the cell for which it was written
}

// maxFormulaDepth bounds parentheses and chains of references together.
const maxFormulaDepth = 200

// A calculator computes simple formulas that were saved without a value.
type calculator struct {
	grids []*grid
	begun map[*grid]map[point]bool // so that a cycle fails, and nothing fails twice
	depth int
	room  int // for the bytes of all results
}

// computeFormulas leaves in each grid's formulas those that it cannot compute.
func computeFormulas(grids []*grid) {
	c := calculator{grids: grids, begun: map[*grid]map[point]bool{}, room: maxFileSize}
	for _, g := range grids {
		c.begun[g] = map[point]bool{}
	}
	for _, g := range grids {
		for _, p := range slices.SortedFunc(maps.Keys(g.formulas), func(a, b point) int {
			return cmp.Or(a.row-b.row, a.col-b.col)
		}) {
			c.value(g, p)
		}
	}
}

func (c *calculator) value(g *grid, p point) (string, bool) {
	f := g.formulas[p]
	if f == nil {
		return g.text(p), true
	}
	if c.begun[g][p] || c.room < 0 {
		return "", false
	}
	c.begun[g][p] = true
	e := evaluation{calculator: c, grid: g, at: p, origin: f.origin, rest: f.text}
	text := e.concatenation()
	if c.room -= len(text); e.failed || strings.TrimSpace(e.rest) != "" {
		return "", false
	}
	delete(g.formulas, p)
	g.rows[p.row][p.col] = tidy(text)
	return text, true
}

// An evaluation computes one cell as it parses. Every value is a text.
type evaluation struct {
	*calculator
	grid       *grid
	at, origin point
	rest       string
	failed     bool
}

var (
	stringToken    = regexp.MustCompile(`^"((?:[^"]|"")*)"`)
	numberToken    = regexp.MustCompile(`^\d+(?:\.\d+)?`)
	callToken      = regexp.MustCompile(`^(?:_xlfn\.)?([A-Za-z]+)\(`)
	rowToken       = regexp.MustCompile(`^ROW\(\$?[A-Z]{1,3}(\$?)(\d+)\)`)
	referenceToken = regexp.MustCompile(`^(?:(?:'((?:[^']|'')+)'|([\pL\d_.]+))!)?(\$?)([A-Z]{1,3})(\$?)(\d+)`)
)

func (e *evaluation) fail() string {
	e.failed, e.rest = true, ""
	return ""
}

func (e *evaluation) accept(token string) (ok bool) {
	e.rest, ok = strings.CutPrefix(strings.TrimSpace(e.rest), token)
	return ok
}

// match takes a token, and returns its groups or nil.
func (e *evaluation) match(token *regexp.Regexp) []string {
	groups := token.FindStringSubmatch(e.rest)
	if groups != nil {
		e.rest = e.rest[len(groups[0]):]
	}
	return groups
}

func (e *evaluation) number(text string) float64 {
	n, err := strconv.ParseFloat(cmp.Or(text, "0"), 64)
	if err != nil || math.IsInf(n, 0) || math.IsNaN(n) {
		e.fail()
	}
	return n
}

func (e *evaluation) concatenation() string {
	text := e.sum()
	for len(text) <= maxCellSize && e.accept("&") {
		text += e.sum()
	}
	if len(text) > maxCellSize {
		return e.fail()
	}
	return text
}

func (e *evaluation) sum() string {
	for text := e.product(); ; {
		switch {
		case e.accept("+"):
			text = formatNumber(e.number(text) + e.number(e.product()))
		case e.accept("-"):
			text = formatNumber(e.number(text) - e.number(e.product()))
		default:
			return text
		}
	}
}

func (e *evaluation) product() string {
	for text := e.operand(); ; {
		switch {
		case e.accept("*"):
			text = formatNumber(e.number(text) * e.number(e.operand()))
		case e.accept("/"):
			text = formatNumber(e.number(text) / e.number(e.operand()))
			e.number(text) // fails after a division by zero
		default:
			return text
		}
	}
}

func (e *evaluation) operand() string {
	e.depth++
	defer func() { e.depth-- }()
	switch {
	case e.depth > maxFormulaDepth:
		return e.fail()
	case e.accept("-"):
		return formatNumber(0 - e.number(e.operand()))
	case e.accept("("):
		return e.call("")
	}
	if m := e.match(stringToken); m != nil {
		return strings.ReplaceAll(m[1], `""`, `"`)
	}
	if m := e.match(rowToken); m != nil {
		row := e.number(m[2])
		if m[1] == "" {
			row += float64(e.at.row - e.origin.row)
		}
		return formatNumber(row)
	}
	if m := e.match(callToken); m != nil {
		return e.call(strings.ToUpper(m[1]))
	}
	if m := e.match(referenceToken); m != nil {
		return e.reference(m)
	}
	if m := e.match(numberToken); m != nil {
		return formatNumber(e.number(m[0]))
	}
	for _, constant := range []string{"TRUE", "FALSE"} {
		if e.accept(constant) {
			return constant
		}
	}
	return e.fail()
}

// reference takes the groups of a referenceToken.
func (e *evaluation) reference(m []string) string {
	p, ok := parsePoint(m[4] + m[6])
	if m[3] == "" {
		p.col += e.at.col - e.origin.col
	}
	if m[5] == "" {
		p.row += e.at.row - e.origin.row
	}
	name := cmp.Or(strings.ReplaceAll(m[1], "''", "'"), m[2], e.grid.name)
	if i := slices.IndexFunc(e.grids, func(g *grid) bool { return strings.EqualFold(g.name, name) }); ok && i >= 0 {
		if text, ok := e.value(e.grids[i], p); ok {
			return text
		}
	}
	return e.fail()
}

// call reads the arguments after an open parenthesis. A plain parenthesis has no name.
func (e *evaluation) call(name string) string {
	const maxArguments = 255 // Excel's own
	var args []string
	for !e.accept(")") {
		if e.failed || len(args) == maxArguments || len(args) > 0 && !e.accept(",") {
			return e.fail()
		}
		args = append(args, e.concatenation())
	}
	switch {
	case name == "" && len(args) == 1:
		return args[0]
	case name == "CONCATENATE" || name == "CONCAT":
		return strings.Join(args, "")
	case name == "ROW" && len(args) == 0:
		return strconv.Itoa(e.at.row + 1)
	case name == "CHAR" && len(args) == 1 && e.number(args[0]) >= 1 && e.number(args[0]) < 128:
		return string(rune(e.number(args[0])))
	case (name == "TRUE" || name == "FALSE") && len(args) == 0:
		return name
	case name == "TEXT" && len(args) == 2 && args[1] != "" && strings.Trim(args[1], "0") == "":
		return fmt.Sprintf("%0*.0f", len(args[1]), math.Round(e.number(args[0])))
	}
	return e.fail()
}
