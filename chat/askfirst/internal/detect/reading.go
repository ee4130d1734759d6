package detect

import "slices"

// A reading gathers the properties of a message, clause by clause.
type reading struct {
	Finding
	clauses int
	about   clause // what earlier clauses complain of

	// What it asks for, besides Wishes and Repairs.
	refines   bool // something named is to be better
	builds    bool // something is to be built
	generic   bool // some clause holds a generic thing or property
	qualifies bool // some clause holds a quality

	// What is concrete in it.
	details     int  // its specific words
	aside       int  // those of them in clauses that neither wish nor complain
	names       bool // a feature, an identifier, or what a wish is about
	literal     bool // an identifier, a path, code or quoted text
	change      bool // a named change: "move the logo to the left"
	placed      bool // where something goes, or when it acts
	symptom     bool // something that fails
	figure      bool // a number that is no time of day
	endsInColon bool // and so leads into something pasted

	// How it stands to the conversation.
	words        []string // that say what it wants
	answers      bool     // it takes up what the agent said
	assents      bool     // it opens with a yes
	acknowledges bool     // or with an OK

	// Where it asks for requirements to be clarified, as a clause's number, or 0.
	clarifiesAt int
	documents   bool // it asks for a document, which those requirements may be
}

func (r *reading) add(c clause) {
	r.clauses++
	if r.isLong() { // then only a request to clarify can change its route
		if c.asksToClarify() {
			r.addClarifying(c, c.phrasing())
		}
		return
	}
	text := c.phrasing()
	if r.clauses == 1 {
		r.assents, r.acknowledges = text.opensWith(assent), text.opensWith(acknowledges)
	}
	r.documents = r.documents || text.holds(documents)
	r.Excludes = r.Excludes || text.holds(forbids) || text.holds(excepts) || text.opensWith(prohibits)
	r.answers = r.answers || text.holds(backward)
	if c.asksToClarify() && r.addClarifying(c, text) {
		return
	}
	r.Specific = r.Specific || c.has(specific)
	for _, t := range c {
		if t.is(goal | quality | generic | specific) {
			r.words = append(r.words, t.text)
		}
	}
	r.qualifies = r.qualifies || c.hasBut(quality|manner, verbs)
	r.generic = r.generic || c.has(generic)
	r.SaysHow = r.SaysHow || c.saysHow()
	r.Instructs = r.Instructs || c.instructs()

	wishes := c.wishes()
	isSideRule := text.holds(tooling) || text.holds(forbids) && !c.isMeasurable()
	if len(wishes) == 0 && !c.has(goal) && isSideRule {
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
	outright := r.Outright || r.clarifiesAt > 0
	asksForWork := r.builds || r.Repairs || r.refines || outright
	if len(wishes) > 0 || complaint >= 0 || asksForWork {
		r.Nouns = append(r.Nouns, c.nouns()...)
	}
	if outright {
		r.describe(c)
	}
}

// addClarifying notes a clause that asks to clarify, and reports whether it says nothing else.
//
// A word for requirements that has other senses counts only if nothing specific goes with
// it: "the request body" is none. To tidy the spec (스펙 정리) means to write it up, unless
// that is to come before the work.
func (r *reading) addClarifying(c clause, text phrasing) (only bool) {
	switch {
	case c.has(interview), !c.has(requirement):
		r.Outright = true
	case text.holds(requirements), !c.has(specific|concrete) && (!c.has(tweak) || text.holds(beforehand)):
		r.clarifiesAt = r.clauses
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
	isBroad := subjective && (object.isSweeping() || object.listsAGenericThing())
	switch {
	case object.namesSomething() && !isBroad:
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
	r.figure = r.figure || c.hasFigure() && len(c) > 1
	r.literal = r.literal || slices.ContainsFunc(c, func(t token) bool { return t.is(code) || t.text == "" })
	r.placed = r.placed || text.holds(placing)
	if wishes || !c.has(negation|done) {
		r.names = r.names || c.has(code) || c.has(feature) && !wishes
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
