package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// numbers are those of one step. A model may quote them and cannot write its
// own, so a value that is out of range never comes back as another.
type numbers struct {
	reader      *step.Reader
	text        string
	amounts     []step.Amount
	used        []bool // for each of the amounts
	assumptions []string
}

func numbersOf(reader *step.Reader, text string) *numbers {
	text = notation.Fold(text)
	amounts := reader.Amounts(text)
	return &numbers{reader: reader, text: text, amounts: amounts, used: make([]bool, len(amounts))}
}

// quotedIn checks each number of some notation, and gives back any unit that the model dropped.
func (n *numbers) quotedIn(written string) (string, error) {
	var mended strings.Builder
	done := 0
	for _, a := range n.reader.Amounts(written) {
		own, found := n.use(a)
		switch isFlag := a.Unit == "" && (a.Value == 0 || a.Value == 1); {
		case !found && isFlag: // as "stop" and "on" stand for
			n.assume("the number %s is the model's", a.Of(written))
		case !found:
			return "", fmt.Errorf("the step does not say %s: use its own numbers and units, or a label", a.Of(written))
		case a.Unit == "" && !n.isArgument(written, a):
			mended.WriteString(written[done:a.Start] + spelling(own))
			done = a.End
		}
	}
	return mended.String() + written[done:], nil
}

// use finds the step's amount that a quotes, and prefers one that is not used yet.
func (n *numbers) use(a step.Amount) (own step.Amount, found bool) {
	last := -1
	for i, own := range n.amounts {
		if n.quotes(a, own) {
			if last = i; !n.used[i] {
				break
			}
		}
	}
	if last < 0 {
		return own, false
	}
	n.used[last] = true
	return n.amounts[last], true
}

func (n *numbers) quotes(a, own step.Amount) bool {
	switch {
	case a.IsTime && own.IsTime:
		return a.Seconds == own.Seconds
	case a.Unit == "":
		return a.Value == own.Value && own.Number.End > 0 || own.IsTime && a.Value == own.Seconds
	case own.Unit == "": // the 58 of "58~62 km/h"
		return a.Value == own.Value && slices.ContainsFunc(n.amounts, func(other step.Amount) bool { return unit.Same(other.Unit, a.Unit) })
	}
	value, converts := unit.Convert(a.Value, a.Unit, own.Unit)
	return converts && value == own.Value
}

// spelling writes an amount in the notation.
func spelling(a step.Amount) string {
	switch {
	case a.IsTime:
		return notation.Format(a.Seconds) + "s"
	case a.Unit == "":
		return notation.Format(a.Value)
	case unit.Prefix(a.Unit) == len(a.Unit):
		return notation.Format(a.Value) + a.Unit
	}
	return notation.Format(a.Value) + strconv.Quote(a.Unit)
}

// isArgument reports a number that must stay as it is written: a macro's, or one in hexadecimal.
func (n *numbers) isArgument(written string, a step.Amount) bool {
	if number, _ := notation.ReadNumber(a.Number.Of(written)); number.Hex {
		return true
	}
	node, fault := notation.Parse(written)
	if fault != nil {
		return true // the binder says why
	}
	for leaf := range notation.Leaves(node) {
		if call, ok := leaf.(*notation.Call); ok && call.Start <= a.Start && a.End <= call.End {
			return n.reader.Macros.Named(call.Name) != nil && !strings.EqualFold(call.Name, "wait")
		}
	}
	return false
}

// allUsedBy reports a number that was left out. One may be part of a signal's
// description, as in "2열 램프", or the value of a label, as in "ON(1)".
func (n *numbers) allUsedBy(steps []ir.Step) error {
	var implied []float64
	ir.Walk(steps, func(s *ir.Step) {
		if s.Value != nil && s.Type != ir.Wait {
			implied = append(implied, *s.Value)
		}
		s.Signals(func(logical ir.Signal) {
			for _, a := range n.reader.Amounts(n.reader.Index.Catalog.Of(logical).Description) {
				implied = append(implied, a.Value)
			}
		})
	})
	for i, a := range n.amounts {
		isPlain := a.Unit == "" || unit.IsStep(a.Unit)
		switch {
		case n.used[i] || isPlain && slices.Contains(implied, a.Value):
		case a.Spelt && !a.IsTime && a.Unit == "":
			n.assume("%q is taken for no number", a.Of(n.text))
		default:
			return fmt.Errorf("it leaves out the step's %s", a.Of(n.text))
		}
	}
	return nil
}

func (n *numbers) assume(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(n.assumptions, text) {
		n.assumptions = append(n.assumptions, text)
	}
}
