package capl

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target/script"
)

// resetMacro is the key in the map file of the function that resets an ECU.
const resetMacro = "reset_ecu"

const variableScope = "sysvar::"

var keywords = func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(`break byte case char const continue default do double dword else
		enum export float for if includes int int64 long message msTimer on qword return signal struct
		switch sysvar testcase testfunction this timer variables void while word`) {
		set[word] = true
	}
	return set
}()

func isName(s string) bool {
	return s != "" && (s[0] < '0' || s[0] > '9') && !keywords[s] &&
		!strings.ContainsFunc(s, func(r rune) bool { return !script.IsWord(r) })
}

func isVariable(name string) bool { return strings.HasPrefix(name, variableScope) }

func checkSignalName(value string) error {
	path, variable := strings.CutPrefix(value, variableScope)
	parts := strings.Split(path, "::")
	if variable && len(parts) < 2 || slices.ContainsFunc(parts, func(s string) bool { return !isName(s) }) {
		return fmt.Errorf("%q is not a name in CAPL; write Signal, Message::Signal or sysvar::Namespace::Name", value)
	}
	return nil
}

func checkFunctionName(value string) error {
	if !isName(value) {
		return fmt.Errorf("%q is not a name in CAPL; use ASCII letters, digits and _", value)
	}
	if _, builtin := builtins[value]; builtin || strings.EqualFold(value, mainName) {
		return fmt.Errorf("the module needs the name %s for itself; give the function another", value)
	}
	return nil
}

// signal returns the name of s, which may be that of a system variable.
func (a *adapter) signal(s ir.Signal) (string, error) {
	if name, ok := a.names.Signal(s); ok {
		return name, nil
	}
	if known := a.signals.Of(s); known != nil && known.IsSystemVariable() {
		name := variableScope + known.Namespace + "::" + known.Name
		return name, checkSignalName(name)
	}
	name := s.Keyword
	for _, twin := range a.signals.Named(s.Keyword) {
		if twin.Name != s.Keyword || twin.IsSystemVariable() || twin.Logical() == s {
			continue
		}
		if s.Message == "" || twin.Message == s.Message {
			return "", fmt.Errorf("CAPL cannot tell this %s from %s; name it under signals: in the map file", s.Keyword, twin.FullName())
		}
		name = s.Message + "::" + s.Keyword
	}
	if !isName(s.Keyword) || name != s.Keyword && !isName(s.Message) {
		return "", fmt.Errorf("%q is not a name in CAPL; name it under signals: in the map file", name)
	}
	return name, nil
}

// A call is one of a user's function.
type call struct {
	function string
	include  string   // or "" if only the map file knows the function
	args     []ir.Arg // in the order of its parameters
}

func isCall(op *ir.Op) bool {
	return op.Type == ir.MacroCall || op.Type == ir.Action && op.Verb == ir.Reset
}

// call resolves a macro call or a reset.
func (a *adapter) call(op *ir.Op) (call, error) {
	name, args := op.Name, op.Args
	if op.Type == ir.Action {
		name, args = resetMacro, []ir.Arg{{Text: &op.ECU, Written: op.ECU}}
	}
	for _, arg := range args {
		if arg.Text != nil && !isQuotable(*arg.Text) {
			return call{}, fmt.Errorf("a CAPL string cannot hold %q; remove its control characters and trigraphs", *arg.Text)
		}
	}
	function, mapped := a.names.Macros[name]
	if !mapped {
		function = name
	}
	overloads, err := script.Definitions(a.macros, macro.CAPL, function)
	switch {
	case err != nil:
		return call{}, err
	case len(overloads) > 0:
		return bind(overloads, args)
	case !mapped && op.Type == ir.Action:
		return call{}, errors.New("CAPL has no ECU reset; name a function of yours that takes the ECU's name as " + resetMacro + " under macros: in the map file")
	case !mapped && op.IsStandard():
		return call{}, script.Unmapped("CAPL", name)
	case !mapped:
		return call{}, fmt.Errorf("the macro %s has no CAPL definition; add one to an include, or name a function under macros: in the map file", name)
	case slices.ContainsFunc(args, func(arg ir.Arg) bool { return arg.Name != "" }):
		return call{}, fmt.Errorf("the parameters of %s are not known; give the arguments by position, or add its include to the macros", function)
	}
	return call{function: function, args: args}, nil
}

// bind calls the first of the overloads that takes args.
func bind(overloads []*macro.Macro, args []ir.Arg) (c call, err error) {
	for _, m := range overloads {
		var places []int
		if places, err = m.Bind(args); err != nil {
			continue
		}
		c = call{m.Name, m.Module, make([]ir.Arg, len(args))}
		if !isIncludable(m.Module) {
			return c, fmt.Errorf("a module cannot include %q; rename the file", m.Module)
		}
		for i, place := range places {
			if place < 0 || place >= len(args) {
				return c, fmt.Errorf("CAPL needs every argument of %s", m.Signature())
			}
			c.args[place] = args[i]
		}
		return c, checkFunctionName(m.Name)
	}
	return c, err
}

func isIncludable(path string) bool {
	return path != "" && isQuotable(path) && !strings.ContainsAny(path, "\"\n\r\t\b")
}
