package capl

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/write/target/script"
)

// maxReported is how many bytes of a text go into the test report.
const maxReported = 240

var (
	escapes  = strings.NewReplacer("\\", `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`, "\b", `\b`)
	brackets = strings.NewReplacer("(", "[", ")", "]")
	trigraph = regexp.MustCompile(`\?\?[=/'()!<>-]`)
)

// comment makes text safe in both kinds of comment: it opens or closes none, and
// does not join the next line to its own.
func comment(text string) string {
	text = separate(script.Plain(text), "*/", "/*", "??")
	if strings.HasSuffix(text, `\`) {
		text += " ."
	}
	return text
}

// separate puts a space between the two characters of each pair.
func separate(text string, pairs ...string) string {
	for _, pair := range pairs {
		for strings.Contains(text, pair) {
			text = strings.ReplaceAll(text, pair, pair[:1]+" "+pair[1:])
		}
	}
	return text
}

// isQuotable reports whether quote keeps text exactly. CAPL has no numeric escapes.
func isQuotable(text string) bool {
	return utf8.ValidString(text) && !trigraph.MatchString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsGraphic(r) && !strings.ContainsRune("\n\r\t\b", r)
	})
}

func quote(text string) string { return `"` + escapes.Replace(text) + `"` }

// reportLiteral returns a literal that shows any text in the test report.
func reportLiteral(text string) string {
	text = separate(script.Plain(text), "??")
	if len(text) > maxReported {
		text = strings.ToValidUTF8(text[:maxReported], "") + "..."
	}
	return quote(text)
}

// number returns a literal. A whole number that a long cannot hold is written as a double.
func number(v float64, written string) string {
	if math.Abs(v) <= math.MaxInt32 {
		return script.Number(v, written)
	}
	literal := script.Number(v, "")
	if !strings.ContainsAny(literal, ".e") {
		literal += ".0"
	}
	return literal
}

func milliseconds(seconds float64) string {
	ms, _ := script.Milliseconds(seconds)
	return strconv.FormatInt(ms, 10)
}
