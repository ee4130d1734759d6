package detect

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"daehwa/chat"
)

const (
	maxPhraseWords = 6
	// maxClauseWords bounds the work on one clause, which is not linear in it.
	maxClauseWords = 80
)

type token struct {
	entry
	text   string
	starts bool // it is the first token of a Korean word
}

func (t token) is(c class) bool { return t.class&c != 0 }

type clause []token

// at returns the word at i, or the zero token if i is outside the clause.
func (c clause) at(i int) token {
	if i < 0 || i >= len(c) {
		return token{}
	}
	return c[i]
}

// hasBut reports a word of one class that is not also of another.
func (c clause) hasBut(want, but class) bool {
	return slices.ContainsFunc(c, func(t token) bool { return t.is(want) && !t.is(but) })
}

func (c clause) has(want class) bool { return c.index(want) >= 0 }

func (c clause) index(want class) int {
	for i := range c {
		if c[i].class&want != 0 {
			return i
		}
	}
	return -1
}

// A scanner cuts masked text into clauses of tokens.
type scanner struct {
	*lexicon
	yield   func(clause) bool
	stopped bool
	current clause
}

// scan reuses each clause's memory for the next.
func (l *lexicon) scan(text string) iter.Seq[clause] {
	return func(yield func(clause) bool) {
		s := scanner{lexicon: l, yield: yield}
		s.read(text)
	}
}

func (s *scanner) read(text string) {
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case isKoreanOrChinese(r):
			size = span(text, func(r rune) bool { return isKoreanOrChinese(r) || r == ' ' })
			s.readKoreanOrChinese(text[:size])
		case unicode.IsDigit(r):
			size = span(text, unicode.IsDigit)
			if rest := text[size:]; len(rest) > 1 && strings.ContainsRune(".,:", rune(rest[0])) && unicode.IsDigit(rune(rest[1])) {
				size += 1 + span(rest[1:], unicode.IsDigit)
			}
			s.add(token{entry: entry{class: number}, text: text[:size]})
		case unicode.IsLetter(r):
			size = s.readEnglish(text)
		case r == codeMark:
			s.add(token{entry: entry{class: code}})
		case r == quoteMark:
			s.add(token{entry: entry{class: unknown}})
		case r == '%':
			s.add(token{entry: entry{class: unit}, text: "%"})
		case strings.ContainsRune(".,;:!?\n。—–()~", r), r == '-' && strings.HasPrefix(text, "- "):
			s.endClause()
		}
		text = text[size:]
	}
	s.endClause()
}

func isKoreanOrChinese(r rune) bool {
	return r >= 0x1100 && (unicode.Is(unicode.Hangul, r) || unicode.Is(unicode.Han, r))
}

func span(text string, in func(rune) bool) int {
	if n := strings.IndexFunc(text, func(r rune) bool { return !in(r) }); n >= 0 {
		return n
	}
	return len(text)
}

func (s *scanner) add(t token) {
	if t.is(joint) || len(s.current) == maxClauseWords {
		s.endClause()
	}
	if !t.is(joint) {
		t.class |= s.marks[t.text] | s.ending(t.text)
		s.current = append(s.current, t)
	}
}

func (s *scanner) endClause() {
	if len(s.current) > 0 && !s.stopped {
		s.current.guessAdjectives()
		s.stopped = !s.yield(s.current)
	}
	s.current = s.current[:0]
}

// readEnglish takes the longest phrase that is listed, or else one word.
func (s *scanner) readEnglish(text string) (size int) {
	var best token
	phrase := ""
	for at, n := 0, 0; n < maxPhraseWords; n++ {
		word, length, isCode := nextWord(text[at:])
		phrase, at = phrase+word, at+length
		if e, ok := s.words[phrase]; ok {
			best, size = token{entry: e, text: phrase}, at
		} else if n == 0 {
			best, size = token{entry: entry{class: code}, text: word}, at
			if stem, plural := strings.CutSuffix(word, "s"); plural && s.words[stem].class&(target|aspect) != 0 {
				best.entry = s.words[stem]
			} else if !isCode {
				best.text, best.entry = s.guess(word)
			}
		}
		gap := span(text[at:], func(r rune) bool { return r == ' ' || r == '-' || r == '\t' })
		if phrase, at = phrase+" ", at+gap; gap == 0 || at == len(text) || !isLatin(rune(text[at])) || !s.prefixes[phrase] {
			break
		}
	}
	s.add(best)
	return size
}

// nextWord returns a word in lower case without apostrophes, its length in text,
// and whether it is written as an identifier, a file or a call.
func nextWord(text string) (word string, size int, isCode bool) {
	var lower strings.Builder
	previous := ' '
	for size < len(text) {
		r, n := utf8.DecodeRuneInString(text[size:])
		joins := size+n < len(text) && unicode.IsLower(rune(text[size+n])) && text[size+n] < utf8.RuneSelf
		switch {
		case (r == '\'' || r == '’') && size+n < len(text) && isLatin(rune(text[size+n])):
		case r == '_', r == '.' && joins, unicode.IsUpper(r) && unicode.IsLower(previous):
			isCode = true
			fallthrough
		case unicode.IsLetter(r) && !isKoreanOrChinese(r) || unicode.IsDigit(r):
			lower.WriteRune(unicode.ToLower(r))
		default:
			return lower.String(), size, isCode || r == '('
		}
		size, previous = size+n, r
	}
	return lower.String(), size, isCode
}

// readKoreanOrChinese cuts text, where spaces are optional, so that as little
// as possible is unknown, and then into as few words as possible.
func (s *scanner) readKoreanOrChinese(text string) {
	text = strings.Map(func(r rune) rune {
		if simple, ok := s.simplified[r]; ok {
			return simple
		}
		return r
	}, chat.OneLine(text))
	const wordCost, unknownCost = 2, 9
	type step struct {
		cost, end int32
		known     bool
	}
	best := make([]step, len(text)+1) // from each offset to the end
	for at := len(text) - 1; at >= 0; at-- {
		if !utf8.RuneStart(text[at]) {
			continue
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		best[at] = step{best[at+size].cost + unknownCost, int32(at + size), false}
		if text[at] == ' ' {
			best[at].cost -= unknownCost
			continue
		}
		for end := at + size; ; end += size {
			if _, ok := s.lookUp(text, at, end); ok && best[end].cost+wordCost <= best[at].cost {
				best[at] = step{best[end].cost + wordCost, int32(end), true}
			}
			if _, size = utf8.DecodeRuneInString(text[end:]); size == 0 || !s.prefixes[text[at:end]] {
				break
			}
		}
	}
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
		if t.is(closer) && isHan(t.text) || (end == len(text) || text[end] == ' ') && !isHan(t.text) && s.closes(text[wordStart:end]) {
			s.endClause()
		}
	}
}

// describes reports that a Korean word, of which rest is left, is an adverb or a
// verb, and so names nothing.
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
	// A particle starts a run only behind a foreign word: "UX를".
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
