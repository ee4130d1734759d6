package step

import (
	"regexp"

	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// An Amount is a number in a text, as the rules would read it.
type Amount struct {
	refusal.Span              // with its unit
	Number       refusal.Span // without
	Value        float64
	Unit         string
	Spelt        bool // in words, which may mean no number

	// IsTime says that Seconds holds all of the Span, which may have several numbers: 1분 30초.
	IsTime  bool
	Seconds float64
}

var minusWord = regexp.MustCompile(`(?i:\bminus|\bnegative|영하|마이너스) ?$`)

// Amounts returns those of a folded text, prose or notation. Digits in a name are none.
func (r *Reader) Amounts(text string) (amounts []Amount) {
	s := grammar.Split(text)
	for at := 0; at < len(s.Words); {
		a, end := r.lexicon.amountAt(s, at)
		if end > 0 {
			amounts = append(amounts, a)
		}
		at = max(at+1, end)
	}
	return amounts
}

// amountAt returns the longest that starts at a word, and its end, or 0.
func (l *lexicon) amountAt(s *grammar.Sentence, at int) (a Amount, end int) {
	a.Start, a.Spelt = s.Words[at].Start, s.Words[at].Class == grammar.Letters
	digits, end := numberAt(s, at)
	if n, err := notation.ReadNumber(digits); err == nil {
		from := max(a.Start-len(" 마이너스 "), 0)
		if minus := minusWord.FindStringIndex(s.Text[from:a.Start]); minus != nil {
			a.Start, n.Value = from+minus[0], -n.Value
		}
		a.Value, a.Number = n.Value, refusal.Span{Start: a.Start, End: s.Words[end-1].End}
		name, after := l.unitAt(s, end)
		a.Unit, end = name, max(end, after)
	} else {
		end = 0
	}
	l.time(cursor{Sentence: s, at: at, found: func(after int, seconds string) {
		if n, err := notation.ReadNumber(seconds[:len(seconds)-len("s")]); err == nil && after >= end && a.Value >= 0 {
			a.IsTime, a.Seconds, end = true, n.Value, after
		}
	}})
	if end > 0 {
		a.End = s.Words[end-1].End
	}
	return a, end
}
