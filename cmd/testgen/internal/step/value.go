package step

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/unit"
)

// A value is one of the signal's, in its unit.
type value struct {
	number       float64
	written      string
	beforeSignal bool
	isAmount     bool   // it is written as a number
	word         *token // if it is a state, which another value may make a mere verb
	err          error  // of such a word, that has no value here
}

// values finds the numbers, labels and states among ts. In words, each has become a number.
func (r *reader) values(f *frame, ts tokens) (values []value, words tokens, err error) {
	beforeSignal, words := true, make(tokens, 0, len(ts))
	for i := 0; i < len(ts); i++ {
		t, v := ts[i], value{written: ts[i].text, beforeSignal: beforeSignal}
		label, size := r.labelAt(f.signal, ts, i)
		switch {
		case t.is(phraseMark):
			beforeSignal = false
			continue
		case t.isTime() && ts.has(blink) && ts.at(i-1).is(tolerance):
			f.margin, _ = t.seconds()
			continue
		case size > 0:
			v.number, v.written, f.byLabel = label.Value, ts[i:i+size].String(), true
			f.stated = glossary.SetOf(r.words(label.Name))
			if size == 1 && t.is(state) && t.text != strings.ToUpper(t.text) {
				v.word = &ts[i]
			}
			i += size - 1
		case t.is(number):
			if t.unit == "" && i+2 < len(ts) && ts[i+1].is(through|tolerance|to|from|also) && ts[i+2].is(number) {
				t.unit = ts[i+2].unit // 58~62 km/h
			}
			v.isAmount, f.isBare = true, t.unit == ""
			if v.number, err = f.measure(t, ts.at(i-1).is(tolerance)); err != nil {
				return nil, nil, err
			}
		case t.is(state):
			v.word = &ts[i]
			v.number, v.err = r.stateValue(f, t)
		case t.role == 0 && ts.at(i+1).is(open) && ts.at(i+2).is(number) && ts.at(i+3).is(closing) && len(f.signal.Labels) == 0:
			continue // with no table, the number of OPEN(1) says it all
		case t.role == 0 && (i+1 == len(ts) || ts[i+1].is(to|open|ending)) && !t.isKorean() && len(values) == 0:
			return nil, nil, f.noSuchValue(t.text)
		default:
			words = append(words, t)
			continue
		}
		values = append(values, v)
		words = append(words, token{meaning: meaning{role: number}, text: v.written, start: t.start, end: ts[i].end})
	}
	return f.reconcile(values, words)
}

// reconcile makes one value of "OPEN(1)", and a verb of the state in "30%까지 연다".
func (f *frame) reconcile(values []value, words tokens) (kept []value, rest tokens, err error) {
	isPlain := func(v value) bool { return v.word == nil }
	n, rest := 0, make(tokens, 0, len(words))
	for i := 0; i < len(words); i++ {
		t := words[i]
		if !t.is(number) {
			rest = append(rest, t)
			continue
		}
		v := values[n]
		n++
		if words.at(i+1).is(open) && words.at(i+2).is(number) && words.at(i+3).is(closing) {
			other := values[n]
			if v.err != nil && len(f.signal.Labels) == 0 {
				v.number, v.err = other.number, nil
			} else if v.err == nil && (other.err == nil && other.number != v.number || other.err != nil && len(f.signal.Labels) > 0) {
				return nil, nil, fmt.Errorf("%s and %s are different values of %s", v.written, other.written, f.signal.Name)
			}
			v.written, v.word, n, i = v.written+"("+other.written+")", nil, n+1, i+3
		}
		if v.word != nil && len(values) > 1 && (slices.ContainsFunc(values, isPlain) || v.word.is(set|glue)) && v.word.mayBeVerb(v, kept, values[n:], words) {
			verb := *v.word
			verb.role = verb.role&^state | glue
			if !verb.is(ending) && v.beforeSignal {
				verb.role |= set
			}
			rest = append(rest, verb)
			continue
		}
		if v.err != nil {
			return nil, nil, v.err
		}
		if v.word != nil {
			t.role |= v.word.role & (ending | become)
			f.roles, f.traits = f.roles|v.word.role&(ending|become), f.traits|v.word.trait
		}
		kept, rest = append(kept, v), append(rest, t)
	}
	return kept, rest, nil
}

// mayBeVerb reports a state word that only carries another value, or agrees with it.
func (t token) mayBeVerb(v value, earlier, later []value, words tokens) bool {
	others := slices.Concat(earlier, later)
	if v.err == nil && slices.ContainsFunc(others, func(o value) bool { return o.err == nil && o.number == v.number }) && !words.has(from) {
		return true
	}
	inVerbsPlace := t.is(ending) && len(later) == 0 || !t.is(ending) && v.beforeSignal && len(earlier) == 0
	general := slices.Contains([]glossary.Concept{"on", "active", "run", "press", "open", "apply"}, t.states[0])
	return inVerbsPlace && (t.is(set) || general && (words.has(to|from|compare) || v.err != nil || t.states[0] != "on"))
}

// measure converts a number to the signal's unit, and checks that it can have it.
func (f *frame) measure(t token, isDifference bool) (float64, error) {
	s, n := f.signal, t.value
	switch converted, ok := unit.Convert(n, t.unit, s.Unit); {
	case t.unit == "", unit.IsStep(t.unit) && (s.Unit == "" || unit.IsStep(s.Unit)):
		if t.unit != "" && slices.ContainsFunc(s.Labels, func(l catalog.Label) bool { return l.Value == n && !strings.Contains(l.Name, Format(n)) && f.isGear() }) {
			return 0, f.noSuchValue(t.text)
		}
	case ok:
		zero, _ := unit.Convert(0, t.unit, s.Unit)
		f.converted = converted != n
		if n, f.byLabel = converted, true; isDifference {
			n = unit.Round(n - zero)
		}
	case t.isTime():
		return 0, fmt.Errorf("it is unclear what the time %s is for: write \"within\", \"for\" or \"after\"", t.text)
	case s.Unit != "":
		return 0, fmt.Errorf("%s cannot be converted to %s, the unit of %s", t.text, s.Unit, s.Name)
	case s.Typed && (s.Range != nil || len(s.Labels) > 0):
		return 0, fmt.Errorf("%s has a unit, and %s has none", t.text, s.Name)
	case !unit.IsCustomary(t.unit):
		return 0, fmt.Errorf("%s may need converting, and the unit of %s is not known", t.text, s.Name)
	}
	if isDifference {
		return n, nil
	}
	return n, allows(s.Signal, n)
}

func (f *frame) isGear() bool { return f.signal.Concepts["gear"] }

// allows says why a signal cannot have a value, if it cannot.
func allows(s *catalog.Signal, n float64) error {
	// A table that leaves most of a range open names only special values.
	const sparse = 4
	isEnumeration := len(s.Labels) > 0 && s.Unit == "" && (s.Range == nil || s.Range.Max-s.Range.Min < max(16, float64(sparse*len(s.Labels))))
	switch {
	case math.IsNaN(n) || math.IsInf(n, 0):
		return errors.New("it is not a number")
	case slices.ContainsFunc(s.Labels, func(l catalog.Label) bool { return l.Value == n }):
	case s.Range != nil && (n < s.Range.Min || n > s.Range.Max):
		return fmt.Errorf("%s is outside the range of %s, %s", Format(n), s.Name, strings.TrimSpace(s.Range.String()+" "+s.Unit))
	case isEnumeration:
		return fmt.Errorf("%s is not a value of %s, which has %s", Format(n), s.Name, labelList(s))
	}
	return nil
}

// Format writes a number as a person would.
func Format(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func labelList(s *catalog.Signal) string {
	const enough = 8
	var names []string
	for _, l := range s.Labels[:min(len(s.Labels), enough)] {
		names = append(names, l.Name+"="+Format(l.Value))
	}
	if len(s.Labels) > enough {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

func (f *frame) noSuchValue(text string) error {
	if len(f.signal.Labels) == 0 {
		return fmt.Errorf("%q is not a value of %s, which has no value table", text, f.signal.Name)
	}
	return fmt.Errorf("%q is not a value of %s, which has %s", text, f.signal.Name, labelList(f.signal.Signal))
}

// assumeUnit notes a unit that could not be checked.
func (r *reader) assumeUnit(f *frame, ts tokens) {
	for _, t := range ts {
		if t.is(number) && t.unit != "" && !t.isTime() && !unit.IsStep(t.unit) && f.signal.Unit == "" {
			r.assume("%s", f.signal.Name+" has no unit in the catalogue, and is taken to be in "+t.unit)
		}
	}
}
