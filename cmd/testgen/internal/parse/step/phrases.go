package step

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
	"daehwa/cmd/testgen/internal/read/macro"
)

// PhrasesHeader is the first line of a project's file of phrases.
const PhrasesHeader = "# testgen phrases, version 1"

var phrasesVersion = regexp.MustCompile(`^# testgen phrases, version (\d+)`)

// A lesson is what a phrase means, and where it stands.
type lesson struct{ meaning, source string }

// placeKinds gives the kind that fills each type of a phrase's place.
var placeKinds = map[string]string{"number": "quantity", "time": "time", "signal": "thing", "value": "value", "text": "any-text"}

// AddPhrases adds a project's file. Each line is checked against the bench as far as its places allow.
func (r *Rules) AddPhrases(file, text string, bench *bind.Bench) error {
	if found := phrasesVersion.FindStringSubmatch(text); found != nil && found[1] != "1" {
		return fmt.Errorf("%s has version %s: use a newer testgen", file, found[1])
	}
	var faults []error
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if line = notation.Fold(line); line == "" || line[0] == '#' {
			continue
		}
		source := fmt.Sprintf("%s:%d", file, i+1)
		phrase, err := r.grammar.AddPhrase("phrase", source, line, placeKinds)
		if err == nil {
			err = cmp.Or(prepare(phrase, bench), r.remember(line, source))
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", source, err))
		}
	}
	return errors.Join(faults...)
}

// remember refuses a pattern that has another meaning already, since no step could then use either.
func (r *Rules) remember(line, source string) error {
	pattern, meaning, _ := strings.Cut(strings.ReplaceAll(line, " ", ""), "=>")
	pattern = strings.ToLower(pattern)
	if earlier, ok := r.taught[pattern]; ok && earlier.meaning != meaning {
		return fmt.Errorf("%s gives the same words another meaning: keep one", earlier.source)
	}
	r.taught[pattern] = lesson{meaning, source}
	return nil
}

// samples fill the places of a phrase when it is checked.
var samples = map[string]string{"number": "1", "time": "1s", "signal": `"signal"`, "value": "1", "text": `"text"`}

// prepare checks the notation of a phrase, and fits the places that are a macro's arguments.
func prepare(phrase grammar.Phrase, bench *bind.Bench) error {
	text, places := sample(phrase)
	node, fault := notation.Parse(text)
	if fault != nil {
		return fmt.Errorf("after \"=>\", %w", fault)
	}
	for leaf := range notation.Leaves(node) {
		call, isCall := leaf.(*notation.Call)
		if !isCall || bench.Macros.Named(call.Name) == nil || strings.EqualFold(call.Name, "wait") {
			continue
		}
		for i, at := range places {
			switch piece := &phrase.Template[i]; {
			case at.Start < call.Start || at.End > call.End:
			case phrase.Types[piece.Place] == "time" && !takesTime(bench, call, at): // it gets plain seconds
				piece.Without = "s"
			case phrase.Types[piece.Place] == "signal":
				piece.Text += "$"
			}
		}
	}
	text, places = sample(phrase)
	return checkNames(text, places, bench)
}

// takesTime reports an argument whose parameter is named for a unit of time, to which it is then converted.
func takesTime(bench *bind.Bench, call *notation.Call, at refusal.Span) bool {
	i := slices.IndexFunc(call.Args, func(arg notation.Arg) bool { return at.End <= arg.End })
	return i >= 0 && slices.ContainsFunc(bench.Macros.Named(call.Name), func(m *macro.Macro) bool {
		_, isTime := unit.Seconds(1, m.Param(call.Args[i].Name, i).Unit())
		return isTime
	})
}

// sample returns what a phrase builds from samples, and where the sample of each of its pieces stands.
func sample(phrase grammar.Phrase) (text string, places map[int]refusal.Span) {
	places = map[int]refusal.Span{}
	for i, piece := range phrase.Template {
		if text += piece.Text; piece.Place != "" {
			start := len(text)
			text += strings.TrimSuffix(samples[phrase.Types[piece.Place]], piece.Without)
			places[i] = refusal.Span{Start: start, End: len(text)}
		}
	}
	return text, places
}

// checkNames binds each call and relation by itself, and reports a fault that no place is to blame for.
func checkNames(text string, places map[int]refusal.Span, bench *bind.Bench) error {
	node, fault := notation.Parse(text)
	if fault != nil {
		return fault
	}
	for leaf := range notation.Leaves(node) {
		_, fault := bench.Bind(leaf, ir.Precondition, func(span notation.Span) string { return span.Of(text) })
		if fault == nil || fault.Code == refusal.Unclear || fault.Code == refusal.Incomplete { // its qualifiers may say more
			continue
		}
		isAtPlace := false
		for _, at := range places {
			isAtPlace = isAtPlace || at.Start < fault.Span.End && fault.Span.Start < at.End
		}
		if isWrongCall := fault.Code == refusal.BadCall && fault.Span == leaf.Where(); !isAtPlace || isWrongCall {
			return fault
		}
	}
	return nil
}
