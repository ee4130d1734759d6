package grammar

import (
	"errors"
	"strings"
)

// A Template is what a pattern builds: notation, with places.
type Template []Piece

// A Piece is a text, or else what the places of one name built, with spaces between.
type Piece struct {
	Text, Place string
	// Without is a suffix to drop from what the place built.
	Without string
}

func parseTemplate(text string) (t Template, err error) {
	for text != "" {
		before, rest, hasPlace := strings.Cut(text, "{")
		if t = append(t, Piece{Text: before}); !hasPlace {
			break
		}
		name, after, closed := strings.Cut(rest, "}")
		if !closed || name == "" {
			return nil, errors.New(`"{" needs a name and "}"`)
		}
		t, text = append(t, Piece{Place: strings.TrimSpace(name)}), after
	}
	if t == nil {
		return nil, errors.New(`nothing follows "=>"`)
	}
	return t, nil
}

// build writes what a pattern makes of its parts, and tells visit where each one stands.
func (p *pattern) build(parts []part, visit func(part *Match, at int)) string {
	if p.template == nil && len(parts) == 1 {
		visit(parts[0].Match, 0)
		return parts[0].Text
	}
	var text strings.Builder
	fill := func(name, without string) {
		start := text.Len()
		for _, part := range parts {
			if part.Text == "" || name != "" && part.name != name {
				continue
			}
			if text.Len() > start {
				text.WriteByte(' ')
			}
			visit(part.Match, text.Len())
			text.WriteString(strings.TrimSuffix(part.Text, without))
		}
	}
	if p.template == nil {
		fill("", "")
	}
	for _, piece := range p.template {
		if text.WriteString(piece.Text); piece.Place != "" {
			fill(piece.Place, piece.Without)
		}
	}
	return text.String()
}
