package capl

import (
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/script"
)

// tracks writes one loop that moves a clock, since a test case has one thread. Each
// track has a stage, which is the number of its step, and the time when that began.
func (w *writer) tracks(tracks [][]ir.Step, describe func(*ir.Step)) {
	now, tick := w.longLocal("now"), strconv.FormatInt(tickOf(tracks), 10)
	states, running := make([]track, len(tracks)), make([]string, len(tracks))
	for i, steps := range tracks {
		n := strconv.Itoa(i + 1)
		t := track{writer: w, number: n, now: now, stage: w.longLocal("stage" + n), since: w.longLocal("since" + n)}
		states[i], running[i] = t, t.stage+" <= "+strconv.Itoa(len(steps))
		w.Line(t.stage, " = 1;")
		w.Line(t.since, " = 0;")
	}
	w.Line("for (", now, " = 0; ", strings.Join(running, " || "), "; ", now, " = ", now, " + ", tick, ")")
	braces(&w.Printer, func() {
		w.ifThen(now+" > 0", "testWaitForTimeout("+tick+");")
		for i, steps := range tracks {
			for j := range steps {
				describe(&steps[j])
				states[i].step(&steps[j], j+1)
			}
		}
	})
}

// tickOf returns the most milliseconds, up to 10, of which every time is a multiple.
func tickOf(tracks [][]ir.Step) int64 {
	tick := int64(10)
	for _, s := range slices.Concat(tracks...) {
		ms, _ := script.Milliseconds(duration(s.Op))
		if s.Verb == ir.Pulses {
			return 1
		}
		for ms != 0 {
			tick, ms = ms, tick%ms
		}
	}
	return tick
}

func duration(op *ir.Op) float64 {
	switch {
	case op.Type == ir.Wait:
		return *op.Value
	case op.Verb == ir.Now:
		return 0
	}
	return op.Seconds
}

// A track holds the names of its variables.
type track struct {
	*writer
	number            string
	now, stage, since string
}

func (t track) step(s *ir.Step, stage int) {
	at := t.stage + " == " + strconv.Itoa(stage)
	over := t.now + " - " + t.since + " >= " + milliseconds(duration(s.Op))
	var holds string
	if s.Condition != nil {
		holds = t.expression(s.Condition)
	}
	switch s.Verb {
	case ir.Now:
		t.finish(at, s, holds)
	case ir.Within:
		t.finish(at+" && ("+over+" || ("+holds+"))", s, holds)
	case ir.Throughout:
		t.finish(at+" && ("+over+" || !("+holds+"))", s, holds)
	case ir.Count:
		met, shown := t.count(at, s, holds)
		t.finish(at+" && "+over, s, met, shown)
	case ir.Pulses:
		met, shown := t.pulses(at, s)
		t.finish(at+" && "+over, s, met, shown)
	default:
		t.finish(at+" && "+over, s, "")
	}
}

// finish ends a stage when condition holds, with a verdict unless met is "".
func (t track) finish(condition string, s *ir.Step, met string, shown ...string) {
	t.Line("if (", condition, ")")
	braces(&t.Printer, func() {
		if met != "" {
			t.expect(s, met, shown...)
		}
		t.Line(t.stage, "++;")
		t.Line(t.since, " = ", t.now, ";")
	})
}

// count writes what a Count does at each tick, and returns its outcome and a line that shows it.
func (t track) count(at string, s *ir.Step, holds string) (met, shown string) {
	count, was, is := t.longLocal("count"+t.number), t.longLocal("was"+t.number), t.longLocal("holds")
	t.Line("if (", at, ")")
	braces(&t.Printer, func() {
		t.ifThen(t.now+" == "+t.since, count+" = 0;", was+" = 0;")
		t.Line(is, " = ", holds, ";")
		t.ifThen(is+" && !"+was, count+"++;")
		t.Line(was, " = ", is, ";")
	})
	parts := []string{count + " == " + strconv.Itoa(s.Count)}
	s.Signals(func(signal ir.Signal) { parts = append(parts, t.andHeard(signal)) })
	return strings.Join(slices.Compact(parts), ""), failure(s, "It happened %d times", count)
}

// pulses does for a Pulses what count does for a Count. A level is as phaseFits takes it.
func (t track) pulses(at string, s *ir.Step) (met, shown string) {
	faults, edge := t.longLocal("count"+t.number), t.longLocal("edge"+t.number)
	was, level := t.longLocal("was"+t.number), t.longLocal("level")
	is := func(v float64) string {
		return "(" + t.expression(&ir.Condition{Operator: ir.Equal, Signal: s.Signal, Target: &v}) + ")"
	}
	whole := edge + " > " + t.since
	t.Line("if (", at, ")")
	braces(&t.Printer, func() {
		t.Line(level, " = ", is(s.Pulse.On), " - ", is(s.Pulse.Off), ";")
		t.ifThen(t.now+" == "+t.since, faults+" = 0;", was+" = "+level+";", edge+" = "+t.now+";")
		args := []string{was, level, t.now + " - " + edge, whole, phases(s.Pulse)}
		t.ifThen("!"+t.use(phaseFits)+"("+strings.Join(args, ", ")+")", faults+"++;")
		t.ifThen(level+" != "+was, was+" = "+level+";", edge+" = "+t.now+";")
	})
	return faults + " == 0 && " + whole, failure(s, "It was out of step for %d ms", faults)
}
