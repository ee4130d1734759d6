package sheet

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

var (
	bracketed = regexp.MustCompile(`[(\[（【]([^()\[\]（）【】]*)[)\]）】]`)
	// A mark of direction stands first or last, as in "Input: A", "exp_A" and "A out".
	firstWord = regexp.MustCompile(`^([^\s:._-]+)[\s:._-]+(.+)$`)
	lastWord  = regexp.MustCompile(`^(.+?)[\s:_-]+([^\s:_-]+)$`)
	// timeUnit ends a header such as "Wait ms", "time_s", "Time/s" or "TimeoutMs".
	timeUnit = regexp.MustCompile(`^(.+?)(?:(?:\s+in)?[\s_/]+((?i:m?s|m?secs?|(?:milli)?seconds|min|초))|(Ms|Sec))$`)
	// legend is a remark that lists values, as "0/1", "0=off" and "ON/OFF" do, and so is no unit.
	legend     = regexp.MustCompile(`(?i)=|\d\s*(/|~|-|\.\.)\s*\d|on/off`)
	identifier = regexp.MustCompile(`^[A-Za-z][\w.:]*$`)
	// valueText is a number with its unit, a comparison with one, or a label.
	valueText  = regexp.MustCompile(`^(?:[<>≤≥!=~]*\s*[-+]?\d[\d.,]*\s*\S*|[\pL\w.-]+(?:\(\w+\))?)$`)
	bareNumber = regexp.MustCompile(`^[-+]?(?:\d[\d.,]*|\.\d+)(?:[eE][-+]?\d+)?$`)
	// groupedNumber is one such as 1.500 or 1,500, which each country reads its own way.
	groupedNumber = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}( ?[\pL%/]+)?$`)
	// upperBound is a time-out that says again that it is one, as "≤ 2 s" and "2초 이내" do.
	upperBound   = regexp.MustCompile(`^(?i:<=?|≤|≦|within|max\.?|최대)?\s*(\d.*?)\s*(?:이내|이하|以内|内)?$`)
	decimalComma = regexp.MustCompile(`^([-+]?\d+),(\d{1,2}|\d{4,})(\s*[^\d\s,]*)$`)
)

// directionOf reads a word such as "Input" or "기대".
func directionOf(word string) Direction {
	switch {
	case means(word, wordInput):
		return Input
	case means(word, wordOutput):
		return Expected
	}
	return Unmarked
}

// A quantity is a header taken for the name of a signal or of a time.
type quantity struct {
	name, unit string
	direction  Direction
}

// parseQuantity reads forms such as "Speed (km/h)", "Input: Speed" and "Lamp [expected]".
func parseQuantity(header string, isSignal func(string) bool) (q quantity) {
	if header = unwrap(header); isSignal(header) {
		return quantity{name: header}
	}
	q.name = strings.TrimSpace(bracketed.ReplaceAllStringFunc(header, func(part string) string {
		inner := strings.TrimSpace(bracketed.FindStringSubmatch(part)[1])
		if d := directionOf(inner); d != Unmarked {
			q.direction = d
		} else if !legend.MatchString(inner) {
			q.unit = inner
		}
		return ""
	}))
	if isSignal(q.name) {
		return q
	}
	if d := directionOf(q.name); d != Unmarked && isSignal(q.unit) { // "Input (Speed)"
		return quantity{name: q.unit, direction: d}
	}
	if m := firstWord.FindStringSubmatch(q.name); m != nil && directionOf(m[1]) != Unmarked {
		q.name, q.direction = m[2], directionOf(m[1])
	} else if m := lastWord.FindStringSubmatch(q.name); m != nil && directionOf(m[2]) != Unmarked {
		q.name, q.direction = m[1], directionOf(m[2])
	}
	return q
}

// timeUnitWord returns the symbol for a word such as "sec" or "毫秒", or "".
func timeUnitWord(unit string) string {
	switch {
	case means(unit, wordSeconds):
		return "s"
	case means(unit, wordMilliseconds):
		return "ms"
	case means(unit, wordMinutes):
		return "min"
	}
	return ""
}

// withUnit gives a bare number its unit. A comma that can only be decimal becomes a point.
func withUnit(text, unit string) string {
	if text = width.Fold.String(text); strings.Contains(text, ",") {
		text = decimalComma.ReplaceAllString(text, "$1.$2$3")
	}
	if unit != "" && !isNothing(unit) && bareNumber.MatchString(text) {
		return text + " " + unit
	}
	return text
}

// isNoValue is isNothing for a signal's value, of which "None" may be one.
func isNoValue(text string) bool {
	return isNothing(text) && !strings.EqualFold(text, "none") && text != "없음" || text == "*" || means(text, wordAnyValue)
}

// A valueColumn holds values of the signal in its header, or of those in another column.
type valueColumn struct {
	column
	signals int // that other column, or none
}

// chooseValues finds the columns of one signal each, and the pairs such as "Signal | Value".
func (l *layout) chooseValues(all candidates) {
	for i, c := range all {
		switch {
		case c.role == roleSignal:
			l.values = append(l.values, valueColumn{c.column, none})
		case c.listsSignals() && i+1 < len(all) && all[i+1].holdsValuesOfOthers():
			v := valueColumn{all[i+1].column, c.index}
			if v.direction == Unmarked {
				v.direction = c.direction
			}
			l.values = append(l.values, v)
		}
	}
}

// listsSignals reports a column with a signal's name in each cell, under "Signal" or a header such as "Input".
func (c candidate) listsSignals() bool {
	mayList := c.role == "" || c.role == roleSteps || c.role == roleExpected || c.role == roleData
	return isFilled(c) && (c.role == roleSignalName || mayList && c.signals == c.filled)
}

func (c candidate) holdsValuesOfOthers() bool {
	return c.role == roleValue || (c.direction != Unmarked || c.role == roleData) && c.name == "" && c.mostly(c.values)
}

// chooseSignalTable reports whether a table without steps has a column for each signal. All its
// columns of values then count, so that a misspelt signal is refused, and not left out.
func (l *layout) chooseSignalTable(all candidates) bool {
	others := all.where(func(c candidate) bool {
		isKnown := c.role != "" && c.rank > guessed
		isSignal := c.namesSignal && c.role != roleID && c.role != roleAt
		return !l.reads(c.index) && isFilled(c) && (isSignal || !isKnown && c.mostly(c.values))
	})
	isTimeline := len(all.of(roleAt)) > 0 && len(all.of(roleID)) > 0 && len(others) > 1
	onlyResults := len(others) == 0 && len(all.of(roleDescription).where(isFilled)) > 0
	for _, v := range l.values {
		onlyResults = onlyResults && v.direction == Expected
	}
	if len(l.values) == 0 && !isTimeline || onlyResults {
		return false
	}
	for _, c := range others {
		l.values = append(l.values, valueColumn{c.column, none})
	}
	return true
}

// usesDecimalCommas reports a table with semicolons, or with a time or a value such as 0,5.
func (t *table) usesDecimalCommas(l *layout) bool {
	columns := []int{l.at.index, l.wait.index, l.timeout.index}
	for _, v := range l.values {
		columns = append(columns, v.index)
	}
	return t.semicolons || slices.ContainsFunc(t.body, func(row int) bool {
		return slices.ContainsFunc(columns, func(col int) bool {
			text := t.text(point{row, col})
			return strings.Contains(text, ",") && decimalComma.MatchString(text)
		})
	})
}
