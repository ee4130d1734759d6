package step

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/macro"
	"daehwa/cmd/testgen/internal/retrieve"
)

// call checks a macro's arguments. One definition that takes them is enough
// here: each target looks for its own.
func (r *reader) call(t token) (*ir.Op, error) {
	macros := r.macros.Named(t.text)
	if slices.ContainsFunc(macros, func(m *macro.Macro) bool { return m.Name != macros[0].Name }) {
		return nil, fmt.Errorf("%q may mean several macros, which differ in case", t.text)
	}
	op := &ir.Op{Type: ir.MacroCall, Name: macros[0].Name}
	for rest := strings.TrimSpace(t.args); rest != ""; {
		end := indexOutsideQuotes(rest, ',')
		if end < 0 {
			end = len(rest)
		}
		arg, err := r.argument(strings.TrimSpace(rest[:end]))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", op.Name, err)
		}
		op.Args, rest = append(op.Args, arg), strings.TrimSpace(rest[min(end+1, len(rest)):])
	}
	var first error
	for _, m := range macros {
		args := asTexts(m, op.Args)
		_, err := m.Bind(args)
		if first = cmp.Or(first, err); err == nil {
			op.Args = args
			return op, nil
		}
	}
	return nil, first
}

func (r *reader) argument(text string) (arg ir.Arg, err error) {
	if name, rest, ok := strings.Cut(text, "="); ok && span(name, func(b byte) bool { return isNameByte(b) || b == ' ' }) == len(name) {
		arg.Name, text = strings.TrimSpace(name), strings.TrimSpace(rest)
	}
	arg.Written = text
	unsigned, lower := strings.TrimLeft(text, "+-"), strings.ToLower(text)
	switch signals := r.index.Catalog.Named(text); {
	case len(text) >= 2 && (text[0] == '"' || text[0] == '\'') && strings.IndexByte(text[1:], text[0]) == len(text)-2:
		arg.Text = new(text[1 : len(text)-1])
	case unsigned != "" && isDigit(unsigned[0]):
		value, size, err := parseNumber(text)
		if err != nil || size < len(text) {
			return arg, fmt.Errorf("the argument %s is not a plain number, and a macro's units are not known", text)
		}
		arg.Value = &value
	case lower == "on" || lower == "true":
		arg.Value = new(1.0)
	case lower == "off" || lower == "false":
		arg.Value = new(0.0)
	case len(signals) == 1:
		arg.Signal = new(signals[0].Logical())
	case text == "" || len(signals) > 1 || strings.ContainsAny(text, `()"'=`):
		return arg, fmt.Errorf("the argument %q is not understood", text)
	default:
		arg.Text = &text
	}
	return arg, nil
}

// asTexts keeps a bare word, such as ON, as it is where m takes text.
func asTexts(m *macro.Macro, args []ir.Arg) []ir.Arg {
	args = slices.Clone(args)
	for i, arg := range args {
		at := slices.IndexFunc(m.Params, func(p macro.Param) bool { return p.Name == arg.Name })
		if arg.Name == "" && i < len(m.Params) {
			at = i
		}
		if at >= 0 && m.Params[at].Kind == macro.Text && arg.Text == nil && isNameByte(arg.Written[0]) && !isDigit(arg.Written[0]) {
			args[i] = ir.Arg{Name: arg.Name, Text: &arg.Written, Written: arg.Written}
		}
	}
	return args
}

// summarized returns the call of the macro whose summary is the whole text.
func (r *reader) summarized(text string) *ir.Op {
	macros := r.summaries[retrieve.Key(text)]
	if len(macros) == 0 || r.section == ir.Expected || slices.ContainsFunc(macros, func(m *macro.Macro) bool { return m.Name != macros[0].Name }) {
		return nil
	}
	if _, err := macros[0].Bind(nil); err != nil {
		return nil
	}
	r.assume("it is the summary of the macro %s", macros[0].Name)
	return &ir.Op{Type: ir.MacroCall, Name: macros[0].Name}
}

func (r *reader) unknownMacro(name string) error {
	d := &doubt{reason: fmt.Sprintf("no macro or signal is called %q", name)}
	said := r.index.Glossary.Words(name)
	for _, m := range r.macros.Macros {
		shared := 0
		for _, w := range r.index.Glossary.Words(m.Name) {
			if slices.ContainsFunc(said, func(o glossary.Word) bool { return strings.EqualFold(o.Text, w.Text) }) {
				shared++
			}
		}
		if 2*shared >= len(said) && shared > 0 && len(d.candidates) < maxCandidates && !slices.Contains(d.candidates, m.Name) {
			d.candidates = append(d.candidates, m.Name)
		}
	}
	return d
}
