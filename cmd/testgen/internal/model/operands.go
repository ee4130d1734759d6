package model

import (
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/macro"
	"daehwa/cmd/testgen/internal/notation"
	"daehwa/cmd/testgen/internal/unit"
)

func offered(word string, words []string) error {
	if !slices.Contains(words, word) {
		return fmt.Errorf("%q is not offered", word)
	}
	return nil
}

// signal returns the candidate of a name, or nil.
func (b *builder) signal(name string) *catalog.Signal {
	i := slices.IndexFunc(b.question.Signals, func(s *catalog.Signal) bool { return b.Signals.ShortName(s) == name })
	if i < 0 {
		return nil
	}
	s := b.question.Signals[i]
	if match := (ir.Match{Phrase: b.question.Text, Signal: s.FullName(), How: "a model"}); !slices.Contains(b.notes.Matches, match) {
		b.notes.Matches = append(b.notes.Matches, match)
	}
	b.explain(s.Description)
	return s
}

// operands returns a line's signal, and its values in that signal's unit.
func (b *builder) operands(l line, count int) (*catalog.Signal, []float64, error) {
	s := b.signal(l.Name)
	if s == nil {
		return nil, nil, fmt.Errorf("%q is not one of the signals", l.Name)
	}
	if len(l.Values) != count {
		return nil, nil, fmt.Errorf("%q has %d values, and needs %d", l.Op, len(l.Values), count)
	}
	values := make([]float64, count)
	for i, word := range l.Values {
		var err error
		if values[i], err = b.value(s, word); err != nil {
			return nil, nil, err
		}
	}
	return s, values, nil
}

func (b *builder) value(s *catalog.Signal, word string) (float64, error) {
	if i := slices.IndexFunc(s.Labels, func(l catalog.Label) bool { return l.Name == word }); i >= 0 {
		b.explain(word)
		b.used[notation.Format(s.Labels[i].Value)] = true // OPEN(1)
		return s.Labels[i].Value, nil
	}
	n, err := b.number(word)
	if err != nil {
		return 0, fmt.Errorf("%q is neither a label of %s nor a number of the step", word, s.Name)
	}
	_, isTime := n.seconds()
	switch converted, ok := unit.Convert(n.value, n.unit, s.Unit); {
	case ok:
		return converted, nil
	case n.unit == "":
		b.assume("%s is taken to be in %s", word, s.Unit)
	case unit.IsStep(n.unit) && (s.Unit == "" || unit.IsStep(s.Unit)):
	case s.Unit != "" || s.Typed || isTime:
		return 0, fmt.Errorf("%s is not in a unit that %s can take", word, s.Name)
	default:
		b.assume("%s has no unit in the catalogue, and is taken to be in %s", s.Name, n.unit)
	}
	return n.value, nil
}

func (b *builder) number(word string) (number, error) {
	is := func(n number) bool { return n.written == word }
	if i := slices.IndexFunc(b.words.numbers, is); i >= 0 {
		b.used[word] = true
		return b.words.numbers[i], nil
	}
	if i := slices.IndexFunc(b.words.spelt, is); i >= 0 {
		b.used[word] = true
		b.assume("%q is taken for the number %s", word, notation.Format(b.words.spelt[i].value))
		return b.words.spelt[i], nil
	}
	if i := slices.IndexFunc(implied, is); i >= 0 {
		b.assume("the number %s is the model's, and not in the step", word)
		return implied[i], nil
	}
	return number{}, fmt.Errorf("%q is not a number of the step", word)
}

func (b *builder) seconds(word string) (float64, error) {
	n, err := b.number(word)
	seconds, isTime := n.seconds()
	if err != nil || !isTime {
		return 0, fmt.Errorf("%q is not a time that the step gives", word)
	}
	return seconds, nil
}

func (b *builder) secondsOr(word string, fallback float64) (float64, error) {
	if word != unused {
		return b.seconds(word)
	}
	b.assume("no time is given, so it is the default of %s s", notation.Format(fallback))
	return fallback, nil
}

// explain accounts for the numbers that are part of a name, as in "2열 도어".
func (b *builder) explain(name string) {
	for _, n := range numbersIn(name) {
		b.used[n.written] = true
	}
}

// unusedNumber keeps an answer from dropping a value that it cannot use. One in
// words is only noted, since "the second time" and 일단 hold none.
func (b *builder) unusedNumber() error {
	for _, n := range b.words.spelt {
		if n.unit != "" && !b.used[n.written] {
			b.assume("%q is not used as a number", n.written)
		}
	}
	for _, n := range b.words.numbers {
		if !b.used[n.written] {
			return fmt.Errorf("it leaves out the step's %s", n.written)
		}
	}
	return nil
}

func (b *builder) call(l line) (*ir.Op, error) {
	i := slices.IndexFunc(b.question.Macros, func(m *macro.Macro) bool { return m.Name == l.Name })
	if i < 0 {
		return nil, fmt.Errorf("%q is not one of the macros", l.Name)
	}
	m, built := b.question.Macros[i], &ir.Op{Type: ir.MacroCall, Name: l.Name}
	b.explain(m.Summary)
	for i, word := range l.Values {
		if err := offered(word, b.words.values); err != nil {
			return nil, err
		}
		built.Args = append(built.Args, b.argument(word, i < len(m.Params) && m.Params[i].Kind == macro.Text))
	}
	return built, nil
}

func (b *builder) argument(word string, isText bool) ir.Arg {
	if !isText {
		if s := b.signal(word); s != nil {
			return ir.Arg{Signal: new(s.Logical()), Written: word}
		}
		if n, err := b.number(word); err == nil {
			if n.unit != "" {
				b.assume("the macro is taken to want %s in %s", notation.Format(n.value), n.unit)
			}
			return ir.Arg{Value: &n.value, Written: word}
		}
	}
	b.explain(word)
	return ir.Arg{Text: &word, Written: word}
}
