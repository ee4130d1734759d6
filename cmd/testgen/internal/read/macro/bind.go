package macro

import (
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
)

// Bind returns the parameter that each argument goes to, or -1 for *args and
// **kwargs, or else why m cannot be called so.
func (m *Macro) Bind(args []ir.Arg) ([]int, error) {
	fail := func(format string, what string) ([]int, error) {
		return nil, fmt.Errorf("%s %s", m.Signature(), fmt.Sprintf(format, what))
	}
	places := make([]int, len(args))
	for i, arg := range args {
		at := slices.IndexFunc(m.Params, func(p Param) bool { return p.Name == arg.Name && !p.PositionalOnly })
		switch {
		case arg.Name == "" && i > 0 && args[i-1].Name != "":
			return fail("is given %s without a name, after an argument that has one", arg.Written)
		case arg.Name == "" && i < len(m.Params) && !m.Params[i].KeywordOnly:
			at = i
		case arg.Name == "" && !m.Variadic:
			return fail("has no place for %s", arg.Written)
		case arg.Name != "" && at < 0 && !m.AnyKeyword:
			return fail("takes no %s by name", arg.Name)
		}
		repeatsName := arg.Name != "" && slices.ContainsFunc(args[:i], func(a ir.Arg) bool { return a.Name == arg.Name })
		if repeatsName || at >= 0 && slices.Contains(places[:i], at) {
			return fail("is given %s twice", arg.Name)
		}
		places[i] = at
		if at >= 0 && !m.Params[at].takes(arg) {
			return fail("cannot take %s", arg.Written+" as "+m.Params[at].Name)
		}
	}
	for at, p := range m.Params {
		if !p.Optional && !slices.Contains(places, at) {
			return fail("needs %s", p.Name)
		}
	}
	return places, nil
}

func (p Param) takes(arg ir.Arg) bool {
	switch p.Kind {
	case Number:
		return arg.Value != nil
	case Text:
		return arg.Text != nil
	case Signal:
		return arg.Signal != nil
	}
	return true
}

// Signature shows the macro with its parameters, optional ones in brackets.
func (m *Macro) Signature() string {
	names := make([]string, len(m.Params))
	for i, p := range m.Params {
		if names[i] = p.Name; p.Optional {
			names[i] = "[" + p.Name + "]"
		}
	}
	return m.Name + "(" + strings.Join(names, ", ") + ")"
}
