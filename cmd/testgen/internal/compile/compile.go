// Package compile puts the steps of each case in the order in which they run.
package compile

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/sheet"
	"daehwa/cmd/testgen/internal/step"
)

const (
	maxCaseSteps     = 5_000
	maxDocumentSteps = 3_000_000
)

// A Read gives the meaning of one item of a cell. It is asked once for each
// distinct text and section.
type Read func(text string, section ir.Section) step.Reading

type compiler struct {
	read     Read
	cases    []sheet.Case
	byID     map[string][]int
	items    map[string][]step.Item
	readings map[reading]step.Reading
	scratch  []ir.Step

	references map[string]reference // by the text of a precondition
	bodies     map[int][]ir.Step    // of the cases that others name; nil while being made
	expanded   int                  // steps, in all the bodies
}

type reading struct {
	text    string
	section ir.Section
}

// Document compiles cases, and reports how many are done.
func Document(ctx context.Context, cases []sheet.Case, read Read, progress func(done, total int)) (*ir.Document, error) {
	c := compiler{
		read: read, cases: cases, byID: map[string][]int{},
		items: map[string][]step.Item{}, readings: map[reading]step.Reading{}, bodies: map[int][]ir.Step{}, references: map[string]reference{},
	}
	for i, source := range cases {
		c.byID[idKey(source.ID)] = append(c.byID[idKey(source.ID)], i)
	}
	doc, total := &ir.Document{Version: ir.Version, Cases: make([]ir.Case, 0, len(cases)), Skipped: []ir.Skipped{}}, 0
	for i, source := range cases {
		if source.Skip != "" {
			doc.Skipped = append(doc.Skipped, ir.Skipped{ID: source.ID, Reason: source.Skip, Source: source.Source})
			continue
		}
		compiled := c.compile(i)
		if total += len(compiled.Steps); max(total, c.expanded) > maxDocumentSteps {
			return nil, fmt.Errorf("%s: with the cases that they name, the cases have over %d steps: shorten the chains, or convert fewer at once", source.Source, maxDocumentSteps)
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		doc.Cases = append(doc.Cases, compiled)
		progress(i+1, len(cases))
	}
	return doc, nil
}

func (c *compiler) compile(i int) ir.Case {
	source := &c.cases[i]
	steps := c.cells(c.scratch[:0], source.Initial, ir.Initial)
	steps = prose(c.preconditions(steps, i), source.Prose)
	for _, row := range source.Rows {
		steps = c.row(steps, row)
	}
	if !slices.ContainsFunc(steps, decides) {
		steps = append(steps, unknown("the case has no check", "", &source.Source, ir.Expected))
	}
	c.scratch = steps
	compiled := ir.Case{
		ID: source.ID, Title: source.Title, Requirement: source.Requirement, Source: source.Source,
		Steps: slices.Clone(steps), Cleanup: c.cells(nil, source.Cleanup, ir.Cleanup),
	}
	Number(&compiled)
	return compiled
}

// prose keeps a case from passing without the steps that it has only for people.
func prose(steps []ir.Step, cell sheet.Cell) []ir.Step {
	if cell.Text == "" {
		return steps
	}
	return append(steps, unknown("the steps are only for people: write them in the column for automation as well", cell.Text, cell.Source, ir.Procedure))
}

// decides reports a step of the case's own that can fail it. A macro among the
// expected results is taken for a check.
func decides(s ir.Step) (found bool) {
	if s.Meta.Via != "" || s.Meta.Section != ir.Expected && s.Meta.Section != ir.Procedure {
		return false
	}
	ir.Walk([]ir.Step{s}, func(inner *ir.Step) {
		found = found || inner.Type == ir.Check || s.Meta.Section == ir.Expected && (inner.Type == ir.MacroCall || inner.Type == ir.Unknown)
	})
	return found
}

// row places numbered results behind their steps if both lists have the same
// numbers, or the results' are not a plain 1..k. Otherwise they come last.
func (c *compiler) row(steps []ir.Step, row sheet.Row) []ir.Step {
	actions, results := c.itemsOf(row.Steps), c.itemsOf(row.Expected)
	actionNumbers, resultNumbers := numbersOf(actions), numbersOf(results)
	if n := len(results); n > 0 && !strings.HasSuffix(row.Expected.Text, results[n-1].Written) {
		// The list ends in entries such as "3. -", whose numbers count. With a text, the last is an item.
		written := c.itemsOf(sheet.Cell{Text: row.Expected.Text + " x"})
		for number := results[n-1].Number + 1; number <= written[len(written)-1].Number; number++ {
			resultNumbers = append(resultNumbers, number)
		}
	}
	isPlain := true
	for i, n := range resultNumbers {
		isPlain = isPlain && n == i+1
	}
	follows := len(actionNumbers) > 0 && (!isPlain || slices.Equal(slices.Compact(actionNumbers), resultNumbers))
	for i, action := range actions {
		steps = c.item(steps, action, row.Steps.Source, ir.Procedure)
		if !follows || i+1 == len(actions) || actions[i+1].Number == action.Number {
			continue
		}
		due := func(result step.Item) bool { return result.Number > 0 && result.Number < actions[i+1].Number }
		for _, result := range results {
			if due(result) {
				steps = c.item(steps, result, row.Expected.Source, ir.Expected)
			}
		}
		results = slices.DeleteFunc(slices.Clone(results), due)
	}
	for _, result := range results {
		steps = c.item(steps, result, row.Expected.Source, ir.Expected)
	}
	return steps
}

// numbersOf lists the numbers as they are written, so with any that is repeated.
func numbersOf(items []step.Item) (numbers []int) {
	for _, item := range items {
		if item.Numbered {
			numbers = append(numbers, item.Number)
		}
	}
	return numbers
}

func (c *compiler) itemsOf(cell sheet.Cell) []step.Item {
	items, known := c.items[cell.Text]
	if !known {
		items = step.Items(cell.Text)
		c.items[cell.Text] = items
	}
	return items
}

func (c *compiler) cells(steps []ir.Step, cells []sheet.Cell, section ir.Section) []ir.Step {
	for _, cell := range cells {
		for _, item := range c.itemsOf(cell) {
			steps = c.item(steps, item, cell.Source, section)
		}
	}
	return steps
}

func (c *compiler) item(steps []ir.Step, item step.Item, source *ir.Source, section ir.Section) []ir.Step {
	if item.Unclear {
		return append(steps, unknown("it is unclear where a step's number ends and a value begins: put each step on a line, with a space after its number", item.Written, source, section))
	}
	if item.Text == "" || item.Text == "(-)" {
		return steps
	}
	key := reading{item.Text, section}
	r, known := c.readings[key]
	if !known {
		r = c.read(item.Text, section)
		c.readings[key] = r
	}
	for _, s := range r.Steps {
		steps = append(steps, ir.Step{Op: s.Op, Meta: ir.Meta{OriginalText: item.Written, Source: source, Section: section, Notes: r.Notes}})
	}
	return steps
}

func unknown(reason, text string, source *ir.Source, section ir.Section) ir.Step {
	return ir.Step{Op: &ir.Op{Type: ir.Unknown}, Meta: ir.Meta{OriginalText: text, Source: source, Section: section, Notes: &ir.Notes{Reason: reason}}}
}

// Number gives each step of a case its ID, and a nested one its parent's place.
// The case gets its own copy of any Op that holds steps.
func Number(c *ir.Case) {
	id := 0
	visit := func(s *ir.Step) {
		id++
		if s.ID = id; s.Type != ir.Control {
			return
		}
		own := *s.Op
		for _, nested := range []*[]ir.Step{&own.Then, &own.Else, &own.Body} {
			*nested = slices.Clone(*nested)
			for i := range *nested {
				notes := (*nested)[i].Meta.Notes
				(*nested)[i].Meta = s.Meta
				(*nested)[i].Meta.Notes = notes
			}
		}
		s.Op = &own
	}
	ir.Walk(c.Steps, visit)
	ir.Walk(c.Cleanup, visit)
}
