// Package simva writes test cases as a Python script for the SIMVA bench.
package simva

import (
	"context"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/python"
	"daehwa/cmd/testgen/internal/write/target/script"
)

type adapter struct {
	signals *catalog.Catalog
	macros  *macro.Library
	names   target.Names
}

// New returns the target, which is safe for concurrent use. It fails if names
// holds something that is not a name in Python.
func New(signals *catalog.Catalog, macros *macro.Library, names target.Names) (target.Target, error) {
	a := &adapter{signals, macros, names}
	if err := names.Check(signals, checkSignalName, a.checkFunctionName); err != nil {
		return nil, err
	}
	return a, nil
}

func (a *adapter) Refuses(op *ir.Op) error {
	err := script.Validate(op, func(s ir.Signal) error {
		_, err := a.signal(s)
		return err
	})
	if err == nil && op.Type == ir.MacroCall {
		_, err = a.function(op)
	}
	return err
}

func (a *adapter) Write(ctx context.Context, doc *ir.Document, progress func(done, total int)) ([]byte, error) {
	w := newWriter(a)
	names := w.Scope.Cases(doc.Cases, python.IsNamePart)
	writeCase := func(i int) { w.testCase(names[i], &doc.Cases[i]) }
	return w.Script(ctx, doc, progress, writeCase, func() []byte { return w.head(doc.Skipped) })
}

func (a *adapter) Preview(steps []ir.Step) string { return newWriter(a).Preview(steps) }

func (*adapter) Rules() []string {
	return []string{
		"SIMVA sets and reads signals as numbers, waits, and resets one ECU or all of them.",
		"SIMVA checks a comparison, a range, or an and/or of them: now, within a time, or throughout a time.",
		"SIMVA checks that a signal pulses between two values.",
		"SIMVA branches on signals, and repeats steps a fixed number of times.",
		"SIMVA has nothing for logging, diagnostics or DTCs: those need one of the user's macros.",
	}
}

func (*adapter) CommentPrefix() string { return "#" }
