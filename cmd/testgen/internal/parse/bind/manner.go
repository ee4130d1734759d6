package bind

import (
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// A mood says how surely a clause sets or checks. A later one overrules an earlier.
type mood uint8

const (
	terse   mood = iota // A = 1
	stated              // A is 1
	ensured             // A shall be 1
	checked             // Check that A is 1
	forced              // Set A to 1
)

var moods = map[notation.Keyword]mood{notation.Stated: stated, notation.Ensured: ensured, notation.Checked: checked, notation.Forced: forced}

// An aspect says how a value stands in time. From change on, its check takes time.
type aspect uint8

const (
	state   aspect = iota // it is so
	event                 // it has just come about
	change                // it comes about, and may take a while
	lasting               // it stays
)

// A manner is what the qualifiers of a clause come to. Its times are seconds, or 0.
type manner struct {
	mood   mood
	aspect aspect
	denied bool
	never  bool // it is an event that is denied

	// Each has the keyword of its name.
	narrowed, still, passive, reacted, first, ordered, ongoing, single bool

	within, during, until, apart, after float64
	slack                               float64 // of after
	remarks                             []notation.Qualifier
	of                                  []notation.Name
}

func (m *manner) isTimed() bool { return m.within > 0 || m.during > 0 }

// isLasting reports what holds throughout, as what never comes about does.
func (m *manner) isLasting() bool { return m.aspect == lasting || m.never }

// apply adds a qualifier, or says why it cannot stand with those before it.
func (m *manner) apply(q notation.Qualifier) *refusal.Refusal {
	unclear := func(reason string) *refusal.Refusal { return refusal.New(refusal.Unclear, q.Where(), "%s", reason) }
	switch q.Keyword {
	case notation.Within, notation.For, notation.Until, notation.Apart, notation.After:
		return m.applyTime(q)
	case notation.Over:
		if !m.isLasting() {
			return unclear(`it is unclear what the time is for: write "within", "for" or "after"`)
		}
		q.Keyword = notation.For
		return m.applyTime(q)
	case notation.Remark:
		m.remarks = append(m.remarks, q)
	case notation.Of:
		if m.of != nil {
			return unclear("it has two subjects")
		}
		m.of = q.Subjects
	case notation.Narrowed:
		m.narrowed = true
	case notation.Still:
		m.still = true
	case notation.Passive:
		m.passive = true
	case notation.First:
		m.first = true
	case notation.Ordered:
		m.ordered = true
	case notation.Ongoing:
		m.ongoing = true
	case notation.Single:
		m.single = true
	case notation.Reacted:
		m.mood, m.reacted = stated, true
	case notation.Newly:
		m.aspect = max(m.aspect, event)
	case notation.Now:
		m.never = false
		if m.aspect != lasting {
			m.aspect = state
		}
	case notation.Eventually:
		if m.aspect == lasting {
			return unclear(comesAndStays)
		}
		m.aspect = change
	case notation.Always:
		if m.aspect == change && !m.denied {
			return unclear(comesAndStays)
		}
		m.aspect = lasting
	case notation.Denied:
		if m.denied || m.aspect == lasting {
			return unclear(unclearDenial)
		}
		m.denied, m.never = true, m.aspect != state
	default:
		next := moods[q.Keyword]
		if min(m.mood, next) == checked && max(m.mood, next) == forced {
			return unclear("it both sets and checks")
		}
		m.mood = max(m.mood, next)
	}
	return nil
}

const (
	comesAndStays = "it says both that the value comes and that it stays: write a clause for each"
	unclearDenial = `it is unclear what its "not" denies`
)

func (m *manner) applyTime(q notation.Qualifier) (fault *refusal.Refusal) {
	slot := &m.after
	switch q.Keyword {
	case notation.Within:
		slot = &m.within
	case notation.For:
		slot = &m.during
	case notation.Until:
		slot = &m.until
	case notation.Apart:
		slot = &m.apart
	}
	if *slot != 0 {
		return refusal.New(refusal.Unclear, q.Where(), "it gives two times for %q", q.Keyword)
	}
	if *slot, fault = positiveSeconds(q.Time); fault != nil || q.Tolerance == nil {
		return fault
	}
	switch {
	case q.Keyword != notation.After:
		return refusal.New(refusal.Unclear, q.Where(), "a time after %q takes no tolerance", q.Keyword)
	case q.Tolerance.Unit == "%":
		m.slack = unit.Round(*slot * q.Tolerance.Value / 100)
	default:
		m.slack, fault = positiveSeconds(*q.Tolerance)
	}
	return fault
}

// accepts reports whether a qualifier of a whole list is for this one of its clauses too.
func (m *manner) accepts(q notation.Qualifier) bool {
	switch q.Keyword {
	case notation.Within:
		return !m.isTimed() && m.aspect != lasting && m.mood != forced
	case notation.For:
		return !m.isTimed() && m.aspect != change
	case notation.Eventually, notation.Always:
		return m.aspect <= event
	case notation.Checked, notation.Ensured, notation.Stated:
		return m.mood != forced
	}
	return true
}

func secondsOf(n notation.Number) (float64, *refusal.Refusal) {
	seconds, ok := unit.Seconds(n.Value, n.Unit)
	switch {
	case n.Unit == "":
		return 0, refusal.New(refusal.Incomplete, n.Where(), "the time %s has no unit: write %ss or %sms", n, n, n)
	case !ok || seconds < 0 || seconds > maxSeconds:
		return 0, refusal.New(refusal.BadValue, n.Where(), "%s is not a time from 0 to a week", n)
	}
	return seconds, nil
}

func positiveSeconds(n notation.Number) (float64, *refusal.Refusal) {
	seconds, fault := secondsOf(n)
	if fault == nil && seconds == 0 {
		fault = refusal.New(refusal.BadValue, n.Where(), "the time must be above 0")
	}
	return seconds, fault
}
