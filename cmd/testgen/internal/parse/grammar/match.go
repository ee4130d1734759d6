package grammar

import (
	"iter"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/parse/refusal"
)

// A Match is some words as one kind, and how the rules derived that.
type Match struct {
	Kind       string
	Start, End int    // its words
	Text       string // the notation that it builds
	Own        int    // how many of its words stand in a project's patterns

	pattern *pattern // nil for a terminal
	parts   []part
}

// A part is the match that fills a place.
type part struct {
	name string
	*Match
}

// Rule returns nil for a terminal.
func (m *Match) Rule() *Rule {
	if m.pattern == nil {
		return nil
	}
	return m.pattern.rule
}

// All visits m and the matches inside it, in the order of the words, each with its depth.
func (m *Match) All() iter.Seq2[int, *Match] {
	return func(yield func(int, *Match) bool) { m.walk(0, yield) }
}

func (m *Match) walk(depth int, yield func(int, *Match) bool) bool {
	if !yield(depth, m) {
		return false
	}
	for _, part := range m.parts {
		if !part.walk(depth+1, yield) {
			return false
		}
	}
	return true
}

// Origin returns the innermost match that built a span of m's Text.
func (m *Match) Origin(span refusal.Span) *Match {
	origin := m
	if m.pattern != nil {
		m.pattern.build(m.parts, func(part *Match, at int) {
			if at <= span.Start && span.End <= at+len(part.Text) {
				origin = part.Origin(refusal.Span{Start: span.Start - at, End: span.End - at})
			}
		})
	}
	return origin
}

// PassesOn reports a match that builds just what one of its parts does.
func (m *Match) PassesOn() bool {
	return slices.ContainsFunc(m.parts, func(p part) bool { return p.Text == strings.TrimSpace(m.Text) })
}
