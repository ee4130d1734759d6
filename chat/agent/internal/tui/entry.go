package tui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"daehwa/chat"
)

// An entry's text lies between these margins.
const leftMargin, rightMargin = 3, 2

// A kind is what an entry is to the user.
type kind uint8

const (
	prose   kind = iota
	echo         // the user's message, or the heading of the model's thoughts
	notice       // a tool call, a warning
	failure      // a tool's or the model's
)

// An entry is one item of the transcript: a mark in the second column, and the
// indented rows that follow.
type entry struct {
	kind  kind
	lines []string
}

// readEntries ignores what comes before the first mark: the banner.
func readEntries(rows []row, width int) (entries []entry) {
	for {
		start := slices.IndexFunc(rows, row.beginsEntry)
		if start < 0 {
			return entries
		}
		end := start + 1
		for end < len(rows) && !rows[end].beginsEntry() {
			end++
		}
		e := entry{kindOf(rows[start]), unwrap(rows[start:end], width-rightMargin)}
		// Copilot adds this entry by itself, a moment after its start.
		if len(e.lines) > 0 && !strings.HasPrefix(e.lines[0], "MCP Servers reloaded: ") {
			entries = append(entries, e)
		}
		rows = rows[end:]
	}
}

// beginsEntry reports a row with a mark in its second column.
func (r row) beginsEntry() bool {
	return utf8.RuneCountInString(r.text) > 1 && r.text[1] != ' ' && !strings.HasPrefix(r.text, " │")
}

func kindOf(first row) kind {
	switch mark := []rune(first.text)[1]; {
	case mark == '●' && !first.green:
		return prose
	case mark == '❯':
		return echo
	case mark == '✗':
		return failure
	}
	return notice
}

// unwrap returns the lines that rows held before they were broken at column end.
func unwrap(rows []row, end int) (lines []string) {
	var last row
	for _, r := range rows {
		runes := []rune(r.text)
		r.text = string(runes[min(leftMargin, len(runes)):])
		if glue, ok := continues(last, r.text, end); ok {
			lines[len(lines)-1] += glue + strings.TrimLeft(r.text, " ")
		} else if r.text != "" || len(lines) > 0 {
			lines = append(lines, r.text)
		}
		last = r
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// continues reports whether next began a row only because its first word did
// not fit on last, and what stood between them. The screen cannot tell that
// from a line that happens to end there, so a row that is far from full is
// taken to have ended.
func continues(last row, next string, end int) (glue string, ok bool) {
	word, _, _ := strings.Cut(strings.TrimLeft(next, " "), " ")
	room, wordWidth := end-last.width, uniseg.StringWidth(word)
	beginsItem := strings.ContainsAny(word, "•│┌├└") || isOrdinal(word) // of a list or a table
	hadRoom := room > end/2 || 1+wordWidth <= room
	if word == "" || beginsItem || hadRoom {
		return "", false
	}
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(word, -1)
	lastWord := last.text[strings.LastIndexByte(last.text, ' ')+1:]
	if room < uniseg.StringWidth(first) && leftMargin+uniseg.StringWidth(lastWord)+wordWidth > end {
		return "", true // one word, longer than a row
	}
	return " ", true
}

func isOrdinal(word string) bool { return word != "." && strings.TrimLeft(word, "0123456789") == "." }

// String returns the text, without the gap before a duration at the right edge.
func (e entry) String() string {
	title := chat.OneLine(e.lines[0])
	return strings.Join(append([]string{title}, e.lines[1:]...), "\n")
}
