package compile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/step"
)

// referenceWords may stand beside a case's ID in a precondition.
const referenceWords = `run execute perform after test case testcase tc is has been was done completed executed performed passed and then &&
	수행 실행 완료 후 상태 선행 통과 진행 이후 및 케이스 테스트 시험 수행한다 실행한다 완료된 수행된 수행한 완료한 수행완료 수행후 완료후`

func idKey(id string) string { return strings.ToLower(strings.TrimSpace(id)) }

// named returns the IDs of the cases that a text names, if it says no more.
func (c *compiler) named(text string) (ids []string) {
	if whole := idKey(strings.Trim(text, "()[]. ")); c.byID[whole] != nil {
		return []string{whole}
	}
	for word := range strings.FieldsFuncSeq(idKey(text), func(r rune) bool { return strings.ContainsRune(" \n,()[]", r) }) {
		id := strings.TrimRight(word, ".을를이가")
		switch {
		case c.byID[id] != nil:
			ids = append(ids, id)
		case !slices.Contains(strings.Fields(referenceWords), strings.TrimSuffix(word, ".")):
			return nil
		}
	}
	return ids
}

func (c *compiler) preconditions(steps []ir.Step, i int) []ir.Step {
	for _, cell := range c.cases[i].Preconditions {
		for _, item := range c.itemsOf(cell) {
			ids, known := c.references[item.Text]
			if !known {
				ids = c.named(item.Text)
				c.references[item.Text] = ids
			}
			if ids == nil {
				steps = c.item(steps, item, cell.Source, ir.Precondition)
			}
			for _, id := range ids {
				steps = c.chain(steps, i, c.byID[id], item, cell.Source)
			}
		}
	}
	return steps
}

// chain appends the preconditions and steps of the case that case i names.
func (c *compiler) chain(steps []ir.Step, i int, candidates []int, item step.Item, source *ir.Source) []ir.Step {
	fail := func(reason string) []ir.Step {
		return append(steps, unknown(reason, item.Written, source, ir.Precondition))
	}
	if len(candidates) > 1 { // one on the same sheet is the one meant
		here := c.cases[i].Source
		near := slices.DeleteFunc(slices.Clone(candidates), func(j int) bool {
			return c.cases[j].Source.File != here.File || c.cases[j].Source.Sheet != here.Sheet || c.cases[j].Skip == "retired"
		})
		if len(near) != 1 {
			return fail(fmt.Sprintf("%d cases have the ID %s", len(candidates), c.cases[candidates[0]].ID))
		}
		candidates = near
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

func (c *compiler) body(i int) []ir.Step {
	c.bodies[i] = nil
	steps := c.preconditions([]ir.Step{}, i)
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
