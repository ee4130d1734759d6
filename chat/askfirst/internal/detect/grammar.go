package detect

import (
	"slices"
	"strings"
)

// maxWishes bounds the work on one clause, each wish of which is read against all of it.
const maxWishes = 8

// A wish is a request for betterment, and the words that say of what.
type wish struct {
	word   token
	object clause
}

// wishes returns those in a clause, by the grammar of its language.
func (c clause) wishes() (all []wish) {
	read := c.english
	switch c.language() {
	case Korean:
		read = c.korean
	case Chinese:
		read = c.chinese
	case English:
	}
	for i, tried := 0, 0; i < len(c) && tried < maxWishes; i++ {
		if c[i].is(verbs | quality | deed | manner) {
			tried++
			if object, ok := read(i); ok {
				all = append(all, wish{c[i], object})
			}
		}
	}
	return all
}

func (c clause) language() Language {
	for _, t := range c {
		if language := LanguageOf(t.text); language != English {
			return language
		}
	}
	return English
}

// english reads "[please] improve X" and "make X nicer, X needs polish".
func (c clause) english(i int) (object clause, ok bool) {
	before, after := c[:i], c[i+1:]
	isQuestion := c[0].is(modal) && c.at(1).is(specific|concrete|deed) // "would caching make it faster"
	isReport := before.has(perfect) && !before.has(want)               // "I made it faster"
	if isQuestion || isReport || before.hasBut(blockers, perfect) {
		return nil, false
	}
	lead := before
	for len(lead) > 0 && !lead[len(lead)-1].is(opener) && lead[len(lead)-1].isAdverb() {
		lead = lead[:len(lead)-1]
	}
	gerund := c[i].is(deed) && strings.HasSuffix(c[i].text, "ing") && len(lead) > 0
	opensRequest := len(lead) == 0 || lead[len(lead)-1].is(opener)
	if (c[i].is(verbs) || gerund) && opensRequest {
		object = after.englishObject()
		if !object.has(generic|specific) && lead.at(len(lead)-1).is(want) { // "X should improve"
			return lead[:len(lead)-1], true
		}
		isSubject := after.at(0).is(copula)
		needsObject := c[i].is(quality|aspect) && len(object) == 0 // "better", "perfect!"
		return object, !isSubject && !needsObject && !object.has(done)
	}
	wanted := before.index(want)
	if wanted < 0 && c[i].is(deed) && len(after) > 0 && after[len(after)-1].is(want) { // "some polish please"
		wanted = 0
	}
	if wanted < 0 || !c[i].is(quality|deed|manner) {
		return nil, false
	}
	if c[i].text == "work" && before[wanted:].has(causing) { // a verb here: "make the app work"
		return nil, false
	}
	subject := before[:wanted]
	for j, t := range subject {
		if t.is(opener) {
			subject = before[j:wanted]
		}
	}
	return slices.Concat(subject, before[wanted:], after.englishObject()), true
}

func (t token) isAdverb() bool {
	return t.class&^marks == filler && !t.is(nominal)
}

// englishObject ends where the sentence turns to when or why.
func (c clause) englishObject() clause {
	for i, t := range c {
		if t.is(beyond) && (i > 0 || !t.is(filler)) || t.is(and) && c.at(i+1).is(verbs|want) {
			return c[:i]
		}
	}
	return c
}

// korean reads "X 개선해줘" and "X 예쁘게 해줘": the object comes first, and the
// ending says whether it is a request.
func (c clause) korean(i int) (object clause, ok bool) {
	before, after := c[:i], c[i+1:]
	verb := after // what follows its ending may be dialect, or thanks
	if at := after.index(request); at >= 0 {
		verb = after[:at]
	}
	if before.has(asks) || verb.has(blockers|specific) || after.has(asks|negation|reported) {
		return nil, false
	}
	asked := after.endsInRequest(c[i]) || c[i].is(urging) && len(after) > 0 // "빨랐으면 해"
	if c[i].is(quality) && !c[i].is(verbs) {                                // "빠르게 해줘", but not "빠르네"
		return slices.Concat(before, after), asked && after.has(do|verbs|request|filler) || c.endsInAdverb(i)
	}
	return before, asked
}

// endsInRequest reports whether c, which follows word in Korean, makes a request of it.
func (c clause) endsInRequest(word token) bool {
	for i, t := range c {
		endsAfterDo := i == len(c)-1 && c.at(i-1).is(do)
		isParticle := t.is(particle) && !t.starts && !endsAfterDo
		if t.is(request) && !isParticle || t.is(want|urging) {
			return true
		}
	}
	last := word
	for _, t := range c {
		if !t.is(trailing) {
			last = t
		}
	}
	// A plain imperative is the verb's bare stem; with a quality it would only describe.
	isAdverb := len(c) > 1 && c[0].is(adverbial) || word.is(adverbial) && c.has(do)
	return c.at(len(c)-1).is(proposal) || last.is(imperative) && (word.is(verbs) || c.has(verbs) || isAdverb)
}

// endsInAdverb reports a request that leaves its verb out: "좀 더 예쁘게".
func (c clause) endsInAdverb(i int) bool {
	return i > 0 && len(c)-i <= 2 && c[len(c)-1].is(adverbial)
}

// chinese reads "优化一下X", "把X弄好看点" and "X太慢了搞快点".
func (c clause) chinese(i int) (object clause, ok bool) {
	before, after := c[:i], c[i+1:]
	isReport := !c[0].is(opener) && before.has(fronting) && !before.has(favour) && c[len(c)-1].is(perfect) // "他把X改好了"
	asked := before.has(opener) && !isReport
	isQuestion := after.has(asks) || after.has(query) && !before.asksAFavour()
	if before.has(blockers) || isQuestion || after.at(0).is(done) {
		return nil, false
	}
	isFinished := after.at(0).is(perfect|attributes) || after.has(done) || after.has(perfect) && !after.has(request)
	if isFinished && !asked {
		return nil, false
	}
	object = c.chineseObject(i)
	if !c[i].is(verbs) {
		carried := before.has(do|causing|verbs) || asked && before.has(degree)
		isWish := carried || before.has(generic) || asked && (before.has(filler) || after.has(slightly))
		isBare := i == 0 && c[i].aim != "" && len(c) == 2 && c[1].is(slightly) // "活泼一点"
		isRemark := before.at(i - 1).is(praise)                                // "很好看"
		isRequest := asked || after.has(request) || carried && c[0].is(do)
		return object, isBare || isWish && isRequest && !isRemark
	}
	repeated := after.at(0).text == c[i].text || before.at(i-1).text == c[i].text
	isTitle := before.at(i-1).is(generic) && after.at(0).is(generic|requirement) // "界面优化文档"
	hasObject := after.has(generic) && !isTitle
	return object, asked || repeated || hasObject || c[i:].has(request) || len(c) == 1
}

// chineseObject returns what the word at i is about. It leaves out any reason before
// "把" or "帮我" and, if "把" has given the object, the words after the verb.
func (c clause) chineseObject(i int) clause {
	for j, t := range slices.Backward(c[:i]) {
		switch {
		case t.is(fronting) && c[j:i].has(generic) && c[i].is(goal|raise) && !c[i:].has(becoming|concrete|generic):
			return c[j:i]
		case t.is(fronting) && c[j:].has(generic), t.is(favour) && c[j:].has(target):
			return c[j:]
		}
	}
	return c
}

// asksAFavour reports the start of a Chinese question that is a request: "能帮我", "页面能".
// "这样改能" only asks whether a means would work.
func (c clause) asksAFavour() bool {
	at := c.index(modal)
	switch {
	case c.has(favour):
		return true
	case at < 0:
		return c.has(fronting)
	}
	return !c[:at].has(specific | concrete | verbs | do)
}
