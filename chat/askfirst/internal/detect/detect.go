// Package detect routes a message in Korean, English or Chinese: is it clear, thin
// or vague?
//
//	mask quotes and code ─▶ scan into clauses of classed words ─▶ gather properties ─▶ route
//
// Generic words are few and listed in words/. Feature names are endless, so any
// word that is not listed is taken for a specific one.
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

// A Route says how much a message leaves open.
type Route uint8

// The routes.
const (
	Clear Route = iota // it says enough, or asks for no change
	Thin               // it names a feature and little else: "add authentication"
	Vague              // it says neither what is to change nor how that is judged: "improve the site"
)

func (r Route) String() string { return [...]string{"clear", "thin", "vague"}[r] }

// A Finding is what a message says of itself.
type Finding struct {
	Route    Route
	Outright bool // it asks for the requirements to be clarified, and so is Vague
	Again    bool // it asks for that anew: "clarify again"

	Wishes     bool // it asks for something generic to be better
	Instructs  bool // it asks for a change to something specific
	Repairs    bool // it asks for a bug to be fixed
	Specific   bool // it names something that is not generic
	Measurable bool // it holds an observable result
	SaysHow    bool // it has words of its own for what better means
	Excludes   bool // it may name something only to rule it out: "all but the cart"

	Aim    Aim      // or none
	OfCode bool     // it speaks of code, whatever its Area
	Area   Area     // or none, as for "it"
	Nouns  []string // what it is about, in words that a path may hold
}

// Read judges a message that follows the agent's reply, if there is one, in time
// that is linear in its length.
func Read(message, reply string) Finding {
	var r reading
	masked := mask(message)
	for c := range allWords().scan(masked) {
		r.add(c)
	}
	r.endsInColon = strings.HasSuffix(strings.TrimSpace(masked), ":")
	r.answers = r.answers || r.answersAgent(reply)
	r.Route = r.route()
	return r.Finding
}

// Key is the same for messages that differ in spacing, case or politeness. It
// names stored decisions, so what it returns must never change.
func Key(message string) string {
	var key strings.Builder
	for c := range keyWords().scan(mask(message)) {
		if c.asksToClarify() && !c.has(specific|goal|generic) {
			continue
		}
		for _, t := range c {
			if t.is(verbs | quality | manner | deed | generic | flaw | specific | number | negation) {
				key.WriteString(strings.ReplaceAll(t.text, " ", ""))
			}
		}
	}
	return key.String()
}

// AimOf returns the first aim that any text speaks of, such as a commit's subject.
func AimOf(text string) Aim {
	var f Finding
	for c := range allWords().scan(text) {
		f.describe(slices.DeleteFunc(c, func(t token) bool { return !t.is(goal | deed | aspect | quality) }))
	}
	return f.Aim
}

// describe gives f the first aim and the narrowest area among c's words.
func (f *Finding) describe(c clause) {
	for _, t := range c {
		f.OfCode = f.OfCode || t.area == Code
		f.Aim = cmp.Or(f.Aim, t.aim)
		if t.area != "" && t.area.rank() < f.Area.rank() {
			f.Area = t.area
		}
	}
}
