package markdown

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// texSigns are rare between two dollar signs of prose.
const texSigns = `\^{`

// maskFormulas masks $…$, $$…$$, \(…\) and \[…\].
func maskFormulas(source string) string {
	var out strings.Builder
	done := 0
	for at := 0; at < len(source); at++ {
		if c := source[at]; c != '$' && c != '\\' {
			continue
		}
		if n := formulaLength(source[:at], source[at:]); n > 0 {
			out.WriteString(source[done:at] + mask(source[at:at+n], maskable))
			done = at + n
			at = done - 1
		} else if source[at] == '\\' || strings.HasPrefix(source[at:], "$$") {
			at++
		}
	}
	return out.String() + source[done:]
}

// formulaLength measures the formula that s starts with, or returns 0.
func formulaLength(before, s string) int {
	switch {
	case strings.HasPrefix(s, "$$"):
		return enclosedLength(s, "$$", "$$")
	case strings.HasPrefix(s, `\(`):
		return enclosedLength(s, `\(`, `\)`)
	case strings.HasPrefix(s, `\[`):
		if n := enclosedLength(s, `\[`, `\]`); n > 0 && !isProse(s[2:n-2]) {
			return n
		}
	case s[0] == '$' && !isAlphanumeric(lastRune(before)):
		if n := enclosedLength(s, "$", "$"); n > 0 && isInlineFormula(s[1:n-1], s[n:]) {
			return n
		}
	}
	return 0
}

// enclosedLength measures s up to the closer of its opener. It returns 0 if another
// opener or a code span comes first, so no text is searched twice.
func enclosedLength(s, opener, closer string) int {
	for n := len(opener); n < len(s); n++ {
		switch rest := s[n:]; {
		case strings.HasPrefix(rest, closer):
			return n + len(closer)
		case strings.HasPrefix(rest, opener), rest[0] == '`':
			return 0
		case rest[0] == '\\':
			n++
		}
	}
	return 0
}

// isProse tells the escaped brackets of \[see above\] and \[1\] from a formula's.
func isProse(inside string) bool {
	isSign := func(r rune) bool { return !isInWord(r) && !strings.ContainsRune(" ,.:", r) }
	isVariable := len(inside) == 1 && isLetter(rune(inside[0]))
	return !isVariable && inside == strings.TrimSpace(inside) && !strings.ContainsFunc(inside, isSign)
}

// isInlineFormula tells $x_1$ from what lies between the signs of "$5 and $10"
// or "$HOME:$PATH".
func isInlineFormula(inside, after string) bool {
	next := firstRune(after)
	if strings.Contains(inside, "\n") || isDigit(next) || next == '{' {
		return false
	}
	spaceFirst, spaceLast := unicode.IsSpace(firstRune(inside)), unicode.IsSpace(lastRune(inside))
	if spaceFirst || spaceLast || isLetter(next) {
		return spaceFirst == spaceLast && strings.ContainsAny(inside, texSigns)
	}
	return true
}

// A formula is a block of lines that are shown as they are, though one may look
// like a list's item or a heading's underline. It runs to its closer or, since
// TeX allows none in it, to a blank line.
type formula struct {
	ast.BaseBlock
	opener   string
	closer   string // empty once it has come
	segments []text.Segment
}

// Kind implements [ast.Node].
func (*formula) Kind() ast.NodeKind { return kindFormula }

// Dump implements [ast.Node].
func (f *formula) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(f, nil) }

var kindFormula = ast.NewNodeKind("Formula")

// formulas parses a formula that starts a line and does not end on it.
type formulas struct{}

// Trigger implements [parser.BlockParser].
func (formulas) Trigger() []byte { return []byte(`$\`) }

// Open implements [parser.BlockParser].
func (formulas) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	for _, ends := range [][2]string{{"$$", "$$"}, {`\[`, `\]`}, {`\begin{`, `\end{`}} {
		rest, opens := strings.CutPrefix(string(bytes.TrimSpace(line)), ends[0])
		if opens && startsTeX(rest) && !strings.Contains(rest, ends[1]) && !inFormula(pc.LastOpenedBlock().Node, reader.Source()) {
			node := &formula{opener: ends[0], closer: ends[1]}
			node.Init(node)
			node.takeLine(reader)
			return node, parser.NoChildren
		}
	}
	return nil, parser.NoChildren
}

// startsTeX tells the start of a formula from "$$ is the shell" and "\[a link\_]".
func startsTeX(line string) bool {
	isMarkdown := strings.ContainsAny(line, "`") || strings.Count(line, "]") > strings.Count(line, "[")
	return line == "" || !isMarkdown && strings.ContainsAny(line, texSigns+"}_=")
}

// inFormula reports whether node is a paragraph that has begun one: "so $$⏎x".
func inFormula(node ast.Node, source []byte) bool {
	paragraph, ok := node.(*ast.Paragraph)
	if !ok || len(paragraph.Source()) == 0 {
		return false
	}
	lines := paragraph.Source()
	begun := source[lines[0].Start:lines[len(lines)-1].Stop]
	return bytes.Count(begun, []byte("$$"))%2 == 1 || bytes.LastIndex(begun, []byte(`\[`)) > bytes.LastIndex(begun, []byte(`\]`))
}

// Continue implements [parser.BlockParser].
func (formulas) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	f := node.(*formula)
	line, _ := reader.PeekLine()
	if f.closer == "" || util.IsBlank(line) {
		return parser.Close
	}
	if bytes.Contains(line, []byte(f.closer)) {
		f.closer = ""
	}
	f.takeLine(reader)
	return parser.Continue | parser.NoChildren
}

func (f *formula) takeLine(reader text.Reader) {
	_, segment := reader.PeekLine()
	f.segments = append(f.segments, segment)
	reader.AdvanceToEOL()
}

// Close implements [parser.BlockParser].
func (formulas) Close(ast.Node, text.Reader, parser.Context) {}

// CanInterruptParagraph implements [parser.BlockParser].
func (formulas) CanInterruptParagraph() bool { return true }

// CanAcceptIndentedLine implements [parser.BlockParser].
func (formulas) CanAcceptIndentedLine() bool { return false }
