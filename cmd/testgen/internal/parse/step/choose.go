package step

import (
	"cmp"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// An attempt is a derivation, and what became of it in the binder.
type attempt struct {
	*grammar.Match
	reading bind.Reading
	fault   *refusal.Refusal // with its span in the sentence
}

func (r *Reader) try(s *grammar.Sentence, section ir.Section, d *grammar.Match) (a attempt) {
	inSentence := func(span notation.Span) refusal.Span {
		origin := d.Origin(span)
		return refusal.Span{Start: s.Words[origin.Start].Start, End: s.Words[origin.End-1].End}
	}
	a.Match = d
	node, fault := notation.Parse(d.Text)
	if fault == nil {
		a.reading, fault = r.Bind(node, section, func(span notation.Span) string { return strings.Trim(inSentence(span).Of(s.Text), `"`) })
	}
	if a.fault = fault; fault != nil {
		fault.Span = inSentence(fault.Span)
	}
	return a
}

// choose accepts the one meaning of all the derivations that bind.
func (r *Reader) choose(s *grammar.Sentence, section ir.Section, derivations []*grammar.Match) Account {
	var bound, failed []attempt
	for _, d := range derivations {
		if a := r.try(s, section, d); a.fault == nil {
			bound = append(bound, a)
		} else {
			failed = append(failed, a)
		}
	}
	if bound == nil {
		a := slices.MaxFunc(failed, byLikelihood)
		return Account{Reading: r.refused(a.fault, s.Text), Sentence: s, Derivation: a.Match}
	}
	if len(bound) > 1 {
		bound = withLongestLabel(s, bound)
		first := r.meaning(bound[0].reading, section)
		for _, other := range bound[1:] {
			if second := r.meaning(other.reading, section); second != first {
				fault := refusal.New(refusal.Ambiguous, refusal.Span{End: len(s.Text)}, "it may mean “%s” or “%s”: write one of them", first, second)
				return Account{Reading: bind.Refused(fault, s.Text), Sentence: s, Derivation: bound[0].Match}
			}
		}
	}
	return Account{Reading: bound[0].reading, Sentence: s, Derivation: bound[0].Match}
}

// meaning returns the notation of a reading. Sets side by side and sets in order mean the same.
func (r *Reader) meaning(reading bind.Reading, section ir.Section) string {
	steps := slices.Clone(reading.Steps)
	for i, step := range steps {
		steps[i].Follows = step.Follows || step.Verb == ir.Set
	}
	return r.Notation(steps, section)
}

// withLongestLabel lets a label win over any other reading of its words, if it has
// several or is typed in capitals: "not charging", STOP.
func withLongestLabel(s *grammar.Sentence, all []attempt) []attempt {
	weight := func(a attempt) (n int) {
		for _, m := range a.All() {
			if m.Kind == "label" {
				text := s.Slice(m.Start, m.End)
				n += 2 * strings.Count(text, " ")
				if len(text) > 1 && text == strings.ToUpper(text) && text != strings.ToLower(text) {
					n++
				}
			}
		}
		return n
	}
	most := weight(slices.MaxFunc(all, func(a, b attempt) int { return weight(a) - weight(b) }))
	return slices.DeleteFunc(all, func(a attempt) bool { return weight(a) < most })
}

// byProgress has the codes in the order in which the binder gets to them.
var byProgress = []refusal.Code{
	refusal.Uncovered, refusal.UnknownMacro, refusal.UnknownSignal, refusal.UnknownValue, refusal.Misplaced, refusal.SeveralSignals,
	refusal.Unclear, refusal.BadCall, refusal.Incomplete, refusal.BadValue,
}

// byLikelihood orders failed derivations by how well they show what was meant: the
// more words they take for signals the better, and then the further they got.
func byLikelihood(a, b attempt) int {
	return cmp.Or(
		cmp.Compare(wordsOf(a.Match, "signal"), wordsOf(b.Match, "signal")),
		cmp.Compare(wordsOf(b.Match, guessedKind), wordsOf(a.Match, guessedKind)),
		cmp.Compare(slices.Index(byProgress, a.fault.Code), slices.Index(byProgress, b.fault.Code)))
}

func wordsOf(d *grammar.Match, kind string) (n int) {
	for _, m := range d.All() {
		if m.Kind == kind {
			n += m.End - m.Start
		}
	}
	return n
}
