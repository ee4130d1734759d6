package step

// A trait is a set of the finer points that tell words of one role apart.
type trait uint64

const (
	relative    trait = 1 << iota // makes a number a difference: another, 더
	limit                         // makes it a bound, unless something moves: up to
	positional                    // compares with a level, and not with a change: below
	comparative                   // compares only after a word for "than": 낮다
	than
	leading  // stands before its number, as Korean words seldom do: 최대
	trailing // stands behind it, as English words seldom do: or more, later
	perHour  // makes a distance a speed
	exact    // leaves a duration no slack
	reaches  // is also true of a value that is passed
	ordered  // gives an order, which no check can see
	deadline // marks a time limit where something becomes: in

	jointly // under a "not", denies only the whole: both
	copular // denies a state, and not a change: no longer
	adverb  // is out of the reach of a "not": 계속
	ongoing // shows a movement that has not ended

	transitive // a verb that acts, even where its object has no particle
	light      // a verb that may act or happen: 하다
	topic      // a particle that ends a phrase, and is neither subject nor object
	plain      // joins two actions, behind a past tense: 켰다 끈다
	place      // is also a word of names: 뒤

	noun // a verb that is part of a name, where it stands as one: request

	// These are glue only in some clauses.
	thing  // where it is not what the clause is about: mode
	rhythm // beside blinking: period
	extent // beside a range
	manner // before a particle such as 으로: 자동
	plural // where only one signal has been named: them

	requests    // a verb that prefers a request to a status
	idles       // a verb that sets, or lets time pass: 두다
	inverted    // opens a condition by its place: should
	consequence // goes on from the line before: then
	namesECU
	nothing // as a whole cell
	colon
	slash
	article
	genitive
)

// traitNames are how the lists of words spell the traits, in the same order.
const traitNames = `relative limit positional comparative than leading trailing perhour exact reaches ordered deadline
	jointly copular adverb ongoing transitive light topic plain place noun
	thing rhythm extent manner plural
	requests idles inverted consequence ecu nothing colon slash article genitive`

func (m meaning) marked(t trait) bool { return m.trait&t != 0 }

func (ts tokens) traits() (all trait) {
	for i := range ts {
		all |= ts[i].trait
	}
	return all
}

func (ts tokens) marked(t trait) bool { return ts.traits()&t != 0 }
