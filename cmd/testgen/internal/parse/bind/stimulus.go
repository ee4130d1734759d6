package bind

import (
	"math"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
)

const (
	rampInterval = 0.1 // seconds between the values of a ramp, unless that makes too many
	maxRampSteps = 50
	maxStairs    = 1000
)

// wait takes a bare number for milliseconds.
func (b *binder) wait(c *clause, args *arguments) []Step {
	if c.mood == forced { // "hold for 3 s" is no result
		args.ok(b.mayAct(c))
	}
	n := args.number(0)
	if n.Unit == "" {
		n.Unit = "ms"
		if 0 < n.Value && n.Value < 10 || n.Value != math.Trunc(n.Value) {
			b.warn("%s(%s) waits %s ms: write its unit if seconds are meant", c.call.Name, notation.Format(n.Value), notation.Format(n.Value))
		}
	}
	seconds, fault := secondsOf(n)
	args.ok(fault)
	step := wait(seconds)
	step.Written = b.written(n.Where())
	return []Step{step}
}

func (b *binder) at(c *clause, args *arguments) []Step {
	if b.depth > 1 {
		return args.refuse(refusal.Misplaced, c.Where(), "a time from the start of the case cannot stand in a branch or a loop")
	}
	seconds, fault := secondsOf(args.number(0))
	args.ok(fault)
	step := wait(seconds)
	step.Cue, b.clock = Until, seconds
	return []Step{step}
}

func (b *binder) reset(c *clause, args *arguments) []Step {
	op := &ir.Op{Type: ir.Action, Verb: ir.Reset}
	if args.ok(b.mayAct(c)) && args.has(0) {
		var known bool
		if op.ECU, known = b.Index.Catalog.ECU(args.all[0].Text); !known {
			return args.refuse(refusal.BadCall, args.all[0].Where(), "there is no ECU called %q", args.all[0].Text)
		}
	}
	return []Step{{Op: op, Follows: true}}
}

// driven finds the signals of the first argument, which the call sets to some values.
func (b *binder) driven(c *clause, args *arguments, values ...notation.Value) []subject {
	args.ok(b.mayAct(c))
	subjects := b.subjectsOf(c, args, forced, values...)
	for _, s := range subjects {
		b.warnIfObserved(s)
	}
	return subjects
}

// subjectsOf finds the signals of the first argument, which can have some values.
func (b *binder) subjectsOf(c *clause, args *arguments, m mood, values ...notation.Value) []subject {
	names, fault := args.all[0].Subjects()
	if !args.ok(fault) {
		return nil
	}
	set := &clause{relation: &notation.Relation{Sign: notation.Is, Form: notation.Chain, Values: values}, manner: manner{mood: m}}
	subjects, fault := b.subjects(c.names(names), func(s subject) (evidence, *refusal.Refusal) { return b.try(set, s) })
	args.ok(fault)
	return subjects
}

// numbers returns some plain values of a signal.
func (b *binder) numbers(s subject, args *arguments, written ...notation.Value) []float64 {
	numbers := make([]float64, len(written))
	values, fault := b.values(s, written)
	args.ok(fault)
	for i, v := range values {
		if numbers[i], fault = v.one(s); args.ok(fault) && v.base != nil {
			args.refuse(refusal.BadValue, v.at, "%q is not a plain value", b.written(v.at))
		}
	}
	return numbers
}

// press holds a switch for a time. If it does so several times, it rests as long between.
func (b *binder) press(c *clause, args *arguments) (steps []Step) {
	down, up := notation.Name{Place: c.Place, Text: "pressed"}, notation.Name{Place: c.Place, Text: "released"}
	pause, times := wait(args.seconds(1, c.during)), 1
	if args.has(2) {
		times = args.count(2)
	}
	if times > 1 && c.during > 0 {
		return args.refuse(refusal.Unclear, c.Where(), `it is unclear whether the time is for each press or for all: write "for … each"`)
	}
	if args.has(1) && args.all[1].Name == "under" {
		*pause.Value = unit.Round(*pause.Value / 2)
		b.choose("the press lasts %s s, half of its limit", notation.Format(*pause.Value))
	}
	if *pause.Value == 0 {
		*pause.Value, pause.Cue = b.Press, Chosen
		b.choose("a press lasts %s s (timing.press)", notation.Format(b.Press))
	}
	var releases []Step
	for i, s := range b.driven(c, args, up, down) {
		n := b.numbers(s, args, down, up)
		if args.fault == nil && n[0] == n[1] {
			args.refuse(refusal.Unclear, c.Where(), "it is unclear which values of %s are pressed and released: set each", s.Name)
		}
		steps, releases = append(steps, Step{Op: setTo(s, n[0], ""), Follows: i == 0}), append(releases, Step{Op: setTo(s, n[1], ""), Follows: i == 0})
	}
	if steps = append(append(steps, pause), releases...); times == 1 {
		return steps
	}
	rest := wait(b.Press)
	rest.Cue = Chosen
	b.choose("the presses are %s s apart (timing.press)", notation.Format(b.Press))
	return []Step{{Op: &ir.Op{Type: ir.Control, Verb: ir.Loop, Count: times}, Body: append(steps, rest), Follows: true}}
}

// ends returns the signal of a ramp or a staircase, and its first and last value.
func (b *binder) ends(c *clause, args *arguments) (s subject, from, to float64) {
	if !args.has(1) {
		args.refuse(refusal.Incomplete, c.Where(), "it does not say from which value it starts")
		return s, 0, 0
	}
	first, last := args.number(1), args.number(2)
	subjects := b.driven(c, args, first, last)
	if args.fault != nil {
		return s, 0, 0
	}
	n := b.numbers(subjects[0], args, first, last)
	if len(subjects) > 1 || n[0] == n[1] {
		args.refuse(refusal.BadCall, c.Where(), "it takes one signal, and two different values")
	}
	return subjects[0], n[0], n[1]
}

func (b *binder) ramp(c *clause, args *arguments) []Step {
	seconds := args.seconds(3, c.during)
	if seconds == 0 {
		return args.refuse(refusal.Incomplete, c.Where(), "it does not say how long the ramp takes")
	}
	s, from, to := b.ends(c, args)
	if args.fault != nil {
		return nil
	}
	// Each wait is whole milliseconds, and the last makes up for that.
	count := min(max(math.Floor(unit.Round(seconds/rampInterval)), 1), maxRampSteps)
	interval := math.Floor(unit.Round(seconds/count*1000)) / 1000
	b.choose("the ramp has %s steps, %s s apart", notation.Format(count), notation.Format(interval))
	steps := []Step{{Op: setTo(s, from, ""), Follows: true}}
	for i := 1.0; i < count; i++ {
		steps = append(steps, wait(interval), Step{Op: setTo(s, rounded(s.Signal, from+(to-from)*i/count), ""), Follows: true})
	}
	return append(steps, wait(unit.Round(seconds-interval*(count-1))), Step{Op: setTo(s, to, ""), Follows: true})
}

// staircase holds each value for a time, the last too.
func (b *binder) staircase(c *clause, args *arguments) (steps []Step) {
	seconds := args.seconds(4, c.during)
	if seconds == 0 {
		return args.refuse(refusal.Incomplete, c.Where(), "it does not say how long each value is held")
	}
	s, from, to := b.ends(c, args)
	size := args.number(3)
	if args.fault != nil {
		return nil
	}
	if size.Unit == "" {
		size.Unit = args.number(2).Unit
	}
	rise, fault := b.difference(s, size)
	count := unit.Round(math.Abs((to - from) / rise))
	if !args.ok(fault) || count != math.Trunc(count) || count > maxStairs {
		return args.refuse(refusal.BadValue, size.Where(), "steps of %s do not lead from %s to %s in at most %d", size, notation.Format(from), notation.Format(to), maxStairs)
	}
	for i := 0.0; i <= count; i++ {
		steps = append(steps, Step{Op: setTo(s, unit.Round(from+(to-from)*i/count), ""), Follows: true}, wait(seconds))
	}
	return steps
}
