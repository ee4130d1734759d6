package detect

import (
	"slices"
	"strings"
)

// A class is a set of the parts that a word can play. The files in words/ give them
// by the names of these constants.
type class uint64

const (
	goal    class = 1 << iota // a verb of unspecified betterment: improve
	tweak                     // a verb of betterment only if its object is generic: fix
	raise                     // a verb of betterment only if its object is an aspect: boost
	quality                   // what something should become: nicer
	deed                      // a goal as a noun: a facelift
	target                    // a generic thing: the site
	aspect                    // a generic property: performance
	flaw                      // a complaint: slow

	opener   // leads into a request: please
	want     // makes a request of a quality or a deed: needs
	request  // ends a request: 줘, 一下
	do       // a verb that carries a quality: 만들, 弄
	asks     // makes a clause a question about something
	negation // makes it a refusal
	done     // makes it a report, or someone else's work

	concrete  // a specific change: rename
	criterion // an observable result on its own: until
	bound     // makes a criterion of a number: under
	unit      // makes a criterion of the number before it: ms
	demand    // a criterion if its clause names something: done means
	feature   // a specific thing, listed if it would pass for generic words or stands outside the object

	clarify     // with a requirement, asks for clarification
	requirement // what is to be clarified
	interview   // asks for clarification on its own
	again       // asks for it anew

	joint  // starts a clause
	closer // ends one
	beyond // ends an English object
	means  // leads into how it is to be done: by
	suffix // a Korean particle or ending, which starts no word
	filler // says nothing of what is to be done

	// Marks refine the part that a word has from another class, or from none. A line
	// "mark name:" gives one to whole words, and "ending name:" to all that end so.
	clock      // makes a time of the number before it: pm
	numeral    // a number in words: 两
	harmless   // a blocker that a request to clarify may hold: 我
	degree     // leads into a quality: more, 更
	excess     // leads into a flaw: 太
	praise     // makes a remark of the quality behind it: 很
	slightly   // follows a quality: 一点
	resulting  // a verb whose result follows: 弄得
	linking    // joins any verb to its result: 得
	modal      // asks if a thing can be: would, 能
	favour     // makes a request of a question: 帮
	fronting   // puts the object before the verb: 把
	becoming   // leads into a result that is specific: 成
	causing    // carries a quality without a verb: 让
	perfect    // finishes an act, unless it is asked for: 了, made
	attributes // makes an attribute of the word before it: 的
	query      // ends a question: 吗
	copula     // makes a subject of the word before it: is
	nominal    // a filler that cannot stand between "please" and its verb: the
	and        // joins two verbs
	particle   // a request that is more often a particle: 도
	urging     // makes a request wherever it is behind the verb: 좀
	trailing   // may follow an imperative: 요
	proposal   // makes a request if it is last: 자
	imperative // the end of a bare stem: 해
	adverbial  // the end of an adverb: 게
	describing // the end of a word that names nothing: 도록
	reported   // reported speech: 라고

	number
	manner  // a word that is not listed, where only a quality can stand
	code    // an identifier, a path or code
	unknown // a word that is not listed, or a quotation: so something specific
)

const (
	verbs    = goal | tweak | raise
	specific = unknown | feature | code
	generic  = target | aspect
	blockers = asks | negation | done
	marks    = number - clock // every bit from clock to reported
)

// classNames are in the order of the constants.
var classNames = strings.Fields(`goal tweak raise quality deed target aspect flaw
	opener want request do asks negation done concrete criterion bound unit demand feature
	clarify requirement interview again joint closer beyond means suffix filler
	clock numeral harmless degree excess praise slightly resulting linking modal favour fronting becoming causing perfect
	attributes query copula nominal and particle urging trailing proposal imperative adverbial describing reported`)

func classNamed(name string) class {
	if i := slices.Index(classNames, name); i >= 0 {
		return 1 << i
	}
	panic("unknown class of words: " + name)
}
