package compile

import (
	"fmt"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/ir"
)

// For returns doc with each step that a target refuses made Unknown. It shares
// the cases that have none.
func For(doc *ir.Document, refuses func(*ir.Op) error) *ir.Document {
	verdicts := map[*ir.Op]error{}
	refusal := func(s ir.Step) (err error) {
		ir.Walk([]ir.Step{s}, func(inner *ir.Step) {
			verdict, known := verdicts[inner.Op]
			if !known && inner.Type != ir.Unknown {
				verdict = refuses(inner.Op)
				verdicts[inner.Op] = verdict
			}
			if err == nil {
				err = verdict
			}
		})
		return err
	}
	own := *doc
	own.Cases = slices.Clone(doc.Cases)
	for i := range own.Cases {
		c, changed := &own.Cases[i], false
		for _, steps := range []*[]ir.Step{&c.Steps, &c.Cleanup} {
			for j, s := range *steps {
				err := refusal(s)
				if err != nil && !changed {
					c.Steps, c.Cleanup, changed = slices.Clone(c.Steps), slices.Clone(c.Cleanup), true
				}
				if err != nil {
					(*steps)[j].Op, (*steps)[j].Meta.Notes = &ir.Op{Type: ir.Unknown}, &ir.Notes{Reason: err.Error()}
				}
			}
		}
		if changed {
			Number(c)
		}
	}
	return &own
}

// A Diagnostic is one line for standard error.
type Diagnostic struct {
	Source      ir.Source
	Text        string
	Unconverted bool // or else it is a warning
}

// String is in a compiler's form: file:sheet!cell: text.
func (d Diagnostic) String() string {
	if !d.Unconverted {
		return fmt.Sprintf("%s: warning: %s", d.Source, d.Text)
	}
	return fmt.Sprintf("%s: %s", d.Source, d.Text)
}

// Diagnose visits each unconverted step and each warning, as often as it runs.
func Diagnose(doc *ir.Document, visit func(Diagnostic)) {
	tell := func(s *ir.Step) {
		notes := s.Meta.Notes
		if notes == nil || s.Meta.Source == nil {
			return
		}
		for _, warning := range notes.Warnings {
			visit(Diagnostic{Source: *s.Meta.Source, Text: warning})
		}
		if s.Type == ir.Unknown {
			visit(Diagnostic{*s.Meta.Source, Explain(s.Meta.OriginalText, notes), true})
		}
	}
	for _, c := range doc.Cases {
		ir.Walk(c.Steps, tell)
		ir.Walk(c.Cleanup, tell)
	}
}

// Explain says why a text is not converted, and what it may have meant.
func Explain(text string, notes *ir.Notes) string {
	const shownRunes, shownCandidates = 60, 3
	reason := notes.Reason
	if shown := chat.Excerpt(text, shownRunes); shown != "" {
		reason += ", in “" + shown + "”"
	}
	if n := min(len(notes.Candidates), shownCandidates); n > 0 {
		reason += "; did you mean " + strings.Join(notes.Candidates[:n], " or ") + "?"
	}
	return reason
}
