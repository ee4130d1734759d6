package detect

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxPhraseWords = 6
	// maxClauseWords bounds the work on one clause, which is not linear in it.
	maxClauseWords = 80
)

// A scanner cuts masked text into clauses of tokens.
type scanner struct {
	*lexicon
	yield   func(clause) bool
	stopped bool
	current clause
}

// scan yields the clauses of masked text. Each reuses the memory of the one before.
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
			if rest := text[size:]; len(rest) > 1 && strings.ContainsRune(".,:", rune(rest[0])) && unicode.IsDigit(rune(rest[1])) { // 2.5, 1,000, 9:30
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

// span returns the length of the longest start of text whose characters are all in.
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
		phrase, at = phrase+" ", at+gap
		if wordFollows := gap > 0 && at < len(text) && isLatin(rune(text[at])); !wordFollows || !s.prefixes[phrase] {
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
