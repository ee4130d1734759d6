// Package phrase writes the line of a phrases file that gives a step a meaning,
// so that it also fits the steps that differ only in their numbers:
//
//	Crank for 2 s, which means Key := START; Wait(2s)
//	Crank for {t:time} => Key := START; Wait({t})
package phrase

import (
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// escape keeps words from being read as a pattern's own signs.
var escape = strings.NewReplacer(`\`, `\\`, "(", `\(`, ")", `\)`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`, "|", `\|`, "~", `\~`, "=>", `=\>`)

func bare(text string) string { return strings.TrimRight(notation.Fold(text), ".;。 ") }

// Shape returns a text with {time} and {number} for its amounts.
func Shape(r *step.Reader, text string) string {
	text = bare(text)
	var edits []edit
	for _, a := range r.Amounts(text) {
		if a.IsTime {
			edits = append(edits, edit{a.Span, "{time}"})
		} else if !a.Spelt {
			edits = append(edits, edit{a.Number, "{number}"})
		}
	}
	return apply(text, edits, strings.Clone)
}

// Literal returns the line that fits no other numbers than the text's.
func Literal(text, meaning string) string { return escape.Replace(bare(text)) + " => " + meaning }

// Lines returns those that may give a text a meaning in folded notation, the most
// general first. Only a trial can tell which of them do.
func Lines(r *step.Reader, text, meaning string) []string {
	text = bare(text)
	said, meant := r.Amounts(text), r.Amounts(meaning)
	line := func(withTimes bool) string {
		var pattern, template []edit
		counts, taken := map[string]int{}, map[refusal.Span]bool{}
		for _, a := range said {
			kind := number
			if a.IsTime && withTimes {
				kind = time
			}
			uses := slices.DeleteFunc(kind.uses(a, meant), func(use step.Amount) bool { return taken[use.Span] })
			if len(uses) == 0 || isRepeated(a, said) {
				continue
			}
			name := kind.name[:1]
			if counts[name]++; counts[name] > 1 {
				name += strconv.Itoa(counts[name])
			}
			pattern = append(pattern, edit{kind.span(a), "{" + name + ":" + kind.name + "}"})
			for _, use := range uses {
				template, taken[use.Span] = append(template, edit{kind.span(use), "{" + name + "}"}), true
			}
		}
		return apply(text, pattern, escape.Replace) + " => " + apply(meaning, template, strings.Clone)
	}
	return slices.Compact([]string{line(true), line(false), Literal(text, meaning)})
}

// isRepeated reports an amount that a text has twice, so that a meaning does not show which it uses.
func isRepeated(a step.Amount, all []step.Amount) bool {
	return slices.ContainsFunc(all, func(other step.Amount) bool {
		if a.IsTime || other.IsTime {
			return other != a && other.IsTime == a.IsTime && other.Seconds == a.Seconds
		}
		return other != a && other.Value == a.Value
	})
}

// A placeKind is a type of place.
type placeKind struct {
	name   string
	span   func(step.Amount) refusal.Span // what the place stands for
	equals func(said, meant step.Amount) bool
}

var (
	time = placeKind{"time", func(a step.Amount) refusal.Span { return a.Span }, func(said, meant step.Amount) bool {
		return meant.IsTime && meant.Seconds == said.Seconds || meant.Unit == "" && meant.Value == said.Seconds
	}}
	// A number's unit stays in the pattern, so the line never takes one unit for another.
	number = placeKind{"number", func(a step.Amount) refusal.Span { return a.Number }, func(said, meant step.Amount) bool {
		unitsAgree := meant.Unit == "" || said.Unit == "" || unit.Same(meant.Unit, said.Unit)
		return said.Number.End > 0 && meant.Value == said.Value && unitsAgree
	}}
)

// uses returns the amounts of a meaning that repeat one of its text. Those with a unit
// are the surest, and a 0 or a 1 that stands there twice is more likely a switch's.
func (k placeKind) uses(said step.Amount, meant []step.Amount) []step.Amount {
	equal := slices.DeleteFunc(slices.Clone(meant), func(m step.Amount) bool { return m.Spelt || !k.equals(said, m) })
	alike := slices.DeleteFunc(slices.Clone(equal), func(m step.Amount) bool { return (m.Unit == "") != (said.Unit == "") })
	if len(alike) > 0 {
		equal = alike
	}
	if len(equal) > 1 && equal[0].Unit == "" && (equal[0].Value == 0 || equal[0].Value == 1) {
		return nil
	}
	return equal
}

// An edit puts a text in the place of a span.
type edit struct {
	refusal.Span
	text string
}

// apply makes edits that do not overlap, and passes the rest of text through keep.
func apply(text string, edits []edit, keep func(string) string) string {
	slices.SortFunc(edits, func(a, b edit) int { return a.Start - b.Start })
	var edited strings.Builder
	done := 0
	for _, e := range edits {
		edited.WriteString(keep(text[done:e.Start]) + e.text)
		done = e.End
	}
	return edited.String() + keep(text[done:])
}
