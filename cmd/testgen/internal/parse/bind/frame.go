package bind

import (
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// standardCall returns the call of one of the IR's standard macros.
func standardCall(name string, args ...ir.Arg) Step {
	op := &ir.Op{Type: ir.MacroCall, Name: name, Args: args}
	return Step{Op: op, Follows: !op.Checks()}
}

func textArg(text string) ir.Arg { return ir.Arg{Text: &text, Written: text} }

func numberArg(n float64) ir.Arg { return ir.Arg{Value: &n, Written: notation.Format(n)} }

// message finds the one that the first argument gives: by its name, its ID, or both as Name(0x220).
func (b *binder) message(args *arguments) *catalog.Message {
	found := b.Index.Catalog.Messages
	r, fault := args.all[0].Operand()
	if !args.ok(fault) {
		return &catalog.Message{}
	}
	keep := func(is func(*catalog.Message) bool) {
		found = slices.DeleteFunc(slices.Clone(found), func(m *catalog.Message) bool { return !is(m) })
	}
	switch v := r.Values[0].(type) {
	case notation.Name:
		keep(func(m *catalog.Message) bool { return strings.EqualFold(m.Name, v.Text) })
	case notation.Number:
		keep(func(m *catalog.Message) bool { return float64(m.ID) == v.Value })
	case notation.Labelled:
		keep(func(m *catalog.Message) bool {
			return strings.EqualFold(m.Name, v.Label.Text) && float64(m.ID) == v.Number.Value
		})
	default:
		found = nil
	}
	if len(found) != 1 || r.Form != notation.One {
		args.refuse(refusal.BadCall, args.all[0].Where(), "%s is not one message of the DBC", args.all[0].Text)
		return &catalog.Message{}
	}
	return found[0]
}

// sent returns the message that a call makes the bench send, or stop sending.
func (b *binder) sent(c *clause, args *arguments) *catalog.Message {
	m := b.message(args)
	if args.ok(b.mayAct(c)) && len(m.Signals) > 0 && b.Observes(m.Signals[0]) {
		args.refuse(refusal.Misplaced, args.all[0].Where(), "an ECU under test sends %s, so the bench cannot", m.Name)
	}
	return m
}

// watched returns the message that a call checks. Among the steps, a statement about
// one that the bench sends is something to do: "RIG_Inputs is not sent for 1 s".
func (b *binder) watched(c *clause, args *arguments) *catalog.Message {
	m := b.message(args)
	isInput := len(m.Signals) > 0 && b.Drives(m.Signals[0])
	if isInput && b.section != ir.Expected && (c.mood == stated || c.mood == ensured) {
		args.refuse(refusal.Unclear, c.Where(), `the bench sends %s: write "send", "stop sending" or "check"`, m.Name)
	}
	return m
}

// send sets a message's signals. One with a cycle time then goes out by itself.
func (b *binder) send(c *clause, args *arguments) (steps []Step) {
	if len(args.all) == 2 && args.all[1].Name == "" {
		return b.sendBytes(c, args)
	}
	m := b.sent(c, args)
	for _, arg := range args.all[1:] {
		at := slices.IndexFunc(m.Signals, func(s *catalog.Signal) bool { return strings.EqualFold(s.Name, arg.Name) })
		r, fault := arg.Operand()
		if !args.ok(fault) || at < 0 || r.Form != notation.One {
			return args.refuse(refusal.BadCall, arg.Where(), "%s does not give one value to a signal of %s", arg, m.Name)
		}
		s := subject{Entry: b.Index.Of(b.Index.Catalog.Of(m.Signals[at].Logical()))}
		steps = append(steps, Step{Op: setTo(s, b.numbers(s, args, r.Values[0])[0], arg.Text), Follows: steps == nil})
	}
	if m.Cycle == 0 || steps == nil {
		steps = append(steps, standardCall(ir.SendMessage, textArg(m.Name)))
	}
	return steps
}

func (b *binder) sendBytes(c *clause, args *arguments) []Step {
	const maxID, maxBytes = 1<<29 - 1, 64
	args.ok(b.mayAct(c))
	id, fault := numberOf(args.all[0])
	if fault != nil {
		id.Value = float64(b.message(args).ID)
	}
	data := args.bytes(1, false)
	if id.Value < 0 || id.Value > maxID || id.Value != float64(int(id.Value)) || len(data) > maxBytes {
		return args.refuse(refusal.BadValue, c.Where(), "a frame has an ID of at most 29 bits, and at most %d bytes", maxBytes)
	}
	return []Step{standardCall(ir.SendFrame, numberArg(id.Value), textArg(strings.Join(data, " ")))}
}

func (b *binder) stop(c *clause, args *arguments) []Step {
	name := textArg(b.sent(c, args).Name)
	if c.during == 0 {
		return []Step{standardCall(ir.StopMessage, name)}
	}
	return []Step{standardCall(ir.StopMessage, name), wait(c.during), standardCall(ir.ResumeMessage, name)}
}

func (b *binder) resume(c *clause, args *arguments) []Step {
	return []Step{standardCall(ir.ResumeMessage, textArg(b.sent(c, args).Name))}
}

func (b *binder) received(c *clause, args *arguments) []Step {
	m := b.watched(c, args)
	seconds := b.orDefault(args.seconds(1, c.within), max(b.Defaults.Within, 2*m.Cycle.Seconds()), "it may take")
	return []Step{standardCall(ir.Received, textArg(m.Name), numberArg(seconds))}
}

func (b *binder) silent(c *clause, args *arguments) []Step {
	m := b.watched(c, args)
	seconds := b.orDefault(args.seconds(1, max(c.within, c.during)), max(b.Defaults.Throughout, 2*m.Cycle.Seconds()), "it must hold for")
	return []Step{standardCall(ir.Silent, textArg(m.Name), numberArg(seconds))}
}

func (b *binder) cycle(c *clause, args *arguments) []Step {
	const defaultPercent = 10
	m := b.watched(c, args)
	r, fault := args.all[1].Operand()
	if !args.ok(fault) {
		return nil
	}
	period, isNumber := r.Values[0].(notation.Number)
	if !isNumber || r.Form != notation.One && r.Form != notation.Tolerance {
		return args.refuse(refusal.BadCall, r.Where(), "write the period as 50ms ±5ms")
	}
	tolerance := notation.Number{Value: defaultPercent, Unit: "%"}
	if r.Form == notation.Tolerance {
		tolerance = r.Values[1].(notation.Number)
	} else {
		b.choose("no tolerance is given, so the period may be off by %d%%", defaultPercent)
	}
	if period.Unit == "" {
		period.Unit = tolerance.Unit
	}
	var time manner
	args.ok(time.applyTime(notation.Qualifier{Place: r.Place, Keyword: notation.After, Time: period, Tolerance: &tolerance}))
	return []Step{standardCall(ir.CycleTime, textArg(m.Name), numberArg(time.after), numberArg(unit.Round(time.slack)))}
}
