package step

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/retrieve"
)

// predicate reads the words around a signal's phrase. last is the clause whose
// signal this one goes on about, if it names none.
func (r *reader) predicate(signal *retrieve.Entry, before, behind tokens, last *frame) (*frame, error) {
	f := &frame{signal: signal, mark: behind.at(0).role & (subject | object), hasTopic: behind.at(0).marked(topic)}
	if behind.at(0).startsWord && len(behind.at(0).text) > syllableBytes {
		f.mark = 0
	}
	verb := slices.IndexFunc(before, func(t token) bool { return !t.is(glue | number | within | during | after) })
	if last != nil {
		at := max(behind.index(pronoun), 0)
		before, behind, f.mark, verb = behind[:at], behind[at:], 0, 0
	}
	f.leads = before.at(verb).is(set|state|stay) && !before[verb].isKorean()
	if noun, ok := f.strandedNoun(before, behind); ok && last == nil {
		return nil, fmt.Errorf("%q is not a word of %s", noun.text, signal.Name)
	}

	ts, err := f.takeTimes(slices.Concat(before, tokens{{meaning: meaning{role: phraseMark}}}, behind))
	if err != nil {
		return nil, err
	}
	values, words, err := r.values(f, ts)
	if err != nil {
		return nil, err
	}
	if f.isAmount = len(values) == 1 && values[0].isAmount; f.isAmount {
		f.withinAsBound(words)
	}
	if err := f.takeRoles(words, len(values)); err != nil {
		return nil, err
	}
	if t, ok := f.meaningfulGlue(words, len(values), last != nil); ok {
		return nil, fmt.Errorf("%q is not understood of %s", t.text, signal.Name)
	}
	switch {
	case f.roles&blink != 0:
		return f, r.pulse(f, values)
	case len(values) == 0 && last != nil && f.roles&stay != 0 && f.roles&not == 0:
		f.conditions = last.conditions
		return f, nil
	case len(values) == 0 && f.roles&show != 0 && f.roles&set == 0 && signal.IsShown():
		on, err := r.stateValue(f, stateWord("on"))
		if err != nil {
			return nil, err
		}
		values, words = []value{{number: on, written: "on"}}, append(words, token{meaning: meaning{role: number}})
	case len(values) == 0:
		return nil, fmt.Errorf("it gives no value for %s", signal.Name)
	case f.traits&ongoing != 0 && len(signal.Labels) > 2 && slices.ContainsFunc(movements, f.stated.Has):
		return nil, fmt.Errorf("it speaks of a movement that has not ended: name a value of %s, which has %s", signal.Name, labelList(signal.Signal))
	}
	if f.conditions, err = f.relate(values, words); err != nil {
		return nil, err
	}
	return f, f.negate(words)
}

// takeRoles notes what the words beside the values say, if all are understood.
func (f *frame) takeRoles(words tokens, values int) error {
	f.traits |= words.traits()
	const known = glue | pronoun | copula | must | not | compare | set | show | check | become | turns | stay | blink | cycle |
		from | between | through | tolerance | open | closing | comma | until | wait | also | within
	for i, t := range words {
		if t.is(number) {
			continue
		}
		isCommand := t.is(call|reset|repeat) && !t.is(glue|set|show) || t.is(wait) && !words.has(until)
		if !t.is(known) || isCommand || t.is(within) && values != 2 {
			return notUnderstood(words.wordAt(i))
		}
		followsComplement := words.at(i-1).is(subject|to) && words.at(i-2).is(number|compare|between|closing|steady)
		if f.roles |= t.role; t.is(turns) && followsComplement {
			f.roles |= become
		}
		if t.is(cycle) {
			f.cycle = &words[i]
		}
	}
	// "변경되어 있다" is a state; "ON 상태로 변경된다" is not.
	if at := slices.IndexFunc(words, func(t token) bool { return t.is(become | turns) }); at >= 0 && words[at:].has(steady) {
		f.roles &^= become
	}
	if f.leads {
		f.roles &^= become
	}
	return nil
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
	stays := slices.IndexFunc(words, func(t token) bool { return t.is(stay) && !t.is(not) && !t.marked(adverb) })
	deniesStaying := stays >= 0 && (stays < at) == words.isKorean()
	// "Is not on within 2 s" may mean by then, or never in that time.
	deniesDeadline := f.within > 0 && (words[at].marked(copular) || f.roles&copula != 0 && f.roles&become == 0)
	isDouble := len(f.conditions) > 1 || words[at+1:].has(not)
	if opposite == "" || isDouble || deniesStaying || deniesDeadline || f.traits&jointly != 0 || f.roles&until != 0 {
		return errors.New("it is unclear what its \"not\" denies")
	}
	if f.isAmount && f.traits&reaches != 0 && opposite == ir.NotEqual {
		return errors.New("it does not say on which side of the value the signal stays")
	}
	f.conditions[0].Operator = opposite
	if f.roles&become != 0 || f.within > 0 {
		f.roles, f.during, f.within = f.roles&^become|stay, cmp.Or(f.during, f.within), 0
	}
	return nil
}

// pulse reads blinking, whose only number can be a tolerance.
func (r *reader) pulse(f *frame, values []value) error {
	on, onErr := r.stateValue(f, stateWord("on"))
	off, offErr := r.stateValue(f, stateWord("off"))
	switch {
	case f.cycle == nil || f.cycle.value <= 0 || f.cycle.offTime <= 0:
		return errors.New("it does not say how long the signal is on, and how long off")
	case len(values) > 0 || f.roles&(not|compare|from|until) != 0 || f.within > 0:
		return errors.New("it says more of the blinking than is understood")
	}
	f.conditions = []ir.Condition{{Target: &on}, {Target: &off}}
	return cmp.Or(onErr, offErr)
}
