package sheet

import (
	"regexp"
	"strings"
)

var (
	tableRule   = regexp.MustCompile(`^(\|\s*:?-+:?\s*|\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)+)\|?$`)
	atxHeading  = regexp.MustCompile(`^(#{1,6})\s+(.*?)(?:\s+#+)?$`)
	underline   = regexp.MustCompile(`^(={3,}|-{3,})$`)
	ruleLine    = regexp.MustCompile(`^([-*_] ?){3,}$`)
	boldLine    = regexp.MustCompile(`^\*\*([^*]+)\*\*$`)
	settingItem = regexp.MustCompile(`^\S+ ?:?= ?\S`)
	htmlComment = regexp.MustCompile(`(?s)<!--.*?-->`)
)

func isMarkdown(path, text string) bool {
	if hasExtension(path, ".md", ".markdown") {
		return true
	}
	for line := range strings.Lines(text[:min(len(text), 1<<16)]) {
		if tableRule.MatchString(strings.TrimSpace(line)) {
			return !hasExtension(path, ".csv", ".tsv")
		}
	}
	return false
}

const deepestHeading = 6

// A block is a heading, a table or one line of other text.
type block struct {
	line   int    // counted from 0
	text   string // with its marks
	level  int    // of a heading, and else 0
	indent int
	isCode bool
	table  *grid
}

// readMarkdown returns a grid for each table, and one for each case under a heading.
//
// Blocks are cut by lines, and not by goldmark, which drops the cells past a table's
// header and the numbers of a list's items.
func readMarkdown(text string, names *namer) (grids []*grid, err error) {
	text = htmlComment.ReplaceAllStringFunc(text, func(comment string) string { return strings.Repeat("\n", strings.Count(comment, "\n")) })
	lines := strings.Split(text, "\n")
	if err := checkLines(lines); err != nil {
		return nil, err
	}
	for i, line := range lines {
		if row := strings.TrimLeft(line, "> "); strings.HasPrefix(row, "|") { // a table in a quotation
			lines[i] = row
		}
	}
	var headings [deepestHeading + 1]string // those in force, by level
	told := false                           // of an aside under this heading
	for blocks := cutBlocks(lines); len(blocks) > 0; {
		b, size := blocks[0], 1
		if b.level > 0 {
			told = false
			clear(headings[b.level:])
			if b.table, size = readSection(blocks, names); b.table == nil {
				headings[b.level] = plain(b.text).text
			}
		}
		if b.table != nil {
			for _, heading := range headings {
				if heading != "" && !retires(b.table.heading) { // one that retires holds for those below it
					b.table.heading = heading
				}
			}
			grids = append(grids, b.table)
		}
		if aside := asideOf(blocks, names); b.table == nil && aside != nil && (!told || aside.annotations[0].lost) {
			told, grids = true, append(grids, aside)
		}
		blocks = blocks[size:]
	}
	return grids, nil
}

// asideOf returns what tells of the first block, which is in no case, or nil if that can say nothing of any.
func asideOf(blocks []block, names *namer) *grid {
	lost := func(text string) *grid {
		return &grid{annotations: []annotation{{point{row: blocks[0].line}, text, true}}}
	}
	switch b := blocks[0]; {
	case !b.isCode && strings.HasPrefix(strings.ToLower(b.text), "<table"):
		return lost("a table in HTML was not read; if it holds cases, write it as a Markdown table")
	case b.isCode && strings.HasPrefix(b.text, "Scenario"):
		return lost("Gherkin within Markdown was not read; move it to a .feature file")
	case isAside(blocks, names):
		return newAside("", plain(b.text).text, b.line)
	}
	return nil
}

// isAside reports whether the first block is a label such as "Precondition:", a text that
// sets or checks a signal, or the heading of a case that has nothing under it.
func isAside(blocks []block, names *namer) bool {
	b := blocks[0]
	text := plain(b.text).text
	if b.level > 0 && startsWithCaseID(text) {
		return len(blocks) == 1 || blocks[1].level > 0 && blocks[1].level <= b.level
	}
	label, _, _ := strings.Cut(text, ":")
	if m := meaningOf(label); m.rank >= strong && m.role.isContent() {
		return true
	}
	if marker := listMarker.FindString(text); marker != "" && settingItem.MatchString(text[len(marker):]) {
		return true
	}
	return names.checksSignal(text) || assignmentText.MatchString(text) && names.mentionsSignal(text)
}

func checkLines(lines []string) error {
	if len(lines) > maxRows {
		return errRows
	}
	for _, line := range lines {
		switch {
		case len(line) > maxCellSize:
			return errCellSize
		case strings.Count(line, "|") > maxColumns:
			return errColumns
		}
	}
	return nil
}

func cutBlocks(lines []string) (blocks []block) {
	trimmed := func(i int) string {
		if i >= len(lines) {
			return ""
		}
		return strings.TrimSpace(lines[i])
	}
	inFence := false
	for i := 0; i < len(lines); i++ {
		text := trimmed(i)
		b := block{line: i, text: text, indent: strings.Index(lines[i], text), isCode: inFence}
		switch m := atxHeading.FindStringSubmatch(text); {
		case strings.HasPrefix(text, "```") && strings.Count(text, "```") == 1, strings.HasPrefix(text, "~~~"):
			inFence = !inFence
			continue
		case text == "", ruleLine.MatchString(text):
			continue
		case inFence:
		case m != nil:
			b.level, b.text = len(m[1]), m[2]
		case boldLine.MatchString(text) && startsWithCaseID(strings.Trim(text, "*")):
			b.level = deepestHeading
		case text[0] == '|' || strings.Contains(text, "|") && tableRule.MatchString(trimmed(i+1)):
			b.table = readTable(lines, i)
			i += len(b.table.rows) - 1
		case underline.MatchString(trimmed(i+1)) && (i == 0 || trimmed(i-1) == "") && !listMarker.MatchString(text):
			i++
			b.level = 1 + strings.Index("=-", trimmed(i)[:1])
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// readTable reads the table that starts at a line. It has a row for each line, so its rule is a blank row.
func readTable(lines []string, start int) *grid {
	g := &grid{delimited: true, marks: map[point]mark{}, locate: func(p point) point { return point{start + p.row, p.col} }}
	end := start + 1
	for i := end; i < len(lines); i++ {
		text := strings.TrimSpace(lines[i])
		if text == "" {
			continue
		}
		// Rows go on after a blank line, unless they have a header of their own.
		startsAnother := i+1 < len(lines) && tableRule.MatchString(strings.TrimSpace(lines[i+1]))
		isRow, followsGap := strings.Contains(text, "|") && text[0] != '#', i > end
		if !isRow || followsGap && (text[0] != '|' || startsAnother) {
			break
		}
		end = i + 1
	}
	g.rows = make([][]string, end-start)
	for row, line := range lines[start:end] {
		if line = strings.TrimSpace(line); line == "" || row == 1 && tableRule.MatchString(line) {
			continue
		}
		for col, cell := range splitRow(line) {
			text := plain(cell)
			if g.rows[row] = append(g.rows[row], text.text); text.mark != (mark{}) {
				g.marks[point{row, col}] = text.mark
			}
		}
	}
	return g
}

// splitRow cuts at each | that is not escaped.
func splitRow(line string) []string {
	const escaped = "\x00" // which no text holds
	line = strings.ReplaceAll(line, `\|`, escaped)
	cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|")
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(cell, escaped, "|")
	}
	return cells
}
