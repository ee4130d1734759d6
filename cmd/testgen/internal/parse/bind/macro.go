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
	var given []ir.Arg
	for i, written := range call.Args {
		arg, fault := b.argument(written, paramOf(macros[0], written.Name, i))
		if fault != nil {
			fault.Reason = macros[0].Name + ": " + fault.Reason
			return nil, fault
		}
		given = append(given, arg)
	}
	var first error
	for _, m := range macros {
		args := asTexts(m, given)
		_, err := m.Bind(args)
		if first = cmp.Or(first, err); err == nil {
			return []Step{{Op: &ir.Op{Type: ir.MacroCall, Name: m.Name, Args: args}, Follows: true}}, nil
		}
	}
	return nil, refusal.New(refusal.BadCall, call.Where(), "%v", first)
}

// argument reads one for a parameter, which may be nil.
func (b *binder) argument(written notation.Arg, param *macro.Param) (ir.Arg, *refusal.Refusal) {
	text := written.Text
	arg := ir.Arg{Name: written.Name, Written: text}
	unsigned, lower := strings.TrimLeft(text, "+-"), strings.ToLower(text)
	switch signals := b.Index.Catalog.Named(text); {
	case len(text) >= 2 && (text[0] == '"' || text[0] == '\'') && strings.IndexByte(text[1:], text[0]) == len(text)-2:
		arg.Text = new(text[1 : len(text)-1])
	case notation.NumberLength(unsigned) > 0:
		n, fault := numberOf(written)
		value, ok := inUnitOf(param, n)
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

// paramOf returns the parameter that takes an argument by its name, or else by its place; or nil.
func paramOf(m *macro.Macro, name string, place int) *macro.Param {
	if name != "" {
		place = slices.IndexFunc(m.Params, func(p macro.Param) bool { return p.Name == name })
	}
	if place < 0 || place >= len(m.Params) {
		return nil
	}
	return &m.Params[place]
}

// inUnitOf converts a number to the unit that a parameter is named for: seconds, target_kph.
func inUnitOf(param *macro.Param, n notation.Number) (float64, bool) {
	if n.Unit == "" {
		return n.Value, true
	}
	if param == nil || len(param.Name) == 1 { // v is no volt
		return 0, false
	}
	return unit.Convert(n.Value, n.Unit, param.Name[strings.LastIndexByte(param.Name, '_')+1:])
}

// anyValue is the trial of a clause that says nothing of its signal's values.
func anyValue(subject) (evidence, *refusal.Refusal) { return evidence{}, nil }

// asTexts keeps a bare word, such as ON, as it is where m takes text.
func asTexts(m *macro.Macro, args []ir.Arg) []ir.Arg {
	args = slices.Clone(args)
	for i, arg := range args {
		if param := paramOf(m, arg.Name, i); param != nil && param.Kind == macro.Text && arg.Text == nil && notation.NameLength(arg.Written) > 0 {
			args[i] = ir.Arg{Name: arg.Name, Text: &arg.Written, Written: arg.Written}
		}
	}
	return args
}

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
