package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A line is what a row says of the case that it belongs to. Its texts are its own, and not those merged from above.
type line struct {
	row                     int
	id, title, steps, given string
	number                  int     // of its step, or none
	at                      float64 // its time, or none
	hasContent              bool
}

func (t *table) line(l *layout, row int) line {
	own := func(col int) string {
		p := point{row, col}
		if text := t.text(p); !isNothing(text) && t.extent(p).first == p && text != "〃" {
			return text
		}
		return ""
	}
	n := line{row: row, id: unwrap(own(l.id)), title: own(l.title), steps: own(l.steps), number: none, at: none}
	if at, ok := leadingNumber(own(l.at.index)); ok {
		n.at = at
	}
	if number, ok := ordinal(own(l.number)); ok {
		n.number = number
	}
	for _, c := range l.around {
		text := own(c.index)
		if c.role == rolePrecondition && n.given == "" {
			n.given = text
		}
		n.hasContent = n.hasContent || text != ""
	}
	for _, col := range [...]int{l.steps, l.expected, l.prose} {
		a := t.extent(point{row, col})
		n.hasContent = n.hasContent || a.first.col == col && !isNothing(t.text(a.first))
	}
	for _, col := range [...]int{l.at.index, l.wait.index, l.timeout.index} {
		n.hasContent = n.hasContent || own(col) != ""
	}
	for _, columns := range [...][]column{l.data, l.further, l.unplaced} {
		n.hasContent = n.hasContent || slices.ContainsFunc(columns, func(c column) bool { return own(c.index) != "" })
	}
	for _, v := range l.values {
		n.hasContent = n.hasContent || !isNoValue(t.text(point{row, v.index})) || own(v.signals) != ""
	}
	// A heading is merged across the table, and may start in any column.
	if t.isBanner(l, row) {
		n.id, n.hasContent = "", false
	}
	if !hasDigit(n.id) && t.isFooter(n) {
		n.id, n.hasContent = "", false
	}
	return n
}

// isBanner reports a row whose only text is merged across the steps and the results, or across the signals.
func (t *table) isBanner(l *layout, row int) bool {
	from, to := l.steps, l.expected
	if from == none && len(l.values) > 0 {
		from, to = l.values[0].index, l.values[len(l.values)-1].index
	}
	return to != none && from != to && t.extent(point{row, from}) == t.extent(point{row, to}) && len(t.filled(row)) == 1
}

var (
	countText = regexp.MustCompile(`^(=.*|\d+ ?[건개]?)$`)
	totalText = regexp.MustCompile(`(?i)^(total|합계|총계|소계|총|전체)(\PL|$)`)
)

func isCount(text string) bool { return countText.MatchString(text) }

// isFooter reports a row that is about the cases: a total, the names of those who signed, or a footnote.
func (t *table) isFooter(n line) bool {
	switch {
	case n.id != "" && means(n.id, wordTotal):
		return true
	case n.steps == "" && n.id == "" || strings.IndexByte(n.steps, '=') > 0:
		return false
	}
	if isCount(n.steps) {
		label := t.filled(n.row)[0]
		return totalText.MatchString(label) || means(label, wordTotal)
	}
	isRemark := meaningOf(n.id).role == roleOther || strings.HasPrefix(n.steps, "※") && len(t.filled(n.row)) == 1
	return isRemark && len(t.filled(n.row-1)) == 0
}

// stepUnit leaves room between the ordinals of steps 1 and 2 for those of 1-1, 1-2 and so on.
const stepUnit = 1000

// ordinal puts the numbers of steps, such as "2", "Step 2" and "2-1", in order.
func ordinal(text string) (int, bool) {
	m := ordinalText.FindStringSubmatch(text)
	if m == nil {
		return 0, false
	}
	major, _ := strconv.Atoi(m[1])
	minor, _ := strconv.Atoi(m[2]) // 0 if there is none
	return major*stepUnit + minor, true
}

// listNumber returns the number that a text starts with, as in "1. ", or none.
func listNumber(text string) int {
	rest := strings.TrimLeft(text, "0123456789")
	n, err := strconv.Atoi(text[:len(text)-len(rest)])
	hasMark := len(rest) > 1 && (rest[0] == '.' || rest[0] == ')')
	if err != nil || !hasMark || hasDigit(rest[1:2]) {
		return none
	}
	return n
}

var idText = regexp.MustCompile(`^([A-Za-z][\w.-]*|\pL[\pL\w.-]*[_-])\d\w*$`)

func looksLikeID(text string) bool { return idText.MatchString(text) }

// series returns what an ID has before its first digit or separator.
func series(id string) string {
	if i := strings.IndexAny(id, "0123456789_-"); i >= 0 {
		return id[:i]
	}
	return id
}

// habits count how a table lays out its cases. They decide whether a row with no new ID starts one.
type habits struct {
	cases       int // rows with a new ID
	blanks      int // rows without one
	repeats     int // rows with that of the row above
	retitled    int // of those two kinds, rows with a title of their own
	lists       int // rows with several steps
	hasID       bool
	oneCase     bool
	hasSignals  bool // columns of signals stand in place of steps
	titlesSteps bool // the title column describes each step
}

func countHabits(t *table, l *layout, lines []line) habits {
	h := habits{hasID: l.id != none, oneCase: t.oneCase, hasSignals: l.steps == none && len(l.values) > 0}
	var head line
	for _, n := range lines {
		if strings.Contains(n.steps, "\n") {
			h.lists++
		}
		switch {
		case n.id != "" && n.id != head.id:
			h.cases++
			head = n
			continue
		case !n.hasContent:
			continue
		case n.id == "":
			h.blanks++
		default:
			h.repeats++
		}
		if n.title != "" && n.title != head.title {
			h.retitled++
		}
	}
	h.titlesSteps = h.hasID && h.retitled >= max(h.cases, 2)
	return h
}

// continues reports whether n belongs to the case that began with head and has come to last.
func (h habits) continues(head, last, n line) bool {
	switch {
	case h.oneCase:
		return true
	case n.id != "" && n.id != head.id:
		return false
	case !last.hasContent: // the ID stands on a row of its own
		return true
	case !h.hasID && n.at != none && n.at < last.at: // the clock starts again
		return false
	case n.number != none && last.number != none:
		isSameStep := n.steps == "" || n.steps == last.steps && n.title == last.title
		return n.number > last.number || n.number == last.number && isSameStep
	case n.title != "" && n.title != head.title && !h.titlesSteps:
		return false
	case h.hasSignals && !h.hasID: // a truth table has a case a row
		return head.title != "" || head.at != none
	case n.steps == "", n.at != none && last.at != none && n.at > last.at:
		return true
	case listNumber(n.steps) > 1:
		return true
	case n.id == "" && !h.hasID:
		return head.title != "" || n.number != none
	}
	startsAgain := listNumber(n.steps) == 1 && listNumber(head.steps) == 1
	if n.id == "" {
		return !startsAgain || h.blanks >= h.cases || h.lists == 0
	}
	isHabit := h.repeats >= max(h.cases, 2)
	hasOwnStart := n.given != "" && n.given != head.given
	mayHaveStepRows := h.blanks == 0 && 2*h.lists < h.cases
	return isHabit || mayHaveStepRows && !startsAgain && !hasOwnStart
}
