package step

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

func (r *reader) sentence(ts tokens) ([]ir.Step, error) {
	if r.depth++; r.depth > maxDepth {
		return nil, errTooDeep
	}
	defer func() { r.depth-- }()
	ts = ts.trim()
	if at := ts.index(when); at >= 0 && ts.find(ts.isElse) > at { // alone, it may mean "as soon as"
		ts[at].role |= iff
	}
	if ts.at(0).marked(inverted) && ts.index(comma) >= 0 {
		ts[0].role = iff
	}
	count, hasCount := ts.loopCount()
	switch {
	case len(ts) == 0:
		return nil, nil
	case hasCount && count.start == 0:
		return r.loop(count, ts[count.end:], nil)
	case ts.index(iff) >= 0:
		return r.branch(ts)
	case count.end > 0 && count.standsBeforeVerbs(ts):
		return r.loop(count, slices.Concat(ts[:count.start], ts[count.end:]), nil)
	case hasCount:
		body := ts[:count.start]
		if body[0].is(repeat) {
			body = body[1:]
		}
		return r.loop(count, body, ts[count.end:])
	}
	f, err := r.list(ts)
	if err != nil {
		return nil, err
	}
	return r.emit(f)
}

// A count is the words that say how often: "repeat 3 times", "3회 반복한다".
type count struct {
	n          float64
	start, end int
}

func (ts tokens) loopCount() (c count, ok bool) {
	isCount := func(ts tokens, i int) bool {
		return ts[i].is(number) && ts[i].unit == "" && (ts.at(i+1).is(times) || ts.at(i-1).is(repeat) && ts.at(i+1).marked(colon))
	}
	at := ts.find(func(i int) bool { return isCount(ts, i) })
	if last := len(ts) - 1; at < 0 && ts.at(last).is(closing) { // "(3회 반복)"
		for i := last; i >= 0; i-- {
			if ts[i].is(open) && ts.closer(i) == last {
				inner, ok := ts[i+1 : last].loopCount()
				return count{inner.n, i, len(ts)}, ok && inner.start == 0 && inner.end == last-i-1 && i > 0
			}
		}
	}
	if at < 0 {
		return c, false
	}
	c = count{ts[at].value, at, at + 1}
	if ts.at(c.end).is(times) {
		c.end++
	}
	for ts.at(c.start-1).is(repeat|during) || c.start > 0 && ts[:c.start].all(repeat|glue|call) {
		c.start--
	}
	for ts.at(c.end).is(repeat|glue|call) && !ts[c.end].is(state) && (c.start > 0 || ts[c.end].is(repeat|ending)) {
		c.end++
	}
	// Anything else behind it makes it part of a clause: "3회 누른다".
	return c, c.end == len(ts) || ts[c.end].is(also|then|stop) || c.start == 0 && ts[:c.end].has(repeat)
}

func (r *reader) loop(c count, body, rest tokens) ([]ir.Step, error) {
	n := c.n
	if n < 1 || n > maxLoopCount || n != math.Trunc(n) {
		return nil, fmt.Errorf("a loop runs a whole number of times, from 1 to %d", maxLoopCount)
	}
	steps, err := r.sentence(body.withoutNominalizer())
	switch {
	case err != nil:
		return nil, err
	case len(steps) == 0:
		return nil, errors.New("it does not say what to repeat: put that in the same sentence")
	case len(steps) == 1 && steps[0].Verb == ir.Set && n > 1:
		return nil, errors.New("it repeats one value, and does not say what comes between")
	case !slices.ContainsFunc(steps, func(s ir.Step) bool { return s.Type != ir.Check }):
		return nil, errors.New("it counts how often something happens, which no check can: check each change")
	case c.start > 0 && !body[0].is(open) && opensWithSetUp(steps):
		return nil, errors.New("it is unclear whether its first action is repeated too: put that on a line of its own")
	}
	more, err := r.sentence(rest[min(1, len(rest)):]) // past what joins it
	return append([]ir.Step{{Op: &ir.Op{Type: ir.Control, Verb: ir.Loop, Count: int(n), Body: steps}}}, more...), err
}

// opensWithSetUp reports a first step that sets one signal, where the rest act on others.
func opensWithSetUp(steps []ir.Step) bool {
	first, rest := steps[0], steps[1:]
	acts := func(s ir.Step) bool { return s.Type != ir.Check && s.Type != ir.Wait }
	setsItAgain := func(s ir.Step) bool { return s.Verb == ir.Set && s.Signal == first.Signal }
	return first.Verb == ir.Set && slices.ContainsFunc(rest, acts) && !slices.ContainsFunc(rest, setsItAgain)
}

// standsBeforeVerbs reports the count of "페달을 2회 밟았다 뗀다", which serves them all.
func (c count) standsBeforeVerbs(ts tokens) bool {
	verbs := ts[c.end:]
	return ts.at(c.start-1).is(object) && !ts[:c.start].has(also|then|or|arrow) && verbs.has(state) && verbs.all(state|glue|then|verbal)
}

// withoutNominalizer drops the 동작을 of "닫는 동작을 반복".
func (ts tokens) withoutNominalizer() tokens {
	ts = ts.trim()
	for len(ts) > 0 && ts[len(ts)-1].is(glue|repeat) && !ts[len(ts)-1].is(to|closing) {
		ts = ts[:len(ts)-1]
	}
	return ts
}

// isElse tells "…, 아니면" from "P가 아니면".
func (ts tokens) isElse(i int) bool {
	return ts[i].is(orElse) && (!ts[i].is(not) || i == 0 || !ts[i-1].is(subject))
}

func (r *reader) branch(ts tokens) ([]ir.Step, error) {
	var otherwise tokens
	if at := ts.find(ts.isElse); at >= 0 {
		ts, otherwise = ts[:at].trim(), ts[at+1:]
		for otherwise.at(0).is(glue) && !otherwise[0].startsWord {
			otherwise = otherwise[1:]
		}
		if len(otherwise.trim()) == 0 {
			return nil, errors.New("it does not say what happens otherwise: put that on the same line")
		}
	}
	before, test, body := ts.cutCondition()
	if len(test.trim()) == 0 || len(body.trim()) == 0 || body.index(iff) >= 0 {
		return nil, errors.New("a branch needs one condition and what follows from it: write \"if …, …; otherwise …\"")
	}
	steps, err := r.sentence(before)
	if err != nil {
		return nil, err
	}
	f, err := r.list(test.trim())
	if err != nil {
		return nil, err
	}
	op := &ir.Op{Type: ir.Control, Verb: ir.If}
	if op.Condition, err = f.test(); err != nil {
		return nil, err
	}
	// In "A이면 ON인지, 아니면 OFF인지 확인한다" one verb serves both.
	if last := otherwise.trim(); last.has(check) && last.isKorean() && !body.has(set|check|object) {
		body = append(slices.Clip(body.trim()), token{meaning: meaning{role: check}})
	}
	if op.Then, err = r.sentence(body); err != nil {
		return nil, err
	}
	op.Else, err = r.sentence(otherwise)
	return append(steps, ir.Step{Op: op}), err
}

// cutCondition parts "if A then B", "B if A" and "만약 A이면 B".
func (ts tokens) cutCondition() (before, test, body tokens) {
	at := ts.index(iff)
	switch {
	case at < 0:
		return nil, nil, nil
	case ts[at : at+1].isKorean():
		opener := ts[:at].index(suppose)
		test = slices.Clone(ts[opener+1 : at])
		if ts[at].is(not) {
			test = append(test, token{meaning: meaning{role: not}, text: ts[at].text})
		}
		return ts[:max(opener, 0)], test, ts[at+1:]
	case at > 0 && !ts[at-1].is(also|then|stop):
		return nil, ts[at+1:], ts[:at]
	}
	before, ts = ts[:at], ts[at+1:]
	if len(before) > 0 {
		before = before[:at-1]
	}
	end := ts.index(then)
	if comma := ts.find(func(i int) bool { return ts[i].is(comma) || ts[i].marked(colon) }); comma >= 0 && (end < 0 || comma < end-1) {
		end = comma
	}
	if end < 0 && ts.at(0).is(open) {
		end = ts.closer(0) + 1
	}
	if end < 0 {
		end = ts.find(func(i int) bool { return i > 1 && ts[i].is(set|wait|check|call) && !ts[i].is(become) })
	}
	return before, ts[:max(end, 0)], ts[max(end, 0):]
}
