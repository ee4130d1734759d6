package simva

import (
	"fmt"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target/python"
	"daehwa/cmd/testgen/internal/write/target/script"
)

func attribute(object, name string) string {
	if python.IsName(name) {
		return object + "." + name
	}
	return "getattr(" + object + ", " + python.Quote(name) + ")"
}

func checkSignalName(value string) error {
	if !python.IsDottedName(value) {
		return fmt.Errorf("%q is not a name in Python; write ECU.Name", value)
	}
	return nil
}

// signal returns the expression that names s.
func (a *adapter) signal(s ir.Signal) (string, error) {
	if name, ok := a.names.Signal(s); ok {
		return "signals." + strings.TrimPrefix(name, "signals."), nil
	}
	if s.ECU == "" {
		return "", fmt.Errorf("SIMVA names a signal by its ECU, and %s has none; name it under signals: in the map file", s.Keyword)
	}
	if s.Message != "" {
		for _, twin := range a.signals.Named(s.Keyword) {
			if twin.ECU != s.ECU || twin.Name != s.Keyword || twin.Message == s.Message {
				continue
			}
			if _, mapped := a.names.Signal(twin.Logical()); !mapped {
				return "", fmt.Errorf("SIMVA cannot tell %s.%s in %s from the one in %s; name it under signals: in the map file", s.ECU, s.Keyword, s.Message, twin.Message)
			}
		}
	}
	return attribute(attribute("signals", s.ECU), s.Keyword), nil
}

func (a *adapter) checkFunctionName(value string) error {
	if !python.IsDottedName(value) {
		return fmt.Errorf("%q is not a name in Python; write module.function", value)
	}
	_, _, err := a.mapped(value)
	return err
}

// function returns what op calls, if it can be called with op's arguments.
func (a *adapter) function(op *ir.Op) (python.Function, error) {
	find, name := a.defined, op.Name
	if value, ok := a.names.Macros[op.Name]; ok {
		find, name = a.mapped, value
	} else if op.IsStandard() {
		return python.Function{}, script.Unmapped("SIMVA", op.Name)
	}
	f, definition, err := find(name)
	if err != nil {
		return f, err
	}
	return f, f.Accepts(definition, op.Args)
}

func (a *adapter) defined(name string) (python.Function, *macro.Macro, error) {
	found, err := script.Definitions(a.macros, macro.Python, name)
	if err != nil {
		return python.Function{}, nil, err
	}
	if len(found) == 0 {
		return python.Function{}, nil, fmt.Errorf("the macro %s has no Python definition; add one, or name a module.function under macros: in the map file", name)
	}
	m := found[len(found)-1] // a later def replaces an earlier one
	return python.Function{Module: m.Module, Name: m.Name}, m, nil
}

// mapped resolves a value of the map file. The definition is nil if its module was not read.
func (a *adapter) mapped(value string) (f python.Function, definition *macro.Macro, err error) {
	dot := strings.LastIndexByte(value, '.')
	if dot < 0 {
		return a.defined(value)
	}
	f = python.Function{Module: value[:dot], Name: value[dot+1:]}
	for _, m := range a.macros.Named(f.Name) {
		if m.Language == macro.Python && (python.Function{Module: m.Module, Name: m.Name}) == f {
			definition = m
		}
	}
	return f, definition, nil
}
