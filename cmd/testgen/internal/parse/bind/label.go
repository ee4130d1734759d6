package bind

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// word finds the value that some words name. A label that is typed exactly wins;
// then one in another case or spacing; then a state, or a label of the same sense.
func (b *binder) word(s subject, text string) (value, bool) {
	labels := labelsWhere(s.Signal, func(l catalog.Label) bool { return l.Name == text })
	if key := LabelKey(text); labels == nil {
		labels = labelsWhere(s.Signal, func(l catalog.Label) bool { return LabelKey(l.Name) == key })
	}
	if labels != nil {
		return b.labelValue(labels), true
	}
	if concepts := states[strings.ToLower(text)]; concepts != nil {
		return b.stateValue(s, concepts)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return !isWordRune(r) }) {
		return value{}, false // a sign has a meaning that the glossary would lose
	}
	said := b.Words(text)
	labels = labelsWhere(s.Signal, func(l catalog.Label) bool {
		return SameWords(said, b.Words(l.Name)) && !strings.ContainsAny(l.Name, "<>=+~")
	})
	return b.labelValue(labels), len(labels) == 1
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' || r == '_'
}

func (b *binder) labelValue(labels []catalog.Label) (v value) {
	for _, l := range labels {
		v.numbers, v.fits, v.states = append(v.numbers, l.Value), true, glossary.SetOf(b.Words(l.Name))
	}
	return v
}

// LabelKey is the same for labels that differ only in case, and in how their words are joined.
func LabelKey(label string) string {
	previous := ' '
	return strings.Map(func(r rune) rune {
		joins := r == ' ' || r == '_' || r == '-' && unicode.IsLetter(previous)
		if previous = r; joins {
			return -1
		}
		return unicode.ToLower(r)
	}, notation.Fold(label))
}

// SameWords reports two texts that say the same, in any language or order.
func SameWords(a, b []glossary.Word) bool {
	within := func(words []glossary.Word, set glossary.Set) bool {
		return !slices.ContainsFunc(words, func(w glossary.Word) bool { return !w.Within(set.Has) })
	}
	return len(a) > 0 && len(b) > 0 && within(a, glossary.SetOf(b)) && within(b, glossary.SetOf(a))
}

// labelsWhere returns one label for each value. A name may stand for several.
func labelsWhere(s *catalog.Signal, is func(catalog.Label) bool) (labels []catalog.Label) {
	for _, l := range s.Labels {
		if is(l) && !slices.ContainsFunc(labels, func(o catalog.Label) bool { return o.Value == l.Value }) {
			labels = append(labels, l)
		}
	}
	return labels
}

func hasLabel(s *catalog.Signal, n float64) bool {
	return slices.ContainsFunc(s.Labels, func(l catalog.Label) bool { return l.Value == n })
}

// isNumeral reports a label that is nothing but the number n.
func isNumeral(label string, n float64) bool {
	if label == "" || unicode.IsLetter(rune(label[0])) {
		return false
	}
	written, err := strconv.ParseFloat(label, 64)
	return err == nil && written == n
}

// hasNumber reports a label such as "Level 2" or "2nd", for the digits 2.
func hasNumber(label, digits string) bool {
	return slices.Equal(strings.FieldsFunc(label, func(r rune) bool { return !unicode.IsDigit(r) }), []string{digits})
}

func labelList(s *catalog.Signal) string {
	const enough = 8
	var names []string
	for _, l := range s.Labels[:min(len(s.Labels), enough)] {
		names = append(names, l.Name+"="+notation.Format(l.Value))
	}
	if len(s.Labels) > enough {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

func (b *binder) noSuchValue(s subject, at notation.Span) *refusal.Refusal {
	has := "no value table"
	if len(s.Labels) > 0 {
		has = labelList(s.Signal)
	}
	return refusal.New(refusal.UnknownValue, at, "%q is not a value of %s, which has %s", b.written(at), s.Name, has)
}
