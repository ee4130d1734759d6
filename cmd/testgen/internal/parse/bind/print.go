package bind

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// Notation writes steps with the bench's own names and every time spelt out. In the
// same section it binds to the same steps, so two readings mean the same if it is the same.
func (b *Bench) Notation(steps []Step, section ir.Section) string {
	p := printer{b, section}
	return p.steps(steps)
}

type printer struct {
	*Bench
	section ir.Section
}

func (p printer) steps(steps []Step) string {
	steps = slices.DeleteFunc(slices.Clone(steps), func(s Step) bool { return s.Verb == ir.Remember })
	var text strings.Builder
	for i := 0; i < len(steps); i++ {
		s, from := steps[i], ""
		if i > 0 {
			if s.Cue == Delay && !s.Follows { // from the stimulus, and not from the check before
				i++
				fmt.Fprintf(&text, " and (after %s: %s)", time(*s.Value), p.step(steps[i], ""))
				continue
			}
			joint := p.joint(steps[i-1], s, steps[i:])
			text.WriteString(joint)
			if joint == " and " && steps[i-1].Verb == ir.Now && s.Verb == ir.Throughout {
				// A time at the end would be for both checks.
				fmt.Fprintf(&text, "(for %s: %s)", time(s.Seconds), p.claim(s, ""))
				continue
			}
		}
		if s.Cue == Earlier { // with the change that it starts
			for at := i + 1; at < len(steps); at++ {
				if steps[at].Cue != Earlier && steps[at].Signal == s.Signal {
					from, s = p.operand(*s.Condition)+" -> ", steps[at]
					steps = slices.Delete(steps, at, at+1)
					break
				}
			}
		}
		text.WriteString(p.step(s, from))
	}
	return text.String()
}

// joint leaves out an order that changes nothing, such as that of a set and a check.
func (p printer) joint(previous, s Step, rest []Step) string {
	acts := func(s Step) bool { return s.Type == ir.Action || s.Type == ir.Control || s.IsStandard() && !s.Checks() }
	isSame := previous.Verb == ir.Set && s.Verb == ir.Set || previous.Checks() && s.Checks()
	switch {
	case isSame && !s.Follows:
		return " and "
	case p.section == ir.Expected && (acts(previous) || slices.ContainsFunc(rest, acts)):
		return " -> "
	}
	return "; "
}

func (p printer) step(s Step, from string) string {
	switch {
	case s.Cue == Until:
		return p.call("At", time(*s.Value))
	case s.Type == ir.Wait:
		return "Wait(" + time(*s.Value) + ")"
	case s.Type == ir.MacroCall:
		return p.macro(s.Op)
	case s.Verb == ir.Reset:
		return p.call("Reset", s.ECU)
	case s.Verb == ir.Set:
		return p.set(s)
	case s.Verb == ir.Loop:
		return fmt.Sprintf("(repeat %d times (%s))", s.Count, p.steps(s.Body))
	case s.Verb == ir.If && s.Else != nil:
		return fmt.Sprintf("(if %s then (%s) else (%s))", p.condition(*s.Condition, ""), p.steps(s.Then), p.steps(s.Else))
	case s.Verb == ir.If:
		return fmt.Sprintf("(if %s then (%s))", p.condition(*s.Condition, ""), p.steps(s.Then))
	case s.Verb == ir.Count:
		return p.call("Count", p.condition(*s.Condition, ""), strconv.Itoa(s.Count), time(s.Seconds))
	case s.Verb == ir.Pulses:
		return p.call("Blink", p.name(s.Signal), time(s.Pulse.OnSeconds), time(s.Pulse.OffSeconds), time(s.Pulse.Tolerance)) + " for " + time(s.Seconds)
	}
	return p.check(s, from)
}

func (p printer) set(s Step) string {
	switch {
	case s.Variants != nil:
		return p.name(s.Signal) + " := " + p.each(s)
	case s.Base != nil && s.Base.Signal == s.Signal:
		return p.name(s.Signal) + " += " + notation.Format(*s.Value)
	}
	return p.name(s.Signal) + " := " + p.value(s.Signal, *s.Value, s.Base)
}

func (p printer) each(s Step) string {
	values := make([]string, len(s.Variants))
	for i, op := range s.Variants {
		if op.Condition != nil {
			values[i] = p.operand(*op.Condition)
		} else {
			values[i] = p.value(s.Signal, *op.Value, op.Base)
		}
	}
	return "each(" + strings.Join(values, ", ") + ")"
}

// claim is a check without its times.
func (p printer) claim(s Step, from string) string {
	text := p.condition(*s.Condition, from)
	if s.Variants != nil {
		text = p.name(s.Signal) + " == " + p.each(s)
	}
	if s.Condition.Operator != ir.Equal && s.Condition.Operator != ir.Between && p.section != ir.Expected {
		text += " checked"
	}
	return text
}

func (p printer) check(s Step, from string) string {
	text := p.claim(s, from)
	switch {
	case s.Due > 0 && s.Verb == ir.Now:
		text += " newly after " + time(s.Due)
	case s.Due > 0:
		text += " eventually after " + time(s.Due)
	case s.Verb == ir.Within:
		text += " within " + time(s.Seconds)
	case s.Verb == ir.Throughout:
		text = "(" + text + " for " + time(s.Seconds) + ")"
	}
	if s.Slack > 0 {
		text += " ±" + time(s.Slack)
	}
	return text
}

func (p printer) condition(c ir.Condition, from string) string {
	switch name := p.name(c.Signal); c.Operator {
	case ir.And, ir.Or:
		operands := make([]string, len(c.Operands))
		for i, operand := range c.Operands {
			if operands[i] = p.condition(operand, ""); i > 0 && operand.Target != nil && operand.Signal == c.Operands[i-1].Signal {
				operands[i] = notation.It + strings.TrimPrefix(operands[i], p.name(operand.Signal))
			}
		}
		return "(" + strings.Join(operands, " "+string(c.Operator)+" ") + ")"
	case ir.Between:
		return name + " == " + p.operand(c)
	case ir.Inside:
		return fmt.Sprintf("(%s > %s and it < %s)", name, p.value(c.Signal, *c.Min, c.Base), p.value(c.Signal, *c.Max, c.Base))
	default:
		return fmt.Sprintf("%s %s %s%s", name, c.Operator, from, p.operand(c))
	}
}

func (p printer) operand(c ir.Condition) string {
	switch {
	case c.Target != nil:
		return p.value(c.Signal, *c.Target, c.Base)
	case c.Min != nil:
		return p.value(c.Signal, *c.Min, c.Base) + " ~ " + p.value(c.Signal, *c.Max, c.Base)
	}
	return strconv.Quote(c.Operands[0].Written) // a label that is repeated
}

func (p printer) name(logical ir.Signal) string {
	if s := p.Index.Catalog.Of(logical); s != nil {
		return notation.Name{Text: p.Index.Catalog.ShortName(s)}.String()
	}
	return logical.Keyword
}

// value writes a label where there is one, and with its number where that is not enough.
func (p printer) value(logical ir.Signal, n float64, base *ir.Base) string {
	if base != nil {
		name := notation.Name{Text: notation.Before}
		if base.Remembered == "" {
			name.Text = p.Index.Catalog.ShortName(p.Index.Catalog.Of(base.Signal))
		}
		if n == 0 {
			return name.String()
		}
		return notation.Offset{Base: name, By: notation.Number{Value: n}}.String()
	}
	s := p.Index.Catalog.Of(logical)
	at := slices.IndexFunc(s.Labels, func(l catalog.Label) bool { return l.Value == n })
	if at < 0 {
		return notation.Format(n)
	}
	label := notation.Name{Text: s.Labels[at].Name}
	if label.Quoted = label.Text == notation.It; len(labelsWhere(s, func(l catalog.Label) bool { return l.Name == label.Text })) > 1 {
		return notation.Labelled{Label: label, Number: notation.Number{Value: n}}.String()
	}
	return label.String()
}

func (p printer) call(name string, args ...string) string {
	if p.Macros.Named(name) != nil {
		name = StandardPrefix + name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

func (p printer) macro(op *ir.Op) string {
	args := make([]string, len(op.Args))
	for i, arg := range op.Args {
		args[i] = notation.Arg{Name: arg.Name, Text: p.argument(op, arg)}.String()
	}
	number := func(i int) float64 { return *op.Args[i].Value }
	switch op.Name {
	case ir.SendFrame:
		return p.call("Send", notation.Number{Value: number(0), Hex: true}.String(), args[1])
	case ir.Received, ir.Silent:
		return p.call(standardNames[op.Name], args[0], time(number(1)))
	case ir.CycleTime:
		return p.call("Cycle", args[0], time(number(1))+" ±"+time(number(2)))
	case ir.Response:
		if more := int(number(1)) - len(strings.Fields(args[0])); more > 0 {
			return p.call("Response", args[0], strconv.Itoa(more))
		}
		return p.call("Response", args[0])
	case ir.DTC, ir.NoDTC:
		if args[0] != "" {
			args[0] = "0x" + strings.ReplaceAll(args[0], " ", "")
		}
		if args[1] = (notation.Number{Value: number(1), Hex: true}).String(); number(1) == storedMask {
			args = args[:1]
		}
	}
	if op.IsStandard() {
		return p.call(standardNames[op.Name], args...)
	}
	return op.Name + "(" + strings.Join(args, ", ") + ")"
}

func (p printer) argument(op *ir.Op, arg ir.Arg) string {
	switch {
	case arg.Value != nil:
		return notation.Format(*arg.Value)
	case arg.Signal != nil:
		return p.Index.Catalog.ShortName(p.Index.Catalog.Of(*arg.Signal))
	case op.IsStandard():
		return *arg.Text
	case strings.Contains(*arg.Text, `"`):
		return "'" + *arg.Text + "'"
	}
	return `"` + *arg.Text + `"`
}

var standardNames = map[string]string{
	ir.SendMessage: "Send", ir.StopMessage: "Stop", ir.ResumeMessage: "Resume", ir.Received: "Received", ir.Silent: "Silent",
	ir.Request: "Request", ir.DTC: "DTC", ir.NoDTC: "NoDTC",
}

func time(seconds float64) string { return notation.Format(seconds) + "s" }
