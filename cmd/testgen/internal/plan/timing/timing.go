// Package timing turns the bound steps of a case into a test. A literal
// translation checks 0 ms after a set, which fails a correct ECU, and gives the
// second of two deadlines twice its time, which passes a slow one. This one pass
// mends such things for every target:
//
//	order ─▶ schedule ─▶ guard
//
// Each wait and value that it chooses is in the Chosen of a step's notes.
package timing

import (
	"cmp"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// Settings are seconds. Where Settle or Dwell is 0, the DBC's cycle times give it.
type Settings struct {
	Settle float64 `yaml:"settle"` // between a set and a check
	Dwell  float64 `yaml:"dwell"`  // between two sets that the ECU must see apart
	Press  float64 `yaml:"press"`  // of a press that gives no time
}

// The least that cycle times give, since an ECU needs time of its own.
const (
	leastSettle = 0.15
	leastDwell  = 0.05
	margin      = 0.01
)

// An Entry is a step in its place.
type Entry struct {
	bind.Step
	Meta   ir.Meta
	Starts bool // it is the first step of its text

	settlesFirst bool
}

// A Planner is not safe for concurrent use.
type Planner struct {
	// AtRisk counts the checks that would have been timed, if anything were known of the bench's times.
	AtRisk int

	bench    *bind.Bench
	settings Settings
	isTimed  bool
	waits    map[insertion]ir.Step // so that cases share them
}

// An insertion is a wait that the sheet does not have.
type insertion struct {
	seconds float64
	why     string
}

// New returns a Planner. With no settings and no cycle times it inserts no waits.
func New(bench *bind.Bench, settings Settings) *Planner {
	hasCycles := slices.ContainsFunc(bench.Index.Catalog.Messages, func(m *catalog.Message) bool { return m.Cycle > 0 })
	return &Planner{bench: bench, settings: settings, isTimed: hasCycles || settings.Settle > 0 || settings.Dwell > 0, waits: map[insertion]ir.Step{}}
}

// Case returns the steps of a case, up to its clean-up. It may reorder entries.
func (p *Planner) Case(entries []Entry) []ir.Step { return p.guard(p.Steps(entries)) }

// Steps returns steps that are not a whole case, such as a clean-up.
func (p *Planner) Steps(entries []Entry) []ir.Step {
	s := schedule{Planner: p, steps: make([]ir.Step, 0, len(entries))}
	s.add(mergeTimelines(entries))
	return s.steps
}

// Entries places the steps of a text.
func Entries(to []Entry, r bind.Reading, meta ir.Meta) []Entry {
	meta.Notes = r.Notes
	for i, s := range r.Steps {
		to = append(to, Entry{Step: s, Meta: meta, Starts: i == 0})
	}
	return to
}

// Allow gives the checks that have no time of their own that of a time-out column.
func Allow(entries []Entry, seconds float64) {
	for i, e := range entries {
		if !isCheck(e) || e.Due > 0 || seconds == 0 || e.Verb != ir.Now && e.Cue != bind.Default {
			continue
		}
		verb := e.Verb
		if verb == ir.Now {
			verb = ir.Within
		}
		entries[i].Op, entries[i].Variants = retimed(e.Op, verb, seconds), nil
		for _, variant := range e.Variants {
			entries[i].Variants = append(entries[i].Variants, retimed(variant, verb, seconds))
		}
		entries[i].Meta = chosen(e.Meta, "the time-out column gives it %v s", seconds)
	}
}

// nested places the body of a branch or a loop, whose notes are those of its head.
func nested(body []bind.Step, head ir.Meta) []Entry {
	entries := Entries(nil, bind.Reading{Steps: body}, head)
	if entries != nil {
		entries[0].Follows = true
	}
	return entries
}

func (p *Planner) cycle(logical ir.Signal) float64 {
	if s := p.bench.Index.Catalog.Of(logical); s != nil && s.Frame != nil {
		return s.Frame.Cycle.Seconds()
	}
	return 0
}

// slowest returns the longest cycle time of the signals that op reads.
func (p *Planner) slowest(op *ir.Op) float64 {
	longest := p.cycle(op.Signal)
	op.Condition.Comparisons(func(c *ir.Condition) {
		if longest = max(longest, p.cycle(c.Signal)); c.Base != nil {
			longest = max(longest, p.cycle(c.Base.Signal))
		}
	})
	return longest
}

// settle allows for a set and its result each to miss a frame.
func (p *Planner) settle(input, output float64) float64 {
	return cmp.Or(p.settings.Settle, max(leastSettle, unit.Round(2*(input+output)+margin)))
}

func (p *Planner) dwell(input float64) float64 {
	return cmp.Or(p.settings.Dwell, max(leastDwell, unit.Round(2*input+margin)))
}

// inserted returns a wait that stands before a step of the sheet.
func (p *Planner) inserted(seconds float64, why string, before ir.Meta) ir.Step {
	step, known := p.waits[insertion{seconds, why}]
	if !known {
		step.Op = waitOp(seconds)
		step.Meta.Notes = &ir.Notes{Chosen: []string{fmt.Sprintf("waits %v s %s", seconds, why)}}
		p.waits[insertion{seconds, why}] = step
	}
	before.Notes = step.Meta.Notes
	return ir.Step{Op: step.Op, Meta: before}
}

func waitOp(seconds float64) *ir.Op {
	return &ir.Op{Type: ir.Wait, Value: &seconds, Unit: ir.UnitSeconds}
}

// amended returns meta with notes of its own, which change can add to.
func amended(meta ir.Meta, change func(*ir.Notes)) ir.Meta {
	var notes ir.Notes
	if meta.Notes != nil {
		notes = *meta.Notes
		notes.Chosen, notes.Assumptions, notes.Warnings = slices.Clip(notes.Chosen), slices.Clip(notes.Assumptions), slices.Clip(notes.Warnings)
	}
	change(&notes)
	meta.Notes = &notes
	return meta
}

func chosen(meta ir.Meta, format string, args ...any) ir.Meta {
	return amended(meta, func(n *ir.Notes) { n.Chosen = append(n.Chosen, fmt.Sprintf(format, args...)) })
}

func warned(meta ir.Meta, format string, args ...any) ir.Meta {
	return amended(meta, func(n *ir.Notes) { n.Warnings = append(n.Warnings, fmt.Sprintf(format, args...)) })
}

func refused(meta ir.Meta, r *refusal.Refusal) ir.Step {
	reading := bind.Refused(r, "")
	meta.Notes = reading.Notes
	return ir.Step{Op: reading.Steps[0].Op, Meta: meta}
}
