package sheet

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
)

// Read returns the cases of a file, in their order. A file without a case is an error, and errors name the file.
func Read(ctx context.Context, path string, columns Columns) ([]Case, []Notice, error) {
	s, err := load(ctx, path)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	if language, ok := featureLanguage(path, s.text); ok && s.text != "" {
		cases, notices, err := readFeature(path, s.text, language)
		if err != nil {
			err = fmt.Errorf("%s: %w", path, err)
		}
		return cases, notices, err
	}
	names := newNamer(columns)
	grids, err := s.tables(path, names)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	cases, notices, err := readGrids(ctx, path, grids, names)
	if len(cases) == 0 && columns.MeansSignal != nil {
		if cases, notices, ok := readByDescriptions(ctx, path, grids, columns); ok {
			return cases, notices, nil
		}
	}
	return cases, notices, err
}

// A reading collects what is found in one file.
type reading struct {
	names   *namer
	cases   []Case
	notices []Notice
	missing error // why the likeliest table could not be read

	doubtful  []chosenTable // judged once the others are read
	leftOut   []column      // each header once
	leftOutAt ir.Source     // the first of them
}

// A chosenTable is a table with its layout.
type chosenTable struct {
	*table
	*layout
	all candidates
}

func (r *reading) note(at ir.Source, lost bool, format string, args ...any) {
	r.notices = append(r.notices, Notice{at, fmt.Sprintf(format, args...), lost})
}

func readGrids(ctx context.Context, path string, grids []*grid, names *namer) ([]Case, []Notice, error) {
	r := reading{names: names}
	for _, g := range grids {
		g.file = path
		if err := r.readGrid(ctx, g); err != nil {
			return nil, nil, err
		}
	}
	if err := r.readDoubtful(ctx); err != nil {
		return nil, nil, err
	}
	if len(r.leftOut) > 0 {
		r.note(r.leftOutAt, false, "these columns were not read: %s", list(r.leftOut))
	}
	switch {
	case len(r.cases) > 0:
		return r.cases, r.notices, names.checkUsed(path)
	case r.missing != nil:
		return nil, nil, r.missing
	}
	return nil, nil, noHeader(path, grids, names)
}

// readDoubtful takes the tables whose headers are vague. It reads them all if the file has no
// other cases. Otherwise it reads only one of prose that has IDs of its own, or stands beside prose.
func (r *reading) readDoubtful(ctx context.Context) error {
	if len(r.doubtful) == 0 {
		return nil
	}
	ids, hasSteps := map[string]bool{}, false
	for _, c := range r.cases {
		ids[c.ID] = true
		hasSteps = hasSteps || slices.ContainsFunc(c.Rows, func(row Row) bool { return row.Mixed.Text == "" && !row.isEmpty() })
	}
	for _, d := range r.doubtful {
		at, lacksIDs := d.source(point{d.top, 0}), d.id == none || d.mostlyNumbers(d.id)
		switch {
		case slices.ContainsFunc(d.body, func(row int) bool { return ids[d.text(point{row, d.id})] }):
			r.note(at, false, "a table that lists the same IDs again, with no steps of its own, was not read")
		case hasSteps && lacksIDs, len(ids) > 0 && !d.mixed:
			r.note(at, false, "a table without IDs was not read; if it holds cases, give it an ID column")
		default:
			if err := r.readChosen(ctx, d); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t chosenTable) mostlyNumbers(col int) bool {
	return slices.ContainsFunc(t.all, func(c candidate) bool { return c.index == col && c.mostly(c.ordinals) })
}

func (r *reading) readGrid(ctx context.Context, g *grid) error {
	for _, a := range g.annotations {
		if at := (ir.Source{File: g.file, Sheet: g.name, Cell: a.at.String()}); !g.hidden {
			r.note(at, a.lost, "%s", a.text)
			if a.lost && r.missing == nil {
				r.missing = fmt.Errorf("%s: %s", at, a.text)
			}
		}
	}
	if len(g.rows) == 0 {
		return nil
	}
	tables := findTables(g, r.names)
	switch corner := g.source(point{}); {
	case g.hidden:
		r.note(corner, false, "the sheet is hidden, and was not read; unhide it to convert its cases")
		if len(tables) > 0 && r.missing == nil {
			r.missing = fmt.Errorf("%s: the only cases are on a hidden sheet; unhide it", corner)
		}
		return nil
	case len(tables) == 0 && g.name == "":
		r.note(corner, false, "a table with no header of test cases was not read")
	case len(tables) == 0:
		r.note(corner, false, "the sheet has no header of test cases, and was not read")
	default:
		for row := range tables[0].top {
			if texts := g.filled(row); len(texts) > 2 || len(texts) > 0 && mayPrepare(texts) {
				r.note(g.source(point{row, 0}), false, "the rows above the header in row %d were not read", g.place(point{tables[0].top, 0}).row+1)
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

// mayPrepare reports whether the texts of a title row may set up the cases below, as "Precondition: …" does.
func mayPrepare(texts []string) bool {
	label, _, _ := strings.Cut(texts[0], ":")
	return meaningOf(label).role.isContent() || slices.ContainsFunc(texts, assignmentText.MatchString)
}

func (r *reading) readTable(ctx context.Context, t *table) error {
	at := t.source(point{t.top, 0})
	if t.isAppendix() {
		r.note(at, false, "%s", appendixNotice)
		return nil
	}
	for _, row := range t.dropAppendices() {
		r.note(t.source(point{row, 0}), false, "%s", appendixNotice)
	}
	t.isSignal = r.names.isSignal
	t.takeUnitRow()
	t.takeDittos()
	all := t.candidates()
	l, err := chooseLayout(t, all)
	lack, lacking := errors.AsType[*lackError](err)
	switch {
	case err != nil && t.isRetired(t.top):
		r.note(at, false, "a table of retired cases was not read")
	case lacking:
		if lack.likely {
			r.note(at, true, "a table was not read: %v", err)
		} else {
			r.note(at, false, "a table was not read: no column holds the %s among %s", lack.role, list(t.columns))
		}
		if lack.likely || r.missing == nil {
			r.missing = fmt.Errorf("%s: %w", at, err)
		}
	case err != nil:
		return fmt.Errorf("%s: %w", at, err)
	default:
		if r.missing == nil {
			r.missing = fmt.Errorf("%s: there is no case under the header; add one", at)
		}
		if !l.doubtful || t.oneCase {
			return r.readChosen(ctx, chosenTable{t, l, all})
		}
		r.doubtful = append(r.doubtful, chosenTable{t, l, all})
	}
	return nil
}

const appendixNotice = "a table that holds no cases, such as one of revisions or signatures, was left out"

func (r *reading) readChosen(ctx context.Context, t chosenTable) error {
	for _, remark := range t.remarks {
		r.note(t.source(point{t.top, 0}), false, "%s", remark)
	}
	for _, c := range t.columns {
		isLive := func(other candidate) bool { return other.index == c.index }
		i := slices.IndexFunc(t.all, isLive)
		if c.role != roleIgnored && !t.reads(c.index) && (i < 0 || isFilled(t.all[i])) {
			r.leaveOut(t.table, c)
		}
	}
	return r.readCases(ctx, t.table, t.layout)
}

// leaveOut adds a column to those that the one notice lists.
func (r *reading) leaveOut(t *table, c column) {
	if len(r.leftOut) == 0 {
		r.leftOutAt = t.source(point{t.top, c.index})
	}
	isSame := func(other column) bool { return other.header == c.header && (c.header != "" || other.index == c.index) }
	if !slices.ContainsFunc(r.leftOut, isSame) {
		r.leftOut = append(r.leftOut, c)
	}
}
