package macro

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"daehwa/cmd/testgen/internal/read/sheet"
)

// A head is what stands before a top-level { in CAPL.
type head struct {
	line    int
	words   []string // names and punctuation
	summary string   // from the comment right above
}

var (
	caplName   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	caplLexeme = regexp.MustCompile(`^(?:\s+|//.*|#.*|/\*(?s:.*?)\*/|/\*|"(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\.)*'|[\pL\w]+|.)`)
)

func isCAPLName(word string) bool { return caplName.MatchString(word) }

func caplHeads(file string, data []byte) (heads []head, err error) {
	src := sheet.Normalize(decodeCAPL(data))
	var (
		next        head
		depth       int
		line        = 1
		codeLine    int // of the latest word
		commentLine int // where the latest comment ended
		blockLine   int // of the open top-level brace
	)
	for src != "" {
		text := caplLexeme.FindString(src)
		end := line + strings.Count(text, "\n")
		switch {
		case text == "/*" || text == `"` || text == "'":
			return nil, fmt.Errorf("%s:%d: this %s is never closed; close it", file, line, text)
		case strings.TrimSpace(text) == "" || text[0] == '#' || strings.HasPrefix(text, "/*@"):
		case strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*"):
			if depth == 0 && next.words == nil && line > codeLine {
				if line > commentLine+1 {
					next.summary = ""
				}
				next.summary, commentLine = cmp.Or(next.summary, commentSummary(text)), end
			}
		case text == "{":
			if depth++; depth == 1 {
				heads, next, blockLine = append(heads, next), head{}, line
			}
		case text == "}":
			if depth--; depth < 0 {
				return nil, fmt.Errorf("%s:%d: this } matches no {; correct the braces", file, line)
			}
			codeLine = line
		case depth > 0:
		case text == ";":
			next, codeLine = head{}, line
		default:
			if next.words == nil {
				if next.line = line; line > commentLine+1 {
					next.summary = ""
				}
			}
			next.words = append(next.words, text)
		}
		src, line = src[len(text):], end
	}
	if depth > 0 {
		return nil, fmt.Errorf("%s:%d: this { is never closed; close it", file, blockLine)
	}
	return heads, nil
}

// commentSummary returns the first line of a comment that is more than decoration.
func commentSummary(comment string) string {
	for line := range strings.Lines(comment) {
		if line = strings.Trim(line, "/*!=- \t\n"); line != "" {
			return strings.TrimSpace(strings.TrimPrefix(line, "@brief"))
		}
	}
	return ""
}

// decodeCAPL cannot fail: CAPL's names are ASCII, so a wrong guess spoils only a summary.
func decodeCAPL(data []byte) string {
	if !strings.HasPrefix(string(data), "/*@!Encoding:1252*/") {
		if src, err := sheet.Decode(data); err == nil {
			return src
		}
	}
	src, _ := charmap.Windows1252.NewDecoder().Bytes(data)
	return string(src)
}
