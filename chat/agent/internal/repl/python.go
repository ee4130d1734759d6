package repl

import (
	"slices"
	"strings"
	"unicode"

	"daehwa/chat/internal/lazy"
)

var pythonPrompt = lazy.Regexp(`^(>>>|In \[\d+\]:) $`)

// forPython makes lines mean at Python's prompt what they mean in a file. There
// an empty line ends a block, and nothing else does.
func forPython(lines []string) (typed []string) {
	var (
		quote   string // the triple quote that is open
		inBlock bool
		joined  bool // the last line ended in a backslash
	)
	for i, line := range lines {
		switch {
		case quote != "" || joined:
		case strings.TrimSpace(line) == "":
			if next := slices.IndexFunc(lines[i:], isCode); next >= 0 && staysInBlock(lines[i+next]) {
				continue
			}
			line, inBlock = "", false
		case staysInBlock(line):
			inBlock = inBlock || unicode.IsSpace(rune(line[0]))
		case isCode(line):
			if inBlock {
				typed = append(typed, "")
			}
			inBlock = opensBlock(line)
		}
		typed = append(typed, line)
		quote, joined = openQuote(line, quote), strings.HasSuffix(line, `\`)
	}
	return typed
}

func isCode(line string) bool {
	code := strings.TrimSpace(line)
	return code != "" && code[0] != '#'
}

func firstWord(line string) string {
	if end := strings.IndexAny(line, " :(*"); end >= 0 {
		return line[:end]
	}
	return line
}

func opensBlock(line string) bool {
	return slices.Contains([]string{"if", "for", "while", "try", "with", "def", "class", "async"}, firstWord(line))
}

func staysInBlock(line string) bool {
	return strings.ContainsAny(line[:1], " \t)]}") || slices.Contains([]string{"else", "elif", "except", "finally"}, firstWord(line))
}

// openQuote returns the triple quote that is open after line.
func openQuote(line, quote string) string {
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case quote != "":
			if strings.HasPrefix(line[i:], quote) {
				i, quote = i+len(quote)-1, ""
			}
		case c == '#':
			return ""
		case strings.HasPrefix(line[i:], `"""`), strings.HasPrefix(line[i:], `'''`):
			i, quote = i+2, line[i:i+3]
		case c == '"' || c == '\'':
			quote = line[i : i+1]
		}
	}
	if len(quote) == 1 {
		return ""
	}
	return quote
}
