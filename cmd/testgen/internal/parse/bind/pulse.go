package bind

import (
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// count checks how often a condition comes to hold. Each subject is counted by itself.
func (b *binder) count(c *clause, args *arguments) (steps []Step) {
	if c.aspect == change && c.during > 0 { // "sounds twice for 200 ms"
		return args.refuse(refusal.Unclear, c.Where(), `it is unclear whether the time is for each or for all: write "within"`)
	}
	times, seconds := args.count(1), args.seconds(2, max(c.within, c.during))
	node, fault := args.all[0].Node()
	if !args.ok(fault) {
		return nil
	}
	counted, fault := arrange(node)
	if !args.ok(fault) {
		return nil
	}
	one, isOne := counted.(*clause)
	if isOne && one.of == nil {
		one.of = c.of
	}
	condition, fault := b.test(counted)
	if !args.ok(fault) {
		return nil
	}
	if seconds == 0 {
		seconds = unit.Round(float64(times+1) * b.Defaults.Within)
		b.choose("no time is given, so they are counted for %s s: defaults.within for each, and once more", notation.Format(seconds))
	}
	each := []ir.Condition{*condition}
	if isOne && len(b.last) > 1 {
		each = condition.Operands
	}
	for _, condition := range each {
		op := checkOp(condition, ir.Count, seconds, "")
		op.Count = times
		steps = append(steps, Step{Op: op})
	}
	return steps
}

// blink checks times on and off. A frequency, or a period alone, is half of each.
func (b *binder) blink(c *clause, args *arguments) (steps []Step) {
	var pulse ir.Pulse
	first := args.number(1)
	hertz, isFrequency := unit.Convert(first.Value, first.Unit, "Hz")
	if args.all[1].Name == "period" {
		hertz, isFrequency = 1/args.seconds(1, 0), true
	}
	if isFrequency && hertz > 0 && !args.has(2) {
		pulse.OnSeconds = unit.Round(1 / hertz / 2)
		pulse.OffSeconds = pulse.OnSeconds
		b.choose("it is taken to be on for %s s and off for as long", notation.Format(pulse.OnSeconds))
	} else if pulse.OnSeconds, pulse.OffSeconds = args.seconds(1, 0), args.seconds(2, 0); pulse.OffSeconds == 0 {
		return args.refuse(refusal.Incomplete, c.Where(), "it does not say how long the signal is on, and how long off")
	}
	if pulse.Tolerance = args.seconds(3, 0); pulse.Tolerance == 0 {
		pulse.Tolerance = b.Defaults.Tolerance
		b.assume("no tolerance is given, so it is the default of %s s", notation.Format(pulse.Tolerance))
	}
	const periods = 3 // so that whole ones are seen, wherever it starts
	seconds := b.orDefault(c.during, max(b.Defaults.Throughout, unit.Round(periods*(pulse.OnSeconds+pulse.OffSeconds))), "it must blink for")
	on, off := notation.Name{Place: c.Place, Text: "on"}, notation.Name{Place: c.Place, Text: "off"}
	for _, s := range b.subjectsOf(c, args, checked, off, on) {
		args.ok(s.observable())
		n, own := b.numbers(s, args, on, off), pulse
		own.On, own.Off = n[0], n[1]
		steps = append(steps, Step{Op: &ir.Op{Type: ir.Check, Verb: ir.Pulses, Signal: s.Logical(), Seconds: seconds, Pulse: &own}})
	}
	return steps
}
