package script

import (
	"cmp"
	"slices"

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
		p.Comment("Not converted: " + c.ID + " (" + Sheet(c.Source) + "): " + c.Reason)
	}
}

// Introduce prints what a case is and where it comes from.
func (p *Printer) Introduce(c *ir.Case) {
	if c.Title != "" {
		p.Comment(c.Label() + ": " + c.Title)
	} else if c.ID != "" {
		p.Comment(c.Label())
	}
	if c.Requirement != "" {
		p.Comment("Requirement: " + c.Requirement)
	}
	if source := Sheet(c.Source); source != "" {
		p.Comment("Source: " + source)
	}
}

// Sheet names a place without its cell, which would change with every row that is
// inserted above it.
func Sheet(s ir.Source) string {
	if s.Sheet == "" {
		return s.File
	}
	return s.File + ":" + s.Sheet
}

// Describe prints the comments that stand before a step, leaving out what the
// step before it has said.
func (p *Printer) Describe(s *ir.Step) {
	m, last := s.Meta, p.last
	if m.Section == "" { // a nested step that has no place of its own
		m.Section, m.Via = last.Section, last.Via
	}
	if p.last = m; p.Bare {
		return
	}
	moved := m.Section != last.Section || m.Via != last.Via
	if moved {
		p.heading(m)
	}
	if s.Verb == ir.Together { // the steps of its tracks have the comments
		p.RepeatText()
		ir.Walk(slices.Concat(s.Tracks...), func(inner *ir.Step) {
			if inner.Meta.Notes == m.Notes {
				m.Notes = nil
			}
		})
	}
	repeated := !moved && m.OriginalText == last.OriginalText && sameSource(m.Source, last.Source)
	switch {
	case repeated || s.Type == ir.Unknown || s.Verb == ir.Together:
	case p.Announce != nil:
		p.Announce(m.OriginalText, s.ID)
	case m.OriginalText != "":
		p.Comment(m.OriginalText)
	}
	if m.Notes != nil && (!repeated || m.Notes != last.Notes) {
		p.notes(m.Notes)
	}
}

// RepeatText has the next step's text printed, even if the last step had the same.
func (p *Printer) RepeatText() { p.last.OriginalText = "" }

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
	for _, chosen := range n.Chosen {
		p.Comment("CHOSEN: " + chosen)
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
