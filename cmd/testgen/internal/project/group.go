package project

import (
	"regexp"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/phrase"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/plan/compile"
)

type gapKey struct {
	cause   Cause
	subject string
}

// A grouper finds the Gaps of a Survey's steps.
type grouper struct {
	*Project
	survey   Survey
	open     map[compile.Text]int // the index of each text that the rules refuse, by how its steps quote it
	all      []*Gap
	byKey    map[gapKey]*Gap
	ofText   map[int][]*Gap
	ofClause map[compile.Text]bind.Reading
}

func newGrouper(p *Project, s Survey) *grouper {
	g := &grouper{
		Project: p, survey: s,
		open: map[compile.Text]int{}, byKey: map[gapKey]*Gap{}, ofText: map[int][]*Gap{}, ofClause: map[compile.Text]bind.Reading{},
	}
	for _, c := range s.Cases {
		for line := range linesOf(c) {
			if !s.ByRules[line.Text].Understood() {
				g.open[compile.Text{Text: line.Written, Section: line.Section}] = line.Text
			}
		}
	}
	return g
}

// gapsOf takes a step that is Unknown or a model's.
func (g *grouper) gapsOf(meta ir.Meta) []*Gap {
	var source ir.Source
	if meta.Source != nil {
		source = *meta.Source
	}
	i, isOpen := g.open[compile.Text{Text: meta.OriginalText, Section: meta.Section}]
	if !isOpen || g.survey.Readings[i].Understood() != meta.Review { // the latter if a target refuses a model's reading
		return []*Gap{g.add(Gap{Cause: Unsuited, Code: refusal.Code(meta.Code), Reason: meta.Reason, Source: source}, meta.Reason)}
	}
	if g.ofText[i] != nil {
		return g.ofText[i]
	}
	whole := OpenStep{g.survey.Texts[i], g.survey.ByRules[i].Notes, i, source}
	steps := []OpenStep{whole}
	if !meta.Review {
		steps = g.openClauses(whole)
	}
	for _, step := range steps {
		gap := g.gapOf(step, meta.Review)
		gap.Steps, g.ofText[i] = append(gap.Steps, step), append(g.ofText[i], gap)
	}
	return g.ofText[i]
}

func (g *grouper) gapOf(step OpenStep, isDraft bool) *Gap {
	gap := Gap{Cause: NoMeaning, Code: refusal.Code(step.Refusal.Code), Reason: step.Refusal.Reason, Source: step.Source}
	switch {
	case isDraft:
		gap.Cause = Unreviewed
	case gap.Code.NeedsSignal():
		gap.Cause, gap.Subject = NoSignal, step.Refusal.Phrase
		return g.add(gap, retrieve.Key(gap.Subject))
	case gap.Code == refusal.UnknownMacro:
		gap.Cause, gap.Subject = NoMacro, step.Refusal.Words
		return g.add(gap, strings.ToLower(gap.Subject))
	}
	gap.Subject = g.Shape(step.Text.Text)
	return g.add(gap, strings.ToLower(gap.Subject))
}

// add returns the first gap of a cause and a subject.
func (g *grouper) add(gap Gap, subject string) *Gap {
	key := gapKey{gap.Cause, subject}
	if g.byKey[key] == nil {
		g.byKey[key] = new(gap)
		g.all = append(g.all, g.byKey[key])
	}
	return g.byKey[key]
}

// openClauses returns those of a list that are refused, or else the whole step. A phrase
// for a clause holds in any list, so one answer settles more than one for the whole would.
func (g *grouper) openClauses(whole OpenStep) (open []OpenStep) {
	for _, clause := range clauses(whole.Text.Text) {
		text := compile.Text{Text: clause, Section: whole.Section}
		reading, known := g.ofClause[text]
		if !known {
			reading = g.Read(text.Text, text.Section)
			g.ofClause[text] = reading
		}
		if !reading.Understood() {
			open = append(open, OpenStep{text, reading.Notes, whole.Index, whole.Source})
		}
	}
	if open == nil {
		return []OpenStep{whole}
	}
	return open
}

var (
	// dependentClause is a condition or a time, which cannot stand alone.
	dependentClause = regexp.MustCompile(`(?i)^(if|when|whenever|while|after|before|once|until|unless|with|at|for|within|otherwise|else|or)\b|[면시후때고며서]$`)
	bytesClause     = regexp.MustCompile(`^([0-9A-F]{2} ?)+$`)
	amountClause    = regexp.MustCompile(`^(?:and )?[-+\d.]+ ?(\S*)$`)
)

// isFurtherValue reports the "12 V" of "9 V, 12 V" or of "9, 12 V", and not that of "50 %, 12 V".
func isFurtherValue(before, clause string) bool {
	m := amountClause.FindStringSubmatch(clause)
	return m != nil && (strings.HasSuffix(before, m[1]) || strings.TrimRight(before, "0123456789") != before)
}

// clauses cuts a text at each ", " and "; " outside brackets and quotes. It returns nil for a text that is no list.
func clauses(text string) (all []string) {
	depth, quoted, start := 0, false, 0
	for i, r := range text {
		switch {
		case r == '"':
			quoted = !quoted
		case quoted:
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		case (r == ',' || r == ';') && depth == 0 && strings.HasPrefix(text[i+1:], " "):
			all, start = append(all, strings.TrimSpace(text[start:i])), i+1
		}
	}
	if all == nil {
		return nil
	}
	all = append(all, strings.TrimSpace(text[start:]))
	for i, clause := range all {
		goesOn := i > 0 && (bytesClause.MatchString(clause) || isFurtherValue(all[i-1], clause))
		if clause == "" || goesOn || dependentClause.MatchString(clause) {
			return nil
		}
		all[i] = strings.TrimPrefix(strings.TrimPrefix(clause, "and "), "then ")
	}
	return all
}

// Shape returns a text with places for its numbers.
func (p *Project) Shape(text string) string { return phrase.Shape(p.reader, text) }
