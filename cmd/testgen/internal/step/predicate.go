package step

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/retrieve"
	"daehwa/cmd/testgen/internal/unit"
)

// predicate reads the words around a signal's phrase. last is the clause whose
// signal this one goes on about, if it names none.
func (r *reader) predicate(signal *retrieve.Entry, before, behind tokens, last *frame) (*frame, error) {
	f := &frame{signal: signal, mark: behind.at(0).role & (subject | object)}
	if behind.at(0).startsWord && len(behind.at(0).text) > len("를") {
		f.mark = 0
	}
	verb := slices.IndexFunc(before, func(t token) bool { return !t.is(glue | number | within | during | after) })
	if last != nil {
		at := max(behind.index(pronoun), 0)
		before, behind, f.mark, verb = behind[:at], behind[at:], 0, 0
	}
	f.leads = before.at(verb).is(set|state|stay) && !before[verb:verb+1].isKorean()

	ts, err := f.takeTimes(slices.Concat(before, tokens{{meaning: meaning{role: phraseMark}}}, behind))
	if err != nil {
		return nil, err
	}
	values, words, err := r.values(f, ts)
	if err != nil {
		return nil, err
	}
	const known = glue | pronoun | copula | must | not | compare | set | show | check | become | turns | stay | blink | cycle |
		from | between | through | tolerance | open | closing | comma | until | wait | also | within
	for i, t := range words {
		if t.is(number) {
			continue
		}
		if !t.is(known) || t.is(call|reset|repeat) && !t.is(glue|set|show) || t.is(wait) && !words.has(until) || t.is(within) && len(values) != 2 {
			return nil, fmt.Errorf("%q is not understood", t.text)
		}
		if f.roles |= t.role; t.is(turns) && words.at(i-1).is(subject|to) && words.at(i-2).is(number|compare|between|closing|steady) {
			f.roles |= become
		}
		if t.is(cycle) {
			f.cycle = &words[i]
		}
	}
	// "변경되어 있다" is a state; "ON 상태로 변경된다" is not.
	if at := slices.IndexFunc(words, func(t token) bool { return t.is(become | turns) }); at >= 0 && slices.ContainsFunc(words[at:], func(t token) bool { return t.is(steady) }) {
		f.roles &^= become
	}
	if f.leads {
		f.roles &^= become
	}
	switch {
	case f.roles&blink != 0:
		return f, r.pulse(f, values)
	case len(values) == 0 && last != nil && f.roles&stay != 0 && f.roles&not == 0:
		f.conditions = last.conditions
		return f, nil
	case len(values) == 0:
		return nil, fmt.Errorf("it gives no value for %s", signal.Name)
	}
	if f.conditions, err = f.relate(values, words); err != nil {
		return nil, err
	}
	return f, f.negate(words)
}

// relate makes conditions of the values, each of which is a number among words.
func (f *frame) relate(values []value, words tokens) ([]ir.Condition, error) {
	var places []int
	operators := 0
	for i, t := range words {
		if t.is(number) {
			places = append(places, i)
		} else if t.is(compare) {
			operators++
		}
	}
	compared := func(i int) ir.Condition {
		v := values[i]
		return ir.Condition{Operator: words.operatorAt(places[i], v.beforeSignal), Signal: f.signal.Logical(), Target: new(v.number), Written: v.written}
	}
	unclear := func() error { return fmt.Errorf("it is unclear what it says of %s", f.signal.Name) }
	first := compared(0)
	switch {
	case len(values) > 2:
		return nil, unclear()
	case len(values) == 1:
		if f.roles&(from|between|through|tolerance) != 0 || operators > 1 || operators == 1 && first.Operator == ir.Equal {
			return nil, unclear()
		}
		if f.roles&shift != 0 && first.Operator == ir.Equal && !words.at(places[0]-1).is(to) && !words.at(places[0]+1).is(to) {
			return nil, fmt.Errorf("it is unclear whether %s is the value or the change", first.Written)
		}
		return []ir.Condition{first}, nil
	}
	second, a, b := compared(1), values[0].number, values[1].number
	link := words[places[0]+1 : places[1]]
	span := ir.Condition{Operator: ir.Between, Signal: first.Signal, Min: &a, Max: &b, Written: words[places[0] : places[1]+1].String()}
	isRange := link.has(through) || f.roles&(between|within) != 0 || link.has(to) && f.roles&(become|set|from) == 0 || f.roles&from != 0 && f.roles&(become|set) == 0 && !f.leads && f.mark&object == 0
	switch {
	case operators == 2 && !link.has(through|tolerance):
		if both, ok := rangeOf([]ir.Condition{first}, []ir.Condition{second}); ok {
			return both, nil
		}
	case operators > 0 && (operators > 1 || f.roles&from == 0):
	case link.has(tolerance) && b >= 0:
		a, b = unit.Round(a-b), unit.Round(a+b)
		return []ir.Condition{span}, nil
	case isRange && a <= b && operators == 0 && f.roles&tolerance == 0:
		return []ir.Condition{span}, nil
	case !isRange && f.roles&from != 0 && (link.has(from) || words.at(places[0]-1).is(from)):
		f.roles |= become
		return []ir.Condition{second}, nil
	case !isRange && words.at(places[1]-1).is(from):
		f.roles |= become
		return []ir.Condition{first}, nil
	}
	return nil, unclear()
}

// operatorAt finds how the value at i is compared. Korean says so behind it,
// and English and the notation before it, or as in "5 < X" and "5 or more".
func (ts tokens) operatorAt(i int, beforeSignal bool) ir.Operator {
	next, previous := i+1, i-1
	for ts.at(next).is(glue|closing) && !ts[next].is(compare) {
		next++
	}
	for ts.at(previous).is(glue) && !ts[previous].is(compare) {
		previous--
	}
	isPostfix := func(t token) bool {
		return glossary.IsKorean(t.text) && t.text != "최대" && t.text != "최소" && t.text != "적어도" || len(t.text) > 3 && t.text[:3] == "or "
	}
	switch behind, ahead := ts.at(next), ts.at(previous); {
	case behind.is(compare) && isPostfix(behind):
		return behind.operator
	case behind.is(compare) && beforeSignal:
		return map[ir.Operator]ir.Operator{ir.Less: ir.Greater, ir.LessEqual: ir.GreaterEqual, ir.Greater: ir.Less, ir.GreaterEqual: ir.LessEqual, ir.NotEqual: ir.NotEqual}[behind.operator]
	case ahead.is(compare) && !isPostfix(ahead):
		return ahead.operator
	}
	return ir.Equal
}

// rangeOf joins a lower and an upper bound.
func rangeOf(first, second []ir.Condition) ([]ir.Condition, bool) {
	if len(first) != 1 || len(second) != 1 {
		return nil, false
	}
	low, high := first[0], second[0]
	if low.Operator == ir.Less || low.Operator == ir.LessEqual {
		low, high = high, low
	}
	span := ir.Condition{Signal: low.Signal, Min: low.Target, Max: high.Target, Written: low.Written + " ~ " + high.Written}
	switch [2]ir.Operator{low.Operator, high.Operator} {
	case [2]ir.Operator{ir.GreaterEqual, ir.LessEqual}:
		span.Operator = ir.Between
	case [2]ir.Operator{ir.Greater, ir.Less}:
		span.Operator = ir.Inside
	case [2]ir.Operator{ir.GreaterEqual, ir.Less}, [2]ir.Operator{ir.Greater, ir.LessEqual}:
		return []ir.Condition{low, high}, *low.Target < *high.Target
	default:
		return nil, false
	}
	return []ir.Condition{span}, *low.Target <= *high.Target
}

// negate applies a "not". What must not come about must stay away throughout.
func (f *frame) negate(words tokens) error {
	at := slices.IndexFunc(words, func(t token) bool { return t.is(not) })
	if at < 0 {
		return nil
	}
	opposite := map[ir.Operator]ir.Operator{
		ir.Equal: ir.NotEqual, ir.NotEqual: ir.Equal,
		ir.Less: ir.GreaterEqual, ir.GreaterEqual: ir.Less, ir.Greater: ir.LessEqual, ir.LessEqual: ir.Greater,
	}[f.conditions[0].Operator]
	stays := slices.IndexFunc(words, func(t token) bool { return t.is(stay) && !t.is(not) && t.text != "계속" && t.text != "항상" })
	deniesStaying := stays >= 0 && (stays < at) == words.isKorean()
	if opposite == "" || len(f.conditions) > 1 || words[at+1:].has(not) || deniesStaying || f.roles&until != 0 {
		return errors.New("it is unclear what its \"not\" denies")
	}
	f.conditions[0].Operator = opposite
	if f.roles&become != 0 || f.within > 0 {
		f.roles, f.during, f.within = f.roles&^become|stay, cmp.Or(f.during, f.within), 0
	}
	return nil
}

// pulse reads blinking, whose only number can be a tolerance.
func (r *reader) pulse(f *frame, values []value) error {
	on, onErr := r.stateValue(f, token{meaning: grammar().free["on"], text: "on"})
	off, offErr := r.stateValue(f, token{meaning: grammar().free["off"], text: "off"})
	switch {
	case f.cycle == nil || f.cycle.value <= 0 || f.cycle.offTime <= 0:
		return errors.New("it does not say how long the signal is on, and how long off")
	case len(values) > 0 || f.roles&(not|compare|from|until) != 0 || f.within > 0:
		return errors.New("it says more of the blinking than is understood")
	}
	f.conditions = []ir.Condition{{Target: &on}, {Target: &off}}
	return cmp.Or(onErr, offErr)
}
