package bind

import (
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// StandardPrefix reaches a standard call whose name a project's macro has taken.
const StandardPrefix = "std."

// A standard is a call that every bench has.
type standard struct {
	usage    string
	min, max int                // arguments
	times    []notation.Keyword // that it takes, besides "after"
	checks   bool
	bind     func(*binder, *clause, *arguments) []Step
}

// standardNamed returns the zero value for any other name.
func standardNamed(name string) standard {
	within, during, either := []notation.Keyword{notation.Within}, []notation.Keyword{notation.For}, []notation.Keyword{notation.Within, notation.For}
	switch strings.ToLower(strings.TrimPrefix(name, StandardPrefix)) {
	case "wait", "delay", "sleep":
		return standard{"Wait(500ms)", 1, 1, nil, false, (*binder).wait}
	case "at":
		return standard{"At(2.5s)", 1, 1, nil, false, (*binder).at}
	case "reset":
		return standard{"Reset([ECU])", 0, 1, nil, false, (*binder).reset}
	case "press":
		return standard{"Press(A[, 2s[, 3]])", 1, 3, during, false, (*binder).press}
	case "ramp":
		return standard{"Ramp(A, 0, 90, 9s)", 3, 4, during, false, (*binder).ramp}
	case "steps":
		return standard{"Steps(A, 20, 60, 10, 1s)", 4, 5, during, false, (*binder).staircase}
	case "count":
		return standard{"Count(A == 1, 3[, 4s])", 2, 3, either, true, (*binder).count}
	case "blink":
		return standard{"Blink(A, 400ms, 400ms[, 50ms]) for 4s, or Blink(A, 1Hz) for 4s", 2, 4, during, true, (*binder).blink}
	case "send":
		return standard{"Send(Message[, A=1, …]), or Send(0x120, 02 00)", 1, 64, nil, false, (*binder).send}
	case "stop":
		return standard{"Stop(Message) [for 400ms]", 1, 1, during, false, (*binder).stop}
	case "resume":
		return standard{"Resume(Message)", 1, 1, nil, false, (*binder).resume}
	case "received":
		return standard{"Received(Message[, 1s])", 1, 2, within, true, (*binder).received}
	case "silent":
		return standard{"Silent(Message[, 1s])", 1, 2, either, true, (*binder).silent}
	case "cycle":
		return standard{"Cycle(Message, 50ms ±5ms)", 2, 2, nil, true, (*binder).cycle}
	case "request":
		return standard{"Request(22 F1 90)", 1, 1, nil, false, (*binder).request}
	case "response":
		return standard{"Response(62 F1 90 …[, bytes that follow])", 1, 2, nil, true, (*binder).response}
	case "dtc":
		return standard{"DTC(B2A10-13[, status mask])", 1, 2, nil, true, (*binder).dtc}
	case "nodtc":
		return standard{"NoDTC([B2A10-13[, status mask]])", 0, 2, nil, true, (*binder).noDTC}
	}
	return standard{}
}

// IsStandard reports the name of a call that every bench has.
func IsStandard(name string) bool { return standardNamed(name).bind != nil }

// callChecks reports a call that a list's time is for, as it is for its checks.
func (c *clause) callChecks() bool { return standardNamed(c.call.Name).checks }

// call binds a project's macro, or else a standard one. Wait is always the standard one.
func (b *binder) call(c *clause) ([]Step, *refusal.Refusal) {
	std, macros := standardNamed(c.call.Name), b.Macros.Named(c.call.Name)
	if macros != nil && !strings.EqualFold(c.call.Name, "wait") {
		std = standard{usage: c.call.Name, checks: b.section == ir.Expected}
	} else if std.bind == nil {
		return nil, b.unknownMacro(c.call)
	}
	misfits := c.within > 0 && !slices.Contains(std.times, notation.Within) || c.during > 0 && !slices.Contains(std.times, notation.For)
	lacksSubject := c.of != nil && (std.bind == nil || len(c.call.Args) == 0 || !strings.HasPrefix(c.call.Args[0].Text, notation.It))
	takesTurns := c.ordered && len(c.of) > 1
	if c.denied {
		return nil, refusal.New(refusal.Unclear, c.Where(), "it says what does not happen, and not which value holds instead")
	}
	if misfits || lacksSubject || takesTurns || c.mood == checked && !std.checks {
		return nil, refusal.New(refusal.BadCall, c.Where(), "it says more of %s than that can do", std.usage)
	}
	if std.bind == nil {
		return b.macroCall(c, macros)
	}
	if n := len(c.call.Args); n < std.min {
		return nil, refusal.New(refusal.Incomplete, c.Where(), "it lacks a number that it needs: %s", std.usage)
	} else if n > std.max {
		return nil, refusal.New(refusal.BadCall, c.Where(), "write it as %s", std.usage)
	}
	args := &arguments{all: c.call.Args}
	steps := std.bind(b, c, args)
	return steps, args.fault
}

// Arguments reads those of a standard call. After its first fault it returns zero values.
type arguments struct {
	all   []notation.Arg
	fault *refusal.Refusal
}

// ok keeps the first fault, and reports that there is none yet.
func (a *arguments) ok(fault *refusal.Refusal) bool {
	if a.fault == nil {
		a.fault = fault
	}
	return a.fault == nil
}

func (a *arguments) refuse(code refusal.Code, at notation.Span, format string, args ...any) []Step {
	a.ok(refusal.New(code, at, format, args...))
	return nil
}

// has reports an argument that is given. A rule leaves one empty where its words are absent.
func (a *arguments) has(i int) bool { return i < len(a.all) && a.all[i].Text != "" }

func (a *arguments) number(i int) notation.Number {
	n, fault := numberOf(a.all[i])
	a.ok(fault)
	return n
}

// seconds returns the time of argument i, or else the one that a qualifier gave.
func (a *arguments) seconds(i int, qualified float64) float64 {
	if !a.has(i) {
		return qualified
	}
	if qualified > 0 {
		a.refuse(refusal.Unclear, a.all[i].Where(), "it gives two times")
	}
	seconds, fault := positiveSeconds(a.number(i))
	a.ok(fault)
	return seconds
}

func (a *arguments) count(i int) int {
	n, fault := countOf(a.number(i))
	a.ok(fault)
	return n
}

func numberOf(arg notation.Arg) (notation.Number, *refusal.Refusal) {
	r, fault := arg.Operand()
	if fault != nil {
		return notation.Number{}, fault
	}
	n, ok := r.Values[0].(notation.Number)
	if !ok || r.Form != notation.One {
		return n, refusal.New(refusal.BadCall, arg.Where(), "%q is not a number", arg.Text)
	}
	return n, nil
}
