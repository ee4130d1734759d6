package grammar

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Check reports the faults that show only when all rules are there, such as a misspelt
// kind, or a place that its template drops. Texts are parsed as root.
func (g *Grammar) Check(root string) error {
	var faults []error
	isUsed := map[*kind]bool{g.kinds[root]: true}
	for _, p := range g.patterns {
		if err := p.check(); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", p.source, err))
		}
		for _, pl := range p.places {
			if isUsed[pl.kind] = true; !pl.kind.terminal && pl.kind.patterns == nil {
				faults = append(faults, fmt.Errorf("%s: there is no rule for {%s}", p.source, pl.kind.name))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g.kinds)) {
		switch k := g.kinds[name]; {
		case k.patterns == nil:
		case !isUsed[k]:
			faults = append(faults, fmt.Errorf("%s: no pattern has a place for {%s}", k.patterns[0].rule.Source, name))
		case k.startsWith(k, map[*kind]bool{}):
			faults = append(faults, fmt.Errorf("%s: {%s} starts with itself by way of another kind, which the parser cannot follow", k.patterns[0].rule.Source, name))
		}
	}
	return errors.Join(faults...)
}

func (k *kind) startsWith(sought *kind, seen map[*kind]bool) bool {
	seen[k] = true
	return slices.ContainsFunc(k.start.places, func(e edge) bool { return e.kind == sought || !seen[e.kind] && e.kind.startsWith(sought, seen) })
}

func (p *pattern) check() error {
	if p.template == nil {
		return nil
	}
	for _, piece := range p.template {
		if piece.Place != "" && !slices.ContainsFunc(p.places, func(pl *place) bool { return pl.name == piece.Place }) {
			return fmt.Errorf("{%s} is not in the pattern", piece.Place)
		}
	}
	for _, pl := range p.places {
		used := slices.ContainsFunc(p.template, func(piece Piece) bool { return piece.Place == pl.name })
		if !used && pl.kind.builds(map[*kind]bool{}) {
			return fmt.Errorf("{%s} is captured and not used, so its words would be lost", pl.name)
		}
	}
	return nil
}

// builds reports a kind that has a meaning, unlike a mere list of words.
func (k *kind) builds(seen map[*kind]bool) bool {
	if seen[k] {
		return false
	}
	seen[k] = true
	return k.terminal || slices.ContainsFunc(k.patterns, func(p *pattern) bool {
		return p.template != nil || slices.ContainsFunc(p.places, func(pl *place) bool { return pl.kind.builds(seen) })
	})
}
