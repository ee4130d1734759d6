package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A setting is one entry of `columns:`.
type setting struct {
	role   role
	header string
}

// paste tells how to give settings, in one line of YAML.
func paste(settings ...setting) string {
	entries := make([]string, len(settings))
	for i, s := range settings {
		format := "%s: %q"
		if s.role == roleIgnored {
			format = "%s: [%q]"
		}
		entries[i] = fmt.Sprintf(format, s.role, unwrap(s.header))
	}
	return "put this in testgen.yaml: columns: {" + strings.Join(entries, ", ") + "}"
}

func list(columns []column) string {
	const shown = 30
	var names []string
	for _, c := range columns[:min(len(columns), shown)] {
		names = append(names, c.String())
	}
	if len(columns) > shown {
		names = append(names, fmt.Sprintf("and %d more", len(columns)-shown))
	}
	return strings.Join(names, ", ")
}

func ambiguity(some candidates, r role) error {
	return fmt.Errorf("each of %s may hold the %s; for the first, %s", list(some.columns()), r, paste(setting{r, some[0].header}))
}

// advise guesses the setting for a table that was not understood, by what its columns hold.
func advise(all candidates) string {
	var settings []setting
	ids := all.of(roleID)
	if len(ids) == 0 {
		ids = all.of("").where(func(c candidate) bool { return c.filled > 0 && c.mostly(c.ids) })
	}
	if len(ids) > 0 {
		settings = append(settings, setting{roleID, ids[0].header})
	}
	texts := all.of("", roleDescription).where(func(c candidate) bool { return c.index != ids.first() && c.holdsSteps() })
	// Where there are enough, notation is likelier than prose, and prose than single words.
	steps, expected := all.of(roleSteps).where(candidate.holdsSteps), all.of(roleExpected).where(candidate.holdsSteps)
	needed := 2 - min(len(steps), 1) - min(len(expected), 1)
	for _, keep := range []func(candidate) bool{candidate.holdsProse, func(c candidate) bool { return c.mostly(c.formal) }} {
		if some := texts.where(keep); len(some) >= needed {
			texts = some
		}
	}
	if len(steps) == 0 && len(texts) > 0 {
		i := max(len(texts)-needed, 0) // results come last, and steps before them
		steps, texts = texts[i:i+1], texts[i+1:]
	}
	if len(expected) == 0 {
		expected = texts
	}
	switch {
	case len(steps) == 0:
		settings = append(settings, setting{roleSteps, "HEADER"}, setting{roleExpected, "HEADER"})
	case len(expected) == 0:
		settings = append(settings, setting{roleProse, steps[0].header})
	default:
		settings = append(settings, setting{roleSteps, steps[0].header}, setting{roleExpected, expected[0].header})
	}
	return "if it holds cases, check and " + paste(settings...)
}

// noHeader describes the row that is likeliest to be a header of unknown names.
func noHeader(path string, grids []*grid, names *namer) error {
	var likeliest *table
	most := 0
	for _, g := range grids {
		for row := range min(len(g.rows), maxTitleRows) {
			if n := len(slices.DeleteFunc(g.filled(row), hasDigit)); n > most && !g.hidden {
				likeliest, most = &table{grid: g, top: row}, n
			}
		}
	}
	t := cmp.Or(likeliest, &table{grid: &grid{}})
	for row := t.top + 1; row < len(t.rows); row++ {
		t.body = append(t.body, row)
	}
	if len(t.body) == 0 {
		return fmt.Errorf("%s: no header of test cases was found, nor any table; give the cases a header such as TC ID, Test Step, Expected Result", path)
	}
	t.columns = readHeader(t.grid, t.top, 1, names)
	return fmt.Errorf("%s: no header of test cases was found; the likeliest is %s; %s", t.source(point{t.top, 0}), list(t.columns), advise(t.candidates()))
}
