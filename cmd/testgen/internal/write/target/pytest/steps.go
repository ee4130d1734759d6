package pytest

import (
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/python"
	"daehwa/cmd/testgen/internal/write/target/script"
)

// methods names the Bench method of each standard macro. It takes the macro's arguments.
var methods = map[string]string{
	ir.SendFrame: "send_frame", ir.SendMessage: "send", ir.StopMessage: "stop", ir.ResumeMessage: "resume",
	ir.Received: "expect_received", ir.Silent: "expect_silent", ir.CycleTime: "expect_cycle",
	ir.Request: "request", ir.Response: "expect_response", ir.DTC: "expect_dtc", ir.NoDTC: "expect_no_dtc",
}

func (w *writer) step(s *ir.Step) error {
	if err := w.adapter.Refuses(s.Op); err != nil {
		return err
	}
	switch {
	case s.Type == ir.Wait:
		w.call("", "wait", w.number(*s.Value))
	case s.Type == ir.Check:
		w.check(s.Op)
	case s.Type == ir.MacroCall:
		w.macro(s.Op)
	case s.Verb == ir.Set:
		w.set(s.Op)
	case s.Verb == ir.Remember:
		w.Line(w.Remembered(s.Name), " = bench.get(", w.adapter.signal(s.Signal), ")")
	case s.Verb == ir.Reset:
		w.call("", "reset")
	case s.Verb == ir.Loop:
		w.RepeatText() // each round announces its first step anew
		w.Block(python.Repeat(int64(s.Count)), "", s.Body)
	default:
		w.Branch("bench.holds("+w.condition(s.Condition)+")", s.Op)
	}
	return nil
}

func (w *writer) number(v float64) string { return w.literal(script.Number(v, "")) }

func (w *writer) set(op *ir.Op) {
	label := script.Label(op.Written, script.Number(*op.Value, op.Written))
	w.call(label, "set", w.adapter.signal(op.Signal), w.value(*op.Value, op.Written, op.Base, "bench.get"))
}

// value returns v, or its sum with a base. A signal that is the base is given to read.
func (w *writer) value(v float64, written string, base *ir.Base, read string) string {
	var from string
	switch {
	case base == nil:
		return w.literal(script.Number(v, written))
	case base.IsLive():
		from = read + "(" + w.adapter.signal(base.Signal) + ")"
	default:
		from = w.Remembered(base.Remembered)
	}
	switch {
	case v > 0:
		return from + " + " + w.number(v)
	case v < 0:
		return from + " - " + w.number(-v)
	}
	return from
}

func (w *writer) macro(op *ir.Op) {
	if op.IsStandard() {
		w.call("", methods[op.Name], python.Arguments(inHexadecimal(op), nil, w.literal)...)
		return
	}
	f, _ := w.adapter.function(op) // Refuses has passed it
	args := append([]string{"bench"}, python.Arguments(op.Args, w.adapter.signal, w.literal)...)
	w.Line(w.Imported(f), "(", strings.Join(args, ", "), ")")
}

// inHexadecimal returns the arguments of a standard macro, with IDs and masks written so.
func inHexadecimal(op *ir.Op) []ir.Arg {
	args := make([]ir.Arg, len(op.Args))
	for i, arg := range op.Args {
		args[i] = ir.Arg{Value: arg.Value, Text: arg.Text}
		if arg.Value != nil && (op.Name == ir.SendFrame || op.Name == ir.DTC || op.Name == ir.NoDTC) {
			args[i].Written = "0x" + strings.ToUpper(strconv.FormatInt(int64(*arg.Value), 16))
		}
	}
	return args
}

func (w *writer) check(op *ir.Op) {
	switch c := op.Condition; op.Verb {
	case ir.Now:
		w.call(script.Labels(c), "expect", w.condition(c))
	case ir.Within:
		w.call(script.Labels(c), "expect", w.condition(c), "within="+w.number(op.Seconds))
	case ir.Throughout:
		w.call(script.Labels(c), "expect_throughout", w.condition(c), "seconds="+w.number(op.Seconds))
	case ir.Count:
		w.call(script.Labels(c), "expect_count", w.condition(c), "times="+strconv.Itoa(op.Count), "seconds="+w.number(op.Seconds))
	case ir.Pulses:
		p := op.Pulse
		w.call("", "expect_pulses", w.adapter.signal(op.Signal),
			"on=("+w.number(p.On)+", "+w.number(p.OnSeconds)+")", "off=("+w.number(p.Off)+", "+w.number(p.OffSeconds)+")",
			"seconds="+w.number(op.Seconds), "tolerance="+w.number(p.Tolerance))
	default:
		w.Line("with bench.together() as track:")
		w.Nested(func() {
			for _, track := range op.Tracks {
				w.Line("with track():")
				w.Nested(func() { w.Track(track) })
			}
		})
	}
}

func (w *writer) condition(c *ir.Condition) string {
	if c.Joins() {
		parts := make([]string, len(c.Operands))
		for i := range c.Operands {
			parts[i] = "(" + w.condition(&c.Operands[i]) + ")"
		}
		if c.Operator == ir.And {
			return strings.Join(parts, " & ")
		}
		return strings.Join(parts, " | ")
	}
	subject := "signal(" + w.adapter.signal(c.Signal) + ")"
	value := func(v *float64) string { return w.value(*v, c.Written, c.Base, "signal") }
	if c.Operator == ir.Between || c.Operator == ir.Inside {
		return subject + "." + string(c.Operator) + "(" + value(c.Min) + ", " + value(c.Max) + ")"
	}
	return subject + " " + string(c.Operator) + " " + value(c.Target)
}
