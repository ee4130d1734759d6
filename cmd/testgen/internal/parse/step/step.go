// Package step reads what a sheet's cells say, in the notation and in Korean and English prose:
//
//	cell ─▶ items ─▶ words ─▶ rules ─▶ notation ─▶ bind
//
// A text is accepted only if a derivation covers every word, and all derivations
// that bind mean the same. The rules are data, in rules/.
package step

import (
	"maps"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/catalog"
)

const (
	maxTextBytes   = 4 << 10
	maxDerivations = 256
	// maxRetriedWords bounds a text that is parsed again, leniently or for a better reason.
	maxRetriedWords = 300
)

// A Reader is not safe for concurrent use.
type Reader struct {
	*bind.Bench
	rules   *Rules
	lexicon *lexicon
}

// NewReader returns one for a bench.
func NewReader(bench *bind.Bench, rules *Rules) *Reader {
	return &Reader{bench, rules, newLexicon(bench, rules.grammar)}
}

// Twin returns a Reader that reads as r does, for another goroutine.
func (r *Reader) Twin() *Reader { return r.with(r.Options) }

func (r *Reader) with(options bind.Options) *Reader {
	bench := bind.NewBench(r.Index, r.Macros, options)
	return &Reader{bench, r.rules, r.lexicon.on(bench)}
}

// Supposing returns a Reader for which a phrase is approved too.
func (r *Reader) Supposing(phrase string, signal *catalog.Signal) *Reader {
	options := r.Options
	options.Approved = map[string]*catalog.Signal{}
	maps.Copy(options.Approved, r.Approved)
	options.Approved[retrieve.Key(phrase)] = signal
	return r.with(options)
}

// An Account says how a text was read.
type Account struct {
	bind.Reading
	Sentence   *grammar.Sentence // the text as the rules saw it; nil if it is all notation
	Derivation *grammar.Match    // of the Reading, or of its refusal; or nil
	Nearest    []string          // of a text that no rule covers: what would convert
}

// Read converts one item of a cell.
func (r *Reader) Read(text string, section ir.Section) bind.Reading {
	return r.Explain(text, section).Reading
}

// Explain is Read with its reasons.
func (r *Reader) Explain(text string, section ir.Section) Account {
	if fault := isNoStep(text); fault != nil {
		return Account{Reading: bind.Refused(fault, text)}
	}
	text = notation.Fold(text)
	account := r.explain(text, section)
	if account.Understood() {
		warnOfPoints(&account.Reading, text)
	}
	return account
}

func (r *Reader) explain(text string, section ir.Section) Account {
	if reading, ok := r.summarized(text, section); ok {
		return Account{Reading: reading}
	}
	text = r.lexicon.quoteExact(text)
	reading, isNotation := r.asNotation(text, section)
	if reading.Understood() || reading.Code() == refusal.TooLarge {
		return Account{Reading: reading}
	}
	account := r.asProse(grammar.Split(text), section)
	if isNotation && !account.Understood() && !isCallByChance(reading, account, text) {
		return Account{Reading: reading}
	}
	return account
}

// isCallByChance reports prose in which a plain word has the form of a call: "Idle", "NOT (A = 1 and B = 1)".
func isCallByChance(asNotation bind.Reading, asProse Account, text string) bool {
	isPlainWord := asNotation.Code() == refusal.UnknownMacro && !bind.IsIdentifier(asNotation.Notes.Words)
	return isPlainWord && (!strings.Contains(text, "(") || asProse.Code() == refusal.Unclear)
}

// ReadNotation converts a text that must be notation, such as a model's.
func (r *Reader) ReadNotation(text string, section ir.Section) bind.Reading {
	if fault := isNoStep(text); fault != nil {
		return bind.Refused(fault, text)
	}
	reading, _ := r.asNotation(r.lexicon.quoteExact(notation.Fold(text)), section)
	return reading
}

func isNoStep(text string) *refusal.Refusal {
	switch {
	case len(text) > maxTextBytes:
		return refusal.New(refusal.TooLarge, refusal.Span{}, "it is longer than %d bytes: write a step a line", maxTextBytes)
	case strings.HasPrefix(text, "=") || strings.HasPrefix(text, "#"):
		return refusal.New(refusal.NotAStep, refusal.Span{End: len(text)}, "it is a formula, or a formula's error: put its value in the cell")
	case retrieve.Key(text) == "":
		return refusal.New(refusal.NotAStep, refusal.Span{End: len(text)}, "it says nothing to do")
	}
	return nil
}

// summarized reads a text that is the summary of a macro as its call.
func (r *Reader) summarized(text string, section ir.Section) (bind.Reading, bool) {
	if len(r.lexicon.summaries) == 0 || section == ir.Expected {
		return bind.Reading{}, false
	}
	name := r.lexicon.summaries.of(grammar.Split(text))
	if name == "" {
		return bind.Reading{}, false
	}
	reading, _ := r.asNotation(name+"()", section)
	if !reading.Understood() {
		return reading, false
	}
	reading.Notes = &ir.Notes{Assumptions: []string{"it is the summary of the macro " + name}}
	return reading, true
}

// asNotation reports whether text has the notation's form. A lone word has it, as a call.
func (r *Reader) asNotation(text string, section ir.Section) (bind.Reading, bool) {
	node, fault := notation.Parse(text)
	if fault != nil {
		return bind.Refused(fault, text), false
	}
	reading, fault := r.Bind(node, section, func(span notation.Span) string { return strings.Trim(span.Of(text), `"`) })
	if fault != nil {
		return r.refused(fault, text), true
	}
	return reading, true
}

// refused offers signals where one is what is missing.
func (r *Reader) refused(fault *refusal.Refusal, text string) bind.Reading {
	if words := fault.Span.Of(text); len(words) > 2 && words[0] == '"' && strings.IndexByte(words[1:], '"') == len(words)-2 {
		fault.Span.Start, fault.Span.End = fault.Span.Start+1, fault.Span.End-1
	}
	if fault.Code.NeedsSignal() && fault.Candidates == nil {
		fault.Candidates = r.Candidates(fault.Span.Of(text))
	}
	return bind.Refused(fault, text)
}

// asProse reads leniently only if the text has no meaning without.
func (r *Reader) asProse(s *grammar.Sentence, section ir.Section) Account {
	result := r.derive(s, strictly)
	account := r.settle(s, section, result)
	isUncovered := result.Derivations == nil && !result.Exhausted
	isRefused := account.Derivation != nil && !account.Understood() && account.Code() != refusal.Ambiguous
	if (isUncovered || isRefused) && len(s.Words) <= maxRetriedWords {
		if lenient := r.settle(s, section, r.derive(s, leniently)); lenient.Steps != nil && lenient.Understood() || result.Derivations == nil {
			account = lenient
		}
	}
	switch {
	case account.Steps == nil:
		return r.diagnose(s, section, result.Reach)
	case !account.Understood() && account.Code() == refusal.UnknownValue && strings.Contains(s.Text, "("):
		// In "A = ON, Calibrate(3)" a value of A is the less likely.
		if entry, ok := r.firstRefusedEntry(s, section, 0); ok && entry.Code() == refusal.UnknownMacro && strings.Contains(s.Text, entry.Notes.Words+"(") {
			return entry
		}
	}
	return account
}

// settle returns the zero Account if there is no derivation.
func (r *Reader) settle(s *grammar.Sentence, section ir.Section, result grammar.Result) Account {
	switch {
	case result.Exhausted || len(result.Derivations) > maxDerivations:
		fault := refusal.New(refusal.TooLarge, refusal.Span{End: len(s.Text)}, "it can be read in too many ways: write a step a line")
		return Account{Reading: bind.Refused(fault, s.Text), Sentence: s}
	case result.Derivations == nil:
		return Account{}
	}
	return r.choose(s, section, result.Derivations)
}

// derive finds the derivations of a whole text. A project's own come first.
func (r *Reader) derive(s *grammar.Sentence, mode leniency) grammar.Result {
	result := r.rules.grammar.Parse(s, "text", r.lexicon.terminals(s, mode))
	own := 0
	for _, d := range result.Derivations {
		own = max(own, d.Own)
	}
	result.Derivations = slices.DeleteFunc(result.Derivations, func(d *grammar.Match) bool { return d.Own < own })
	return result
}

// Signal returns the one that a phrase is taken for, and why, or nil.
func (r *Reader) Signal(phrase string) (signal *catalog.Signal, how string) {
	for _, particle := range []string{"", "은", "는", "이", "가", "을", "를"} {
		if found := r.Find(strings.TrimSuffix(notation.Fold(phrase), particle)); found.Best != nil {
			if found.How == "" {
				found.How = "its name"
			}
			return found.Best.Signal, found.How
		}
	}
	return nil, ""
}
