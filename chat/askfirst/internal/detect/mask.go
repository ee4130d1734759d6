package detect

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// What stands in for masked text: private-use characters.
const codeMark, quoteMark = '\ue000', '\ue001'

// mask replaces code and quotations, whose words are not the user's request.
func mask(text string) string {
	var out strings.Builder
	fenced := false
	for line := range strings.Lines(norm.NFKC.String(text)) {
		trimmed := strings.TrimSpace(line)
		fence := strings.HasPrefix(trimmed, "```") || strings.HasPrefix(trimmed, "~~~")
		switch {
		case fenced || fence && strings.Count(trimmed, "```") < 2:
			fenced = fenced != fence
			out.WriteRune(codeMark)
		case isCodeLine(trimmed):
			out.WriteRune(codeMark)
		case strings.HasPrefix(trimmed, ">"):
			out.WriteRune(quoteMark)
		default:
			maskQuotes(&out, line)
			fenced = strings.Count(line, "```") == 1
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func isCodeLine(line string) bool {
	for _, start := range []string{"//", "/*", "#", "$ ", "-- ", "<"} {
		if strings.HasPrefix(line, start) {
			return true
		}
	}
	return strings.ContainsAny(line, "{}") || strings.Contains(line, " = ") || strings.Contains(line, ":=") || strings.HasSuffix(line, ");")
}

func closingQuote(r rune) rune {
	const opening, closing = "`\"'“‘「『《«", "`\"'”’」』》»"
	if i := strings.IndexRune(opening, r); i >= 0 {
		r, _ = utf8.DecodeRuneInString(closing[i:])
		return r
	}
	return 0
}

func maskQuotes(out *strings.Builder, line string) {
	unclosed := map[rune]bool{} // so that no search is made twice in vain
	previous := ' '
	for line != "" {
		r, size := utf8.DecodeRuneInString(line)
		line = line[size:]
		isApostrophe := r == '\'' && previous < utf8.RuneSelf && (unicode.IsLetter(previous) || unicode.IsDigit(previous))
		if end := closingQuote(r); end != 0 && !isApostrophe && !unclosed[end] {
			if n := quoteLength(line, end); n < 0 {
				unclosed[end] = true
			} else if end == '`' {
				line, r = line[n:], codeMark
			} else {
				line, r = line[n:], quoteMark
			}
		}
		out.WriteRune(r)
		previous = r
	}
}

// quoteLength counts the bytes through the closing mark, or returns -1.
func quoteLength(text string, end rune) int {
	for i, r := range text {
		after := i + utf8.RuneLen(end)
		if r != end {
			continue
		}
		if isApostrophe := (r == '\'' || r == '’') && after < len(text) && isLatin(rune(text[after])); !isApostrophe {
			return after
		}
	}
	return -1
}

func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
