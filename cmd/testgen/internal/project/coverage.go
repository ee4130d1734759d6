package project

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/phrase"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/plan/compile"
)

// A Cause is the kind of a Gap. The report has these spellings.
type Cause string

// The causes.
const (
	NoSignal   Cause = "signal"     // a phrase has no one signal
	NoMacro    Cause = "macro"      // a name is no macro's
	NoMeaning  Cause = "step"       // the steps of one shape are refused
	Unsuited   Cause = "case"       // a case or a target does not allow a step, whatever it means
	Unreviewed Cause = "unreviewed" // a model has read the steps of one shape
)

// A Gap is one thing that some cases lack.
type Gap struct {
	Cause   Cause
	Subject string // the phrase, the macro's name or the shape; none if Unsuited
	Code    refusal.Code
	Reason  string // of its first step

	Cases     int // that it is in
	Completes int // those of them that have no other Gap
	Source    ir.Source
	Steps     []OpenStep // each text once; none if Unsuited
}

// An OpenStep is a text that the rules refuse, and the first place that has it.
type OpenStep struct {
	compile.Text
	Index  int // in the Survey
	Source ir.Source
}

// Title says in a line what is missing.
func (g Gap) Title() string {
	switch g.Cause {
	case NoSignal:
		return fmt.Sprintf("a signal for “%s”", shortened(g.Subject))
	case NoMacro:
		return "the macro " + g.Subject
	case Unsuited:
		return g.Reason
	default:
		if g.Code == refusal.Uncovered {
			return fmt.Sprintf("the meaning of “%s”", shortened(g.Subject))
		}
		return fmt.Sprintf("“%s”: %s", shortened(g.Subject), g.Reason)
	}
}

// Reach says what closing the gap would bring.
func (g Gap) Reach() string {
	return fmt.Sprintf("in %s, completes %d", count(g.Cases, "case"), g.Completes)
}

func shortened(text string) string {
	const most = 70
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// A Coverage says which cases can run, and what the others lack. Its lists are in
// the order of the cases that each would complete, and then of those that it is in.
type Coverage struct {
	Cases, Runnable int
	Gaps            []Gap
	Drafts          []Gap // Unreviewed, which keeps no case from running
}

func (c Coverage) String() string {
	return fmt.Sprintf("%d of %s can run", c.Runnable, count(c.Cases, "case"))
}

// Missing returns a line for each of the first n Gaps, and one for any others.
func (c Coverage) Missing(n int) (lines []string) {
	for _, g := range c.Gaps[:min(n, len(c.Gaps))] {
		lines = append(lines, fmt.Sprintf("  %s: %s (%s)", g.Source, g.Title(), g.Reach()))
	}
	if len(c.Gaps) > n {
		lines = append(lines, fmt.Sprintf("  and %d more", len(c.Gaps)-n))
	}
	return lines
}

// Coverage groups by cause what is missing in docs: the Survey's Document as each target got it.
func (p *Project) Coverage(s Survey, docs ...*ir.Document) Coverage {
	g := grouper{Project: p, survey: s, open: openTexts(s), byKey: map[gapKey]*Gap{}, ofText: map[int]*Gap{}}
	coverage := Coverage{Cases: len(s.Document.Cases)}
	for i := range coverage.Cases {
		var gaps, drafts []*Gap
		visit := func(step *ir.Step) {
			if step.Type == ir.Unknown {
				gaps = appendNew(gaps, g.gapOf(step.Meta))
			} else if step.Meta.Notes != nil && step.Meta.Review {
				drafts = appendNew(drafts, g.gapOf(step.Meta))
			}
		}
		for _, doc := range docs {
			ir.Walk(doc.Cases[i].Steps, visit)
			ir.Walk(doc.Cases[i].Cleanup, visit)
		}
		for _, gap := range slices.Concat(gaps, drafts) {
			gap.Cases++
		}
		if len(gaps) == 0 {
			coverage.Runnable++
		} else if len(gaps) == 1 {
			gaps[0].Completes++
		}
	}
	slices.SortStableFunc(g.all, func(a, b *Gap) int { return cmp.Or(b.Completes-a.Completes, b.Cases-a.Cases) })
	for _, gap := range g.all {
		if gap.Cause == Unreviewed {
			coverage.Drafts = append(coverage.Drafts, *gap)
		} else {
			coverage.Gaps = append(coverage.Gaps, *gap)
		}
	}
	return coverage
}

func appendNew(gaps []*Gap, gap *Gap) []*Gap {
	if slices.Contains(gaps, gap) {
		return gaps
	}
	return append(gaps, gap)
}

// openTexts gives the index of each text that the rules refuse, by how its steps quote it.
func openTexts(s Survey) map[compile.Text]int {
	open := map[compile.Text]int{}
	for _, c := range s.Cases {
		for line := range linesOf(c) {
			if !s.ByRules[line.Text].Understood() {
				open[compile.Text{Text: line.Written, Section: line.Section}] = line.Text
			}
		}
	}
	return open
}

type gapKey struct {
	cause   Cause
	subject string
}

type grouper struct {
	*Project
	survey Survey
	open   map[compile.Text]int
	all    []*Gap
	byKey  map[gapKey]*Gap
	ofText map[int]*Gap
}

// gapOf takes a step that is Unknown or a model's.
func (g *grouper) gapOf(meta ir.Meta) *Gap {
	var source ir.Source
	if meta.Source != nil {
		source = *meta.Source
	}
	gap := Gap{Cause: Unsuited, Code: refusal.Code(meta.Code), Reason: meta.Reason, Source: source}
	i, isOpen := g.open[compile.Text{Text: meta.OriginalText, Section: meta.Section}]
	if !isOpen || g.survey.Readings[i].Understood() != meta.Review { // the latter if a target refuses a model's reading
		return g.add(gap, meta.Reason)
	}
	if known := g.ofText[i]; known != nil {
		return known
	}
	text := g.survey.Texts[i]
	switch {
	case meta.Review:
		gap.Cause, gap.Subject = Unreviewed, g.Shape(text.Text)
	case gap.Code.NeedsSignal():
		gap.Cause, gap.Subject = NoSignal, meta.Phrase
	case gap.Code == refusal.UnknownMacro:
		gap.Cause, gap.Subject = NoMacro, meta.Words
	default:
		gap.Cause, gap.Subject = NoMeaning, g.Shape(text.Text)
	}
	key := strings.ToLower(gap.Subject)
	if gap.Cause == NoSignal {
		key = retrieve.Key(gap.Subject)
	}
	known := g.add(gap, key)
	known.Steps, g.ofText[i] = append(known.Steps, OpenStep{text, i, source}), known
	return known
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

// Shape returns a text with places for its numbers.
func (p *Project) Shape(text string) string { return phrase.Shape(p.reader, text) }
