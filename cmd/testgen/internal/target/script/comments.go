package script

import (
	"cmp"
	"fmt"

	"daehwa/cmd/testgen/internal/ir"
)

var headings = map[ir.Section]string{
	ir.Initial:      "Initial",
	ir.Precondition: "Precondition",
	ir.Procedure:    "Steps",
	ir.Expected:     "Expected",
	ir.Cleanup:      "Cleanup",
}

// Skipped lists the cases that were not converted.
func (p *Printer) Skipped(cases []ir.Skipped) {
	for _, c := range cases {
		p.Comment("Not converted: " + c.ID + " (" + c.Source.String() + "): " + c.Reason)
	}
}

// Introduce prints what a case is and where it comes from.
func (p *Printer) Introduce(c *ir.Case) {
	if c.Title != "" {
		p.Comment(c.ID + ": " + c.Title)
	} else if c.ID != "" {
		p.Comment(c.ID)
	}
	if c.Requirement != "" {
		p.Comment("Requirement: " + c.Requirement)
	}
	if source := c.Source.String(); source != "" {
		p.Comment("Source: " + source)
	}
}

// Describe prints the comments that stand before a step, leaving out what the
// step before it has said.
func (p *Printer) Describe(s *ir.Step) {
	if p.Bare {
		return
	}
	m, last := s.Meta, p.last
	if m.Section == "" { // a nested step that has no place of its own
		m.Section, m.Via = last.Section, last.Via
	}
	p.last = m
	moved := m.Section != last.Section || m.Via != last.Via
	if moved {
		p.heading(m)
	}
	repeated := !moved && m.OriginalText == last.OriginalText && sameSource(m.Source, last.Source)
	if !repeated && m.OriginalText != "" && s.Type != ir.Unknown {
		p.Comment(m.OriginalText)
	}
	if m.Notes != nil && (!repeated || m.Notes != last.Notes) {
		p.notes(m.Notes)
	}
}

func (p *Printer) heading(m ir.Meta) {
	if !p.fresh {
		p.Blank()
	}
	title := cmp.Or(headings[m.Section], string(m.Section))
	if m.Via != "" {
		title += ", via " + m.Via
	}
	p.Comment("--- " + title + " ---")
}

func (p *Printer) notes(n *ir.Notes) {
	if n.Inserted {
		p.Comment("INSERTED: a missing precondition, which is not in the sheet")
	}
	if n.Review {
		p.Comment("REVIEW: a model converted this step; approve it with testgen review")
	}
	for _, warning := range n.Warnings {
		p.Comment("WARNING: " + warning)
	}
}

func sameSource(a, b *ir.Source) bool {
	return a == b || a != nil && b != nil && *a == *b
}

// Fixme returns the comment that stands for an Unknown step, and its reason.
// Neither is escaped.
func Fixme(s *ir.Step) (mark, reason string) {
	if s.Meta.Notes != nil && s.Meta.Reason != "" {
		reason = "Reason: " + s.Meta.Reason
	}
	return `FIXME: Conversion Failed - "` + s.Meta.OriginalText + `"`, reason
}

// Unfinished says why a case must not pass, or returns "".
func Unfinished(c *ir.Case) string {
	var first *ir.Step
	count := 0
	for _, steps := range [][]ir.Step{c.Steps, c.Cleanup} {
		ir.Walk(steps, func(s *ir.Step) {
			if s.Type == ir.Unknown {
				first = cmp.Or(first, s)
				count++
			}
		})
	}
	switch {
	case count > 1:
		return fmt.Sprintf("%d steps were not converted; see the FIXME comments", count)
	case count == 0 && len(c.Steps) == 0:
		return "the case has no steps"
	case count == 0:
		return ""
	case first.Meta.OriginalText == "" && first.Meta.Notes != nil && first.Meta.Reason != "":
		return first.Meta.Reason
	}
	return "not converted: " + first.Meta.OriginalText
}
