package ontology

import (
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/plan/compile"
)

// Warn marks each step that lacks a precondition, and changes nothing but Notes.
func (o *Ontology) Warn(doc *ir.Document) { o.check(doc, false) }

// Fix inserts the steps that are missing. Where one might undo what a case has
// chosen, or a macro has done, it does as Warn does.
func (o *Ontology) Fix(doc *ir.Document) { o.check(doc, true) }

// A checker goes through the cases of one document.
type checker struct {
	*Ontology
	fixes bool
	notes map[finding]*ir.Notes // so that steps go on sharing theirs
	exits facts                 // wherever the case may stop, which is where its cleanup starts
}

// A finding is a rule that is not known to be met, at a step with some notes.
type finding struct {
	notes *ir.Notes
	rule  *rule
	fact  fact
}

func (o *Ontology) check(doc *ir.Document, fixes bool) {
	if len(o.rules) == 0 {
		return
	}
	k := checker{o, fixes, map[finding]*ir.Notes{}, make(facts, len(o.needs))}
	f := make(facts, len(o.needs))
	for i := range doc.Cases {
		for j := range f {
			f[j], k.exits[j] = fact{status: unset}, fact{}
		}
		c := &doc.Cases[i]
		steps, changed := k.steps(f, c.Steps)
		f.join(k.exits)
		cleanup, cleanupChanged := k.steps(f, c.Cleanup)
		if c.Steps, c.Cleanup = steps, cleanup; fixes && (changed || cleanupChanged) {
			c.Steps, c.Cleanup = slices.Clone(steps), slices.Clone(cleanup)
			compile.Number(c)
		}
	}
}

// steps follows a list from f, and returns it, or a copy with the changes.
func (k *checker) steps(f facts, steps []ir.Step) (out []ir.Step, changed bool) {
	for i, s := range steps {
		var missing []ir.Step
		switch {
		case s.Type == ir.Control:
			s.Op = k.control(f, s.Op)
		case s.Verb == ir.Set && s.Base == nil:
			missing, s.Meta.Notes = k.applyRules(f, &s)
			k.follow(f, s.Op)
		case s.Type == ir.Check:
			k.exits.join(f)
			k.follow(f, s.Op)
		default:
			if k.follow(f, s.Op); s.Type == ir.MacroCall || s.Type == ir.Unknown {
				k.exits.join(f)
			}
		}
		if differs := missing != nil || s.Op != steps[i].Op || s.Meta.Notes != steps[i].Meta.Notes; differs && !changed {
			out, changed = append(make([]ir.Step, 0, len(steps)+len(missing)), steps[:i]...), true
		}
		if changed {
			out = append(append(out, missing...), s)
		}
	}
	if !changed {
		return steps, false
	}
	return out, true
}

// control follows a branch or a loop, and returns it, or a copy with the changes.
func (k *checker) control(f facts, op *ir.Op) *ir.Op {
	own, other := *op, slices.Clone(f)
	var changed, elseChanged bool
	if op.Verb == ir.If {
		k.assume(f, op.Condition, true)
		k.assume(other, op.Condition, false)
		own.Then, changed = k.steps(f, op.Then)
		own.Else, elseChanged = k.steps(other, op.Else)
		f.join(other)
	} else {
		if op.Count > 1 { // later rounds start where the first one ends
			k.followAll(other, op.Body)
			f.join(other)
		}
		own.Body, changed = k.steps(f, op.Body)
	}
	if changed || elseChanged {
		return new(own)
	}
	return op
}

// applyRules returns the steps to insert before a set, and the set's notes.
func (k *checker) applyRules(f facts, s *ir.Step) (missing []ir.Step, notes *ir.Notes) {
	notes = s.Meta.Notes
	for _, r := range k.rules {
		if f[r.need].status == held || !r.when.isEnteredBy(s.Op) {
			continue
		}
		if k.fixes {
			trial := slices.Clone(f)
			more, obstacle := k.insertSets(trial, missing, r, s.Meta)
			if obstacle == nil {
				missing = more
				copy(f, trial)
				continue
			}
			if obstacle != r {
				notes = k.notesWith(finding{notes, obstacle, f[obstacle.need]})
			}
		}
		notes = k.notesWith(finding{notes, r, f[r.need]})
	}
	return missing, notes
}

// insertSets appends the set that meets r, behind those that it needs itself, or
// returns the rule that no set may meet.
func (k *checker) insertSets(f facts, steps []ir.Step, r *rule, at ir.Meta) (_ []ir.Step, obstacle *rule) {
	set := r.requires.set
	if set == nil || f[r.need].status&(opposed|unknown) != 0 {
		return nil, r
	}
	for _, deeper := range k.rules {
		if f[deeper.need].status != held && deeper.when.isEnteredBy(set) {
			if steps, obstacle = k.insertSets(f, steps, deeper, at); obstacle != nil {
				return nil, obstacle
			}
		}
	}
	k.follow(f, set)
	at.OriginalText, at.Notes = r.requires.setText, r.inserted
	return append(steps, ir.Step{Op: set, Meta: at}), nil
}

// notesWith returns a finding's notes with the finding added.
func (k *checker) notesWith(found finding) *ir.Notes {
	notes := k.notes[found]
	if notes != nil {
		return notes
	}
	if notes = new(ir.Notes); found.notes != nil {
		*notes = *found.notes
	}
	ending, isWarning := found.fact.explanation()
	list := &notes.Assumptions
	if isWarning {
		list = &notes.Warnings
	}
	if text := found.rule.sentence + ending; !slices.Contains(*list, text) {
		*list = append(slices.Clip(*list), text)
	}
	k.notes[found] = notes
	return notes
}
