package sheet

import (
	"slices"
	"strings"
)

// This file reads a sheet that has a form for each case: labels beside their texts, and often a table of steps.
//
//	Test case ID  | TC_1
//	Precondition  | Ign = ON
//	Step | Action | Expected

// otherText heads what has no label. No name fits it, so it is treated as any unknown column is.
const otherText = "(no label)"

// cutForms returns a grid for each form of g, or g itself if it is not made of forms.
func cutForms(g *grid, names *namer) []*grid {
	var starts []int
	for row := range g.rows {
		if len(starts) == 0 && row > maxTitleRows {
			break
		}
		if startsForm(g.rows[row], names) {
			starts = append(starts, row)
		}
	}
	if g.hidden || len(starts) == 0 {
		return []*grid{g}
	}
	var forms []*grid
	for row := range starts[0] {
		if texts := g.filled(row); len(texts) > 0 && mayPrepare(texts) {
			forms = append(forms, newAside(g.name, strings.Join(texts, " "), row))
		}
	}
	first := len(forms)
	for i, end := range append(starts[1:len(starts):len(starts)], len(g.rows)) {
		form := readForm(g, starts[i], end, len(starts) > 1, names)
		if form == nil {
			return []*grid{g}
		}
		forms = append(forms, form)
	}
	forms[first].annotations = g.annotations
	return forms
}

// startsForm reports whether a row starts with a label such as "TC ID", and an ID.
func startsForm(cells []string, names *namer) bool {
	i := slices.IndexFunc(cells, hasText)
	if i < 0 || hasDigit(cells[i]) || names.meaning(cells[i]).role != roleID {
		return false
	}
	j := slices.IndexFunc(cells[i+1:], hasText)
	return j >= 0 && looksLikeID(cells[i+1+j]) && !numberedStep.MatchString(cells[i+1+j])
}

// readForm returns nil for rows that have no steps, or a table of whole cases.
func readForm(g *grid, start, end int, isOneOfMany bool, names *namer) *grid {
	s := newSection(names, start)
	s.name = g.name
	for row := start; row < end; row++ {
		if !headsSteps(g.filled(row), names) {
			s.addLabelled(g, row)
			continue
		}
		top := row
		for row+1 < end && !startsWithLabel(g.filled(row+1), names) {
			row++
		}
		numbersSteps := slices.ContainsFunc(g.rows[top], func(header string) bool { return means(header, wordStep) })
		if !isOneOfMany && !numbersSteps || !s.addTable(g.part(top, row+1), true) {
			return nil
		}
		s.field = field{label: otherText}
	}
	if !s.isCase {
		return nil
	}
	s.oneCase, s.delimited = true, true
	return s.grid
}

// headsSteps reports a row that is mostly names, one of which is that of steps or of results.
func headsSteps(texts []string, names *namer) bool {
	var known, content int
	for _, text := range texts {
		r := names.meaning(text).role
		if r != "" {
			known++
		}
		if r == roleSteps || r == roleExpected {
			content++
		}
	}
	return content > 0 && known > 1 && 3*known >= 2*len(texts)
}

func startsWithLabel(texts []string, names *namer) bool {
	return len(texts) > 0 && (strings.HasSuffix(texts[0], ":") || len(texts) <= 2 && names.meaning(texts[0]).role.isContent())
}

// addLabelled takes a row of labels and their texts. A text without a label goes on with the one above.
func (s *section) addLabelled(g *grid, row int) {
	left, awaitsText := len(g.filled(row)), false
	for col, text := range g.rows[row] {
		if text == "" {
			continue
		}
		left--
		p, r := point{row, col}, s.names.meaning(text).role
		switch {
		case left > 0 && !awaitsText && ordinalText.MatchString(text): // the number of an item
		case strings.HasSuffix(text, ":"), !awaitsText && (r != "" || left > 0 && !assignmentText.MatchString(text)):
			s.start(field{label: strings.TrimSuffix(text, ":"), role: r})
			awaitsText = true
		default:
			if !awaitsText && !s.field.role.isContent() {
				s.field = field{label: otherText}
			}
			s.add(s.field.label, richText{text, g.marks[p]}, p)
			awaitsText = false
		}
	}
}

// part returns some rows as a grid of their own.
func (g *grid) part(start, end int) *grid {
	part := &grid{rows: g.rows[start:end], marks: map[point]mark{}, locate: func(p point) point { return point{start + p.row, p.col} }}
	for row, cells := range part.rows {
		for col := range cells {
			if m, ok := g.marks[point{start + row, col}]; ok {
				part.marks[point{row, col}] = m
			}
		}
	}
	return part
}
