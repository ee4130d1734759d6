package bind

import (
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// A value is one of a signal's, in its unit.
type value struct {
	numbers  []float64 // several, if a label is repeated
	except   bool      // it is any but that number: "on", of a lamp that is dim or bright
	isLowest bool      // it is the 1 that "on" is taken for, of a level with no labels
	base     *ir.Base  // to which the number is added
	at       notation.Span
	evidence
}

// one returns the number of a value that is to be set, or to bound a range.
func (v value) one(s subject) (float64, *refusal.Refusal) {
	if len(v.numbers) > 1 || v.except {
		return 0, refusal.New(refusal.BadValue, v.at, "it stands for several values of %s, which has %s: give the number", s.Name, labelList(s.Signal))
	}
	return v.numbers[0], nil
}

// values reads an operand. A number with no unit takes that of the last: 58 ~ 62 km/h.
func (b *binder) values(s subject, written []notation.Value) (all []value, fault *refusal.Refusal) {
	last, _ := written[len(written)-1].(notation.Number)
	for _, w := range written {
		if n, ok := w.(notation.Number); ok && n.Unit == "" {
			n.Unit = last.Unit
			w = n
		}
		v, fault := b.value(s, w)
		if fault != nil {
			return nil, fault
		}
		v.at = w.Where()
		all = append(all, v)
	}
	return all, nil
}

func (b *binder) value(s subject, written notation.Value) (value, *refusal.Refusal) {
	switch w := written.(type) {
	case notation.Number:
		return b.number(s, w)
	case notation.Labelled:
		return b.labelled(s, w)
	case notation.Alias:
		v, isValue := b.word(s, w.Label.Text)
		if other, ok := b.word(s, w.Other.Text); !isValue || !ok || !slices.Equal(v.numbers, other.numbers) {
			return v, b.noSuchValue(s, w.Where())
		}
		return v, nil
	case notation.Offset:
		if _, isValue := b.word(s, w.Base.Text); isValue && !w.Base.Is(notation.Before) {
			return value{}, refusal.New(refusal.UnknownValue, w.Where(), "%q is a value of %s, and no other signal", w.Base.Text, s.Name)
		}
		base, fault := b.base(s, w.Base)
		if fault != nil {
			return value{}, fault
		}
		by, fault := b.difference(s, w.By)
		return value{numbers: []float64{by}, base: base}, fault
	}
	name := written.(notation.Name)
	if name.Is(notation.Unmoved) {
		isMotor := s.Concepts["motor"] && !s.Concepts["position"] || b.labelsFor(s, "stop") != nil
		if name.Text = notation.Before; isMotor {
			name.Text = "stopped"
		}
	}
	if v, ok := b.word(s, name.Text); ok {
		return v, nil
	}
	if found := b.Find(name.Text); name.Is(notation.Before) || found.Best != nil && found.How == "" {
		base, fault := b.base(s, name)
		return value{numbers: []float64{0}, base: base}, fault
	}
	return value{}, b.noSuchValue(s, name.Where())
}

// base finds the other value that a name stands for: the subject's earlier one, or another signal's.
func (b *binder) base(s subject, name notation.Name) (*ir.Base, *refusal.Refusal) {
	if name.Is(notation.Before) {
		return &ir.Base{Signal: s.Logical(), Remembered: "before_" + b.Index.Catalog.ShortName(s.Signal)}, nil
	}
	found := b.Find(name.Text)
	if found.Best == nil || found.Best.Entry == s.Entry || found.How != "" && len(found.Best.Extra) > 0 {
		return nil, b.doubt(name, found)
	}
	if other := found.Best; !unit.Same(other.Unit, s.Unit) {
		return nil, refusal.New(refusal.BadValue, name.Where(), "%s and %s have different units", s.Name, other.Name)
	}
	if found.How != "" {
		b.notes.Matches = append(b.notes.Matches, ir.Match{Phrase: name.Text, Signal: found.Best.FullName(), How: found.How})
	}
	return &ir.Base{Signal: found.Best.Logical()}, nil
}

// number reads one that is a value, and not a difference.
func (b *binder) number(s subject, n notation.Number) (value, *refusal.Refusal) {
	digits := notation.Format(n.Value)
	if unit.IsStep(n.Unit) {
		switch labels := labelsWhere(s.Signal, func(l catalog.Label) bool { return hasNumber(l.Name, digits) }); {
		case len(labels) == 1:
			return b.labelValue(labels), nil
		case s.Concepts["gear"] && hasLabel(s.Signal, n.Value): // second gear is not N, whose number is 2
			return value{}, b.noSuchValue(s, n.Where())
		}
	}
	if i := slices.IndexFunc(s.Labels, func(l catalog.Label) bool { return isNumeral(l.Name, n.Value) && l.Value != n.Value }); i >= 0 && n.Unit == "" && !n.Hex {
		return value{}, refusal.New(refusal.BadValue, n.Where(), "%s is also the label of the value %s of %s: write %q for that, or a label with its number, as in ON(1)",
			digits, notation.Format(s.Labels[i].Value), s.Name, s.Labels[i].Name)
	}
	return b.amount(s, n)
}

// amount converts a number to the signal's unit, and checks that the signal can have it.
func (b *binder) amount(s subject, n notation.Number) (v value, fault *refusal.Refusal) {
	number, fault := b.convert(s, n)
	if fault != nil {
		return v, fault
	}
	v.numbers, v.fits = []float64{number}, n.Unit != "" && s.Unit != "" && !unit.IsStep(n.Unit)
	return v, Allows(s.Signal, number, n.Where())
}

// difference converts a distance between two values: 9 °F more is 5 °C more.
func (b *binder) difference(s subject, n notation.Number) (float64, *refusal.Refusal) {
	far, fault := b.convert(s, n)
	n.Value = 0
	zero, _ := b.convert(s, n)
	return unit.Round(far - zero), fault
}

func (b *binder) convert(s subject, n notation.Number) (float64, *refusal.Refusal) {
	refuse := func(format string, args ...any) (float64, *refusal.Refusal) {
		return 0, refusal.New(refusal.BadValue, n.Where(), format, args...)
	}
	if c := s.Coding; n.Hex && n.Unit == "" && c != nil && (c.Factor != 1 || c.Offset != 0) && c.Physical(n.Value) != n.Value {
		switch b.Hex {
		case Raw:
			return c.Physical(n.Value), nil
		case Physical:
			return n.Value, nil
		}
		return refuse(`%s may be raw (%s) or physical (%s), as %s is scaled: write it in decimal, or put "hex: raw" or "hex: physical" in testgen.yaml`,
			n, withUnit(c.Physical(n.Value), s.Signal), withUnit(n.Value, s.Signal), s.Name)
	}
	converted, ok := unit.Convert(n.Value, n.Unit, s.Unit)
	_, isTime := unit.Seconds(n.Value, n.Unit)
	isCount := n.Unit == "회" && (s.Concepts["count"] || s.Concepts["counter"])
	switch {
	case n.Unit == "", isCount, unit.IsStep(n.Unit) && (s.Unit == "" || unit.IsStep(s.Unit)):
		return n.Value, nil
	case ok:
		return converted, nil
	case isTime:
		return 0, refusal.New(refusal.Unclear, n.Where(), `it is unclear what the time %s is for: write "within", "for" or "after"`, n)
	case s.Unit != "":
		return refuse("%s cannot be converted to %s, the unit of %s", n, s.Unit, s.Name)
	case s.Typed && (s.Range != nil || len(s.Labels) > 0):
		return refuse("%s has a unit, and %s has none", b.written(n.Where()), s.Name)
	case !unit.IsCustomary(n.Unit):
		return refuse("%s may need converting, and the unit of %s is not known", n, s.Name)
	}
	b.assume("%s has no unit in the catalogue, and is taken to be in %s", s.Name, n.Unit)
	return n.Value, nil
}

// labelled reads OPEN(1), in which both must agree. With no table, the number says it all.
func (b *binder) labelled(s subject, l notation.Labelled) (value, *refusal.Refusal) {
	word, isValue := b.word(s, l.Label.Text)
	for _, label := range s.Labels {
		if isValue && l.Number.Unit == "" && label.Raw == l.Number.Value && slices.Contains(word.numbers, label.Value) {
			word.numbers = []float64{label.Value}
			return word, nil
		}
	}
	v, fault := b.amount(s, l.Number)
	switch {
	case fault != nil:
		return v, fault
	case isValue && slices.Contains(word.numbers, v.numbers[0]) == word.except:
		return v, refusal.New(refusal.BadValue, l.Where(), "%s and %s are different values of %s", l.Label.Text, l.Number, s.Name)
	case isValue:
		v.evidence = word.evidence
		return v, nil
	case len(s.Labels) > 0:
		return v, b.noSuchValue(s, l.Label.Where())
	}
	return v, b.leaveOut(l.Label.Text, l.Label.Where(), []subject{s})
}
