package step

import (
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// diagnose says why no rule covers a sentence, of which the words before reach
// could be read. Whatever it finds, the sentence stays refused.
func (r *Reader) diagnose(s *grammar.Sentence, section ir.Section, reach int) Account {
	if account, ok := r.firstRefusedEntry(s, section, reach); ok {
		return account
	}
	isShort := len(s.Words) <= maxRetriedWords
	if isShort {
		if account, ok := r.unknownName(s, section); ok {
			return account
		}
	}
	account := Account{Sentence: s}
	start, end := wholeWords(s, min(reach, len(s.Words)-1))
	if strings.Trim(s.From(reach), ".,;。 ") == "" {
		account.Reading = bind.Refused(refusal.New(refusal.Uncovered, refusal.Span{End: len(s.Text)}, "%q does not say what to do or to check", s.Text), s.Text)
		return account
	}
	span := refusal.Span{Start: s.Words[start].Start, End: len(s.Text)}
	const mostStray = 3
	for try := 0; isShort && try < mostStray; try++ {
		stray := refusal.Span{Start: span.Start, End: s.Words[end-1].End}
		if rest := strings.TrimSpace(s.Text[:stray.Start] + strings.TrimLeft(s.Text[stray.End:], " ")); r.converts(rest, section) {
			span, account.Nearest = stray, []string{rest}
			break
		}
		if end == len(s.Words) {
			break
		}
		_, end = wholeWords(s, end)
	}
	account.Reading = bind.Refused(refusal.New(refusal.Uncovered, span, "%q is not understood here", strings.TrimRight(span.Of(s.Text), ".")), s.Text)
	return account
}

// unknownName finds a sentence that would be covered, if one of its phrases were a signal or a label.
func (r *Reader) unknownName(s *grammar.Sentence, section ir.Section) (Account, bool) {
	var failed []attempt
	derivations := r.derive(s, guessing).Derivations
	for _, d := range derivations[:min(len(derivations), maxDerivations)] {
		if wordsOf(d, guessedKind) > 0 && wordsOf(d, guessedLabelKind) > 0 {
			continue // any words at all would do
		}
		a := r.try(s, section, d)
		if a.fault != nil && (a.fault.Code.NeedsSignal() || a.fault.Code == refusal.UnknownValue || a.fault.Code == refusal.UnknownMacro) {
			failed = append(failed, a)
		}
	}
	if failed == nil {
		return Account{}, false
	}
	a := slices.MaxFunc(failed, byLikelihood)
	return Account{Reading: r.refused(a.fault, s.Text), Sentence: s, Derivation: a.Match}, true
}

// firstRefusedEntry finds the entry of a list that would be refused by itself too, from a word on.
func (r *Reader) firstRefusedEntry(s *grammar.Sentence, section ir.Section, from int) (Account, bool) {
	start, depth := 0, 0
	for i := 0; i <= len(s.Words); i++ {
		switch key := s.Key(i); {
		case key == "(":
			depth++
		case key == ")":
			depth--
		case depth == 0 && (key == "," || key == ";"), key == "" && start > 0:
			if text := s.Slice(start, i); text != "" && i >= from {
				entry := r.Explain(text, section)
				if !entry.Understood() && entry.Code() != refusal.Unclear && entry.Code() != refusal.Misplaced && !r.isLead(text) {
					entry.Nearest = nil
					return entry, true
				}
			}
			start = i + 1
		}
	}
	return Account{}, false
}

// isLead reports what is no step by itself, but may lead to one: "After 2 s", "If A = 1", "A를 켜고".
func (r *Reader) isLead(text string) bool {
	return r.derive(grammar.Split(text+", Wait(1s)"), strictly).Derivations != nil && r.derive(grammar.Split(text), strictly).Derivations == nil
}

func (r *Reader) converts(text string, section ir.Section) bool {
	s := grammar.Split(text)
	derivations := r.derive(s, strictly).Derivations
	return derivations != nil && len(derivations) <= maxDerivations && r.choose(s, section, derivations).Understood()
}

// wholeWords returns the bounds of the syllables that stand with word i between spaces.
func wholeWords(s *grammar.Sentence, i int) (start, end int) {
	for start = i; s.Glued(start) && i-start < maxPhraseWords; {
		start--
	}
	for end = i + 1; s.Glued(end) && end-i < maxPhraseWords; {
		end++
	}
	return start, end
}
