// Package irtest plays steps, and writes what they do in the form of the
// labelled sets: "set_signal IgnSw 1; wait 0.5; is_eq HeadLampSta 1".
package irtest

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// Refused is the trace of steps of which any is Unknown.
const Refused = "FLAG"

type player struct {
	values map[string]float64
	calls  []string
	waited float64
}

// Trace plays steps on a bench whose signals start as given: "A=1;B=2".
func Trace(steps []ir.Step, given string) string {
	refused := false
	ir.Walk(steps, func(s *ir.Step) { refused = refused || s.Type == ir.Unknown })
	if refused {
		return Refused
	}
	p := player{values: map[string]float64{}}
	for pair := range strings.SplitSeq(given, ";") {
		name, value, _ := strings.Cut(pair, "=")
		p.values[name], _ = strconv.ParseFloat(value, 64)
	}
	p.play(steps)
	return strings.Join(p.calls, "; ")
}

func (p *player) record(name string, numbers ...float64) {
	for _, n := range numbers {
		name += " " + strconv.FormatFloat(unit.Round(n), 'f', -1, 64)
	}
	p.calls, p.waited = append(p.calls, name), 0
}

func (p *player) play(steps []ir.Step) {
	for _, s := range steps {
		switch {
		case s.Type == ir.Wait: // neighbours count as one
			total := p.waited + *s.Value
			if p.waited > 0 {
				p.calls = p.calls[:len(p.calls)-1]
			}
			p.record("wait", total)
			p.waited = total
		case s.Type == ir.MacroCall:
			var numbers []float64
			for _, arg := range s.Args {
				if arg.Value != nil {
					numbers = append(numbers, *arg.Value)
				}
			}
			p.record("call "+s.Name, numbers...)
		case s.Verb == ir.Set && s.Base != nil:
			p.record("set_signal "+s.Keyword+" "+s.Base.Keyword+" +", *s.Value)
		case s.Verb == ir.Remember:
			p.record("remember " + s.Keyword)
		case s.Verb == ir.Count:
			p.record("count_"+describe(*s.Condition), float64(s.Count), s.Seconds)
		case s.Verb == ir.Set:
			p.values[s.Keyword] = *s.Value
			p.record("set_signal "+s.Keyword, *s.Value)
		case s.Verb == ir.Reset:
			p.record(strings.TrimSpace("reset_ecu " + s.ECU))
		case s.Verb == ir.Pulses:
			p.record("onoff_pulsing "+s.Keyword, s.Pulse.On, s.Pulse.Off, s.Pulse.OnSeconds, s.Pulse.OffSeconds, s.Seconds, s.Pulse.Tolerance)
		case s.Verb == ir.Now:
			p.record("is_" + describe(*s.Condition))
		case s.Type == ir.Check:
			p.record(map[ir.Verb]string{ir.Within: "turn_", ir.Throughout: "keep_"}[s.Verb]+describe(*s.Condition), s.Seconds)
		case s.Verb == ir.Loop:
			for range s.Count {
				p.play(s.Body)
			}
		case p.holds(*s.Condition):
			p.play(s.Then)
		default:
			p.play(s.Else)
		}
	}
}

func describe(c ir.Condition) string {
	name := map[ir.Operator]string{"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge", ir.Between: "btw_in", ir.Inside: "btw_ex"}[c.Operator]
	switch {
	case c.Base != nil && c.Base.Remembered != "":
		c.Keyword += " before +"
	case c.Base != nil:
		c.Keyword += " " + c.Base.Keyword + " +"
	}
	switch {
	case c.Target != nil:
		return fmt.Sprint(name, " ", c.Keyword, " ", strconv.FormatFloat(*c.Target, 'f', -1, 64))
	case c.Min != nil:
		return fmt.Sprint(name, " ", c.Keyword, " ", *c.Min, *c.Max)
	}
	var operands []string
	for _, operand := range c.Operands {
		operands = append(operands, describe(operand))
	}
	return fmt.Sprintf("%s(%s)", c.Operator, strings.Join(operands, ", "))
}

func (p *player) holds(c ir.Condition) bool {
	v := p.values[c.Keyword]
	switch c.Operator {
	case ir.And:
		return !slices.ContainsFunc(c.Operands, func(o ir.Condition) bool { return !p.holds(o) })
	case ir.Or:
		return slices.ContainsFunc(c.Operands, p.holds)
	case ir.Between:
		return *c.Min <= v && v <= *c.Max
	case ir.Inside:
		return *c.Min < v && v < *c.Max
	}
	t := *c.Target
	return map[ir.Operator]bool{"==": v == t, "!=": v != t, "<": v < t, "<=": v <= t, ">": v > t, ">=": v >= t}[c.Operator]
}

// Table reads a labelled set's rows, each by its columns' names.
func Table(t testing.TB, path string) (rows []map[string]string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.Split(strings.TrimSuffix(line, "\r"), "\t") {
			row[strings.Fields(lines[0])[i]] = strings.ReplaceAll(cell, `\n`, "\n")
		}
		rows = append(rows, row)
	}
	return rows
}
