// Package detect tells a vague request for change from everything else, by its
// structure, in Korean, English and Chinese:
//
//	mask quotes and code ─▶ scan into clauses of classed words ─▶ find wishes ─▶ judge
//
// Generic words are few and listed in words/. Feature names are endless, so any
// word in a wish's object that is not listed is taken for one.
package detect

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A Language is named by its ISO 639-1 code.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
	Chinese Language = "zh"
)

// LanguageOf goes by script. Korean and Chinese borrow English words freely.
func LanguageOf(text string) Language {
	switch {
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }):
		return Korean
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) }):
		return Chinese
	}
	return English
}

// An Aim is the way in which something is to be better.
type Aim string

// The aims.
const (
	Look        Aim = "look"
	Speed       Aim = "speed"
	Usability   Aim = "usability"
	Structure   Aim = "structure"
	Reliability Aim = "reliability"
)

// An Area is a generic part of a project.
type Area string

// The areas, from the narrowest.
const (
	Landing Area = "landing"
	Docs    Area = "docs"
	Backend Area = "backend"
	UI      Area = "ui"
	Code    Area = "code"
	Whole   Area = "whole"
)

func (a Area) rank() int { return slices.Index([]Area{Landing, Docs, Backend, UI, Code, Whole, ""}, a) }

// A Finding is what a message says of itself.
type Finding struct {
	Vague    bool // it asks for a change, and says neither of what nor how it is judged
	Outright bool // it asks for the requirements to be clarified
	Again    bool // and anew
	Specific bool // it names something that is not generic
	// Instructs is set if it asks for a change to something specific.
	Instructs bool
	// Measurable is set if it holds an observable result.
	Measurable bool

	Aim    Aim  // or none
	OfCode bool // it speaks of code, whatever its Area
	Area   Area // or none, as for "it"
	// Gist is the same for messages that differ in spacing, case or politeness.
	Gist string
}

// Read judges a message, in time that is linear in its length.
func Read(message string) (f Finding) {
	var gist strings.Builder
	var about clause // what earlier clauses complain of
	pinned := false  // some clause says exactly what to do
	for c := range scan(mask(message)) {
		if c.asksToClarify() {
			f.Outright, f.Again = true, f.Again || c.has(again)
			if !c.has(specific | goal | generic) {
				continue
			}
		}
		c.writeGist(&gist)
		f.Specific = f.Specific || c.has(specific)
		f.Measurable = f.Measurable || c.isMeasurable()
		wishes := c.wishes()
		f.Instructs = f.Instructs || !c.has(blockers) && (c.has(code|feature) || c.has(verbs|concrete|want|request|do) && c.namesSomething())
		for _, w := range wishes {
			object := w.object
			if len(about) > 0 && !object.has(target) {
				object = slices.Concat(about, object)
			}
			switch {
			case object.namesSomething():
				pinned = pinned || w.object.namesSomething() || w.word.is(goal|quality|deed)
			case w.word.is(goal | quality | deed), w.word.is(tweak|manner) && object.has(generic), object.has(aspect):
				f.Vague = true
				f.describe(clause{w.word})
				f.describe(object)
			}
		}
		pinned = pinned || c.pinsDown(len(wishes) > 0)
		if at := c.complaint(len(wishes) > 0); at >= 0 {
			about = append(about[:0], c.subject(at)...)
		}
		if f.Outright {
			f.describe(c)
		}
	}
	f.Vague = f.Vague && !pinned && !f.Measurable
	f.Gist = gist.String()
	return f
}

// AimOf returns the first aim that any text speaks of, such as a commit's subject.
func AimOf(text string) Aim {
	var f Finding
	for c := range scan(text) {
		f.describe(slices.DeleteFunc(c, func(t token) bool { return !t.is(goal | deed | aspect | quality) }))
	}
	return f.Aim
}

func (f *Finding) describe(c clause) {
	for _, t := range c {
		f.OfCode = f.OfCode || t.area == Code
		if f.Aim = cmp.Or(f.Aim, t.aim); t.area != "" && t.area.rank() < f.Area.rank() {
			f.Area = t.area
		}
	}
}

// namesSomething reports a word that is not generic, or a label: the 404 page.
func (c clause) namesSomething() bool {
	for i, t := range c {
		if t.is(specific) || t.is(number) && c.at(i+1).is(target) {
			return true
		}
	}
	return false
}

// complaint returns the place of the word that complains, or -1.
func (c clause) complaint(wishes bool) int {
	if at := c.index(flaw); at >= 0 && (!wishes && !c.has(done) || c[:at].has(generic)) {
		return at
	}
	if at := c.index(excess); at >= 0 && c[:at].has(generic) { // too much of anything
		return at
	}
	return -1
}

// subject returns what the complaint at i is about: "X is slow", "they hate X".
func (c clause) subject(i int) clause {
	if c[:i].has(generic) || !c[i:].has(generic) {
		c = c[:i+1]
	}
	first := c.index(generic)
	if first < 0 {
		return c
	}
	last := first
	for i, t := range c {
		if t.is(generic) {
			last = i
		}
	}
	for first > 0 && c[first-1].is(specific) {
		first--
	}
	return c[first : last+1]
}

// pinsDown reports a clause that makes the whole message specific.
func (c clause) pinsDown(wishes bool) bool {
	if c.has(negation|done) && !wishes {
		return false
	}
	return c.has(code|feature) || c.has(concrete) && c.namesSomething() && (!wishes || c.language() == English && c[c.index(concrete):].namesSomething())
}

func (c clause) isMeasurable() bool {
	isReport := c.has(done) && !c.has(demand)
	for i, t := range c {
		switch {
		case t.is(number|numeral) && c.at(i+1).is(unit) && !isReport && !c.has(flaw),
			t.is(number) && c.isBounded(i),
			t.is(criterion) && !t.is(filler|requirement) && (!isReport || c.language() == Chinese && !c[:i].has(done)),
			t.is(demand) && !c.has(clarify) && (c.namesSomething() || c.has(number) && !c.has(clock)):
			return true
		}
	}
	return false
}

// isBounded reports a limit beside the number at i that is not a deadline.
func (c clause) isBounded(i int) bool {
	return c[max(i-1, 0):min(i+4, len(c))].has(bound) && !c.at(i+1).is(clock)
}

func (c clause) asksToClarify() bool {
	switch {
	case c.has(again) && c.has(clarify) && !c.has(specific|generic|blockers|tweak):
		return true
	case c.has(interview):
		return !c[:c.index(interview)].has(negation|asks) && (c.language() != Korean || !c.has(negation))
	case !c.has(clarify) || !c.has(requirement):
		return false
	}
	return !c.hasBut(blockers, harmless)
}

func (c clause) writeGist(gist *strings.Builder) {
	for _, t := range c {
		if t.is(verbs | quality | manner | deed | generic | flaw | specific | number | negation) {
			gist.WriteString(strings.ReplaceAll(t.text, " ", ""))
		}
	}
}
