package bind

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
	"daehwa/cmd/testgen/internal/read/macro"
)

// macroCall checks the arguments of a project's macro. One definition that takes
// them is enough here: each target looks for its own.
func (b *binder) macroCall(c *clause, macros []*macro.Macro) ([]Step, *refusal.Refusal) {
	call := c.call
	if words := b.written(call.Where()); c.mood == forced && !strings.Contains(words, call.Name) {
		if fault := b.mayAct(c); fault != nil {
			return nil, fault
		}
		if b.result {
			return nil, refusal.New(refusal.Unclear, call.Where(), "%q may be a result, or the macro %s: name a signal, or the macro", words, call.Name)
		}
		b.assume("%q is taken for the macro %s", words, call.Name)
	}
	if slices.ContainsFunc(macros, func(m *macro.Macro) bool { return m.Name != macros[0].Name }) {
		return nil, refusal.New(refusal.BadCall, call.Where(), "%q may mean several macros, which differ in case", call.Name)
	}
	var first *refusal.Refusal
	for _, m := range macros {
		args, fault := b.argumentsFor(m, call)
		if first = cmp.Or(first, fault); fault == nil {
			return []Step{{Op: &ir.Op{Type: ir.MacroCall, Name: m.Name, Args: args}, Follows: true}}, b.unitsAgree(macros, m, call, args)
		}
	}
	return nil, first
}

// argumentsFor reads those of a call as one definition takes them.
func (b *binder) argumentsFor(m *macro.Macro, call *notation.Call) (args []ir.Arg, _ *refusal.Refusal) {
	for i, written := range call.Args {
		param := m.Param(written.Name, i)
		arg, fault := b.argument(written, param)
		if fault != nil {
			fault.Reason = m.Name + ": " + fault.Reason
			return nil, fault
		}
		if isBareWord := arg.Text == nil && notation.NameLength(arg.Written) > 0; isBareWord && param.Kind == macro.Text { // ON stays "ON"
			arg = ir.Arg{Name: arg.Name, Text: new(arg.Written), Written: arg.Written}
		}
		args = append(args, arg)
	}
	if _, err := m.Bind(args); err != nil {
		return nil, refusal.New(refusal.BadCall, call.Where(), "%v", err)
	}
	return args, nil
}

// unitsAgree refuses a call whose numbers would be wrong for another definition than the chosen.
func (b *binder) unitsAgree(macros []*macro.Macro, chosen *macro.Macro, call *notation.Call, args []ir.Arg) *refusal.Refusal {
	sameNumber := func(x, y ir.Arg) bool { return x.Value == nil || y.Value == nil || *x.Value == *y.Value }
	for _, m := range macros {
		if m == chosen {
			continue
		}
		if _, err := m.Bind(args); err != nil { // its target would not call it
			continue
		}
		if own, fault := b.argumentsFor(m, call); fault != nil || !slices.EqualFunc(own, args, sameNumber) {
			return refusal.New(refusal.BadCall, call.Where(), "%s in %s does not name the same units as the macro's other definition: give each parameter one name", m.Signature(), m.Module)
		}
	}
	return nil
}

// argument reads one for a parameter.
func (b *binder) argument(written notation.Arg, param macro.Param) (ir.Arg, *refusal.Refusal) {
	text := written.Text
	arg := ir.Arg{Name: written.Name, Written: text}
	unsigned, lower := strings.TrimLeft(text, "+-"), strings.ToLower(text)
	switch signals := b.Index.Catalog.Named(text); {
	case len(text) >= 2 && (text[0] == '"' || text[0] == '\'') && strings.IndexByte(text[1:], text[0]) == len(text)-2:
		arg.Text = new(text[1 : len(text)-1])
	case notation.NumberLength(unsigned) > 0:
		n, fault := numberOf(written)
		value, ok := unit.Convert(n.Value, n.Unit, param.Unit())
		if n.Unit == "" {
			value, ok = n.Value, true
		}
		if fault != nil || !ok {
			return arg, refusal.New(refusal.BadCall, written.Where(), "the argument %s is not a plain number, and its parameter is not named for that unit", text)
		}
		if arg.Value = &value; n.Unit != "" {
			arg.Written = notation.Format(value)
		}
	case lower == "on" || lower == "true":
		arg.Value = new(1.0)
	case lower == "off" || lower == "false":
		arg.Value = new(0.0)
	case len(signals) == 1:
		arg.Signal = new(signals[0].Logical())
	case strings.HasPrefix(text, `$"`): // a phrase, as a project's rule passes it
		phrase, _ := strconv.Unquote(text[1:])
		subjects, fault := b.subjects([]notation.Name{{Place: written.Place, Text: phrase, Quoted: true}}, anyValue)
		if fault != nil {
			return arg, fault
		}
		arg.Signal, arg.Written = new(subjects[0].Logical()), subjects[0].Name
	case text == "" || len(signals) > 1 || strings.ContainsAny(text, `()"'=`):
		return arg, refusal.New(refusal.BadCall, written.Where(), "the argument %q is not understood", text)
	default:
		arg.Text = &text
	}
	return arg, nil
}

// anyValue is the trial of a clause that says nothing of its signal's values.
func anyValue(subject) (evidence, *refusal.Refusal) { return evidence{}, nil }

// unknownMacro offers those that share half of a name's words.
func (b *binder) unknownMacro(call *notation.Call) *refusal.Refusal {
	at := notation.Span{Start: call.Start, End: call.Start + len(call.Name)}
	if found := b.Find(call.Name); found.Best != nil && found.How == "" {
		return refusal.New(refusal.Incomplete, at, "it gives no value for %s", found.Best.Name)
	}
	r := refusal.New(refusal.UnknownMacro, at, "no macro or signal is called %q", call.Name)
	said := b.Words(call.Name)
	for _, m := range b.Macros.Macros {
		shared := 0
		for _, w := range b.Words(m.Name) {
			if slices.ContainsFunc(said, func(o glossary.Word) bool { return strings.EqualFold(o.Text, w.Text) }) {
				shared++
			}
		}
		if 2*shared >= len(said) && shared > 0 && len(r.Candidates) < maxCandidates && !slices.Contains(r.Candidates, m.Name) {
			r.Candidates = append(r.Candidates, m.Name)
		}
	}
	return r
}
