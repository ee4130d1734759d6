package timing

import (
	"cmp"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// slackShare is by how much of its time a change may be early or late, if the sheet does not say.
const slackShare = 0.1

// A track is checks that run in order, beside those of other tracks.
type track []Entry

// checks runs the results of one stimulus, so that all their times start with it.
func (s *schedule) checks(run []Entry) {
	s.enter(run[0].Meta.Section)
	if !s.isTimed {
		s.asWritten(run)
		return
	}
	run = s.sinceStimulus(run)
	tracks, late := s.tracks(run)
	if !slices.ContainsFunc(tracks, func(t track) bool { return startsAtOnce(t[0]) }) {
		tracks = s.settled(tracks)
	}
	if len(tracks) == 1 {
		s.track(tracks[0])
	} else if len(tracks) > 1 {
		s.together(tracks)
	}
	s.track(late)
}

// asWritten runs checks one after the other, and counts those that could mislead.
func (s *schedule) asWritten(run []Entry) {
	deadlines := 0
	for i, e := range run {
		if isShared := i > 0 && run[i-1].Due == e.Due && !e.Starts && !e.Follows && run[i-1].Signal != e.Signal; e.Due > 0 && !isShared {
			s.steps = append(s.steps, ir.Step{Op: waitOp(e.Due), Meta: e.Meta})
			s.pass(e.Due)
		}
		if e.Verb == ir.Within {
			deadlines++
		}
		if e.Due > 0 || e.Verb == ir.Within && deadlines > 1 || s.fresh != nil && deadlines == 0 && !startsAtOnce(e) {
			s.AtRisk++
		}
		s.run(e)
	}
}

// sinceStimulus takes what the steps have waited out of the time at which a change is due.
func (s *schedule) sinceStimulus(run []Entry) []Entry {
	waited := s.waited
	s.waited, run = 0, slices.Clone(run)
	for i, e := range run {
		followsOther := e.Follows && !e.Starts || slices.ContainsFunc(run[:i], func(other Entry) bool { return other.Signal == e.Signal })
		if e.Due == 0 || waited == 0 || followsOther {
			continue
		}
		e = shortened(e, waited)
		if e.Meta = chosen(e.Meta, "the steps have waited %v s of its time", waited); e.Due <= e.Slack {
			e.Meta = warned(e.Meta, "a change that comes too early is not seen, since the steps wait that long: leave their wait out")
		}
		run[i] = e
	}
	return run
}

// startsAtOnce reports what waits for the ECU by itself.
func startsAtOnce(e Entry) bool {
	return e.Cue == bind.Delay || e.Due == 0 && (e.Verb == ir.Within || e.Verb == ir.Count)
}

func isInstant(e Entry) bool { return e.Verb == ir.Now && e.Due == 0 }

// tracks sorts checks. Those of one signal, and those that a text puts in order,
// share a track. A result with no time that follows a deadline shares it if both
// stand in one text, and else comes late: when all the tracks have ended.
func (s *schedule) tracks(run []Entry) (tracks []track, late track) {
	last, deadline, hasDeadline := -1, 0.0, false
	isDelayed := false // the text in hand
	for i, e := range run {
		if e.Starts {
			deadline, isDelayed = 0, false
		}
		about := e
		if e.Cue == bind.Delay && i+1 < len(run) {
			about = run[i+1]
		}
		at := slices.IndexFunc(tracks, func(t track) bool {
			return about.Keyword != "" && slices.ContainsFunc(t, func(other Entry) bool { return other.Signal == about.Signal })
		})
		hasNoTime := isInstant(e) || e.Cue == bind.Default && e.Due == 0
		if e.Follows && !e.Starts || isDelayed && (hasNoTime || run[i-1].Cue == bind.Delay) {
			at = last
		}
		if e.Cue == bind.Delay || e.Due > 0 {
			isDelayed, hasDeadline = true, true
		}
		switch {
		case at >= 0:
		case isInstant(e) && deadline > 0:
			e = s.withinShared(e, deadline)
		case isInstant(e) && hasDeadline, e.Follows && !e.Starts && late != nil:
			late, last = append(late, e), -1
			continue
		}
		if at < 0 {
			at, tracks = len(tracks), append(tracks, nil)
		}
		if tracks[at], last = append(tracks[at], e), at; e.Verb == ir.Within && !e.settlesFirst && e.Due == 0 {
			deadline, hasDeadline = e.Seconds, true
		}
	}
	return tracks, late
}

// withinShared gives a check another's deadline. It may be of something that stays
// as it is, so it must not pass before the ECU has answered.
func (s *schedule) withinShared(e Entry, deadline float64) Entry {
	if left := unit.Round(deadline - s.toSettle(e.Op)); left > 0 {
		e.Op, e.settlesFirst = retimed(e.Op, ir.Within, left), true
		e.Meta = chosen(e.Meta, "%s shares the deadline of %v s", cmp.Or(e.Keyword, "it"), deadline)
	}
	return e
}

// settled waits once for all the tracks, runs those that take no time, and returns the others.
func (s *schedule) settled(tracks []track) (timed []track) {
	wait := 0.0
	for _, t := range tracks {
		wait = max(wait, s.toSettle(t[0].Op))
	}
	s.insert(wait, toSettle, tracks[0][0].Meta)
	for _, t := range tracks {
		if t[0] = shortened(t[0], wait); slices.ContainsFunc(t, func(e Entry) bool { return !isInstant(e) }) {
			timed = append(timed, t)
		} else {
			s.track(t)
		}
	}
	return timed
}

// shortened takes a wait out of a time that the sheet counts from the stimulus.
func shortened(e Entry, waited float64) Entry {
	switch {
	case waited == 0:
	case e.Due > 0:
		e.Slack, e.Due = cmp.Or(e.Slack, unit.Round(e.Due*slackShare)), max(unit.Round(e.Due-waited), margin)
	case (e.Verb == ir.Throughout || e.Verb == ir.Pulses) && e.Seconds > 2*waited:
		e.Meta = chosen(e.Meta, "the %v s count from the stimulus", e.Seconds)
		e.Op = retimed(e.Op, e.Verb, unit.Round(e.Seconds-waited))
	}
	return e
}

func (s *schedule) together(tracks []track) {
	op := &ir.Op{Type: ir.Check, Verb: ir.Together}
	longest := 0.0
	for _, t := range tracks {
		beside := &schedule{Planner: s.Planner, fresh: slices.Clone(s.fresh)}
		beside.track(t)
		op.Tracks, longest, s.isUnknown = append(op.Tracks, beside.steps), max(longest, beside.now), s.isUnknown || beside.isUnknown
	}
	meta := tracks[0][0].Meta
	meta.Notes = nil
	s.steps = append(s.steps, ir.Step{Op: op, Meta: meta})
	s.pass(longest)
}

// track runs checks in order. Only the first needs to wait for the stimulus, unless it did not.
func (s *schedule) track(t track) {
	for i, e := range t {
		followsItsOwn := i > 0 && t[i-1].Signal == e.Signal && !isInstant(t[i-1])
		if !followsItsOwn && (!startsAtOnce(e) || e.settlesFirst) {
			wait := s.toSettle(e.Op)
			s.insert(wait, toSettle, e.Meta)
			e = shortened(e, wait)
		}
		if way := s.transit(e.Op); e.Verb == ir.Within && e.Due == 0 && !e.settlesFirst && !followsItsOwn && e.Seconds < way {
			e.Meta = warned(e.Meta, "the frames alone may take %v s, so a correct ECU can miss the deadline of %v s", way, e.Seconds)
		}
		switch {
		case e.Cue == bind.Delay:
			s.emit(e)
			s.pass(*e.Value)
			s.fresh = nil
		case e.Due > 0:
			s.onTime(e)
		case followsItsOwn && e.Verb == ir.Now && t[i-1].Verb == ir.Throughout: // "on for 3 s, and then off"
			left := unit.Round(t[i-1].Seconds*slackShare + s.settle(0, s.slowest(e.Op)))
			e.Op, e.Meta = retimed(e.Op, ir.Within, left), chosen(e.Meta, "it may come %v s after the time before it", left)
			s.run(e)
		default:
			s.run(e)
		}
	}
}

// transit returns the longest that the last sets and their result can wait for a frame.
func (s *schedule) transit(op *ir.Op) float64 {
	input := 0.0
	for _, f := range s.fresh {
		input = max(input, f.cycle)
	}
	return unit.Round(input + s.slowest(op))
}

// onTime checks that a change comes neither early nor late.
func (s *schedule) onTime(e Entry) {
	slack := cmp.Or(e.Slack, unit.Round(e.Due*slackShare))
	early, late := max(unit.Round(e.Due-slack), 0), unit.Round(e.Due+slack+s.settle(0, s.slowest(e.Op)))
	meta := chosen(e.Meta, "the change may be %v s early or late, and take %v s more to be seen", slack, unit.Round(late-e.Due-slack))
	if early > 0 {
		notYet := e.Condition.Opposite()
		op := &ir.Op{Type: ir.Check, Verb: ir.Throughout, Signal: notYet.Signal, Unit: e.Unit, Condition: &notYet, Seconds: early}
		if op.Written = notYet.Written; notYet.Base == nil {
			op.Value = notYet.Target
		}
		s.steps = append(s.steps, ir.Step{Op: op, Meta: meta})
		s.pass(early)
	}
	e.Op, e.Meta = retimed(e.Op, ir.Within, unit.Round(late-early)), meta
	s.run(e)
}

// run emits a check, and follows the clock.
func (s *schedule) run(e Entry) {
	if s.emit(e); e.Verb == ir.Within {
		s.isUnknown = true
	} else {
		s.pass(e.Seconds)
	}
}

func retimed(op *ir.Op, verb ir.Verb, seconds float64) *ir.Op {
	own := *op
	own.Verb, own.Seconds = verb, seconds
	return &own
}
