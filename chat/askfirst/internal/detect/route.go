package detect

import (
	"slices"
	"strings"
)

// Limits, in specific words.
const (
	maxAside     = 5  // beside a vague wish, in its other clauses
	maxAsideOfIt = 1  // in a message with no generic word for "it" to stand for
	maxThinWish  = 12 // in a thin message that asks for something to be better
	maxThinWork  = 5  // in one that asks for something to be built
	maxThinFix   = 2  // in one that asks for a bug to be fixed
)

// A message with more than this is long, and so clear unless it asks outright.
const (
	maxDetails = 40
	maxClauses = 30
)

func (r *reading) route() Route {
	r.Outright = r.Outright || r.clarifies()
	concrete := r.symptom || r.Measurable || r.endsInColon || r.isLong()
	switch {
	case r.Outright:
		return Vague
	case concrete || r.answers:
		return Clear
	case r.Wishes && !r.isNarrowed():
		return Vague
	case r.figure:
		return Clear
	case (r.Wishes || r.refines) && !r.isSpelledOut() && r.details <= maxThinWish:
		return Thin
	case r.literal:
		return Clear
	case r.builds && r.details <= maxThinWork, r.Repairs && r.details <= maxThinFix:
		return Thin
	}
	return Clear
}

func (r *reading) isLong() bool { return r.details > maxDetails || r.clauses > maxClauses }

// clarifies reports a request to clarify, unless it is a step in the middle of a pasted plan.
func (r *reading) clarifies() bool {
	isAtAnEnd := r.clarifiesAt == 1 || r.clarifiesAt == r.clauses
	return r.clarifiesAt > 0 && !r.documents && (isAtAnEnd || !r.isLong())
}

// isNarrowed reports enough specifics beside a generic wish. Fewer will do if the
// wish is about "it", which then stands for them.
func (r *reading) isNarrowed() bool {
	return r.names || r.change || r.aside > maxAside || !r.generic && r.aside > maxAsideOfIt
}

// isSpelledOut reports a named change that also says where, or to what.
func (r *reading) isSpelledOut() bool { return r.change && (r.placed || r.literal) }

// answersAgent reports a yes to the agent, or an answer to what its reply ends by
// offering or asking. A message that brings a new subject or quality is none.
func (r *reading) answersAgent(reply string) bool {
	const endBytes = 400
	if r.assents && (r.Area == "" || r.Area == Whole || reply != "") {
		return true
	}
	end := strings.ToLower(reply[max(len(reply)-endBytes, 0):])
	invites := strings.ContainsAny(end, "?？")
	for c := range allWords().scan(end) {
		text := c.phrasing()
		invites = (invites || text.holds(offers)) && !text.holds(courtesy)
	}
	hasSubject := r.Specific || r.generic || r.Repairs || r.qualifies
	isNew := slices.ContainsFunc(r.words, func(word string) bool { return !strings.Contains(end, word) })
	onlyAgrees := r.acknowledges && !r.Specific
	return invites && (onlyAgrees || !hasSubject || !isNew)
}
