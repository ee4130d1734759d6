package step

import (
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/retrieve"
	"daehwa/cmd/testgen/internal/unit"
)

const maxLabelTokens = 6

// labelAt returns the longest run of words at i that is one of the signal's labels.
func (r *reader) labelAt(signal *retrieve.Entry, ts tokens, i int) (catalog.Label, int) {
	t := ts[i]
	for size := min(maxLabelTokens, len(ts)-i); size > 0 && len(signal.Labels) > 0; size-- {
		run := ts[i : i+size]
		if run.has(phraseMark|open|closing|copula|comma|through|cycle) || retrieve.Key(t.text) == "" || retrieve.Key(run[size-1].text) == "" {
			continue
		}
		text := run.String()
		// A word of the grammar is a label only where it stands as a value: "= SET".
		standsAsValue := ts.at(i-1).is(copula|to|compare|from) && !t.is(glue) || ts.at(i+size).is(to) && !t.is(number) || text == strings.ToUpper(text) && !glossary.IsKorean(text)
		isGrammar := !run.has(state) && run.all(^role(0))
		endsInGlue := size > 1 && (t.is(glue) || run[size-1].is(glue)) && !run.has(state|number)
		if isGrammar && !standsAsValue || endsInGlue && !run.isLabelOf(signal) {
			continue
		}
		key, isBareNumber := retrieve.Key(text), t.is(number) && size == 1 && (t.unit == "" || t.value < 0)
		if labels := labelsWhere(signal, func(l catalog.Label) bool { return r.labelKeys[l.Name] == key }); len(labels) == 1 && !isBareNumber {
			return labels[0], size
		}
		if t.is(state|not) && size == 1 || run.has(not|to|must|subject|object) && !run.has(number) || t.is(number) && size == 1 && !unit.IsStep(t.unit) {
			continue
		}
		said := r.words(text)
		if labels := labelsWhere(signal, func(l catalog.Label) bool { return sameWords(said, r.words(l.Name)) }); len(labels) == 1 {
			return labels[0], size
		}
	}
	return catalog.Label{}, 0
}

// words analyses a label, or what may be one. The result is shared.
func (p *Parser) words(text string) []glossary.Word {
	words, known := p.analysed[text]
	if !known {
		words = p.index.Glossary.Words(text)
		p.analysed[text] = words
	}
	return words
}

func (ts tokens) isLabelOf(signal *retrieve.Entry) bool {
	return slices.ContainsFunc(signal.Labels, func(l catalog.Label) bool { return retrieve.Key(l.Name) == retrieve.Key(ts.String()) })
}

// labelsWhere returns one label for each value. A name may stand for several.
func labelsWhere(signal *retrieve.Entry, is func(catalog.Label) bool) (labels []catalog.Label) {
	for _, l := range signal.Labels {
		if is(l) && !slices.ContainsFunc(labels, func(o catalog.Label) bool { return o.Value == l.Value }) {
			labels = append(labels, l)
		}
	}
	return labels
}

func sameWords(a, b []glossary.Word) bool {
	within := func(words []glossary.Word, set glossary.Set) bool {
		return !slices.ContainsFunc(words, func(w glossary.Word) bool { return !w.Within(set.Has) })
	}
	return len(a) > 0 && len(b) > 0 && within(a, glossary.SetOf(b)) && within(b, glossary.SetOf(a))
}
