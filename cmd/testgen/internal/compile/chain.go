package compile

import (
	"cmp"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/step"
)

func (c *compiler) preconditions(steps []ir.Step, i int) []ir.Step {
	for _, cell := range c.cases[i].Preconditions {
		for _, item := range c.itemsOf(cell) {
			ref, known := c.references[item.Text]
			if !known {
				ref = c.reference(item.Text)
				c.references[item.Text] = ref
			}
			for _, id := range ref.ids {
				steps = c.chain(steps, i, c.byID[id], item, cell.Source)
			}
			item.Text = ref.rest
			steps = c.item(steps, item, cell.Source, ir.Precondition)
		}
	}
	return steps
}

// chain appends the preconditions and steps of the case that case i names.
func (c *compiler) chain(steps []ir.Step, i int, candidates []int, item step.Item, source *ir.Source) []ir.Step {
	fail := func(reason string) []ir.Step {
		return append(steps, unknown(reason, item.Written, source, ir.Precondition))
	}
	if candidates = c.nearest(i, candidates); len(candidates) > 1 {
		return fail(fmt.Sprintf("%d cases have the ID %s", len(candidates), c.cases[candidates[0]].ID))
	}
	named := candidates[0]
	body, begun := c.bodies[named]
	switch {
	case named == i:
		return fail("the case names itself as its precondition")
	case begun && body == nil:
		return fail(fmt.Sprintf("the preconditions go in a cycle: %s needs %s, which leads back to it", c.cases[i].ID, c.cases[named].ID))
	case !begun:
		body = c.body(named)
	}
	if len(steps)+len(body) > maxCaseSteps || c.expanded > maxDocumentSteps {
		return fail(fmt.Sprintf("with the cases that it names, the case has over %d steps", maxCaseSteps))
	}
	return append(steps, body...)
}

// nearest narrows the cases of one ID to those that case i may mean: not retired, in its file, on its sheet.
func (c *compiler) nearest(i int, candidates []int) []int {
	if len(candidates) == 1 {
		return candidates
	}
	here := c.cases[i].Source
	for _, isFar := range []func(int) bool{
		func(j int) bool { return c.cases[j].Skip == "retired" },
		func(j int) bool { return c.cases[j].Source.File != here.File },
		func(j int) bool { return c.cases[j].Source.Sheet != here.Sheet },
	} {
		if near := slices.DeleteFunc(slices.Clone(candidates), isFar); len(near) > 0 {
			candidates = near
		}
	}
	return candidates
}

func (c *compiler) body(i int) []ir.Step {
	c.bodies[i] = nil
	steps := prose(c.preconditions([]ir.Step{}, i), c.cases[i].Prose)
	for _, row := range c.cases[i].Rows {
		for _, item := range c.itemsOf(row.Steps) {
			steps = c.item(steps, item, row.Steps.Source, ir.Procedure)
		}
	}
	for j := range steps {
		steps[j].Meta.Via = cmp.Or(steps[j].Meta.Via, c.cases[i].ID)
	}
	c.bodies[i], c.expanded = steps, c.expanded+len(steps)
	return steps
}
