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
	for _, c := range scan(mask(message)) {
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
			if !object.has(target) {
				object = slices.Concat(about, object)
			}
			switch {
			case object.namesSomething():
				pinned = pinned || w.object.namesSomething() || w.word.is(goal|quality|deed)
			case w.word.is(goal | quality | deed), w.word.is(tweak) && object.has(generic), object.has(aspect):
				f.Vague = true
				f.describe(append(clause{w.word}, object...))
			}
		}
		pinned = pinned || c.pinsDown(len(wishes) > 0)
		if at := c.index(flaw); at >= 0 && len(wishes) == 0 && !c.has(done&^flaw) || at >= 0 && c[:at].has(generic) {
			about = c[:at+1].subject()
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
	for _, c := range scan(text) {
		f.describe(slices.DeleteFunc(c, func(t token) bool { return !t.is(goal | deed | aspect | quality) }))
	}
	return f.Aim
}

func (f *Finding) describe(c clause) {
	rank := func(a Area) int { return slices.Index([]Area{Landing, Docs, Backend, UI, Code, Whole, ""}, a) }
	for _, t := range c {
		f.OfCode = f.OfCode || t.area == Code
		if f.Aim = cmp.Or(f.Aim, t.aim); rank(t.area) < rank(f.Area) {
			f.Area = t.area
		}
	}
}

// namesSomething reports a word that is not generic. One Chinese character on
// its own is more often grammar than a name.
func (c clause) namesSomething() bool {
	for i, t := range c {
		alone := isHan(t.text) && (i+1 == len(c) || !c[i+1].is(unknown|target))
		if t.is(feature|code) || t.is(unknown) && !alone {
			return true
		}
	}
	return false
}

// subject returns what a complaint, which ends c, is about.
func (c clause) subject() clause {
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
	for i, t := range c {
		if t.is(number) && (i+1 < len(c) && c[i+1].is(unit) && !c.has(done|flaw) || c.isBounded(i)) || t.is(criterion) && !t.is(filler|requirement) && !c.has(done) {
			return true
		}
	}
	return false
}

// isBounded reports a limit beside the number at i that is not a deadline.
func (c clause) isBounded(i int) bool {
	near := c[max(i-1, 0):min(i+4, len(c))]
	isTime := i+1 < len(c) && slices.Contains([]string{"am", "pm", "oclock", "years", "days", "hours", "시", "시간", "일", "년", "点", "号", "年", "天"}, c[i+1].text)
	return near.has(bound) && !isTime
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
	if c.language() == Chinese { // its "我" is no sign here: 跟我确认需求
		return !slices.ContainsFunc(c, func(t token) bool { return t.is(blockers) && t.text != "我" && t.text != "之前" && t.text != "不" })
	}
	return !slices.ContainsFunc(c, func(t token) bool {
		return t.is(blockers) && t.text != "내가" && t.text != "제가" && t.text != "뭘"
	})
}

func (c clause) writeGist(gist *strings.Builder) {
	for _, t := range c {
		if t.is(verbs | quality | deed | generic | flaw | specific | number | negation) {
			gist.WriteString(strings.ReplaceAll(t.text, " ", ""))
		}
	}
}

func hasAnySuffix(text string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(text, ending) })
}
