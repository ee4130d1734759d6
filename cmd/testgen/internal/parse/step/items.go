package step

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The words that show where an item goes on.
var (
	beforeValue = strings.Fields("to into of in at is are equals reads shows than below under above over least most level mode gear position value state 값 단 레벨")
	joinsNext   = strings.Fields("and but , & && / 및 그리고")
	joinsEither = strings.Fields("or || | 또는 혹은 -> → --> ⇒ ⟶ ➔ ➜ >> ▶ ==>")
	otherwise   = regexp.MustCompile(`^(?i:(else|otherwise|if not)\b` +
		`|그렇지 ?않|아니(면|라면)|아[닌닐] ?경우|안 ?그러면|그(게|것이) ?아니면` +
		`|(그 ?이?외|이외|그 ?밖)(에는|의? ?경우|일 ?때|,| )|반대의 ?경우|나머지(는| ?경우))`)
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
			end, unclear := nextMarker(line[size:], number, size > 0 && line[0] == '(')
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
	return slices.Contains([]string{"", "n/a", "none", "없음", "해당없음", "해당사항없음"}, strings.ReplaceAll(text, " ", ""))
}

// numberForms give what may stand before an entry's number, and the characters of which one follows it.
var numberForms = []struct{ lead, closers string }{{"step ", ".:) "}, {"step", ".:) "}, {"(", ")"}, {"[", "]"}, {"", ".)"}}

// marker reads "1.", "1)", "1、", "(1)", "1-2.", "Step 1:", "①", or a bullet or a letter, whose number is -1.
func marker(line string) (number, size int) {
	r, n := utf8.DecodeRuneInString(line)
	switch {
	case '①' <= r && r <= '⑳':
		return int(r-'①') + 1, n
	case 'a' <= r && r <= 'h' && (strings.HasPrefix(line[1:], ") ") || strings.HasPrefix(line[1:], ". ")):
		return -1, len("a)")
	case strings.ContainsRune("가나다라마바사", r) && (strings.HasPrefix(line[n:], ". ") || strings.HasPrefix(line[n:], ") ")):
		return -1, n + len(".")
	case strings.ContainsRune("•·○●◦▪■□ㆍ", r), (r == '-' || r == '*') && len(line) > 1 && !isDigit(line[1]) && line[1] != '>':
		return -1, n
	}
	for _, form := range numberForms {
		lead := form.lead
		if len(line) <= len(lead) || !strings.EqualFold(line[:len(lead)], lead) {
			continue
		}
		digits := digitsLength(line[len(lead):])
		size = len(lead) + digits
		number, _ = strconv.Atoi(line[len(lead):size])
		if rest := line[size:]; len(rest) > 2 && rest[0] == '-' && isDigit(rest[1]) {
			size += 1 + digitsLength(rest[1:])
		}
		const maxDigits = 3
		if digits == 0 || digits > maxDigits || size == len(line) {
			continue
		}
		if lead == "" && strings.HasPrefix(line[size:], "、") && !isDigit((line[size+len("、"):] + " ")[0]) {
			return number, size + len("、")
		}
		if strings.IndexByte(form.closers, line[size]) >= 0 && (line[size] != '.' || size+1 == len(line) || !isDigit(line[size+1])) {
			return number, size + 1
		}
	}
	return 0, 0
}

// nextMarker returns where the entry after number starts in the same line, or the
// line's length. isBracketed says that the list is numbered (1), (2).
func nextMarker(line string, number int, isBracketed bool) (at int, unclear bool) {
	depth, previous := 0, ' '
	for i, r := range line {
		switch {
		case '①' <= r && r <= '⑳', isBracketed && depth == 0 && strings.HasPrefix(line[i:], " ("+strconv.Itoa(number+1)+") "):
			return i, unclear
		case r == '(':
			depth++
		case r == ')':
			depth--
		case depth == 0 && number > 0 && unicode.IsDigit(r):
			starts, may := startsEntry(line, i, previous, number+1)
			if starts {
				return i, unclear
			}
			unclear = unclear || may
		}
		previous = r
	}
	return len(line), unclear
}

// startsEntry reports whether the digit at i surely starts an entry, and else whether it may.
func startsEntry(line string, i int, previous rune, expected int) (starts, may bool) {
	number, size := marker(line[i:])
	before := strings.TrimRight(line[:i], " ")
	if size == 0 || before == "" || strings.TrimSpace(line[i+size:]) == "" {
		return false, false
	}
	last, _ := utf8.DecodeLastRuneInString(before)
	endsSentence := last == '.' && (previous == ' ' || !isDigit(before[max(len(before)-2, 0)]))
	switch {
	case last == ')' || last == ']' || endsSentence: // "(A = 1)2. (B = 3)"
		return true, false
	case number != expected || strings.ContainsRune("=<>~-+:.", last): // "A = 2. Then …"
		return false, false
	case unicode.IsDigit(previous) || previous == 'x': // "A = 12. B = 3"
		return false, true
	}
	return previous == ' ' && !endsInPreposition(before) || unicode.Is(unicode.Hangul, previous), false
}

func endsInPreposition(text string) bool {
	return slices.Contains(beforeValue, strings.ToLower(text[strings.LastIndexByte(text, ' ')+1:]))
}

// isUnfinished reports a line that the next must complete.
func (i Item) isUnfinished() bool {
	last := strings.ToLower(i.Text[strings.LastIndexAny(i.Text, " \n")+1:])
	return i.Text == "" || strings.Count(i.Text, "(") > strings.Count(i.Text, ")") || slices.Contains(joinsNext, last) || slices.Contains(joinsEither, last)
}

// continues reports a line that belongs to the one before: "otherwise …", "or …".
func continues(text string, unnumbered bool) bool {
	first, _, _ := strings.Cut(text, " ")
	first = strings.ToLower(strings.TrimSuffix(first, ","))
	return otherwise.MatchString(text) || unnumbered && (first == "then" || slices.Contains(joinsEither, first))
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func digitsLength(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }
