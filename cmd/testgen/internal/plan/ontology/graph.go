package ontology

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

//go:embed default.jsonld
var builtIn string

// A graph is the nodes of all the files.
type graph struct {
	byID  map[string]*node
	order []string // of the IDs, as first seen
}

// merge lays each file over the built-in one and those before it.
func merge(files []File) (*graph, error) {
	g := &graph{byID: map[string]*node{}}
	for _, f := range slices.Concat([]File{{Text: builtIn}}, files) {
		nodes, err := parse(f.Text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
		for _, n := range nodes {
			switch old := g.byID[n.ID]; {
			case old == nil && n.Kind == "":
				return nil, fmt.Errorf("%s: there is no %q to switch off: check its spelling", f.Name, n.ID)
			case old == nil:
				g.order = append(g.order, n.ID)
			case n.Kind != "" && n.Kind != old.Kind:
				return nil, fmt.Errorf("%s: %q is a %s already: give the %s another @id", f.Name, n.ID, old.Kind, n.Kind)
			default:
				n.Kind = old.Kind
			}
			n.file, g.byID[n.ID] = f.Name, n
		}
	}
	return g, g.checkReferences()
}

func (g *graph) checkReferences() error {
	for _, id := range g.order {
		n, wanted := g.byID[id], stateKind
		if n.Kind == stateKind {
			wanted = conceptKind
		}
		for _, ref := range []string{n.Concept, n.When, n.Requires} {
			if to := g.byID[ref]; ref != "" && (to == nil || to.Kind != wanted) {
				return fmt.Errorf("%s: %q refers to %q, which is no %s: define it, or check its spelling", n.file, id, ref, wanted)
			}
		}
	}
	return nil
}

// rules returns the rules of which no part is switched off.
func (g *graph) rules() (rules []*node) {
	for _, id := range g.order {
		if n := g.byID[id]; n.Kind == ruleKind && !slices.ContainsFunc(g.parts(n), (*node).isOff) {
			rules = append(rules, n)
		}
	}
	return rules
}

// parts returns a rule, its states and their concepts.
func (g *graph) parts(rule *node) []*node {
	parts := []*node{rule}
	for _, id := range []string{rule.When, rule.Requires} {
		if state := g.byID[id]; state != nil {
			parts = append(parts, state)
			if concept := g.byID[state.Concept]; concept != nil {
				parts = append(parts, concept)
			}
		}
	}
	return parts
}

// fileOf returns a project's file that defines a part of any of the rules, or "".
func (g *graph) fileOf(rules ...*node) (file string) {
	for _, rule := range rules {
		for _, part := range g.parts(rule) {
			file = cmp.Or(file, part.file)
		}
	}
	return file
}

// checkCycles reports a cycle of rules, in which meeting each one triggers the next.
func (g *graph) checkCycles(rules []*node, leads func(from, to *node) bool) error {
	done := map[*node]bool{}
	var visit func(path []*node, rule *node) error
	visit = func(path []*node, rule *node) error {
		if i := slices.Index(path, rule); i >= 0 {
			return g.cycle(path[i:])
		}
		for _, next := range rules {
			if !done[next] && leads(rule, next) {
				if err := visit(append(path, rule), next); err != nil {
					return err
				}
			}
		}
		done[rule] = true
		return nil
	}
	for _, rule := range rules {
		if err := visit(nil, rule); err != nil {
			return err
		}
	}
	return nil
}

func (g *graph) cycle(rules []*node) error {
	var ids strings.Builder
	for _, rule := range rules {
		ids.WriteString(rule.ID + " → ")
	}
	return fmt.Errorf("%s: the rules go in a cycle, %s%s: remove one, or switch it off", cmp.Or(g.fileOf(rules...), "the built-in ontology"), ids.String(), rules[0].ID)
}
