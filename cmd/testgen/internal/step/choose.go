package step

import (
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/retrieve"
)

// maxRivals is how many signals a value may choose between.
const maxRivals = 16

const approvedMatch = "approved"

// choose reads the other words for the phrase's signal. Where the phrase fits
// several, its value may leave only one: "운전석 도어가 잠긴다".
func (r *reader) choose(result retrieve.Result, before, behind tokens) (chosen *frame, err error) {
	if result.Best == nil && (before.traits()|behind.traits())&requests != 0 {
		result.Fits = slices.DeleteFunc(slices.Clone(result.Fits), func(f retrieve.Fit) bool { return !f.Concepts["request"] })
	}
	if result.Best != nil {
		var f *frame
		if f, err = r.predicate(result.Best.Entry, before, behind, nil); err == nil && result.How != "" && result.How != approvedMatch {
			err = f.misreads(*result.Best, result.Said)
		}
		if err == nil {
			f.said = result
			return r.unlessRequested(f, before, behind)
		}
	}
	if len(result.Fits) > maxRivals {
		return nil, err
	}
	var fit retrieve.Fit
	for _, rival := range result.Fits {
		f, failure := r.predicate(rival.Entry, before, behind, nil)
		if failure != nil || f.misreads(rival, result.Said) != nil {
			continue
		}
		explained := f.explains(rival)
		switch {
		case !explained && (result.Best != nil || rival.IsAboutIt()):
		case chosen != nil, !explained && !f.byLabel:
			return nil, err
		default:
			chosen, fit = f, rival
		}
	}
	if chosen == nil {
		return nil, err
	}
	for _, rival := range result.Fits {
		setsAStatus := r.section != ir.Expected && rival.IsInput() && !fit.IsInput() && (result.Best == nil || rival.Entry != result.Best.Entry)
		if rival.Entry != fit.Entry && (fit.Twin(rival) && rival.Unit == fit.Unit || setsAStatus) {
			return nil, err
		}
	}
	chosen.said = result
	chosen.said.How = "the only signal with every word and that value"
	return chosen, nil
}

// unlessRequested refuses to set a status where the words ask for a request just
// as well: "open the trunk", with TrunkSta and TrunkOpenReq.
func (r *reader) unlessRequested(f *frame, before, behind tokens) (*frame, error) {
	if isCheck, _ := r.checks(f); isCheck || f.signal.IsInput() || f.said.Said["status"] || f.said.How == "description" {
		return f, nil
	}
	for _, rival := range f.said.Fits[:min(len(f.said.Fits), maxRivals)] {
		if other, err := r.predicate(rival.Entry, before, behind, nil); err == nil && rival.IsInput() && other.explains(rival) {
			return nil, nil
		}
	}
	return f, nil
}

// misreads says why a value cannot be trusted with a signal that only a phrase gives.
func (f *frame) misreads(fit retrieve.Fit, said glossary.Set) error {
	s := f.signal
	isUntyped := s.Range == nil && s.Unit == "" && len(s.Labels) == 0
	saysOtherQuantity := said["position"] && !s.Concepts["position"]
	switch {
	case fit.Inverts(), f.byDefault && fit.LacksAnOpposite():
		return fmt.Errorf("%s may mean the opposite of what is said: name it, and give its value", s.Name)
	case f.byDefault && isUntyped && s.IsQuantity():
		return fmt.Errorf("%s is a quantity: give it a number", s.Name)
	case fit.LacksAQuantity() && (isUntyped && f.stated == nil || saysOtherQuantity):
		return fmt.Errorf("it does not say the quantity that %s measures: name it if it is meant", s.Name)
	}
	return nil
}

// explains reports whether the value says all that the phrase left unsaid of a signal.
func (f *frame) explains(fit retrieve.Fit) bool {
	return !slices.ContainsFunc(fit.Extra, func(w glossary.Word) bool { return !w.Within(f.stated.Has) })
}
