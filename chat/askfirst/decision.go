package askfirst

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"daehwa/chat/askfirst/internal/detect"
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
	// Area and Aim let a later request build on this one.
	Area detect.Area `json:"area,omitempty"`
	Aim  detect.Aim  `json:"aim,omitempty"`

	Goal        item   `json:"goal"`
	Target      item   `json:"target"`
	Direction   item   `json:"direction,omitzero"`
	Acceptance  []item `json:"acceptance_criteria"`
	NonGoals    []item `json:"non_goals"`
	FirstSlice  item   `json:"first_slice"`
	Assumptions []item `json:"assumptions"`

	file string // none if it lasts only for the run
}

// missing names what the evidence contract lacks. A nil decision is one that
// was never recorded.
func (d *decision) missing() (lacks []string) {
	if d == nil {
		return []string{"a recorded decision"}
	}
	some := func(items []item) bool {
		for _, i := range items {
			if !i.blank() {
				return true
			}
		}
		return false
	}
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
	each(p.acceptance, d.Acceptance...)
	each(p.nonGoal, d.NonGoals...)
	each(p.firstSlice, d.FirstSlice)
}

// listAssumptions gathers whatever nobody said or confirmed, and no file shows.
// Of those already listed, it keeps the ones that repeat no item.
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

// brief is what the wrapped Responder is given behind the request.
func (d *decision) brief() string {
	var b strings.Builder
	b.WriteString(phrasesIn(d.Language).briefTitle)
	listed := map[string]bool{}
	d.parts(func(label string, i item) {
		listed[label+": "+i.Text] = true
		fmt.Fprintf(&b, "\n- %s: %s [%s]", label, oneLine(i.Text), i.Source)
	})
	for _, a := range d.Assumptions {
		if !listed[a.Text] { // added to the file by hand
			fmt.Fprintf(&b, "\n- %s [%s]", oneLine(a.Text), a.Source)
		}
	}
	return b.String()
}

// assumptionList ends the reply.
func (d *decision) assumptionList() string {
	p := phrasesIn(d.Language)
	if len(d.Assumptions) == 0 {
		return p.noAssumptions
	}
	var b strings.Builder
	b.WriteString(p.assumptionsTitle)
	for _, a := range d.Assumptions {
		b.WriteString("\n- " + oneLine(a.Text))
	}
	return b.String()
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
