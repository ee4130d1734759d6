package capl

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/script"
)

func (w *writer) check(s *ir.Step) {
	c := s.Condition
	switch {
	case s.Verb == ir.Ran:
		if w.TracksChecks() {
			w.Line(w.use(expectThat), "(", w.longLocal(checkedFlag), ", ", stepID(s), `, "Some check has run");`)
		}
	case s.Verb == ir.Together:
		w.tracks(s.Tracks, w.Describe)
	case s.Verb == ir.Count || s.Verb == ir.Pulses && isVariable(w.signalNames[s.Signal]):
		w.tracks([][]ir.Step{{*s}}, func(*ir.Step) {})
	case s.Verb == ir.Pulses:
		w.expect(s, w.pulsesCall(s.Op))
	case s.Verb == ir.Now:
		w.expect(s, w.expression(c))
	case c.Joins() || c.Base.IsLive() || isVariable(w.signalNames[c.Signal]):
		w.expect(s, w.poll(s.Op))
	case s.Verb == ir.Within:
		w.expect(s, w.waitCall(c, milliseconds(s.Seconds)))
	default:
		args := []string{w.expression(c), w.startCheckCall(c), w.signalNames[c.Signal], milliseconds(s.Seconds), stepID(s), reportLiteral(s.Meta.OriginalText)}
		w.Labelled(script.Labels(c), w.use(expectThroughout), "(", strings.Join(args, ", "), ");")
	}
}

func stepID(s *ir.Step) string { return `"` + strconv.Itoa(s.ID) + `"` }

// expect records the verdict of s, and if it failed, the values that it was about.
// more are further lines for that.
func (w *writer) expect(s *ir.Step, met string, more ...string) {
	var label string
	if s.Condition != nil {
		label = script.Labels(s.Condition)
	}
	call := w.use(expectThat) + "(" + met + ", " + stepID(s) + ", " + reportLiteral(s.Meta.OriginalText) + ")"
	if w.Bare {
		w.Line(call, ";")
		return
	}
	show := func(line string) {
		if !slices.Contains(more, line) {
			more = append(more, line)
		}
	}
	s.Signals(func(signal ir.Signal) {
		if key := w.signalNames[signal]; isVariable(key) {
			show(failure(s, key+" is %.10g", "@"+key))
		} else {
			show(w.use(showSignal) + "(" + key + ", " + stepID(s) + ", " + quote(key) + ");")
		}
	})
	s.Bases(func(b *ir.Base) {
		if !b.IsLive() {
			show(failure(s, "The earlier value was %.10g", w.base(b)))
		}
	})
	w.Labelled(label, "if (!", call, ")")
	if len(more) == 1 {
		w.Nested(func() { w.Line(more[0]) })
	} else {
		w.lines(more...)
	}
}

func failure(s *ir.Step, format, value string) string {
	return "testStepFail(" + stepID(s) + ", " + quote(format) + ", " + value + ");"
}

// poll writes a loop that ends when the outcome of op is known, and returns the
// outcome. It is for a timed check for which CAPL has no function.
func (w *writer) poll(op *ir.Op) (met string) {
	polls, each := script.Polls(op.Seconds)
	i, count, holds := w.longLocal("poll"), strconv.FormatInt(polls, 10), w.expression(op.Condition)
	undecided, met := "!("+holds+")", holds
	if op.Verb == ir.Throughout {
		undecided = "(" + holds + ")"
		met = i + " == " + count + " && " + undecided
	}
	w.Line("for (", i, " = 0; ", i, " < ", count, " && ", undecided, "; ", i, "++)")
	w.Nested(func() { w.wait(each) })
	return met
}

// waitCall returns a wait for c. A wait is negative on error, hence the == 1.
func (w *writer) waitCall(c *ir.Condition, ms string) string {
	key, s := w.signalNames[c.Signal], w.adapter.span(c)
	low, high := s.ends(w.base(c.Base))
	function, values := "testWaitForSignalInRange", low+", "+high
	if c.Operator == ir.Equal && c.Base == nil {
		function, values = "testWaitForSignalMatch", number(*c.Target, c.Written)
	} else if s.outside {
		function = "testWaitForSignalOutsideRange"
	}
	if c.Base != nil || s.holds(w.adapter.startValue(c.Signal)) { // the wait would end before the first frame
		ms = w.use(onceHeard) + "(" + key + ", " + ms + ")"
	}
	return function + "(" + key + ", " + values + ", " + ms + ") == 1" + w.andHeard(c.Signal)
}

func (a *adapter) startValue(logical ir.Signal) float64 {
	switch s := a.signals.Of(logical); {
	case s != nil && s.Start != nil:
		return *s.Start
	case s != nil && s.Coding != nil:
		return s.Coding.Physical(0)
	}
	return 0
}

// startCheckCall returns a call that starts a check, which reports when c does not hold.
func (w *writer) startCheckCall(c *ir.Condition) string {
	function, s := "ChkStart_MsgSignalValueRangeViolation", w.adapter.span(c)
	if s.outside {
		function = "ChkStart_MsgSignalValueInvalid"
	}
	low, high := s.ends(w.base(c.Base))
	return function + "(" + w.signalNames[c.Signal] + ", " + low + ", " + high + ")"
}

func (w *writer) pulsesCall(op *ir.Op) string {
	p := op.Pulse
	return w.use(pulses) + "(" + strings.Join([]string{
		w.signalNames[op.Signal], number(p.On, ""), number(p.Off, ""), phases(p), milliseconds(op.Seconds),
	}, ", ") + ")"
}

// phases returns the times of p as arguments: on, off and the slack.
func phases(p *ir.Pulse) string {
	slack := math.Floor(p.Tolerance*1000 + 1e-6) // never more lenient than was asked
	return milliseconds(p.OnSeconds) + ", " + milliseconds(p.OffSeconds) + ", " + number(slack, "")
}
