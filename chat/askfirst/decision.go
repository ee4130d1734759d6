package askfirst

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"daehwa/chat/askfirst/internal/detect"
	"daehwa/chat/askfirst/internal/survey"
)

// formatVersion is that of a decision's file.
const formatVersion = 1

// A source says how a part of a decision was settled.
type source string

const (
	fromUser     source = "user"
	investigated source = "investigated"
	inferred     source = "inferred"
	assumed      source = "assumed"
)

// An item is one part of a decision.
type item struct {
	Text   string `json:"text"`
	Source source `json:"source"`
}

func (i item) blank() bool { return strings.TrimSpace(i.Text) == "" }

// A decision is what a request was taken to mean.
type decision struct {
	Version  int             `json:"version"`
	Request  string          `json:"request"`
	Language detect.Language `json:"language"`
	Decided  time.Time       `json:"decided"`
	Rounds   int             `json:"rounds"`
	Area     detect.Area     `json:"area,omitempty"` // lets a later request build on this one

	Goal        item   `json:"goal"`
	Target      item   `json:"target"`
	Direction   item   `json:"direction,omitzero"`
	Answers     []item `json:"answers,omitempty"` // to questions that settle no other part
	Acceptance  []item `json:"acceptance_criteria"`
	NonGoals    []item `json:"non_goals"`
	FirstSlice  item   `json:"first_slice"`
	Assumptions []item `json:"assumptions"`

	file string // none if it lasts only for the run
}

// newDecision settles a draft with the answers to its questions, and adds what the
// survey found. A part's source follows from its text, whoever wrote it.
func newDecision(s subject, report survey.Report, plan draft, answers []item) *decision {
	p := s.phrases()
	used := make([]bool, len(answers))
	settle := func(text string) item {
		if at := plan.questionFor(text); at >= 0 {
			used[at] = true
			return answers[at]
		}
		return item{text, sourceOf(text, s, report)}
	}
	settleAll := func(texts []string, otherwise ...string) (items []item) {
		if len(texts) == 0 {
			texts = otherwise
		}
		for _, text := range texts {
			items = append(items, settle(text))
		}
		return items
	}
	d := &decision{
		Version: formatVersion, Request: s.request, Language: detect.LanguageOf(s.request), Area: s.Area,
		Goal: settle(cmp.Or(plan.Goal, quote(s.request))), Target: settle(plan.Target), FirstSlice: settle(cmp.Or(plan.FirstSlice, p.smallestStep)),
		Acceptance: settleAll(plan.Acceptance, p.criteria[0]), NonGoals: settleAll(plan.NonGoals, p.nothingElse),
	}
	for _, text := range plan.Assumptions {
		// One that repeats a default would contradict any other answer.
		if plan.questionFor(text) < 0 {
			d.Assumptions = append(d.Assumptions, item{text, assumed})
		}
	}
	for i, q := range plan.Questions {
		if !used[i] {
			d.Answers = append(d.Answers, item{q.Text + " → " + answers[i].Text, answers[i].Source})
		}
	}
	for _, check := range checksFor(d.Target.Text, report, p) {
		d.Acceptance = append(d.Acceptance, item{check, investigated})
	}
	for _, rule := range report.Rules {
		d.NonGoals = append(d.NonGoals, item{rule.File + ": " + rule.Text, investigated})
	}
	d.listAssumptions()
	return d
}

func sourceOf(text string, s subject, report survey.Report) source {
	switch {
	case text == "":
		return assumed
	case text == s.target:
		return inferred
	case text == quote(s.request), text == quote(s.follows):
		return fromUser
	case strings.Contains(quote(s.request), text):
		if s.Excludes { // it may be what the user ruled out
			return assumed
		}
		return fromUser
	case report.Has(text):
		return investigated
	}
	return assumed
}

// missing names the parts without which a request may not be sent. A nil decision
// is one that was never recorded.
func (d *decision) missing() (lacks []string) {
	if d == nil {
		return []string{"a recorded decision"}
	}
	some := func(items []item) bool { return slices.ContainsFunc(items, func(i item) bool { return !i.blank() }) }
	if !some(d.Acceptance) && !some(d.Assumptions) {
		lacks = append(lacks, "acceptance criteria or assumptions")
	}
	if !some(d.NonGoals) && !some(d.Assumptions) {
		lacks = append(lacks, "non-goals or assumptions")
	}
	if d.FirstSlice.blank() {
		lacks = append(lacks, "a first slice")
	}
	return lacks
}

// parts visits each item that is set, with its label.
func (d *decision) parts(visit func(label string, i item)) {
	p := phrasesIn(d.Language)
	each := func(label string, items ...item) {
		for _, i := range items {
			if !i.blank() {
				visit(label, i)
			}
		}
	}
	each(p.goal, d.Goal)
	each(p.target, d.Target)
	each(p.direction, d.Direction)
	each(p.answer, d.Answers...)
	each(p.acceptance, d.Acceptance...)
	each(p.nonGoal, d.NonGoals...)
	each(p.firstSlice, d.FirstSlice)
}

// listAssumptions rebuilds Assumptions from the items that are assumed or inferred.
// It keeps the entries that repeat no item, such as those that a user has added.
func (d *decision) listAssumptions() {
	added := d.Assumptions
	d.Assumptions = []item{}
	d.parts(func(label string, i item) {
		added = slices.DeleteFunc(added, func(a item) bool { return strings.HasPrefix(a.Text, label+": ") })
		if i.Source == assumed || i.Source == inferred {
			d.Assumptions = append(d.Assumptions, item{label + ": " + i.Text, i.Source})
		}
	})
	d.Assumptions = append(d.Assumptions, added...)
}
