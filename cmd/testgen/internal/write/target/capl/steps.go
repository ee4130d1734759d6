package capl

import (
	"fmt"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/script"
)

// steps writes them, with a guard around those after a step at which the case may stop.
// CAPL has no goto, and a return would skip the clean-up.
func (w *writer) steps(steps []ir.Step) {
	for first := true; len(steps) > 0; first = false {
		n := 1
		for n < len(steps) && !w.MayStop(steps[n-1:n]) {
			n++
		}
		if run := steps[:n]; first {
			w.sequence(run)
		} else {
			w.Line("if (!", w.longLocal(stoppedFlag), ")")
			braces(&w.Printer, func() { w.sequence(run) })
		}
		steps = steps[n:]
	}
}

func (w *writer) sequence(steps []ir.Step) {
	for i := range steps {
		s := &steps[i]
		if w.Describe(s); w.SatisfiesRan(s) {
			w.Line(w.longLocal(checkedFlag), " = 1;")
		}
		if err := w.step(s); err != nil && w.err == nil {
			w.err = fmt.Errorf("cannot write %q in CAPL: %w", s.Meta.OriginalText, err)
		}
	}
}

func (w *writer) step(s *ir.Step) error {
	if err := w.adapter.validate(s.Op, w.resolve); err != nil {
		return err
	}
	if isCall(s.Op) {
		return w.call(s.Op)
	}
	switch s.Type {
	case ir.Action:
		if s.Verb == ir.Remember {
			w.remember(s)
		} else {
			w.set(s)
		}
	case ir.Wait:
		w.wait(*s.Value)
	case ir.Check:
		w.check(s)
	case ir.Control:
		w.control(s.Op)
	default:
		mark, reason := script.Fixme(s)
		w.Line("/* ", comment(mark), " */")
		if reason != "" {
			w.Comment(reason)
		}
		if w.Stops(s) && !w.Bare {
			w.Line(w.longLocal(stoppedFlag), " = 1;")
		}
	}
	return nil
}

// resolve puts the module's name for s in w.signalNames.
func (w *writer) resolve(s ir.Signal) (err error) {
	if w.signalNames[s] == "" {
		w.signalNames[s], err = w.adapter.signal(s)
	}
	return err
}

func (w *writer) remember(s *ir.Step) {
	key, value := w.signalNames[s.Signal], w.read(s.Signal)
	if !isVariable(key) {
		value = w.use(remember) + "(" + key + ", " + stepID(s) + ", " + quote(key) + ")"
	}
	w.Line(w.remembered(s.Name), " = ", value, ";")
}

func (w *writer) set(s *ir.Step) {
	key, value := w.signalNames[s.Signal], number(*s.Value, s.Written)
	logged := quote("Set " + key + " to " + value)
	if s.Base != nil {
		value = script.Offset(w.base(s.Base), *s.Value)
		logged = quote("Set "+key+" to %.10g") + ", " + value
	}
	if !w.Bare {
		w.Line("testStep(", stepID(s), ", ", logged, ");")
	}
	label := script.Label(s.Written, value)
	if isVariable(key) {
		w.Labelled(label, "@", key, " = ", value, ";")
	} else {
		w.Labelled(label, "setSignal(", key, ", ", value, ");")
	}
}

func (w *writer) wait(seconds float64) {
	if seconds == 0 {
		w.Comment("No wait: in CAPL a time of 0 would wait for ever.")
		return
	}
	w.Line("testWaitForTimeout(", milliseconds(seconds), ");")
}

func (w *writer) control(op *ir.Op) {
	if op.Verb == ir.Loop {
		w.loops++
		i := w.longLocal("i" + strconv.Itoa(w.loops))
		more := i + " < " + strconv.Itoa(op.Count)
		if w.MayStop(op.Body) {
			more += " && !" + w.longLocal(stoppedFlag)
		}
		w.Line("for (", i, " = 0; ", more, "; ", i, "++)")
		w.block(op.Body)
		w.loops--
		return
	}
	w.Labelled(script.Labels(op.Condition), "if (", w.expression(op.Condition), ")")
	w.block(op.Then)
	if len(op.Else) > 0 {
		w.Line("else")
		w.block(op.Else)
	}
}

func (w *writer) block(steps []ir.Step) {
	braces(&w.Printer, func() { w.steps(steps) })
}

func (w *writer) call(op *ir.Op) error {
	c, err := w.adapter.call(op)
	if err != nil {
		return err
	}
	w.called[c.function] = true
	if c.include != "" {
		w.includes[c.include] = true
	}
	args := make([]string, len(c.args))
	for i, arg := range c.args {
		switch {
		case arg.Signal != nil:
			args[i] = w.signalNames[*arg.Signal]
		case arg.Value != nil:
			args[i] = number(*arg.Value, arg.Written)
		default:
			args[i] = quote(*arg.Text)
		}
	}
	w.Line(c.function, "(", strings.Join(args, ", "), ");")
	return nil
}
