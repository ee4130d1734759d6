package step

import (
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

const timeMarks = within | during | after

// takeTimes removes each time that a word marks as a delay, a limit or a duration.
func (f *frame) takeTimes(ts tokens) (rest tokens, err error) {
	rest = make(tokens, 0, len(ts))
	for i := 0; i < len(ts); i++ {
		seconds, isTime := ts[i].seconds()
		if !isTime {
			rest = append(rest, ts[i])
			continue
		}
		start, end := rest.qualifierStart(), i+1
		for ts.at(end).is(compare) && ts[end].operator == ir.GreaterEqual {
			end++
		}
		var mark role
		switch before, next := rest.at(start-1), ts.at(end); {
		case next.is(timeMarks) && (next.isKorean() || next.marked(trailing)):
			mark, end = next.role, end+1
		case before.is(timeMarks) && !before.isKorean():
			mark, start = before.role, start-1
		case ts.has(until) && ts.has(wait), before.marked(deadline) && ts.has(become):
			mark = within
		case ts.impliesDuration(i, end) && (rest.has(number|state|cycle|to|object) || ts[end:].has(state|number)):
			mark = during
		default:
			rest = append(rest, ts[i])
			continue
		}
		if mark&during != 0 && ts.has(until) {
			mark = within
		}
		slot := f.slot(mark&timeMarks, slices.Concat(rest[start:], ts[i:end]))
		if slot == nil || *slot != 0 || seconds <= 0 || seconds > maxSeconds {
			return ts, fmt.Errorf("the time in %q is not understood", ts.String())
		}
		opensClause := ts[:i].all(glue|timeMarks|check|compare) && len(ts) > end
		f.timeLeads = f.timeLeads || slot != &f.delay && opensClause
		*slot, rest, i = seconds, rest[:start], end-1
	}
	return rest, nil
}

// qualifierStart returns where the words begin that stand between a mark and
// its time, which follows ts: "for a period of", "for at least".
func (ts tokens) qualifierStart() int {
	start := len(ts)
	for i, t := range slices.Backward(ts) {
		switch {
		case t.is(compare) && (start == i+1 || !t.isKorean()):
			start = i
		case t.isKorean():
			return start
		case t.is(timeMarks):
			return i + 1
		case !t.is(glue | copula):
			return start
		}
	}
	return start
}

// impliesDuration reports a time, at ts[at:end], that needs no mark to be one:
// "3초 유지", "유지 (3초)", "3초 이상 점등".
func (ts tokens) impliesDuration(at, end int) bool {
	const lasts = stay | blink | drives
	isLeast, isAside := end > at+1, ts.at(at-1).is(open) && ts.at(end).is(closing)
	return ts.at(end).is(lasts) || (isLeast || isAside) && ts.has(lasts) || isLeast && ts.at(end).is(state)
}

// slot returns where a time belongs, or nil if its words do not suit its mark:
// "at least" suits a duration, "at most" a limit, and neither a delay.
func (f *frame) slot(mark role, words tokens) *float64 {
	for _, t := range words {
		isLeast, isMost := t.operator == ir.GreaterEqual, t.operator == ir.LessEqual || t.operator == ir.Less
		if suits := isLeast && mark == during || isMost && mark == within; t.is(compare) && !suits || mark != within && t.marked(limit) || mark == during && t.marked(exact) {
			return nil
		}
	}
	switch mark {
	case within:
		return &f.within
	case during:
		return &f.during
	case after:
		return &f.delay
	}
	return nil
}

// withAwaited reads the "for" of "wait for the lamp to turn on" as "until".
func (ts tokens) withAwaited() tokens {
	if !ts.at(0).is(wait) || ts.has(until) || ts.isKorean() {
		return ts
	}
	for i := len(ts) - 1; i > 0; i-- {
		if ts[i].is(during) && ts[i+1:].has(to) && !slices.ContainsFunc(ts[i+1:min(i+3, len(ts))], token.isTime) {
			ts = slices.Clone(ts)
			ts[i].role = until
			break
		}
	}
	return ts
}
