package askfirst

import (
	"strings"
	"unicode"
)

const maxQuoteRunes = 300

// oneLine makes text from a model, a file or a user safe to put in a line of our
// own: it can neither start another line nor steer the terminal.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
}

// quote is oneLine of the start of text.
func quote(text string) string {
	const enough = 4 * maxQuoteRunes
	runes := []rune(oneLine(text[:min(len(text), enough)]))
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
