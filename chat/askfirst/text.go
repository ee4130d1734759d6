package askfirst

import (
	"strings"
	"unicode"

	"daehwa/chat"
)

const maxQuoteRunes = 300

// safeLine makes text from a model, a file or a user safe to put in a line of our
// own: it can neither start another line nor steer the terminal.
func safeLine(text string) string {
	return chat.OneLine(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, strings.ToValidUTF8(text, "")))
}

// quote is safeLine of the start of text.
func quote(text string) string {
	const enough = 4 * maxQuoteRunes
	runes := []rune(safeLine(text[:min(len(text), enough)]))
	if len(runes) > maxQuoteRunes || len(text) > enough {
		return string(runes[:min(len(runes), maxQuoteRunes)]) + "…"
	}
	return string(runes)
}

func listSome(names []string) string {
	if len(names) > maxOptions {
		return strings.Join(names[:maxOptions], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}
