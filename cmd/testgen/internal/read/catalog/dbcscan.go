package catalog

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"daehwa/cmd/testgen/internal/read/sheet"
)

// A statement is one definition of a DBC file.
type statement struct {
	line          int
	keyword, rest string
	unclosed      bool // it opens a string that has no end
}

var (
	dbcKeyword = regexp.MustCompile(`^(?:VERSION|FILTER|ENVVAR_DATA_|(?:NS|BS|BU|BO|SG|CM|BA|VAL|EV|CAT|SIG|SGTYPE|SIGTYPE)_(?:[A-Z_]*_)?)\b`)
	stringEnd  = regexp.MustCompile(`"\s*;\s*(?://.*)?$`)
)

// statements splits a DBC file by its lines, since real files omit semicolons
// and leave quotes unescaped, and one such fault must not swallow what follows.
func statements(text string) iter.Seq[statement] {
	lines := strings.Split(sheet.Normalize(text), "\n")
	for i, line := range lines {
		lines[i] = strings.Trim(line, " \t\x1a")
	}
	dropComments(lines)
	return func(yield func(statement) bool) {
		for i := 0; i < len(lines); i++ {
			if lines[i] == "" || strings.HasPrefix(lines[i], "//") {
				continue
			}
			s := statement{line: i + 1, keyword: dbcKeyword.FindString(lines[i])}
			more, closed := continuation(s.keyword, lines[i], lines[i+1:])
			s.rest = strings.TrimSpace(strings.Join(lines[i:i+1+more], "\n")[len(s.keyword):])
			s.unclosed = !closed
			if i += more; !yield(s) {
				return
			}
		}
	}
}

// dropComments takes out what stands between /* and */, unless that starts in a string.
func dropComments(lines []string) {
	inString := false
	for i := range lines {
		for {
			before, rest, found := strings.Cut(lines[i], "/*")
			if !found || inString != opensString(before) || strings.Contains(before, "//") {
				break
			}
			if _, after, ok := strings.Cut(rest, "*/"); ok {
				lines[i] = strings.TrimSpace(before + " " + after)
				continue
			}
			end := i + 1 + slices.IndexFunc(lines[i+1:], func(line string) bool { return strings.Contains(line, "*/") })
			if end == i { // no comment is closed from here on
				return
			}
			_, after, _ := strings.Cut(lines[end], "*/")
			clear(lines[i:end])
			lines[i], lines[end] = strings.TrimSpace(before), strings.TrimSpace(after)
		}
		inString = inString != opensString(lines[i]) && !stringEnd.MatchString(lines[i]) && !strings.HasPrefix(lines[i], "//")
	}
}

// continuation counts the following lines that belong to the statement on first.
func continuation(keyword, first string, following []string) (n int, closed bool) {
	if keyword == "" || keyword == "BO_" || keyword == "SG_" {
		return 0, true
	}
	open := opensString(first)
	for last := first; ; n++ {
		ended := stringEnd.MatchString(last) || !open && strings.HasSuffix(last, ";")
		if ended {
			return n, true
		}
		if n == len(following) {
			break
		}
		last = following[n]
		// Prose in a string may start with a keyword, but then it seldom has a quote too.
		if dbcKeyword.MatchString(last) && (!open || strings.Contains(last, `"`) && !closesString(last)) {
			break
		}
		if !open && strings.Contains(last, "@") {
			break // a misspelled SG_, which must get its own warning
		}
		open = open != opensString(last)
	}
	if open {
		return 0, false
	}
	return n, true
}

func opensString(line string) bool {
	return (strings.Count(line, `"`)-strings.Count(line, `\"`))%2 == 1
}

func closesString(line string) bool { return opensString(line) && stringEnd.MatchString(line) }

// decodeVector prefers Windows-1252, which is what Vector's tools write, to CP949.
func decodeVector(data []byte) (string, error) {
	hasWideMark := bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF})
	if isUTF16 := hasWideMark || slices.Contains(data[:min(len(data), 2)], 0); isUTF16 || utf8.Valid(data) {
		return sheet.Decode(data)
	}
	if looksKorean(data) {
		if text, err := sheet.Decode(data); err == nil {
			return text, nil
		}
	}
	return charmap.Windows1252.NewDecoder().String(string(data))
}

// looksKorean reports whether most bytes beyond ASCII pair up as CP949's common
// syllables and symbols. Being valid CP949 is not enough: Windows-1252's °C is.
func looksKorean(data []byte) bool {
	votes := 0
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case 0xA1 <= c && c <= 0xC8 && i+1 < len(data) && data[i+1] >= 0xA1:
			votes++
			i++
		case c >= utf8.RuneSelf:
			votes--
		}
	}
	return votes > 0
}
