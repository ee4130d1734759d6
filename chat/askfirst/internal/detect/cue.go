package detect

import (
	"slices"
	"strings"
	"sync"
)

// A cue is a list of phrases in words/cues.txt, which says what each one means.
// A clause is searched for them as text, whatever words it was cut into.
type cue string

const (
	assent       cue = "assent"
	acknowledges cue = "acknowledges"
	backward     cue = "backward"
	offers       cue = "offers"
	courtesy     cue = "courtesy"
	failing      cue = "failing"
	solved       cue = "solved"
	taste        cue = "taste"
	forbids      cue = "forbids"
	excepts      cue = "excepts"
	prohibits    cue = "prohibits"
	tooling      cue = "tooling"
	builds       cue = "builds"
	small        cue = "small"
	placing      cue = "placing"
	chore        cue = "chore"
	bug          cue = "bug"
	documents    cue = "documents"
	requirements cue = "requirements"
	beforehand   cue = "beforehand"
	merely       cue = "merely"
	sweeping     cue = "sweeping"
)

var cues = sync.OnceValue(func() map[cue][]string {
	all := map[cue][]string{}
	for head, list := range listsIn("cues") {
		all[cue(head)] = append(all[cue(head)], searchable(list)...)
	}
	return all
})

// A translation gives the English names that a path may have for any of its phrases.
type translation struct{ names, phrases []string }

var glossary = sync.OnceValue(func() (all []translation) {
	for head, list := range listsIn("nouns") {
		all = append(all, translation{strings.Fields(head), searchable(list)})
	}
	return all
})

// searchable writes a list's phrases as they would stand in a phrasing.
func searchable(list string) (phrases []string) {
	for phrase := range strings.SplitSeq(list, ", ") {
		if LanguageOf(phrase) == English {
			phrases = append(phrases, " "+phrase+" ")
		} else {
			phrases = append(phrases, strings.ReplaceAll(phrase, "_", " "))
		}
	}
	return phrases
}

// A phrasing is a clause as text: in lower case, with a space around each English
// or Korean word.
type phrasing string

func (c clause) phrasing() phrasing {
	var b strings.Builder
	for i, t := range c {
		if joinsLast := !t.starts && t.isKoreanOrChinese() && c.at(i-1).isKoreanOrChinese(); !joinsLast {
			b.WriteByte(' ')
		}
		b.WriteString(t.text)
	}
	return phrasing(b.String() + " ")
}

func (t token) isKoreanOrChinese() bool { return strings.ContainsFunc(t.text, isKoreanOrChinese) }

func (p phrasing) holds(c cue) bool { return p.holdsAny(cues()[c]) }

func (p phrasing) holdsAny(phrases []string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(string(p), phrase) })
}

func (p phrasing) opensWith(c cue) bool {
	return slices.ContainsFunc(cues()[c], func(phrase string) bool { return strings.HasPrefix(string(p[1:]), strings.TrimPrefix(phrase, " ")) })
}

// nouns returns the clause's specific words, and the English for those in the glossary.
func (c clause) nouns() (nouns []string) {
	for _, t := range c {
		if t.is(specific) && t.text != "" && !t.isKoreanOrChinese() {
			nouns = append(nouns, strings.ReplaceAll(t.text, " ", ""))
		}
	}
	text := c.phrasing()
	for _, entry := range glossary() {
		if text.holdsAny(entry.phrases) {
			nouns = append(nouns, entry.names...)
		}
	}
	return nouns
}
