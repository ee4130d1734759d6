package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A section is a heading and what stands under it, while it is made into the grid of one
// case. A label heads a column, so the case is read by the same rules as a row of a sheet.
type section struct {
	*grid
	names  *namer
	places map[point]point
	row    int // that text is added to
	field  field
	// isCase is set once there are steps or results; hasID, once a label gives an ID.
	isCase, hasID bool
}

// A field is the label in force.
type field struct {
	label  string
	role   role
	inList bool
	indent int
}

// The headers of what has no label.
const (
	idHeader    = "TC ID"
	titleHeader = "Title"
	stepsHeader = "Steps"
	proseHeader = "Description"
)

var settingText = regexp.MustCompile(`(?im)^(set .*=|[\w.:]+ ?:?= ?\S)`)

// newSection starts one at a line of its file.
func newSection(names *namer, line int) *section {
	s := &section{grid: &grid{rows: make([][]string, 2), marks: map[point]mark{}}, names: names, places: map[point]point{}, row: 1}
	s.locate = func(p point) point { return cmp.Or(s.places[p], point{line, 0}) }
	return s
}

// readSection returns the case under the heading that starts blocks, and how many blocks it takes; or nil and 1.
func readSection(blocks []block, names *namer) (*grid, int) {
	head := blocks[0]
	size := 1
	for size < len(blocks) && (blocks[size].level == 0 || isSubheading(blocks[size], head, names)) {
		size++
	}
	heading := plain(head.text)
	id, title := splitTitle(heading.text)
	if names.meaning(heading.text).role.isContent() && id == "" {
		return nil, 1
	}
	s := newSection(names, head.line)
	s.field = field{label: proseHeader, role: roleDescription}
	for _, b := range blocks[1:size] {
		if b.table == nil {
			s.addLine(b)
		} else if !s.addTable(b.table, id != "") {
			return nil, 1
		}
	}
	isCheck := func(b block) bool { return listNumber(b.text) != none && names.checksSignal(plain(b.text).text) }
	isProse := len(s.rows[0]) > 0 && (startsWithCaseID(heading.text) || slices.ContainsFunc(blocks[1:size], isCheck))
	if !s.isCase && !isProse {
		return nil, 1
	}
	if col := slices.Index(s.rows[0], proseHeader); s.isCase && col >= 0 && settingText.MatchString(s.text(point{1, col})) {
		s.rows[0][col] = otherText // it is no mere description
	}
	s.row = 1
	if !s.hasID {
		s.add(idHeader, richText{cmp.Or(id, title), mark{struck: heading.struck}}, point{head.line, 0})
	}
	s.add(titleHeader, richText{text: title}, point{head.line, 0})
	s.oneCase, s.delimited = true, true
	return s.grid, size
}

// isSubheading reports whether a heading is a label within the case, and no start of another.
func isSubheading(b, head block, names *namer) bool {
	if b.level <= head.level {
		return false
	}
	text := plain(b.text).text
	other, _ := splitTitle(text)
	return names.meaning(text).role != "" || numberedStep.MatchString(text) || other == "" && startsWithCaseID(plain(head.text).text)
}

func (s *section) addLine(b block) {
	at := point{b.line, 0}
	switch {
	case b.isCode:
		s.add(s.field.label, richText{text: tidy(b.text)}, at)
		return
	case b.level > 0:
		label := plain(b.text).text
		if m := numberedStep.FindStringSubmatch(label); m != nil {
			s.start(field{label: stepsHeader, role: roleSteps})
			s.add(s.field.label, richText{m[1], plain(b.text).mark}, at)
			return
		}
		s.start(field{label: label, role: s.names.meaning(label).role})
		return
	}
	text, number := strings.TrimLeft(b.text, "> "), ""
	marker := listMarker.FindStringSubmatch(text)
	if marker != nil {
		text, number = text[len(marker[0]):], marker[1]
	}
	f, rest, ok := s.cutLabel(text)
	f.inList, f.indent = marker != nil, b.indent
	// Within steps or results, "- Wait: 2 s" and "- **Lamp**: on" are items, and no labels.
	isItem := s.field.role.isContent() && f.inList && (!s.field.inList || f.indent > s.field.indent)
	switch {
	case ok && !isItem:
		s.start(f)
		s.add(f.label, plain(rest), at)
	case ok && f.role == roleExpected && s.field.role == roleSteps: // a result under its step
		s.add(s.labelOf(f), plain(rest), at)
	default:
		item := plain(text)
		if number != "" && item.text != "" {
			item.text = number + " " + item.text
		}
		s.add(s.field.label, item, at)
	}
}

func (s *section) start(f field) {
	f.label = s.labelOf(f)
	s.field = f
}

// labelOf gives all steps one column, and all results one, however they are labelled.
func (s *section) labelOf(f field) string {
	m := s.names.meaning(f.label)
	if m.role == roleSteps || m.role == roleExpected {
		for _, header := range s.rows[0] {
			if s.names.meaning(header) == m {
				return header
			}
		}
	}
	return f.label
}

// addTable takes a table of labels and texts, or of steps. It reports false for one of whole cases.
func (s *section) addTable(t *grid, underID bool) bool {
	if s.isForm(t) {
		for row, cells := range t.rows {
			isHeader := row == 0 && !s.names.meaning(t.text(point{})).role.isContent() && !hasDigit(t.text(point{0, 1}))
			for col := 1; col < len(cells) && !isHeader; col++ {
				s.add(cells[0], richText{cells[col], t.marks[point{row, col}]}, t.place(point{row, col}))
			}
		}
		return true
	}
	listsCases := slices.ContainsFunc(t.rows[0], func(header string) bool { return s.names.meaning(header).role == roleID })
	numbersSteps := slices.ContainsFunc(t.rows[0], func(header string) bool { return means(header, wordStep) })
	isOfOneCase := underID || s.hasID || numbersSteps || s.field.role.isContent()
	if listsCases || !isOfOneCase {
		return false
	}
	for row := 1; row < len(t.rows); row++ {
		if !t.isBlank(row) {
			s.nextRow()
		}
		for col, text := range t.rows[row] {
			p := point{row, col}
			s.add(s.labelOf(field{label: t.text(point{0, col})}), richText{text, t.marks[p]}, t.place(p))
		}
	}
	s.nextRow()
	s.isCase = s.isCase || underID
	if s.field.role == roleDescription { // what follows the steps describes nothing
		s.field = field{label: otherText}
	}
	return true
}

// isForm reports whether a table has two columns, and labels in the first.
func (s *section) isForm(t *grid) bool {
	return len(t.rows[0]) == 2 && slices.ContainsFunc(t.rows[1:], func(cells []string) bool {
		return len(cells) > 0 && s.names.meaning(cells[0]).rank >= strong
	})
}

func (s *section) nextRow() {
	if !s.isBlank(s.row) {
		s.rows, s.row = append(s.rows, nil), s.row+1
	}
}

// add puts a line under a label. Steps that follow results start a new row.
func (s *section) add(label string, line richText, at point) {
	if line.text == "" {
		return
	}
	r := s.names.meaning(label).role
	if r == roleSteps && s.hasResults() {
		s.nextRow()
	}
	s.isCase, s.hasID = s.isCase || r == roleSteps || r == roleExpected, s.hasID || r == roleID
	col := slices.Index(s.rows[0], label)
	if col < 0 {
		col, s.rows[0] = len(s.rows[0]), append(s.rows[0], label)
		s.places[point{0, col}] = at
	}
	p := point{s.row, col}
	if r == roleID {
		p.row = 1
	}
	s.rows[p.row] = append(s.rows[p.row], make([]string, max(col+1-len(s.rows[p.row]), 0))...)
	switch old, was := s.text(p), s.marks[p]; {
	case old == "" || was.struck && !line.struck:
		line.cut = line.cut || was.struck
		s.places[p] = at
	case line.struck && !was.struck:
		line = richText{old, mark{cut: true, doubt: was.doubt}}
	default:
		line = richText{old + "\n" + line.text, mark{was.struck, was.cut || line.cut, cmp.Or(was.doubt, line.doubt)}}
	}
	s.rows[p.row][col], s.marks[p] = line.text, line.mark
}

func (s *section) hasResults() bool {
	for col, header := range s.rows[0] {
		if s.text(point{s.row, col}) != "" && s.names.meaning(header).role == roleExpected {
			return true
		}
	}
	return false
}
