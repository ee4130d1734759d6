package detect

import (
	"slices"
	"strings"
)

const (
	verbs    = goal | tweak | raise
	specific = unknown | feature | code
	generic  = target | aspect
	blockers = asks | negation | done
)

// A wish is a request for betterment, and the words that say of what.
type wish struct {
	word   token
	object clause
}

// wishes returns those in a clause, by the grammar of its language.
func (c clause) wishes() (all []wish) {
	read := map[Language]func(int) (clause, bool){English: c.english, Korean: c.korean, Chinese: c.chinese}[c.language()]
	for i, t := range c {
		if t.is(verbs | quality | deed) {
			if object, ok := read(i); ok {
				all = append(all, wish{t, object})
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
	if slices.ContainsFunc(before, func(t token) bool { return t.is(blockers) && (t.text != "made" || !before.has(want)) }) {
		return nil, false
	}
	lead := before
	for len(lead) > 0 && !lead[len(lead)-1].is(opener) && lead[len(lead)-1].isAdverb() {
		lead = lead[:len(lead)-1]
	}
	gerund := c[i].is(deed) && strings.HasSuffix(c[i].text, "ing") && len(lead) > 0
	if (c[i].is(verbs) || gerund) && (len(lead) == 0 || lead[len(lead)-1].is(opener)) {
		object = after.englishObject()
		isSubject := len(after) > 0 && slices.Contains([]string{"is", "was", "has", "are", "looks"}, after[0].text)
		needsObject := c[i].is(quality|aspect) && len(object) == 0 // "better", "perfect!"
		return object, !isSubject && !needsObject && !object.has(done)
	}
	wanted := before.index(want)
	if wanted < 0 && c[i].is(deed) && len(after) > 0 && after[len(after)-1].is(want) { // "some polish please"
		wanted = 0
	}
	if wanted < 0 || !c[i].is(quality|deed) && !(c[i].is(goal) && len(c[i].text) > len("to the")) {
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
	return t.class == filler && !slices.Contains([]string{"a", "an", "the", "this", "that", "i", "we", "not", "no", "my", "our", "your", "they", "will", "is", "some"}, t.text)
}

// englishObject ends where the sentence turns to when or why.
func (c clause) englishObject() clause {
	for i, t := range c {
		if t.is(beyond) && (i > 0 || !t.is(filler)) || t.is(opener) && t.text == "and" && i+1 < len(c) && c[i+1].is(verbs|want) {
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
	if before.has(asks) || verb.has(blockers|specific) || after.has(asks|negation) || slices.ContainsFunc(after, token.quotes) {
		return nil, false
	}
	asked := after.endsInRequest(c[i])
	if c[i].is(quality) && !c[i].is(verbs) { // "빠르게 해줘", but not "빠르네"
		return slices.Concat(before, after), asked && (after.has(do|verbs|request) || after.has(filler)) || c.endsInAdverb(i)
	}
	return before, asked
}

// quotes reports the ending of reported speech.
func (t token) quotes() bool { return t.is(done) && strings.Contains(t.text, "라") }

// endsInRequest judges what follows word.
func (c clause) endsInRequest(word token) bool {
	for i, t := range c {
		if t.is(request) && (t.text != "도" || t.starts || i > 0 && i == len(c)-1 && c[i-1].is(do)) || t.is(want) || t.text == "좀" || hasAnySuffix(t.text, "으면") {
			return true
		}
	}
	last := word.text
	for _, t := range c {
		if t.text != "요" && t.text != "라" {
			last = t.text
		}
	}
	if len(c) > 0 && c[len(c)-1].text == "자" {
		return true
	}
	// A plain imperative is the verb's bare stem; with a quality it would only describe.
	return hasAnySuffix(last, "해", "봐", "어", "꿔", "쳐", "려", "여", "며", "켜", "워", "져") && (word.is(verbs) || c.has(verbs) || len(c) > 1 && c[0].endsInKe())
}

func (t token) endsInKe() bool { return hasAnySuffix(t.text, "게", "으로", "히") }

// endsInAdverb reports a request that leaves its verb out: "좀 더 예쁘게".
func (c clause) endsInAdverb(i int) bool {
	return i > 0 && len(c)-i <= 2 && c[len(c)-1].endsInKe()
}

// chinese reads "优化一下X", "把X弄好看点" and "X太慢了搞快点".
func (c clause) chinese(i int) (object clause, ok bool) {
	before, after := c[:i], c[i+1:]
	asked := before.has(opener)
	for j, t := range after {
		finished := t.text == "了" && (j == 0 || !asked && !after.has(request))
		if finished && !asked || t.text == "的" && j == 0 && !asked || t.text == "吗" && !asked || t.is(asks) || t.is(done) && (j == 0 || !asked) {
			return nil, false
		}
	}
	if before.has(blockers) {
		return nil, false
	}
	object = slices.Concat(before, after)
	// What stands before "帮我" or "把" is a reason, if the object comes after it.
	for j, t := range before {
		if rest := slices.Concat(before[j:], after); t.is(opener) && slices.Contains([]string{"把", "将"}, t.text) && rest.has(generic) {
			object = rest
		}
	}
	if !c[i].is(verbs) {
		carried := before.has(do) || slices.ContainsFunc(before, func(t token) bool { return t.text == "让" || t.text == "更" && asked })
		return object, (carried || before.has(generic) || asked && before.has(filler)) && (asked || after.has(request) || carried && c[0].is(do))
	}
	repeated := len(after) > 0 && after[0].text == c[i].text || i > 0 && before[i-1].text == c[i].text
	return object, asked || repeated || after.has(request|generic) || len(c) == 1
}
