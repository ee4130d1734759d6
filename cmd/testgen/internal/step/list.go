package step

import (
	"cmp"
	"errors"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

// A part is a clause or a group, and the words that join it to the one before.
type part struct {
	tokens
	joint role
}

// separates reports whether the token at i ends the clause that began at start.
func (ts tokens) separates(start, i int) bool {
	t, clause := ts[i], ts[start:i]
	switch {
	case !t.is(also | then | arrow | or):
		return false
	case t.is(after): // "3초 후" is a time, and "좌측 뒤" a place
		previous := ts.at(i - 1)
		return !previous.isTime() && len(clause) > 0 && (previous.role != 0 || !t.marked(place))
	case t.marked(slash) && ts.at(i-1).is(number) && ts.at(i+1).is(number) && ts[i-1].unit == "": // may divide
		return false
	case t.is(also) && !t.is(comma|verbal) && ts.at(i-1).is(number) && ts.at(i+1).is(number): // between 1 and 2
		return !clause.has(between) && !ts.at(i+2).is(between)
	case t.is(comma) && clause.onlyTime(within|during), t.is(comma) && ts[i+1:].onlyTime(within|during):
		return false
	}
	return true
}

func (ts tokens) onlyTime(marks role) bool {
	return ts.has(marks) && slices.ContainsFunc(ts, token.isTime) && ts.all(marks|number|glue|compare)
}

func (ts tokens) parts() (parts []part) {
	var joint role
	for start, i := 0, 0; i <= len(ts); i++ {
		if ts.at(i).is(open) {
			// "(A = 1)(B = 2)" needs no word between.
			if i > start && ts[start].is(open) && ts.closer(start) == i-1 && ts[i:ts.closer(i)].has(copula|compare|invoke|wait) {
				parts, start, joint = append(parts, part{ts[start:i], joint}), i, then
			}
			i = ts.closer(i)
			continue
		}
		if i < len(ts) && !ts.separates(start, i) {
			continue
		}
		clause, t := ts[start:min(i, len(ts))], ts.at(i)
		if !clause.all(glue) || clause.has(state|set) {
			if t.is(ending|verbal|causes) || t.is(then|or) && ts[i:i+1].isKorean() && !t.startsWord {
				clause = append(slices.Clip(clause), token{meaning: meaning{role: glue | ending | t.role&(causes|steady)}, start: t.start, end: t.start})
			}
			parts, joint = append(parts, part{clause, joint}), 0
		}
		start, joint = i+1, joint|t.role
	}
	return parts
}

// list reads clauses into a tree of frames, in which "and" binds more than "or".
func (r *reader) list(ts tokens) (*frame, error) {
	parts := ts.parts()
	if len(parts) == 0 {
		return nil, notUnderstood(ts)
	}
	var frames []*frame
	var joints role
	for i, p := range parts {
		f, err := r.part(parts, i)
		if err != nil {
			return nil, err
		}
		f.joint, joints = p.joint, joints|p.joint
		if i > 0 && f.signal != nil {
			if err := f.follow(frames[i-1]); err != nil {
				return nil, err
			}
		}
		frames = append(frames, f)
	}
	if joints&or != 0 && slices.ContainsFunc(parts, func(p part) bool { return p.joint&or == 0 && p.joint&(comma|then|arrow) != 0 }) {
		return nil, errors.New("it is unclear how far its \"or\" reaches: add brackets")
	}
	frames = joinBounds(frames)
	shareDelay(frames)
	if err := cmp.Or(r.share(frames, ts.isKorean()), checkAlternatives(frames)); err != nil {
		return nil, err
	}

	either, all := &frame{operator: ir.Or}, &frame{operator: ir.And}
	for _, f := range frames {
		if f.joint&or != 0 && len(all.children) > 0 {
			either.children, all = append(either.children, all), &frame{operator: ir.And}
		}
		all.children = append(all.children, f)
	}
	if either.children == nil {
		return all, nil
	}
	either.children = append(either.children, all)
	return either, nil
}

func (r *reader) part(parts []part, i int) (*frame, error) {
	ts := parts[i].tokens
	if end := ts.closer(0); ts[0].is(open) && ts[:end].has(copula|compare|invoke|wait|state) && (end == len(ts)-1 || ts[end+1:].trim().onlyTime(within|during)) {
		return r.group(ts[1:end], ts[end+1:].trim())
	}
	if ts.all(state | set) { // a verb alone may wait for the next one's object
		if whole := r.completed(parts, i); whole != nil {
			ts = whole
		}
	}
	f, err := r.clause(ts)
	if err == nil {
		return f, nil
	}
	if whole := r.completed(parts, i); whole != nil {
		parts[i].tokens = whole
		if f, err = r.clause(whole); err == nil {
			f.borrows = true
			return f, nil
		}
	}
	return nil, err
}

// group reads "(A and B)", and any time that follows it.
func (r *reader) group(inside, time tokens) (*frame, error) {
	if r.depth++; r.depth > maxDepth {
		return nil, errTooDeep
	}
	defer func() { r.depth-- }()
	f, err := r.list(inside.trim())
	if err != nil || len(time) == 0 {
		return f, err
	}
	var outer frame
	if rest, err := outer.takeTimes(time); err != nil || !rest.all(glue) {
		return nil, notUnderstood(time)
	}
	for _, leaf := range f.leaves() {
		if leaf.signal == nil || leaf.isTimed() {
			return nil, notUnderstood(time)
		}
		leaf.within, leaf.during = outer.within, outer.during
	}
	return f, nil
}

// completed returns a part that is only a subject, with the predicate of its
// neighbour: "A와 B를 연다", "open A and B", "left and right lamps are on".
func (r *reader) completed(parts []part, i int) tokens {
	own := parts[i].tokens
	if i+1 < len(parts) && own.all(state|set) && !own.isKorean() { // "open and close the hood"
		if first, past := r.phraseIn(parts[i+1].tokens); first < past && parts[i+1].tokens[:first].has(state|set) {
			return slices.Concat(own, parts[i+1].tokens[first:past])
		}
	}
	start, end := own.stripped()
	if start == end || !own[:start].all(glue|set|check|state|number|within|during|after) || own[end:].has(^(glue | ending)) || own[end:].has(to) {
		return nil
	}
	if i+1 < len(parts) && parts[i+1].joint&(also|or) != 0 && parts[i+1].joint&(verbal|then) == 0 {
		next := parts[i+1].tokens
		if further := r.completed(parts, i+1); further != nil && !next.has(state|number|copula|to) {
			next = further
		}
		first, past := r.phraseIn(next)
		switch {
		case first == past || next[:first].has(set|state|check|wait):
		case r.index.IsSide(own[start:end].String()):
			for first < past && r.index.IsSide(next[first].text) {
				first++
			}
			return slices.Concat(own[:end], next[first:])
		case !next[past:].all(glue):
			return slices.Concat(own[:end], next[past:])
		}
	}
	if i > 0 && start <= 1 && own[:start].all(glue) && parts[i].joint&also != 0 && !own.isKorean() {
		previous := parts[i-1].tokens
		if first, past := r.phraseIn(previous); first < past && previous[:first].has(set|state) {
			return slices.Concat(previous[:first], own[start:end], previous[past:])
		}
	}
	return nil
}

// stripped returns the bounds of what is left without the grammar's words at both ends.
func (ts tokens) stripped() (start, end int) {
	for start < len(ts) && ts[start].role != 0 {
		start++
	}
	end = len(ts)
	for end > start && ts[end-1].is(glue) && (ts[end-1].is(subject|object|ending|to) || !ts[end-1].startsWord) {
		end--
	}
	return start, end
}
