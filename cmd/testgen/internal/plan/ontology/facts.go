package ontology

import (
	"cmp"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

// A status is what may be so of a needed state: a bit for each way to get here.
type status uint8

const (
	unset   status = 1 << iota // nothing has set its signal, or a reset has lost it
	held                       // the case has entered it
	opposed                    // the case has chosen another value
	unknown                    // a macro or the like may have done either
)

// A fact is what is known of one needed state.
type fact struct {
	status status
	cause  cause // of its being unknown, or unset again
}

// A cause is the kind of step that took knowledge away, and any macro's name.
type cause struct {
	kind ir.Type
	name string
}

// facts has one for each of an Ontology's needs.
type facts []fact

// join adds what may be so by another path.
func (f facts) join(other facts) {
	for i, o := range other {
		if o.status&unknown != 0 && f[i].status&unknown == 0 {
			f[i].cause = o.cause
		}
		f[i] = fact{f[i].status | o.status, cmp.Or(f[i].cause, o.cause)}
	}
}

// follow changes f as op does, whatever is nested in it.
func (o *Ontology) follow(f facts, op *ir.Op) {
	switch {
	case op.Verb == ir.Set && op.Base != nil:
		o.assume(f, &ir.Condition{Signal: op.Signal}, false)
	case op.Verb == ir.Together:
		o.followAll(f, slices.Concat(op.Tracks...))
	case op.IsStandard(): // which sets no signal
	case op.Verb == ir.Set:
		o.assign(f, op.Signal, *op.Value)
	case op.Verb == ir.Reset:
		for i, need := range o.needs {
			if f[i].status&held != 0 && (op.ECU == "" || op.ECU == need.signal.ECU) {
				f[i] = fact{f[i].status&^held | unset, cmp.Or(f[i].cause, cause{kind: ir.Action})}
			}
		}
	case op.Type == ir.MacroCall, op.Type == ir.Unknown:
		for i := range f {
			f[i] = fact{unknown, cause{op.Type, op.Name}}
		}
	case op.Type == ir.Check && op.Condition != nil:
		o.assume(f, op.Condition, op.Verb != ir.Count)
	case op.Verb == ir.If:
		otherwise := slices.Clone(f)
		o.assume(f, op.Condition, true)
		o.assume(otherwise, op.Condition, false)
		o.followAll(f, op.Then)
		o.followAll(otherwise, op.Else)
		f.join(otherwise)
	case op.Verb == ir.Loop: // a second round ends as the first does
		o.followAll(f, op.Body)
	}
}

func (o *Ontology) followAll(f facts, steps []ir.Step) {
	for i := range steps {
		o.follow(f, steps[i].Op)
	}
}

func (o *Ontology) assign(f facts, signal ir.Signal, v float64) {
	for i, need := range o.needs {
		switch {
		case need.signal != signal:
		case need.holds(v):
			f[i] = fact{status: held}
		default:
			f[i] = fact{status: opposed}
		}
	}
}

// assume updates f for a condition that has been tested, and is sure to hold if isTrue.
// A case that tests a signal has thought of it, so it no longer counts as unset.
func (o *Ontology) assume(f facts, c *ir.Condition, isTrue bool) {
	for i := range c.Operands {
		o.assume(f, &c.Operands[i], isTrue && c.Operator == ir.And)
	}
	if isTrue && c.Operator == ir.Equal && c.Base == nil {
		o.assign(f, c.Signal, *c.Target)
		return
	}
	for i, need := range o.needs {
		if need.signal == c.Signal && f[i].status&unset != 0 {
			f[i] = fact{f[i].status&^unset | unknown, cause{kind: ir.Check}}
		}
	}
}

// explanation returns the end of a rule's sentence. It is a warning unless the state may well hold.
func (f fact) explanation() (text string, isWarning bool) {
	switch {
	case f.status == opposed:
		return ", but the case has chosen otherwise", true
	case f.status&opposed != 0:
		return ", but on some path the case has chosen otherwise", true
	case f.status == unset && f.cause.kind == ir.Action:
		return ", but nothing sets it after the ECU's reset", true
	case f.status == unset:
		return ", but no earlier step sets it", true
	case f.status&unset != 0:
		return ", but on some path no earlier step sets it", true
	case f.cause.kind == ir.MacroCall:
		return ", which is unknown after the macro " + f.cause.name, false
	case f.cause.kind == ir.Unknown:
		return ", which is unknown after a step that is not converted", false
	}
	return ", which an earlier condition leaves unknown", false
}
