package ir

import (
	"cmp"
	"errors"
	"fmt"
	"math"
)

const (
	// maxSeconds is what a signed 32-bit count of milliseconds holds: 24 days.
	maxSeconds = math.MaxInt32 / 1000
	maxDepth   = 64
)

var (
	errNumber  = errors.New("a value is missing, or is not a finite number")
	errTooDeep = fmt.Errorf("steps or conditions are nested more than %d deep", maxDepth)
)

// Validate reports an Op, or one nested in it, that lacks a field that its verb
// uses, so that a target can rely on them. Whether the bench has its signals and
// macros is for binding to say.
func (op *Op) Validate() error { return op.validate(0) }

func (op *Op) validate(depth int) error {
	switch {
	case op == nil:
		return errors.New("a step is empty")
	case depth > maxDepth:
		return errTooDeep
	case op.holdsStraySteps():
		return errors.New("only a branch, a loop or a check of tracks holds steps")
	}
	if err := op.validateFields(); err != nil {
		return err
	}
	for _, steps := range append([][]Step{op.Then, op.Else, op.Body}, op.Tracks...) {
		for _, s := range steps {
			if err := s.validate(depth + 1); err != nil {
				return err
			}
		}
	}
	return nil
}

func (op *Op) holdsStraySteps() bool {
	strayBranches := len(op.Then)+len(op.Else) > 0 && op.Verb != If
	strayBody := len(op.Body) > 0 && op.Verb != Loop
	strayTracks := len(op.Tracks) > 0 && op.Verb != Together
	return strayBranches || strayBody || strayTracks
}

func (op *Op) validateFields() error {
	type kind struct {
		Type
		Verb
	}
	switch (kind{op.Type, op.Verb}) {
	case kind{Type: Unknown}, kind{Action, Reset}, kind{Check, Ran}:
		return nil
	case kind{Action, Set}:
		return cmp.Or(op.Signal.validate(), validateNumbers(op.Value), op.Base.validate())
	case kind{Action, Remember}:
		return cmp.Or(op.Signal.validate(), require(op.Name != "", "a remembered value has no name"))
	case kind{Type: Wait}:
		if err := validateNumbers(op.Value); err != nil || *op.Value == 0 {
			return err
		}
		return validateTimes(*op.Value)
	case kind{Type: MacroCall}:
		return op.validateCall()
	case kind{Check, Now}:
		return op.Condition.validate(0)
	case kind{Check, Within}, kind{Check, Throughout}:
		return cmp.Or(op.Condition.validate(0), validateTimes(op.Seconds))
	case kind{Check, Count}:
		return cmp.Or(op.Condition.validate(0), validateTimes(op.Seconds), validateCount(op.Count, 0))
	case kind{Check, Pulses}:
		return cmp.Or(op.Signal.validate(), op.Pulse.validate(), validateTimes(op.Seconds))
	case kind{Check, Together}:
		return validateTracks(op.Tracks)
	case kind{Control, If}:
		return cmp.Or(op.Condition.validate(0), require(len(op.Then)+len(op.Else) > 0, "a branch has no steps"))
	case kind{Control, Loop}:
		return cmp.Or(validateCount(op.Count, 1), require(len(op.Body) > 0, "a loop has no steps"))
	}
	return fmt.Errorf("there is no step of type %q and verb %q", op.Type, op.Verb)
}

func validateTracks(tracks [][]Step) error {
	for _, track := range tracks {
		if len(track) == 0 {
			return errors.New("a track has no steps")
		}
		for _, s := range track {
			if s.Op != nil && !s.fitsTrack() {
				return errors.New("a track holds only waits, and checks of signals")
			}
		}
	}
	return require(len(tracks) > 0, "a check of tracks has none")
}

func (op *Op) fitsTrack() bool {
	return op.Type == Wait || op.Type == Check && op.Verb != Together && op.Verb != Ran
}

func (op *Op) validateCall() error {
	for _, arg := range op.Args {
		var err error
		switch {
		case arg.Signal != nil:
			err = arg.Signal.validate()
		case arg.Text == nil || arg.Value != nil:
			err = validateNumbers(arg.Value)
		}
		if err != nil {
			return err
		}
	}
	if op.IsStandard() {
		return op.validateStandard()
	}
	return require(op.Name != "", "a call names no macro")
}

func (c *Condition) validate(depth int) error {
	switch {
	case c == nil:
		return errors.New("the step has no condition")
	case depth > maxDepth:
		return errTooDeep
	}
	switch c.Operator {
	case And, Or:
		for i := range c.Operands {
			if err := c.Operands[i].validate(depth + 1); err != nil {
				return err
			}
		}
		return require(len(c.Operands) > 0, "an and or an or joins nothing")
	case Between, Inside:
		err := cmp.Or(c.Signal.validate(), validateNumbers(c.Min, c.Max), c.Base.validate())
		if err == nil && *c.Min > *c.Max {
			return fmt.Errorf("the range from %g to %g is empty; write the lower bound first", *c.Min, *c.Max)
		}
		return err
	case Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual:
		return cmp.Or(c.Signal.validate(), validateNumbers(c.Target), c.Base.validate())
	}
	return fmt.Errorf("there is no operator %q", c.Operator)
}

func (s Signal) validate() error { return require(s.Keyword != "", "the step names no signal") }

func (b *Base) validate() error {
	if b == nil || b.Remembered != "" {
		return nil
	}
	return b.Signal.validate()
}

func (p *Pulse) validate() error {
	if p == nil {
		return errors.New("a check of pulses does not describe them")
	}
	return cmp.Or(validateNumbers(&p.On, &p.Off, &p.Tolerance), validateTimes(p.OnSeconds, p.OffSeconds), require(p.Tolerance >= 0, "a tolerance is below 0"))
}

func require(met bool, otherwise string) error {
	if met {
		return nil
	}
	return errors.New(otherwise)
}

func validateNumbers(values ...*float64) error {
	for _, value := range values {
		if value == nil || math.IsNaN(*value) || math.IsInf(*value, 0) {
			return errNumber
		}
	}
	return nil
}

func validateTimes(seconds ...float64) error {
	for _, s := range seconds {
		if !(s > 0 && s <= maxSeconds) {
			return fmt.Errorf("a time must be above 0 and at most 24 days, not %g s", s)
		}
	}
	return nil
}

func validateCount(n, least int) error {
	if n < least || n > math.MaxInt32 {
		return fmt.Errorf("nothing can happen %d times", n)
	}
	return nil
}
