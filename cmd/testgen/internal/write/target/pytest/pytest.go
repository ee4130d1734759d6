// Package pytest writes test cases as a pytest module, which runs on a CAN bus
// through the runtime that is written beside it.
package pytest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/python"
	"daehwa/cmd/testgen/internal/write/target/script"
)

// A Bench is what the runtime must know of the project.
type Bench struct {
	Signals, Macros []string // the paths that they were read from
	DUT             []string
	Diagnostics     *Diagnostics // or nil
}

// Diagnostics are the CAN IDs of UDS.
type Diagnostics struct {
	Request  uint32 `yaml:"request"  json:"request"`
	Response uint32 `yaml:"response" json:"response"`
}

// Validate reports IDs that cannot be. d may be nil.
func (d *Diagnostics) Validate() error {
	const maxID = 1<<29 - 1
	if d != nil && (d.Request == d.Response || min(d.Request, d.Response) == 0 || max(d.Request, d.Response) > maxID) {
		return errors.New("diagnostics needs two CAN IDs, as in {request: 0x7E0, response: 0x7E8}")
	}
	return nil
}

type adapter struct {
	Bench
	signals *catalog.Catalog
	macros  *macro.Library
}

// New returns the target, which is safe for concurrent use. It fails unless a DBC
// tells which messages the bench must send, and which it must watch.
func New(signals *catalog.Catalog, macros *macro.Library, bench Bench) (target.Bundle, error) {
	if len(signals.Messages) == 0 {
		return nil, errors.New("pytest sends and reads frames, so it needs a DBC file among the signals")
	}
	nodes := strings.Join(signals.Nodes, ", ")
	if len(bench.DUT) == 0 {
		return nil, fmt.Errorf("pytest plays every node but those under test; name these under dut: in testgen.yaml (the nodes are %s)", nodes)
	}
	bench.DUT = slices.Clone(bench.DUT)
	for i, name := range bench.DUT {
		var known bool
		if bench.DUT[i], known = signals.ECU(name); !known {
			return nil, fmt.Errorf("dut: names %q, and the nodes are %s", name, nodes)
		}
	}
	return &adapter{bench, signals, macros}, nil
}

func (a *adapter) Refuses(op *ir.Op) error {
	if err := script.Validate(op, a.onBus); err != nil {
		return err
	}
	switch {
	case op.Verb == ir.Set && a.observes(op.Signal):
		return fmt.Errorf("an ECU under test sends %s, and on a real bus the bench cannot force it; call a macro that brings it about", op.Keyword)
	case op.Verb == ir.Reset && (len(a.DUT) > 1 || op.ECU != "" && op.ECU != a.DUT[0]):
		return errors.New("pytest can reset only the one ECU under test, by UDS; call a macro")
	case a.Diagnostics == nil && (op.Verb == ir.Reset || op.IsStandard() && strings.HasPrefix(op.Name, "uds.")):
		return errors.New("pytest needs the CAN IDs of UDS for this; put diagnostics: {request: 0x7E0, response: 0x7E8} in testgen.yaml")
	case op.Type == ir.MacroCall && !op.IsStandard():
		_, err := a.function(op)
		return err
	}
	return nil
}

func (a *adapter) onBus(logical ir.Signal) error {
	if s := a.signals.Of(logical); s == nil || s.Frame == nil {
		return fmt.Errorf("pytest reaches only the signals of a DBC, and %s is in none; call a macro", logical.Keyword)
	}
	return nil
}

func (a *adapter) observes(s ir.Signal) bool {
	return slices.ContainsFunc(a.signals.Of(s).Senders(), func(node string) bool { return slices.Contains(a.DUT, node) })
}

// signal returns the literal that names s to the runtime.
func (a *adapter) signal(s ir.Signal) string {
	if len(a.signals.Named(s.Keyword)) > 1 {
		return python.Quote(s.Message + "." + s.Keyword)
	}
	return python.Quote(s.Keyword)
}

func (a *adapter) function(op *ir.Op) (python.Function, error) {
	found, err := script.Definitions(a.macros, macro.Pytest, op.Name)
	if err != nil {
		return python.Function{}, err
	}
	if len(found) == 0 {
		return python.Function{}, fmt.Errorf("the macro %s has no definition for pytest; write a Python function of that name whose first parameter is bench", op.Name)
	}
	f := python.Function{Module: found[0].Module, Name: found[0].Name}
	return f, f.Accepts(found[0], op.Args)
}

func (a *adapter) Write(ctx context.Context, doc *ir.Document, progress func(done, total int)) ([]byte, error) {
	w := newWriter(a)
	tests := w.plan(doc)
	writeCase := func(i int) {
		if tests[i].name != "" {
			w.test(tests[i])
		}
	}
	return w.Script(ctx, doc, progress, writeCase, func() []byte {
		w.skipped(doc.Skipped)
		return w.head()
	})
}

func (a *adapter) Preview(steps []ir.Step) string { return newWriter(a).Preview(steps) }

func (*adapter) Rules() []string {
	return []string{
		"pytest sets the signals that the bench sends, reads any signal of the DBC, and waits.",
		"pytest checks a comparison, a range, or an and/or of them: now, within a time, or throughout a time.",
		"pytest sends, stops and watches messages, and does UDS requests and DTC checks.",
		"pytest branches on signals, and repeats steps a fixed number of times.",
	}
}

func (*adapter) CommentPrefix() string { return "#" }
