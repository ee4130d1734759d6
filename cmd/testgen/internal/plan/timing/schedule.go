package timing

import (
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// Why a wait is inserted.
const (
	toSettle = "for the ECU to answer (timing.settle)"
	toDwell  = "so that the ECU sees the last set by itself (timing.dwell)"
)

// A schedule follows a case as it will run, and writes its steps.
type schedule struct {
	*Planner
	steps []ir.Step
	clock

	fresh   []stimulus // those that no wait of the sheet has followed
	known   []setting  // the values that the case has certainly set
	section ir.Section // of the last stimulus
	waited  float64    // by the steps since then, if they did nothing else
}

// A stimulus is a set, or a call that may be one.
type stimulus struct {
	setting
	cycle, age float64
}

type setting struct {
	signal  ir.Signal
	value   float64
	isPress bool
}

func (s *schedule) add(entries []Entry) {
	entries = warnOfLateStarts(s.beforeStimuli(entries))
	for len(entries) > 0 {
		n := 1
		if s.isResult(entries[0]) {
			for n < len(entries) && s.isResult(entries[n]) {
				n++
			}
			s.checks(entries[:n])
		} else {
			s.step(entries[0])
		}
		entries = entries[n:]
	}
}

// isResult reports a check, or the wait that leads to one.
func (s *schedule) isResult(e Entry) bool { return isCheck(e) || s.isTimed && e.Cue == bind.Delay }

func isCheck(e Entry) bool { return e.Type == ir.Check && e.Cue != bind.Earlier }

func (s *schedule) step(e Entry) {
	s.enter(e.Meta.Section)
	s.release(e)
	s.pause(e)
	waited, followsStimulus := s.waited, s.fresh != nil || s.waited > 0
	s.waited = 0
	switch {
	case e.Cue == bind.Until:
		s.until(e)
	case e.Type == ir.Wait:
		s.emit(e)
		if s.pass(*e.Value); e.Cue != bind.Chosen {
			s.fresh = nil
		}
		if followsStimulus && e.Cue == bind.Plain && e.Meta.Section == ir.Procedure && s.section == ir.Procedure {
			s.waited = unit.Round(waited + *e.Value)
		}
	case e.Verb == ir.Set:
		s.set(e)
	case e.Verb == ir.If:
		s.branch(e)
	case e.Verb == ir.Loop:
		s.loop(e)
	case e.Checks() || e.Verb == ir.Remember || e.Type == ir.Unknown:
		s.emit(e)
	default:
		s.emit(e)
		if s.known = nil; e.Meta.Section != ir.Expected {
			s.fresh, s.section = append(s.fresh, stimulus{}), e.Meta.Section
		}
	}
}

// release lets go of what is pressed again.
func (s *schedule) release(e Entry) {
	if e.Release == nil || !slices.Contains(s.known, setting{e.Signal, *e.Value, true}) {
		return
	}
	const why = "since a press and the pause after it take that long (timing.press)"
	meta := e.Meta
	meta.Notes = nil
	if i := slices.IndexFunc(s.fresh, func(f stimulus) bool { return f.signal == e.Signal }); i >= 0 {
		s.insert(unit.Round(s.bench.Press-s.fresh[i].age), why, e.Meta)
	} else {
		meta = warned(meta, `%s stays pressed through the wait before this press: write "briefly", or release it, if the first is short`, e.Keyword)
	}
	s.set(Entry{Step: bind.Step{Op: e.Release}, Meta: chosen(meta, "%s is released, so that it can be pressed again", e.Keyword)})
	s.insert(s.bench.Press, why, e.Meta)
}

func (s *schedule) emit(e Entry) { s.steps = append(s.steps, ir.Step{Op: e.Op, Meta: e.Meta}) }

// pass lets time go by.
func (s *schedule) pass(seconds float64) {
	s.now = unit.Round(s.now + seconds)
	for i := range s.fresh {
		s.fresh[i].age += seconds
	}
}

func (s *schedule) insert(seconds float64, why string, before ir.Meta) {
	if seconds > 0 {
		s.steps = append(s.steps, s.inserted(seconds, why, before))
		s.pass(seconds)
		s.added += seconds
	}
}

// pause inserts the wait that a step needs before it.
func (s *schedule) pause(e Entry) {
	switch {
	case !s.isTimed || s.fresh == nil:
	case e.Verb == ir.Loop:
		s.pause(nested(e.Body, e.Meta)[0])
	case e.Verb == ir.If || e.Cue == bind.Earlier || e.Name == ir.DTC || e.Name == ir.NoDTC || e.Name == ir.Silent || e.Name == ir.Request:
		s.insert(s.toSettle(e.Op), toSettle, e.Meta)
	case e.Type == ir.MacroCall && e.Meta.Section == ir.Expected && !e.IsStandard(): // which is a check
		s.insert(s.toSettle(e.Op), toSettle, e.Meta)
	case e.Type == ir.Action || e.Type == ir.MacroCall && !e.Checks():
		s.insert(s.toDwell(e), toDwell, e.Meta)
	}
}

// toSettle returns how much longer the ECU may need before op can read its answer.
func (s *schedule) toSettle(op *ir.Op) (left float64) {
	output := s.slowest(op)
	for _, f := range s.fresh {
		left = max(left, unit.Round(s.settle(f.cycle, output)-f.age))
	}
	return left
}

// toDwell returns how much longer the sets before an action must stand. The
// steps of a procedure are in order, as the lines of a precondition need not be.
func (s *schedule) toDwell(e Entry) (left float64) {
	isOrdered := e.Follows || e.Starts && (e.Meta.Section == ir.Procedure || e.Meta.Section != s.section)
	for _, f := range s.fresh {
		isOverwritten := e.Verb == ir.Set && f.signal == e.Signal && (f.value != *e.Value || e.Base != nil)
		if f.signal.Keyword != "" && (isOrdered || isOverwritten) {
			left = max(left, unit.Round(s.dwell(f.cycle)-f.age))
		}
	}
	return left
}

// set works out a change by an amount, where the case has set the value before.
func (s *schedule) set(e Entry) {
	if e.Base != nil {
		if i := slices.IndexFunc(s.known, func(k setting) bool { return k.signal == e.Base.Signal }); i >= 0 {
			op := *e.Op
			op.Value, op.Base, op.Written = new(unit.Round(s.known[i].value+*e.Value)), nil, ""
			if fault := bind.Allows(s.bench.Index.Catalog.Of(op.Signal), *op.Value, refusal.Span{}); fault != nil {
				s.steps = append(s.steps, refused(e.Meta, fault))
				return
			}
			e.Op, e.Meta = &op, chosen(e.Meta, "%s is %v by then, which makes %v", e.Base.Keyword, s.known[i].value, *op.Value)
		}
	}
	s.emit(e)
	made := setting{e.Signal, *e.Value, e.Release != nil}
	if s.known = slices.DeleteFunc(s.known, func(k setting) bool { return k.signal == e.Signal }); e.Base == nil {
		s.known = append(s.known, made)
	}
	s.fresh = slices.DeleteFunc(s.fresh, func(f stimulus) bool { return f.signal == e.Signal })
	s.fresh, s.section = append(s.fresh, stimulus{setting: made, cycle: s.cycle(e.Signal)}), e.Meta.Section
}

// inside returns the schedule of a nested body. It knows no values, since a loop runs again.
func (s *schedule) inside(body []bind.Step, head ir.Meta) *schedule {
	inner := &schedule{Planner: s.Planner, clock: s.clock, fresh: slices.Clone(s.fresh), section: s.section}
	inner.add(nested(body, head))
	return inner
}

func (s *schedule) branch(e Entry) {
	op, then, otherwise := *e.Op, s.inside(e.Then, e.Meta), s.inside(e.Else, e.Meta)
	op.Then, op.Else, e.Op = then.steps, otherwise.steps, &op
	s.emit(e)
	s.clock, s.known = then.clock, nil
	s.isUnknown = s.isUnknown || otherwise.isUnknown || then.now != otherwise.now
	s.fresh = slices.Concat(then.fresh, otherwise.fresh)
}

func (s *schedule) loop(e Entry) {
	op, body := *e.Op, s.inside(e.Body, e.Meta)
	body.pause(e) // before the next round
	op.Body, e.Op = body.steps, &op
	s.emit(e)
	s.now = unit.Round(s.now + (body.now-s.now)*float64(e.Count))
	s.added += (body.added - s.added) * float64(e.Count)
	s.isUnknown, s.fresh, s.known = body.isUnknown, body.fresh, nil
}
