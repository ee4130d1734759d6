// Package capl writes test cases as a CAPL test module for CANoe.
package capl

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/script"
)

// A Form is the kind of file that CANoe is given. Its zero value means Module.
type Form string

// The forms.
const (
	Module Form = "module" // has a MainTest, which runs the cases
	Unit   Form = "unit"   // exports its cases
)

// Validate reports any other form.
func (f Form) Validate() error {
	if f != "" && f != Module && f != Unit {
		return fmt.Errorf("the form of CAPL can be module or unit, not %q", string(f))
	}
	return nil
}

type adapter struct {
	signals *catalog.Catalog
	macros  *macro.Library
	names   target.Names
	form    Form
}

// New returns the target that writes this form, which is safe for concurrent use.
// It fails if names holds something that is not a name in CAPL.
func (f Form) New(signals *catalog.Catalog, macros *macro.Library, names target.Names) (target.Target, error) {
	if err := names.Check(signals, checkSignalName, checkFunctionName); err != nil {
		return nil, err
	}
	return &adapter{signals, macros, names, cmp.Or(f, Module)}, nil
}

func (a *adapter) Refuses(op *ir.Op) error {
	err := a.validate(op, func(s ir.Signal) error {
		_, err := a.signal(s)
		return err
	})
	if err == nil && isCall(op) {
		_, err = a.call(op)
	}
	return err
}

// validate is script.Validate, and what CAPL adds to it.
func (a *adapter) validate(op *ir.Op, nameable func(ir.Signal) error) error {
	if err := script.Validate(op, nameable); err != nil {
		return err
	}
	for _, s := range slices.Concat(op.Tracks...) {
		if err := a.validate(s.Op, nameable); err != nil {
			return err
		}
	}
	switch {
	case op.Verb == ir.Pulses:
		return wholeMilliseconds(op.Seconds, op.Pulse.OnSeconds, op.Pulse.OffSeconds)
	case op.Type == ir.Wait || op.Type == ir.Check:
		return wholeMilliseconds(duration(op))
	}
	return nil
}

func wholeMilliseconds(seconds ...float64) error {
	for _, s := range seconds {
		if _, whole := script.Milliseconds(s); !whole {
			return fmt.Errorf("CAPL counts whole milliseconds, and the step needs %.6g ms; round the time", s*1000)
		}
	}
	return nil
}

func (a *adapter) Write(ctx context.Context, doc *ir.Document, progress func(done, total int)) ([]byte, error) {
	w := newWriter(a)
	w.avoidUsersNames()
	names := w.scope.Cases(doc.Cases, script.IsWord)
	err := w.Cases(ctx, doc, progress, func(i int) error {
		w.testCase(names[i], &doc.Cases[i])
		return w.err
	})
	if err != nil {
		return nil, err
	}
	if a.form == Module {
		w.mainTest(names)
	}
	w.Insert(0, w.head(doc.Skipped))
	if err := checkSyntax(w.Bytes(), a.form, w.called); err != nil {
		return nil, fmt.Errorf("the CAPL module failed its syntax check, so it was not written: %w", err)
	}
	return w.Bytes(), nil
}

func (a *adapter) Preview(steps []ir.Step) string {
	w := newWriter(a)
	w.Bare = true
	if w.steps(steps); w.err != nil {
		return ""
	}
	return string(w.Bytes())
}

func (a *adapter) Rules() []string {
	reset := "CAPL cannot reset an ECU: that needs one of the user's macros."
	if _, ok := a.names.Macros[resetMacro]; ok {
		reset = "CAPL resets one ECU or all of them."
	}
	return []string{
		"CAPL sets and reads signals as numbers, and waits; every time is a whole number of milliseconds.",
		"CAPL checks a comparison, a range, or an and/or of them: now, within a time, or throughout a time.",
		"CAPL checks that a signal pulses between two values.",
		"CAPL branches on signals, and repeats steps a fixed number of times.",
		reset,
	}
}

func (*adapter) CommentPrefix() string { return "//" }
