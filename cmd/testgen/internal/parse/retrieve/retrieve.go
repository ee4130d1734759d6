// Package retrieve finds the signals that a phrase may mean. [Index.Match]
// accepts one only where there is no doubt; [Index.Rank] lists the likely ones.
package retrieve

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// An Index is safe for concurrent use.
type Index struct {
	Catalog  *catalog.Catalog
	Glossary *glossary.Glossary

	entries   []*Entry
	bySignal  map[*catalog.Signal]*Entry
	byConcept map[glossary.Concept][]*Entry
	byText    map[string][]*Entry // by the Key of a description
	grams     func() map[string][]*Entry
}

// An Entry is a signal and its words.
type Entry struct {
	*catalog.Signal
	Concepts glossary.Set // of its name and description

	order     int
	readings  [][]glossary.Word // the name, and any description
	scopes    glossary.Set      // its ECU and message, which a phrase may name and need not
	gramCount int
}

// New indexes a catalogue.
func New(c *catalog.Catalog, g *glossary.Glossary) *Index {
	x := &Index{
		Catalog: c, Glossary: g,
		bySignal: map[*catalog.Signal]*Entry{}, byConcept: map[glossary.Concept][]*Entry{}, byText: map[string][]*Entry{},
	}
	x.grams = sync.OnceValue(x.indexGrams)
	for i, s := range c.Signals {
		e := &Entry{Signal: s, order: i, readings: [][]glossary.Word{g.Words(s.Name)}, scopes: glossary.Set{}}
		e.settleCurrent()
		if s.Description != "" {
			e.readings = append(e.readings, g.Words(s.Description))
			x.byText[Key(s.Description)] = append(x.byText[Key(s.Description)], e)
		}
		e.Concepts = glossary.SetOf(e.readings...)
		e.settleSides()
		if e.Concepts["warning"] || e.Concepts["indicator"] { // which a driver sees as a lamp
			e.scopes["lamp"], e.scopes["indicator"] = !e.Concepts["buzzer"], !e.Concepts["buzzer"]
		}
		if ecu := g.Words(s.ECU); len(ecu) == 1 && len(ecu[0].Senses[0]) == 1 {
			e.scopes[ecu[0].Senses[0][0]] = true
		}
		for concept := range e.Concepts {
			x.byConcept[concept] = append(x.byConcept[concept], e)
		}
		x.entries, x.bySignal[s] = append(x.entries, e), e
	}
	return x
}

// settleCurrent takes the last word of MotorCurrent for the quantity, and not for "actual".
func (e *Entry) settleCurrent() {
	name := e.readings[0]
	if last := len(name) - 1; last > 0 && name[last].Means("current") && len(e.Labels) == 0 && e.Description == "" && (e.Unit == "" || e.Unit == "A") {
		name[last].Senses = []glossary.Sense{{"current"}}
	}
}

// settleSides drops the sense of an abbreviation that the signal's other words
// rule out: R is not right beside "left", nor Drv the driver beside "passenger".
func (e *Entry) settleSides() {
	sure := glossary.Set{}
	for _, w := range slices.Concat(e.readings...) {
		for _, c := range w.Senses[0] {
			sure[c] = sure[c] || !slices.ContainsFunc(w.Senses, func(s glossary.Sense) bool { return !slices.Contains(s, c) })
		}
	}
	for _, pair := range [][2]glossary.Concept{{"left", "right"}, {"front", "rear"}, {"driver", "passenger"}, {"inside", "outside"}} {
		if sure[pair[0]] != sure[pair[1]] {
			e.Concepts[pair[0]], e.Concepts[pair[1]] = sure[pair[0]], sure[pair[1]]
		}
	}
	for _, w := range slices.Concat(e.readings...) {
		// A word with a sense that the other reading confirms has no other.
		if len(w.Senses) > 1 && len(e.readings) > 1 && w.Within(sure.Has) {
			for _, c := range slices.Concat(w.Senses...) {
				e.Concepts[c] = e.Concepts[c] && (sure[c] || !isSide(c))
			}
		}
	}
	for concept, has := range e.Concepts {
		if !has {
			delete(e.Concepts, concept)
		}
	}
}

// Of returns a signal's entry.
func (x *Index) Of(s *catalog.Signal) *Entry { return x.bySignal[s] }

// Key is the same for texts that differ only in case, spacing and punctuation.
func Key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '+' {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func oneOf(list string) func(glossary.Concept) bool {
	set := glossary.Set{}
	for name := range strings.FieldsSeq(list) {
		set[glossary.Concept(name)] = true
	}
	return set.Has
}

var (
	// isSide tells twins apart, and so must be said.
	isSide = oneOf("left right front rear driver passenger upper lower center")
	// isKind says what sort of signal it is, and not what it is about.
	isKind = oneOf("status switch request signal value output input sensor position level mode select function control lever actual active")
	// isOptional may stand in a phrase though the signal lacks it.
	isOptional = oneOf("status signal value output input sensor position level mode select function lever actual vehicle pedal")
	// isAbout makes a signal one about a thing, and not the thing's own.
	isAbout = oneOf("fault warning valid counter checksum limit maximum minimum target time delay count option heater available indicator")
	// isDenial turns a signal's sense around.
	isDenial = oneOf("off disable inactive not none undetect mute cancel stop")
	// isUndone is the second of a pair of states, such as open and close.
	isUndone   = oneOf("close unlock unfold unbuckle disconnect empty disarm release")
	isQuantity = oneOf("speed temperature voltage current pressure torque angle distance duty illuminance humidity frequency resistance soc odometer")

	shown = []glossary.Concept{"warning", "indicator", "lamp", "buzzer", "popup", "alarm"}
)

// AreSides reports whether a phrase is only such words as "left" and "rear".
func AreSides(words []glossary.Word) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(w glossary.Word) bool { return !w.Within(isSide) })
}
