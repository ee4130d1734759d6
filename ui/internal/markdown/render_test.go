package markdown

import (
	"cmp"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestEachConstructIsLaidOut(t *testing.T) {
	const prices = "| 이름 | Qty | c |\n|---|--:|:-:|\n| 사과 | 3 | x |\n| fig | 12 | yyy |"
	for _, tt := range []struct {
		name, text, want string
		width            int
	}{
		{name: "empty"},
		{name: "gaps", text: "\n\na\n\n\n\nb\n# c\nd\n\n", want: "a\n\nb\n\n# c\n\nd"},
		{name: "line breaks", text: "a\nb  \nc\\\n*d*\ne", want: "a\nb\nc\nd\ne"},
		{name: "CRLF", text: "# a\r\n\r\nb\r\nc\r\n```\r\nd\r\n```\r\n", want: "# a\n\nb\nc\n\n  d"},
		{name: "headings", text: "One\n===\n### aa bb cc", width: 10, want: "# One\n\n### aa bb\n    cc"},
		{name: "list arriving", text: "Steps:\n-", want: "Steps:\n-"},
		{name: "rule", text: "a\n\n---\nb", width: 5, want: "a\n\n─────\n\nb"},
		{name: "nested list", text: "- aaa bbb ccc\n  - d\n\t- e\n- f", width: 10, want: "• aaa bbb\n  ccc\n  ◦ d\n    • e\n• f"},
		{name: "loose list", text: "- a\n\n  b\n\n- c\n-", want: "• a\n\n  b\n\n• c\n•"},
		{name: "numbers as written", text: "9. a\n10. b\n20. c", want: "9. a\n10. b\n20. c"},
		{name: "numbers counted", text: "1. a\n1. b\n1. c", want: "1. a\n2. b\n3. c"},
		{name: "tasks", text: "- [ ] a\n- [x] b\n\n1. [X] c", want: "☐ a\n☑ b\n\n1. ☑ c"},
		{name: "quote", text: "> a\nb\n>\n> > - c", want: "│ a\n│ b\n│\n│ │ • c"},
		{name: "no room for markers", text: "- - - 7. a", width: 9, want: "• ◦ • 7.\n    a"},
		{name: "fence", text: "```go x=1\na\n\n\t*b*\n```\nc", want: "─ go x=1\n  a\n\n      *b*\n\nc"},
		{name: "open fence", text: "1. a\n   ```\n   b\n\n", want: "1. a\n     b"},
		{name: "indented code", text: "a\n\n    b &amp;\n\n    c", want: "a\n\n  b &amp;\n\n  c"},
		{name: "code span", text: "``a*b*`` `&lt;`", want: "`a*b*` `&lt;`"},
		{name: "links", text: `[a](u "t") [u](u) <http://h> [](v)`, want: `a (u "t") u http://h  (v)`},
		{name: "image", text: "![고양이](c.png)", want: "[image: 고양이] (c.png)"},
		{name: "bare address", text: "https://h/__main__.html", want: "https://h/__main__.html"},
		{name: "references", text: "[a][1]\n\n[1]: http://h 't'", want: "[a][1]\n\n[1]: http://h 't'"},
		{name: "HTML", text: "<!--\n  *a*\n-->\nb <i\nc='&lt;'><br>", want: "<!--\n  *a*\n-->\n\nb <i\nc='&lt;'><br>"},
		{name: "entities", text: `&lt;&#27;[2J&#10;&#x9b;&#x202e; \* [a](&#27; "&#7;")`, want: `<␛[2J␊�� * a (␛ "␇")`},
		{name: "controls", text: "\x1b\xff\n```&#27;\n\x07\n```", want: "␛�\n\n─ ␛\n  ␇"},
		{name: "ranges", text: "1~3일과 5~7일", want: "1~3일과 5~7일"},
		{name: "arithmetic", text: "2*3*4, 2**8 + 2**4, **5**개", want: "2*3*4, 2**8 + 2**4, 5개"},
		{name: "table", text: prices, want: "이름 │ Qty │  c\n─────┼─────┼────\n사과 │   3 │  x\nfig  │  12 │ yyy"},
		{name: "narrow table", text: prices, width: 12, want: "이름: 사과\nQty: 3\nc: x\n────────\n이름: fig\nQty: 12\nc: yyy"},
		{name: "narrow header", text: "aaaa|bbbb\n-|-", width: 6, want: "aaaa\nbbbb"},
		{
			name: "wrapped cells", text: "|a|b|\n|-|-|\n|1|가나다 라마바 사|\n|2|x<br>y|", width: 13,
			want: "a │ b\n──┼──────────\n1 │ 가나다\n  │ 라마바 사\n──┼──────────\n2 │ x\n  │ y",
		},
		{name: "ragged rows", text: "a|b\n-|-\n1|2|3\n`\\|`", want: "a   │ b\n────┼────\n1   │ 2|3\n`|` │"},
		{name: "table between text and rule", text: "t\na|b\n-|-\n---", width: 5, want: "t\n\na │ b\n──┼──\n\n─────"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if got := screen(tt.text, cmp.Or(tt.width, 80)); got != tt.want {
				t.Errorf("got\n%s\nwant\n%s", got, tt.want)
			}
		})
	}
}

func TestMarkupAndCodeGetTheirStyles(t *testing.T) {
	const diff = "```diff\n--- a\n+++ b\n@@ -1 +1 @@\n-old\n+new\n same\n```"
	for _, tt := range []struct {
		text  string
		style tcell.Style
		want  string
	}{
		{"**a** __b__ ** c **", bold(), "a|b"},
		{"**굵게(예)**는", bold(), "굵게(예)"},
		{`이것은**"인용"**이고 **50%**가`, bold(), `"인용"|50%`},
		{"**(a)**b", bold(), ""},
		{"**`a`**를", bold().Foreground(cyan), "a"},
		{"*a* _b_ snake_case_name *기울임!*도", plain().Italic(true), "a|b|기울임!"},
		{"***a***", bold().Italic(true), "a"},
		{"~~a~~ ~b~ ~~취소(선)~~을", plain().StrikeThrough(true), "a|취소(선)"},
		{"[a](u)", plain().Underline(true), "a"},
		{"### a", bold(), "a"},
		{"a|b\n-|-\nc|d", bold(), "a|b"},
		{diff, coloured(green), "+new"},
		{diff, coloured(red), "-old"},
		{"```Go\nfunc f() { return `한\n글` }", coloured(magenta), "func|return"},
		{"```go\nfunc f() { return `한\n글` }", coloured(green), "`한|글`"},
		{"```html\n<script>return</script>", coloured(magenta), "return"},
		{"```nothing\nreturn", coloured(magenta), ""},
	} {
		if got := styled(tt.text, tt.style); got != tt.want {
			t.Errorf("%q: got %q, want %q", tt.text, got, tt.want)
		}
	}
}

func TestDeepNestingKeepsText(t *testing.T) {
	for _, marker := range []string{">", "- ", "1. ", "> - "} {
		for _, width := range []int{1, 7, 80} {
			if got := screen(strings.Repeat(marker, 20_000)+"끝", width); !strings.HasSuffix(got, "끝") {
				t.Errorf("%q at width %d lost its text", marker, width)
			}
		}
	}
}
