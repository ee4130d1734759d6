package sheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A namer reads headers, by the configured names first.
type namer struct {
	given    []givenName
	isSignal func(string) bool
}

type givenName struct {
	role         role
	text, folded string
	used         bool
}

func newNamer(c Columns) *namer {
	n := namer{isSignal: c.IsSignal}
	if n.isSignal == nil {
		n.isSignal = func(string) bool { return false }
	}
	for r, text := range map[role]string{
		roleID: c.ID, roleTitle: c.Title, roleRequirement: c.Requirement, roleInitial: c.Initial,
		rolePrecondition: c.Precondition, roleSteps: c.Steps, roleExpected: c.Expected,
		roleCleanup: c.Cleanup, roleEnable: c.Enable, roleType: c.Type,
		roleProse: c.Prose, roleData: c.Data, roleAt: c.At, roleWait: c.Wait, roleTimeout: c.Timeout,
	} {
		if text != "" {
			n.given = append(n.given, givenName{role: r, text: text, folded: fold(text)})
		}
	}
	for _, text := range c.Ignore { // not every file need have these
		n.given = append(n.given, givenName{role: roleIgnored, text: text, folded: fold(text), used: true})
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
			return fmt.Errorf("%s: no header is %q; correct `%s:` under `columns:` in testgen.yaml", path, given.text, given.role)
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
	quantity         // without a name, if the header is a known one
	namesSignal bool // the header is a signal's name, whatever else it means
}

func (c column) String() string {
	if c.header == "" {
		return columnName(c.index)
	}
	return fmt.Sprintf("%.40q (%s)", unwrap(c.header), columnName(c.index))
}

var endsInID = regexp.MustCompile(`(\PL(?i:id)|\p{Ll}ID|아이디|编号)$`)

// column reads a header as a known name, else as a signal's, and else by its stems.
func (n *namer) column(index int, header string) column {
	c := column{index: index, header: header, meaning: n.meaning(header)}
	if len(header) > maxNameSize {
		return c
	}
	c.quantity = parseQuantity(header, n.isSignal)
	c.namesSignal = c.rank != configured && n.isSignal(c.name)
	if m := timeUnit.FindStringSubmatch(header); m != nil && cmp.Or(c.role, guessMeaning(header).role).isTime() && !c.namesSignal {
		c.unit = m[2] + m[3]
	}
	isWhole := words().headers[fold(header)].role != ""
	switch {
	case c.namesSignal && !isWhole && (c.role == "" || c.direction != Unmarked):
		c.meaning = meaning{role: roleSignal, rank: strong}
	case c.role != "":
		if c.direction = cmp.Or(c.direction, directionOf(c.name)); !c.namesSignal {
			c.name = ""
		}
	case timeUnitWord(c.unit) != "" && guessMeaning(header).role.isTime(): // "Check time-out (ms)" is no result
		c.meaning = guessMeaning(header)
	case c.direction == Input:
		c.meaning = meaning{role: roleSteps, rank: guessed}
	case c.direction == Expected:
		c.meaning = meaning{role: roleExpected, rank: guessed}
	default:
		if c.meaning = guessMeaning(header); c.role == "" && index == 0 && endsInID.MatchString(header) {
			c.meaning = meaning{role: roleID, rank: guessed}
		}
	}
	return c
}

// stackedColumn reads a header of two rows. A name under "Inputs" or "Expected" is a signal's.
func (n *namer) stackedColumn(index int, upper, lower string) column {
	c := n.column(index, lower)
	if d := n.groupDirection(upper); d != Unmarked && n.mayBeSignal(lower) {
		c.meaning, c.direction = meaning{role: roleSignal, rank: strong}, d
		return c
	}
	c.header, c.direction = upper+" "+lower, cmp.Or(c.direction, directionOf(upper))
	if m := n.stacked(upper, lower); m.role != "" && (c.role != roleSignal || m.rank == configured) {
		c.meaning, c.name = m, ""
	}
	return c
}

func (n *namer) groupDirection(group string) Direction {
	switch n.meaning(group).role {
	case rolePrecondition, roleData:
		return Input
	case roleExpected:
		return Expected
	}
	return cmp.Or(directionOf(group), parseQuantity(group, n.isSignal).direction)
}

func (n *namer) mayBeSignal(text string) bool {
	q := parseQuantity(text, n.isSignal)
	isUnknown := n.meaning(text).role == "" && !means(text, wordTwin)
	return n.isSignal(q.name) || isUnknown && isCamelCase(q.name)
}

func isCamelCase(name string) bool {
	return identifier.MatchString(name) && strings.ToLower(name[1:]) != name[1:] && strings.ToUpper(name) != name
}
