package detect

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"daehwa/chat"
)

// A cut is the best way to read a text from one offset to its end.
type cut struct {
	cost, end int32 // end is that of its first piece
	known     bool  // that piece is a listed word
}

// bestCuts returns the cut from each offset of text, where spaces are optional. It
// leaves as little as possible unknown, and then makes as few words as possible.
func (s *scanner) bestCuts(text string) []cut {
	const wordCost, unknownCost = 2, 9
	best := make([]cut, len(text)+1)
	for at := len(text) - 1; at >= 0; at-- {
		if !utf8.RuneStart(text[at]) {
			continue
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		best[at] = cut{best[at+size].cost + unknownCost, int32(at + size), false}
		if text[at] == ' ' {
			best[at].cost -= unknownCost
			continue
		}
		for end := at + size; ; end += size {
			if _, ok := s.lookUp(text, at, end); ok && best[end].cost+wordCost <= best[at].cost {
				best[at] = cut{best[end].cost + wordCost, int32(end), true}
			}
			if _, size = utf8.DecodeRuneInString(text[end:]); size == 0 || !s.prefixes[text[at:end]] {
				break
			}
		}
	}
	return best
}

// readKoreanOrChinese adds the tokens of a run of Hangul, Han characters and spaces.
func (s *scanner) readKoreanOrChinese(text string) {
	text = strings.Map(func(r rune) rune {
		if simple, ok := s.simplified[r]; ok {
			return simple
		}
		return r
	}, chat.OneLine(text))
	best := s.bestCuts(text)
	for at, wordStart := 0, 0; at < len(text); at = int(best[at].end) {
		end := int(best[at].end)
		t := token{entry: entry{class: unknown}, text: text[at:end], starts: startsWord(text, at)}
		if best[at].known {
			t.entry, _ = s.lookUp(text, at, end)
		}
		if t.starts {
			wordStart = at
		}
		if t.is(unknown) && !isHan(t.text) && s.describes(text[end:]) {
			t.class = filler
		}
		if t.text != " " && !isJamo(t) {
			s.add(t)
		}
		closesChinese := isHan(t.text) && t.is(closer)
		endsKoreanWord := !isHan(t.text) && (end == len(text) || text[end] == ' ')
		if closesChinese || endsKoreanWord && s.closes(text[wordStart:end]) {
			s.endClause()
		}
	}
}

// describes reports whether the Korean word that goes on at the start of rest ends as
// an adverb or a verb does, and so names nothing.
func (s *scanner) describes(rest string) bool {
	const longestWord = 24
	ending, _, _ := strings.Cut(rest[:min(longestWord, len(rest))], " ")
	return len(ending) < longestWord && s.ending(ending)&describing != 0
}

func startsWord(text string, at int) bool { return at == 0 || text[at-1] == ' ' }

func isHan(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.Is(unicode.Han, r)
}

// isJamo reports laughter and tears: ㅋㅋ, ㅠㅠ.
func isJamo(t token) bool {
	r, _ := utf8.DecodeRuneInString(t.text)
	return t.is(unknown) && r < 0x3200
}

func (s *scanner) lookUp(text string, at, end int) (entry, bool) {
	e := s.words[text[at:end]]
	// A Korean word cannot start with a particle, unless that follows a foreign word: "UX를".
	if startsWord(text, at) && !isHan(text[at:]) && (at > 0 || len(s.current) == 0) {
		e.class &^= suffix | closer
	}
	return e, e.class != 0
}

// closes reports a Korean word whose ending closes a clause.
func (s *scanner) closes(word string) bool {
	if s.words[word].class&filler != 0 {
		return false
	}
	for at := max(len(word)-longestEnding, 0); at < len(word); at++ {
		if s.words[word[at:]].class&closer != 0 {
			return true
		}
	}
	return false
}
