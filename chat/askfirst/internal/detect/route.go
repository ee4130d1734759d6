package detect

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Limits, in specific words.
const (
	maxAside     = 5  // beside a vague wish, in its other clauses
	maxAsideOfIt = 1  // in a message with no generic word for "it" to stand for
	maxThinWish  = 12 // in a thin message that asks for something to be better
	maxThinWork  = 5  // in one that asks for something to be built
	maxThinFix   = 2  // in one that asks for a bug to be fixed
	// ample is so many that the message is clear, unless it asks outright.
	ample = 40
)

// A reading gathers the properties of a message, clause by clause.
type reading struct {
	Finding
	clauses int
	about   clause // what earlier clauses complain of

	// What it asks for, besides Wishes and Repairs.
	refines bool // something named is to be better
	builds  bool
	generic bool // some clause holds a generic thing or property

	// What is concrete in it.
	details, aside int  // specific words: all of them, and those in clauses that neither wish nor complain
	names          bool // a feature, an identifier, or what a wish is about
	literal        bool // an identifier, a path, code or quoted text
	change         bool // a named change: "move the logo to the left"
	placed         bool // where something goes, or when it acts
	symptom        bool
	figure         bool
	pointsOn       bool // it ends in a colon, before something pasted

	// How it stands to the conversation.
	words        []string // that say what it wants
	answers      bool     // it takes up what the agent said
	assents      bool     // it opens with a yes
	acknowledges bool     // or with an OK

	clarifies, documents bool
}

func (r *reading) route() Route {
	r.Outright = r.Outright || r.clarifies && !r.documents
	concrete := r.symptom || r.Measurable || r.pointsOn || r.details >= ample
	switch {
	case r.Outright:
		return Vague
	case concrete || r.answers:
		return Clear
	case r.Wishes && !r.isNarrowed():
		return Vague
	case r.figure:
		return Clear
	case (r.Wishes || r.refines) && !r.isSpelledOut() && r.details <= maxThinWish:
		return Thin
	case r.literal:
		return Clear
	case r.builds && r.details <= maxThinWork, r.Repairs && r.details <= maxThinFix:
		return Thin
	}
	return Clear
}

// isNarrowed reports specifics beside a generic wish. They tell most if its object
// is "it", which then stands for them.
func (r *reading) isNarrowed() bool {
	return r.names || r.change || r.aside > maxAside || !r.generic && r.aside > maxAsideOfIt
}

// isSpelledOut reports a named change that also says where, or to what.
func (r *reading) isSpelledOut() bool { return r.change && (r.placed || r.literal) }

// takesUp reports a yes to the agent, or an answer to what its reply ends by
// offering or asking. A message that brings a new subject is none.
func (r *reading) takesUp(reply string) bool {
	const endBytes = 400
	if r.assents && (r.Area == "" || r.Area == Whole || reply != "") {
		return true
	}
	end := strings.ToLower(reply[max(len(reply)-endBytes, 0):])
	invites := strings.ContainsAny(end, "?？")
	for c := range allWords().scan(end) {
		invites = invites || c.phrasing().holds(offers)
	}
	hasSubject := r.Specific || r.Area != "" || r.Repairs
	isNew := slices.ContainsFunc(r.words, func(word string) bool { return !strings.Contains(end, word) })
	return invites && (r.acknowledges && !r.Specific || !hasSubject || !isNew)
}

func (r *reading) add(c clause) {
	if r.details >= ample { // only an outright request matters now
		r.Outright = r.Outright || c.has(interview) && c.asksToClarify()
		return
	}
	text := c.phrasing()
	if r.clauses++; r.clauses == 1 {
		r.assents, r.acknowledges = text.opensWith(assent), text.opensWith(acknowledges)
	}
	r.documents = r.documents || text.holds(documents)
	r.answers = r.answers || text.holds(backward)
	if c.asksToClarify() && r.addClarifying(c, text) {
		return
	}
	r.Specific = r.Specific || c.has(specific)
	for _, t := range c {
		if t.is(goal | generic | specific) {
			r.words = append(r.words, t.text)
		}
	}
	r.generic = r.generic || c.has(generic)
	r.SaysHow = r.SaysHow || c.saysHow()
	r.Instructs = r.Instructs || !c.has(blockers) && (c.has(code|feature) || c.has(verbs|concrete|want|request|do) && c.namesSomething())

	wishes := c.wishes()
	if len(wishes) == 0 && !c.has(goal) && (text.holds(tooling) || text.holds(forbids) && !c.isMeasurable()) {
		return // how to work, or what to leave alone, does not say what to do
	}
	for _, w := range wishes {
		r.addWish(w)
	}
	r.addConcrete(c, text, len(wishes) > 0)
	r.addWork(c, text)

	complaint := c.complaint(len(wishes) > 0)
	if complaint >= 0 {
		r.about = append(r.about[:0], c.subject(complaint)...)
	}
	if len(wishes) == 0 && (complaint < 0 || !c.has(generic)) {
		r.aside += c.details()
	}
	if len(wishes) > 0 || complaint >= 0 || r.builds || r.Repairs || r.refines || r.clarifies {
		r.Nouns = append(r.Nouns, c.nouns()...)
	}
	if r.Outright || r.clarifies {
		r.describe(c)
	}
}

// addClarifying reports whether the clause says nothing else. "The request body" is
// no requirement, so a word that has other senses must stand alone. And to tidy the
// spec (스펙 정리) is to write it up, unless that is to come before the work.
func (r *reading) addClarifying(c clause, text phrasing) (only bool) {
	switch {
	case c.has(interview), !c.has(requirement):
		r.Outright = true
	case text.holds(requirements), !c.has(specific|concrete) && (!c.has(tweak) || text.holds(beforehand)):
		r.clarifies = true
	default:
		return false
	}
	r.Again = r.Again || c.has(again)
	return !c.has(specific | goal | generic)
}

func (r *reading) addWish(w wish) {
	object := w.object
	if len(r.about) > 0 && !object.has(target) {
		object = slices.Concat(r.about, object)
	}
	subjective := w.word.is(goal | quality | deed)
	switch {
	case object.namesSomething() && !(subjective && object.isSweeping()):
		r.names = r.names || subjective || w.object.namesSomething()
		r.refines = r.refines || subjective
	case subjective, w.word.is(tweak|manner) && object.has(generic), object.has(aspect):
		r.Wishes = true
		r.describe(clause{w.word})
		r.describe(object)
	}
}

func (r *reading) addConcrete(c clause, text phrasing, wishes bool) {
	r.details += c.details()
	r.Measurable = r.Measurable || c.isMeasurable()
	r.symptom = r.symptom || c.isSymptom(text, wishes)
	r.figure = r.figure || c.has(number) && len(c) > 1 && !c.has(clock)
	r.literal = r.literal || slices.ContainsFunc(c, func(t token) bool { return t.is(code) || t.text == "" })
	r.placed = r.placed || text.holds(placing)
	if wishes || !c.has(negation|done) {
		r.names = r.names || c.has(code|feature)
		r.change = r.change || c.namesAChange(wishes)
	}
}

// addWork notes a request to build, to fix or to refine that the grammar of wishes does not read.
func (r *reading) addWork(c clause, text phrasing) {
	isQuestion := c.has(query) && !c.asksAFavour()
	if c.has(blockers) || isQuestion || text.holds(chore) {
		return
	}
	isLarge := c.has(specific) && !text.holds(small) && !text.holds(placing)
	r.builds = r.builds || text.holds(builds) && isLarge
	r.Repairs = r.Repairs || text.holds(bug) && c.has(tweak|raise|concrete|request)
	r.refines = r.refines || c.refines(text)
}

// refines reports a request that holds a word which each reader takes in their own
// way, such as "improve", "modern" or "the design".
func (c clause) refines(text phrasing) bool {
	if c[0].is(goal) && !c[0].is(quality) && !c.has(perfect|copula) {
		return true
	}
	isTaste := func(t token) bool {
		return !t.is(target) && (t.is(quality) && t.aim == Look || t.is(goal) && !t.is(quality))
	}
	asked := c.has(want | request | opener)
	return asked && slices.ContainsFunc(c, isTaste) || text.holds(taste) && (asked || c.has(verbs)) && !text.holds(placing)
}

// details counts specific words. Two Korean or Chinese characters make one.
func (c clause) details() int {
	halves := 0
	for _, t := range c {
		if t.is(specific) && t.isEastern() {
			halves += utf8.RuneCountInString(t.text)
		} else if t.is(specific) {
			halves += 2
		}
	}
	return (halves + 1) / 2
}

// isSweeping reports an object that takes in all of something generic, so that a
// word or two which are not listed do not narrow it.
func (c clause) isSweeping() bool {
	return c.has(target) && !c.has(code|feature|number) && c.details() <= 2 && c.phrasing().holds(sweeping)
}

// isSymptom reports that something fails, or that something named does not happen.
// "It does not look good" is a complaint instead.
func (c clause) isSymptom(text phrasing, wishes bool) bool {
	if wishes || c.has(quality|aspect|flaw|verbs|deed) || text.holds(solved) {
		return false
	}
	return text.holds(failing) || c.has(negation) && (c.has(code|feature) || c.has(copula) && c.details() > 1)
}

func (c clause) namesAChange(wishes bool) bool {
	if !c.has(concrete) || !c.namesSomething() {
		return false
	}
	return !wishes || c.language() == English && c[c.index(concrete):].englishObject().namesSomething()
}

func (c clause) saysHow() bool {
	return slices.ContainsFunc(c, func(t token) bool {
		return (t.aim != "" || t.is(quality|manner|flaw|specific|describing)) && !clause{t}.phrasing().holds(merely)
	})
}
