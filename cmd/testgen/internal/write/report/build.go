package report

import (
	"encoding/binary"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
)

// A Script is the cases as one target got them. The scripts of a conversion
// differ only in the steps that were made Unknown.
type Script struct {
	Target  string
	Doc     *ir.Document
	Preview func([]ir.Step) string
}

type builder struct {
	scripts  []Script
	readings map[readingKey]*Reading
	versions []ir.Step // of one step, a script each
}

type readingKey struct {
	op      *ir.Op
	notes   *ir.Notes
	text    string
	section ir.Section
	ids     string // in each script, since a target's code may quote its own
}

// New makes the report of one or more scripts.
func New(sheets []string, notices []Notice, missing []Gap, scripts []Script) *Report {
	doc := scripts[0].Doc
	r := &Report{Cases: make([]Case, len(doc.Cases)), Summary: Summary{
		Version: Version, Sheets: orEmpty(sheets), Notices: orEmpty(notices), Skipped: orEmpty(doc.Skipped), Missing: orEmpty(missing),
		Totals: Totals{Cases: len(doc.Cases), Skipped: len(doc.Skipped)},
	}}
	for _, s := range scripts {
		r.Targets = append(r.Targets, s.Target)
	}
	b := builder{scripts, map[readingKey]*Reading{}, make([]ir.Step, len(scripts))}
	for i, c := range doc.Cases {
		steps := make([]Step, len(c.Steps)+len(c.Cleanup))
		for j := range steps {
			steps[j] = b.step(i, j)
			r.Totals.add(steps[j].Reading)
		}
		runnable := !slices.ContainsFunc(steps, func(s Step) bool { return s.Unconverted })
		if r.Cases[i] = (Case{Heading{c.ID, c.Title, c.Requirement, c.Variant, c.Source, runnable}, steps}); runnable {
			r.Totals.Runnable++
		}
	}
	r.Requirements = requirements(r.Cases)
	return r
}

// step returns the jth of case i, from a target that can express it if there is one.
func (b builder) step(i, j int) Step {
	var ids []byte
	for k, script := range b.scripts {
		if c := &script.Doc.Cases[i]; j < len(c.Steps) {
			b.versions[k] = c.Steps[j]
		} else {
			b.versions[k] = c.Cleanup[j-len(c.Steps)]
		}
		ids = binary.AppendVarint(ids, int64(b.versions[k].ID))
	}
	s := b.versions[max(0, slices.IndexFunc(b.versions, func(s ir.Step) bool { return s.Type != ir.Unknown }))]
	key := readingKey{s.Op, s.Meta.Notes, s.Meta.OriginalText, s.Meta.Section, string(ids)}
	if b.readings[key] == nil {
		b.readings[key] = b.reading(s)
	}
	place := Place{ID: b.versions[0].ID, Via: s.Meta.Via}
	if source := s.Meta.Source; source != nil {
		place.Cell = source.String()
	}
	return Step{place, b.readings[key]}
}

func (b builder) reading(s ir.Step) *Reading {
	r := &Reading{Section: s.Meta.Section, Text: s.Meta.OriginalText, IR: s.Op}
	ir.Walk([]ir.Step{s}, r.gather)
	for k, version := range b.versions {
		code := Code{Target: b.scripts[k].Target}
		if version.Type != ir.Unknown {
			code.Text = strings.TrimRight(b.scripts[k].Preview([]ir.Step{version}), "\n")
		} else if notes := version.Meta.Notes; notes != nil && notes.Reason != r.Reason {
			r.Unconverted, code.Refused = true, notes.Reason
		}
		r.Code = append(r.Code, code)
	}
	r.Attention = r.Unconverted || r.Review || r.Inserted || len(r.Warnings) > 0
	return r
}

// gather adds a step's notes to r's.
func (r *Reading) gather(s *ir.Step) {
	r.Unconverted = r.Unconverted || s.Type == ir.Unknown
	n := s.Meta.Notes
	if n == nil {
		return
	}
	if r.Reason == "" {
		r.Reason, r.Refusal, r.Words, r.Phrase = n.Reason, n.Code, n.Words, n.Phrase
	}
	r.Candidates, r.Matches = union(r.Candidates, n.Candidates), union(r.Matches, n.Matches)
	r.Assumptions, r.Warnings = union(r.Assumptions, n.Assumptions), union(r.Warnings, n.Warnings)
	r.Chosen = union(r.Chosen, n.Chosen)
	r.Inserted, r.Review = r.Inserted || n.Inserted, r.Review || n.Review
}

func (t *Totals) add(r *Reading) {
	count := func(total *int, is bool) {
		if is {
			*total++
		}
	}
	t.Steps++
	count(&t.Converted, !r.Unconverted)
	count(&t.Unconverted, r.Unconverted)
	count(&t.Warnings, len(r.Warnings) > 0)
	count(&t.Review, r.Review)
	count(&t.Inserted, r.Inserted)
	count(&t.Attention, r.Attention)
}

func union[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
