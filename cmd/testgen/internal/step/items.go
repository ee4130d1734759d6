package step

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Item is one line of a cell, or one numbered entry of it.
type Item struct {
	Number   int    // its own or the last before it; 0 for none
	Numbered bool   // the number is its own
	Written  string // with its number
	Text     string // without
	// Unclear is set where a number may belong to the list or to a value.
	Unclear bool
}

// Items cuts a cell at its line breaks and its numbers, which may run together:
// "1. (A = 0x5)2. (Wait(500))".
func Items(cell string) (items []Item) {
	number, tight := 0, false
	for line := range strings.Lines(cell) {
		for line = strings.TrimSpace(line); line != ""; {
			n, size := marker(line)
			item := Item{Number: number}
			if size > 0 {
				if n >= 0 { // a bullet stands under the number before it
					item.Number, number, tight = n, n, !strings.HasPrefix(line[size:], " ")
				}
				item.Numbered = n >= 0
			} else if tight && strings.HasPrefix(line, strconv.Itoa(number+1)+".") { // "2.500ms": the second step?
				item.Unclear = true
			}
			end, unclear := nextMarker(line[size:], number)
			item.Written, item.Text = strings.TrimSpace(line[:size+end]), strings.TrimSpace(line[size:size+end])
			item.Unclear, line = item.Unclear || unclear, strings.TrimSpace(line[size+end:])
			switch last := len(items) - 1; {
			case isNothing(item.Text) && (size == 0 || item.Text != ""):
			case last >= 0 && (size == 0 && items[last].isUnfinished() || continues(item.Text, size == 0)):
				items[last].Written += "\n" + item.Written
				items[last].Text = strings.TrimSpace(items[last].Text + "\n" + item.Text)
			default:
				items = append(items, item)
			}
		}
	}
	for len(items) > 0 && items[len(items)-1].Text == "" {
		items = items[:len(items)-1]
	}
	return items
}

func isNothing(text string) bool {
	text = strings.ToLower(strings.Trim(text, "-–—. "))
	return text == "" || grammar().nothing[text]
}

// marker reads "1.", "1)", "(1)", "1-2.", "Step 1:", "①" or a bullet, whose number is -1.
func marker(line string) (number, size int) {
	r, n := utf8.DecodeRuneInString(line)
	switch {
	case '①' <= r && r <= '⑳':
		return int(r-'①') + 1, n
	case strings.ContainsRune("•·○●◦▪■□ㆍ", r), (r == '-' || r == '*') && len(line) > 1 && !isDigit(line[1]) && line[1] != '>':
		return -1, n
	}
	for _, lead := range []string{"step ", "step", "(", "[", ""} {
		if len(line) <= len(lead) || !strings.EqualFold(line[:len(lead)], lead) {
			continue
		}
		digits := span(line[len(lead):], isDigit)
		size = len(lead) + digits
		number, _ = strconv.Atoi(line[len(lead):size])
		if rest := line[size:]; len(rest) > 2 && rest[0] == '-' && isDigit(rest[1]) {
			size += 1 + span(rest[1:], isDigit)
		}
		const maxDigits = 3
		if digits == 0 || digits > maxDigits || size == len(line) {
			continue
		}
		closers := map[string]string{"(": ")", "[": "]", "": ".)"}[lead]
		if closers == "" {
			closers = ".:) "
		}
		if strings.IndexByte(closers, line[size]) >= 0 && (line[size] != '.' || size+1 == len(line) || !isDigit(line[size+1])) {
			return number, size + 1
		}
	}
	return 0, 0
}

// nextMarker returns where the next entry starts in the same line, or its length.
func nextMarker(line string, number int) (at int, unclear bool) {
	depth, previous := 0, ' '
	for i, r := range line {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case '①' <= r && r <= '⑳':
			return i, unclear
		case depth == 0 && number > 0 && unicode.IsDigit(r) && i > 0:
			n, size := marker(line[i:])
			before := strings.TrimRight(line[:i], " ")
			last, _ := utf8.DecodeLastRuneInString(before)
			hasText := strings.TrimSpace(line[i+size:]) != ""
			switch {
			case size == 0 || !hasText || before == "":
			case last == ')' || last == ']' || last == '.' && (previous == ' ' || !isDigit(before[max(len(before)-2, 0)])):
				return i, unclear
			case n != number+1 || strings.ContainsRune("=<>~-+:.", last):
			case unicode.IsDigit(previous) || previous == 'x': // "A = 12. B = 3"
				unclear = true
			case previous == ' ' && !endsInPreposition(before) || unicode.Is(unicode.Hangul, previous):
				return i, unclear
			}
		}
		previous = r
	}
	return len(line), unclear
}

func endsInPreposition(text string) bool {
	return grammar().free[strings.ToLower(text[strings.LastIndexByte(text, ' ')+1:])].role&(to|copula|glue|compare) != 0
}

// isUnfinished reports a line that the next must complete.
func (i Item) isUnfinished() bool {
	last := strings.ToLower(i.Text[strings.LastIndexAny(i.Text, " \n")+1:])
	return i.Text == "" || strings.Count(i.Text, "(") > strings.Count(i.Text, ")") || grammar().free[last].role&(also|or|arrow) != 0
}

// continues reports a line that belongs to the one before: "otherwise …", "or …".
func continues(text string, unnumbered bool) bool {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(text[:min(len(text), 64)], ",", " ")))
	for n := 1; n <= min(len(words), 3); n++ {
		m := grammar().free[strings.Join(words[:n], " ")]
		if m.role&orElse != 0 || unnumbered && (m.role&(or|arrow) != 0 || m.marked(consequence)) {
			return true
		}
	}
	return false
}
