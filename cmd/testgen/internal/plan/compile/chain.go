package compile

import (
	"cmp"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/step"
)

func (o *outliner) preconditions(lines []Line, i int) []Line {
	for _, cell := range o.cases[i].Preconditions {
		for _, item := range o.itemsOf(cell) {
			ref, known := o.references[item.Text]
			if !known {
				ref = o.reference(item.Text)
				o.references[item.Text] = ref
			}
			for _, id := range ref.ids {
				lines = o.chain(lines, i, o.byID[id], item, cell.Source)
			}
			item.Text = ref.rest
			lines = o.item(lines, item, cell.Source, ir.Precondition)
		}
	}
	return lines
}

// chain appends the preconditions and steps of the case that case i names.
func (o *outliner) chain(lines []Line, i int, candidates []int, item step.Item, source *ir.Source) []Line {
	fail := func(reason string) []Line {
		return append(lines, faulty(refusal.Misplaced, reason, item.Written, source, ir.Precondition))
	}
	if candidates = o.nearest(i, candidates); len(candidates) > 1 {
		return fail(fmt.Sprintf("%d cases have the ID %s", len(candidates), o.cases[candidates[0]].ID))
	}
	named := candidates[0]
	body, begun := o.bodies[named]
	switch {
	case named == i:
		return fail("the case names itself as its precondition")
	case begun && body == nil:
		return fail(fmt.Sprintf("the preconditions go in a cycle: %s needs %s, which leads back to it", o.cases[i].ID, o.cases[named].ID))
	case !begun:
		body = o.body(named)
	}
	if len(lines)+len(body) > maxCaseSteps || o.expanded > maxDocumentSteps {
		return fail(fmt.Sprintf("with the cases that it names, the case has over %d steps", maxCaseSteps))
	}
	return append(lines, body...)
}

// nearest narrows the cases of one ID to those that case i may mean: not retired, in its file, on its sheet.
func (o *outliner) nearest(i int, candidates []int) []int {
	if len(candidates) == 1 {
		return candidates
	}
	here := o.cases[i].Source
	for _, isFar := range []func(int) bool{
		func(j int) bool { return o.cases[j].Skip == "retired" },
		func(j int) bool { return o.cases[j].Source.File != here.File },
		func(j int) bool { return o.cases[j].Source.Sheet != here.Sheet },
	} {
		if near := slices.DeleteFunc(slices.Clone(candidates), isFar); len(near) > 0 {
			candidates = near
		}
	}
	return candidates
}

func (o *outliner) body(i int) []Line {
	o.bodies[i] = nil
	lines := prose(o.preconditions([]Line{}, i), o.cases[i].Prose)
	for _, row := range o.cases[i].Rows {
		lines = o.actions(lines, row)
	}
	for j := range lines {
		lines[j].Via = cmp.Or(lines[j].Via, o.cases[i].ID)
	}
	o.bodies[i], o.expanded = lines, o.expanded+len(lines)
	return lines
}
