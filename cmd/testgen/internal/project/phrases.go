package project

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/phrase"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/read/approved"
)

// PhrasesPath is the file that takes what is taught.
func (p *Project) PhrasesPath() string {
	if len(p.Phrases) > 0 {
		return p.Phrases[0]
	}
	return filepath.Join(filepath.Dir(p.Approved), "phrases.txt")
}

// checkDefaultPhrases tells a file that only happens to have the default name.
func (p *Project) checkDefaultPhrases() error {
	if len(p.Phrases) > 0 || stat(p.PhrasesPath()) == nil {
		return nil
	}
	text, err := readText(p.PhrasesPath())
	if title, _, _ := strings.Cut(step.PhrasesHeader, ","); err == nil && strings.TrimSpace(text) != "" && !strings.HasPrefix(text, title) {
		return fmt.Errorf("%s is not taken for phrases: start it with %q, or name a file under phrases: in %s", p.PhrasesPath(), step.PhrasesHeader, ConfigFile)
	}
	return err
}

// builtInRules serve every project that has no phrases, so that they are compiled once.
var builtInRules = sync.OnceValue(step.BuiltIn)

// loadRules returns the built-in ones and the project's, with any more lines of phrases.
func (p *Project) loadRules(lines ...string) (*step.Rules, error) {
	paths := p.Phrases
	if len(paths) == 0 && stat(p.PhrasesPath()) != nil && p.checkDefaultPhrases() == nil {
		paths = Paths{p.PhrasesPath()}
	}
	if len(paths)+len(lines) == 0 {
		return builtInRules(), nil
	}
	rules, bench := step.BuiltIn(), p.bench(nil)
	var faults []error
	for _, path := range paths {
		text, err := readText(path)
		if err == nil {
			err = rules.AddPhrases(path, text, bench)
		}
		faults = append(faults, err)
	}
	for _, line := range lines {
		faults = append(faults, rules.AddPhrases("the phrase", line, bench))
	}
	return rules, errors.Join(faults...)
}

// A Lesson is a line for the file of phrases, which was tried and is not saved yet.
type Lesson struct {
	Line    string
	Literal string // one that fits no other numbers, if Line does; or ""
	Reading bind.Reading
	Effects []Effect
}

// An Effect is another text that a Lesson gives a meaning, or takes one from.
type Effect struct {
	compile.Text
	Before, After bind.Reading
}

// Lesson returns the most general line that gives a text of a Survey a meaning,
// which is notation or prose that converts.
func (p *Project) Lesson(s Survey, text compile.Text, meaning string) (Lesson, error) {
	meaning = notation.Fold(meaning)
	meant := p.reader.ReadNotation(meaning, text.Section)
	if !meant.Understood() {
		if meant = p.reader.Read(meaning, text.Section); !meant.Understood() {
			return Lesson{}, errors.New(compile.Explain("", meant.Notes))
		}
		meaning = p.Notation(meant, text.Section)
	}
	words := p.reader.AsSeen(text.Text)
	var fault error
	for _, line := range phrase.Lines(p.reader, words, meaning) {
		var trial *step.Reader
		if trial, fault = p.try(line, text, meant); fault != nil {
			continue
		}
		lesson := Lesson{Line: line, Reading: p.readBy(trial, text.Text, text.Section), Effects: p.effects(s, text, trial)}
		if literal := phrase.Literal(words, meaning); literal != line {
			if _, err := p.try(literal, text, meant); err == nil {
				lesson.Literal = literal
			}
		}
		return lesson, nil
	}
	return Lesson{}, fmt.Errorf("no phrase gives the step that meaning: %w", fault)
}

// try returns a reader that has a line too, if that reads text as it is meant.
func (p *Project) try(line string, text compile.Text, meant bind.Reading) (*step.Reader, error) {
	rules, err := p.loadRules(line)
	if err != nil {
		return nil, err
	}
	trial := step.NewReader(p.reader.Bench, rules)
	switch got := p.readBy(trial, text.Text, text.Section); {
	case !got.Understood():
		return nil, errors.New(got.Notes.Reason)
	case p.Notation(got, text.Section) != p.Notation(meant, text.Section):
		return nil, fmt.Errorf("it would be read as “%s”", p.Notation(got, text.Section))
	}
	return trial, nil
}

// effects returns first those on the texts that had a meaning.
func (p *Project) effects(s Survey, taught compile.Text, trial *step.Reader) []Effect {
	var changed, settled []Effect
	for i, text := range s.Texts {
		switch e := (Effect{text, s.ByRules[i], p.readBy(trial, text.Text, text.Section)}); {
		case text == taught:
		case !e.Before.Understood():
			if e.After.Understood() {
				settled = append(settled, e)
			}
		case !e.After.Understood() || p.Notation(e.After, text.Section) != p.Notation(e.Before, text.Section):
			changed = append(changed, e)
		}
	}
	return append(changed, settled...)
}

// Teach saves a line of a Lesson, for this run and every later one.
func (p *Project) Teach(line string) error {
	if err := p.checkDefaultPhrases(); err != nil {
		return err
	}
	if err := approved.AppendPhrase(p.PhrasesPath(), line); err != nil {
		return err
	}
	rules, err := p.loadRules()
	if err != nil {
		return err
	}
	p.rules = rules
	p.learnApprovals()
	return nil
}
