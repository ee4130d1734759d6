package project

import (
	"iter"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/plan/compile"
)

// MarkManual saves that a person must do some steps, so that their cases are skipped.
func (p *Project) MarkManual(texts ...string) error {
	err := p.approved.MarkManual(texts...)
	p.learnApprovals() // saving brings in what others have saved
	return err
}

// skipManual moves each case that has a manual step to the Skipped.
func (p *Project) skipManual(o *compile.Outline) {
	isManual := make([]bool, len(o.Texts))
	for i, text := range o.Texts {
		isManual[i] = p.approved.IsManual(text.Text)
	}
	o.Cases = slices.DeleteFunc(o.Cases, func(c compile.Case) bool {
		for line := range linesOf(c) {
			if isManual[line.Text] {
				o.Skipped = append(o.Skipped, ir.Skipped{ID: c.ID, Reason: "manual", Source: c.Source, Requirement: c.Requirement})
				return true
			}
		}
		return false
	})
}

// textsInUse reports for each text whether a case that is not skipped has it.
func textsInUse(o *compile.Outline) []bool {
	inUse := make([]bool, len(o.Texts))
	for _, c := range o.Cases {
		for line := range linesOf(c) {
			inUse[line.Text] = true
		}
	}
	return inUse
}

// linesOf visits those that have a text, the clean-up's last.
func linesOf(c compile.Case) iter.Seq[compile.Line] {
	return func(yield func(compile.Line) bool) {
		for _, lines := range [][]compile.Line{c.Lines, c.Cleanup} {
			for _, line := range lines {
				if line.Fault == nil && !yield(line) {
					return
				}
			}
		}
	}
}
