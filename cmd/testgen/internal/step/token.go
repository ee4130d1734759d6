package step

import (
	"slices"

	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/unit"
)

// A role is a set of the parts that a word can play. A word with none can only
// belong to a signal's name or to a label.
type role uint64

const (
	glue    role = 1 << iota // means nothing more
	ending                   // shows that a Korean clause has a verb of its own
	subject                  // marks what is observed
	object                   // marks what is acted on
	to                       // marks the value that is reached
	steady                   // a state, not a change
	pronoun                  // the last signal
	copula                   // is, =
	equals                   // ==, which never sets
	assigns                  // =, which sets in a step
	causes                   // makes a state something to bring about: 되도록
	must                     // shall
	not
	state   // a value that is a word: on, 잠근다
	compare // with an operator

	set    // a verb that sets
	shift  // one whose number may be a difference: raise
	drives // one that needs no signal named: accelerate
	show   // one that is observed: 표시
	check  // verify
	ensure // checks, but sets in a precondition
	become // at some time within
	turns  // 되다: becomes after a complement, and else only passive
	stay   // throughout
	blink
	wait
	call
	reset

	within // these four mark a time
	during
	after
	until
	from // these four give two numbers a meaning
	between
	through
	tolerance

	also   // joins clauses, or subjects
	verbal // does so as a verb's ending
	then   // joins clauses in time
	arrow  // joins values in time
	or
	stop // ends a sentence
	iff
	when    // if, where an else follows
	suppose // 만약, which opens a condition
	orElse
	repeat
	times
	minus
	numeral // a number that is written out, as a count or with a unit
	open
	closing
	refused // is kept whole, so that its pieces are not understood: 없이

	number // these are not in the lists of words
	invoke // a macro, with its arguments
	cycle  // times on and off
	comma
	phraseMark // where the signal stood
)

const roleNames = `glue ending subject object to steady pronoun copula equals assigns causes must not state compare
	set shift drives show check ensure become turns stay blink wait call reset
	within during after until from between through tolerance
	also verbal then arrow or stop if when suppose else repeat times minus numeral open close refused`

// A meaning is what the lists say of a word.
type meaning struct {
	role     role
	trait    trait
	operator ir.Operator
	count    float64 // of a numeral
	states   []glossary.Concept
}

type token struct {
	meaning
	text       string
	start, end int // in the sentence
	startsWord bool

	value   float64
	unit    string
	args    string  // of a macro, between its parentheses
	offTime float64 // of a cycle, whose value is the time on
}

func (t token) is(r role) bool { return t.role&r != 0 }

func (t token) isKorean() bool { return glossary.IsKorean(t.text) }

func (t token) seconds() (float64, bool) {
	if !t.is(number) {
		return 0, false
	}
	return unit.Seconds(t.value, t.unit)
}

func (t token) isTime() bool {
	_, ok := t.seconds()
	return ok
}

type tokens []token

// at returns a token with no role outside the bounds.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

func (ts tokens) has(r role) bool {
	return ts.roles()&r != 0
}

func (ts tokens) all(r role) bool {
	return !slices.ContainsFunc(ts, func(t token) bool { return !t.is(r) })
}

func (ts tokens) roles() (all role) {
	for i := range ts {
		all |= ts[i].role
	}
	return all
}

// find returns the first token outside any brackets that is, or -1.
func (ts tokens) find(is func(i int) bool) int {
	for i := 0; i < len(ts); i++ {
		if ts[i].is(open) {
			i = ts.closer(i)
		} else if is(i) {
			return i
		}
	}
	return -1
}

func (ts tokens) index(r role) int { return ts.find(func(i int) bool { return ts[i].is(r) }) }

// closer returns where the bracket at i closes. The scanner has matched them.
func (ts tokens) closer(i int) int {
	for depth := 0; i < len(ts); i++ {
		if ts[i].is(open) {
			depth++
		} else if ts[i].is(closing) {
			if depth--; depth == 0 {
				break
			}
		}
	}
	return i
}

// trim drops separators at both ends, and brackets around the whole.
func (ts tokens) trim() tokens {
	for len(ts) > 0 {
		last := len(ts) - 1
		switch {
		case ts[0].is(stop|comma|also|then) && !ts[0].is(after) || ts[0].marked(colon):
			ts = ts[1:]
		case ts[last].is(stop | comma), ts[last].is(verbal):
			ts = ts[:last]
		case ts[0].is(open) && ts.closer(0) == last:
			ts = ts[1:last]
		default:
			return ts
		}
	}
	return ts
}

// wordAt returns the pieces into which the unknown Korean word at i was cut.
func (ts tokens) wordAt(i int) tokens {
	joined := func(j int) bool {
		return j > 0 && j < len(ts) && ts[j].start == ts[j-1].end && ts[j].isKorean() && ts[j-1].isKorean() && !ts[j-1].is(number)
	}
	start, end := i, i+1
	for joined(start) {
		start--
	}
	for joined(end) {
		end++
	}
	return ts[start:end]
}

// String returns the words, spaced as they were written.
func (ts tokens) String() string {
	var text []byte
	for i, t := range ts {
		if i > 0 && t.start != ts[i-1].end {
			text = append(text, ' ')
		}
		text = append(text, t.text...)
	}
	return string(text)
}

func (ts tokens) isKorean() bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.role != 0 && glossary.IsKorean(t.text) })
}
