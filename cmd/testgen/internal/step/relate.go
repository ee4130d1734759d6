package step

import (
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/unit"
)

// relate makes conditions of the values, each of which is a number among words.
func (f *frame) relate(values []value, words tokens) ([]ir.Condition, error) {
	var places []int
	operators, last := 0, ir.Operator("")
	for i, t := range words {
		if t.is(number) {
			places = append(places, i)
		} else if t.is(compare) && (t.operator != last || len(values) > 1 || !words.marked(leading)) { // "최소 3 이상" compares once
			operators, last = operators+1, t.operator
		}
	}
	if len(values) > 2 {
		return nil, f.unclear()
	}
	each := make([]ir.Condition, len(values))
	for i, v := range values {
		each[i] = ir.Condition{Operator: words.operatorAt(places[i], v.beforeSignal), Signal: f.signal.Logical(), Target: new(v.number), Written: v.written}
	}
	if len(values) == 2 {
		return f.relatePair(each[0], each[1], words, places[0], places[1], operators)
	}
	isEqual := each[0].Operator == ir.Equal
	switch {
	case f.roles&(from|between|through|tolerance) != 0, operators > 1, operators == 1 && isEqual:
		return nil, f.unclear()
	case values[0].isAmount && f.mayBeDifference(words, places[0]):
		return nil, fmt.Errorf("it is unclear whether %s is the value or the change", values[0].written)
	case values[0].isAmount && isEqual && f.traits&limit != 0 && f.roles&(set|become|turns|until) == 0 && f.mark&object == 0 && !f.leads:
		return nil, fmt.Errorf("it is unclear whether %s is the value or a limit", values[0].written)
	}
	return each, nil
}

func (f *frame) unclear() error { return fmt.Errorf("it is unclear what it says of %s", f.signal.Name) }

// mayBeDifference reports a number that may say by how much: "rises 10", "10 더".
func (f *frame) mayBeDifference(words tokens, at int) bool {
	if f.traits&(relative|comparative) != 0 && f.traits&than == 0 {
		return true
	}
	previous, next := at-1, at+1
	for words.at(previous).is(compare) {
		previous--
	}
	for words.at(next).is(compare) {
		next++
	}
	isLevel := words.at(previous).is(to) || words.at(next).is(to) || f.traits&(positional|than) != 0
	return f.roles&shift != 0 && !isLevel
}

// relatePair reads two values, at i and j, as a range or as a change.
func (f *frame) relatePair(first, second ir.Condition, words tokens, i, j, operators int) ([]ir.Condition, error) {
	low, high, link := *first.Target, *second.Target, words[i+1:j]
	span := []ir.Condition{{Operator: ir.Between, Signal: first.Signal, Min: &low, Max: &high, Written: words[i : j+1].String()}}
	moves := f.roles&(become|set) != 0
	isRange := link.has(through) || f.roles&(between|within) != 0 ||
		link.has(to) && !moves && f.roles&from == 0 ||
		f.roles&from != 0 && !moves && !f.leads && f.mark&object == 0
	switch {
	case f.traits&relative != 0 && f.traits&than == 0:
	case operators == 2 && !link.has(through|tolerance):
		if both, ok := rangeOf([]ir.Condition{first}, []ir.Condition{second}); ok {
			return both, nil
		}
	case operators > 1, operators == 1 && f.roles&from == 0:
	case link.has(tolerance) && high >= 0:
		low, high = unit.Round(low-high), unit.Round(low+high)
		return span, nil
	case isRange:
		if low <= high && operators == 0 && !f.byDefault && f.roles&tolerance == 0 && link.has(through|to|from|also) {
			return span, nil
		}
	case link.has(from) && words.isKorean(), words.at(i - 1).is(from):
		f.roles |= become
		return []ir.Condition{second}, nil
	case words.at(j - 1).is(from):
		f.roles |= become
		return []ir.Condition{first}, nil
	}
	return nil, f.unclear()
}

var mirrored = map[ir.Operator]ir.Operator{
	ir.Less: ir.Greater, ir.LessEqual: ir.GreaterEqual, ir.Greater: ir.Less, ir.GreaterEqual: ir.LessEqual, ir.NotEqual: ir.NotEqual,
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
	isPostfix := func(t token) bool { return t.marked(trailing) || t.isKorean() && !t.marked(leading) }
	switch behind, ahead := ts.at(next), ts.at(previous); {
	case behind.is(compare) && isPostfix(behind):
		return behind.operator
	case behind.is(compare) && beforeSignal:
		return mirrored[behind.operator]
	case ahead.is(compare) && !isPostfix(ahead):
		return ahead.operator
	}
	return ir.Equal
}

// withinAsBound reads "10km/h 이내" as a bound, where no value is below 0.
func (f *frame) withinAsBound(words tokens) {
	at := slices.IndexFunc(words, func(t token) bool { return t.is(within) && t.isKorean() })
	if limits := f.signal.Range; words.at(at-1).is(number) && limits != nil && limits.Min >= 0 {
		words[at].meaning = meaning{role: compare, operator: ir.LessEqual}
	}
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
