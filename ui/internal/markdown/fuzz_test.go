package markdown

import (
	"strings"
	"testing"

	"daehwa/ui/internal/layout"
)

func FuzzDocument(f *testing.F) {
	for _, seed := range []string{
		"# 제목\n**굵게(예)**는 ~~a~~ [b](c \"d\") ![e](f) &#27;\n",
		"> 1. [x] a\n>\t- b\n>\n> ---\n",
		"- ```go\n  x := `\x1b`\n\n  ```\n",
		"|a|b|\n|:-|-:|\n|한<br>글|`\\|`|\n",
		"$$\n- a\n$$\n|$|x|$|C:\\a\\_b __init__|\n|-|-|\n\\(a[i](b)\ufdd0\\)",
		"<!--\n\xff\r\n-->\n    code\n",
	} {
		f.Add(seed, uint8(20), false)
		f.Add(seed, uint8(0), true)
	}
	f.Fuzz(func(t *testing.T, text string, width uint8, long bool) {
		if long {
			text = strings.Repeat(text, 1+2*firstWindow/(len(text)+1))
		}
		checkDocument(t, open(text), int(width)+1)
	})
}

// checkDocument checks what must hold of any text.
func checkDocument(t *testing.T, d *document, width int) {
	t.Helper()
	for block := range d.Len() {
		if size := len(d.source(block)); size > layout.MaxBlockBytes {
			t.Fatalf("block %d has %d bytes", block, size)
		}
		lines := d.Lines(block, width)
		checkPieces(t, lines, d.Passages(block))
		for _, line := range lines {
			if lead := layout.Width(line.Lead.S); lead != layout.Width(line.Hang.S) || lead >= width {
				t.Fatalf("lead %q and hang %q at width %d", line.Lead.S, line.Hang.S, width)
			}
			checkText(t, line.Lead)
			checkText(t, line.Hang)
			checkText(t, line.Body)
		}
	}
}

// checkPieces checks that the lines show each passage once and whole, but for spaces.
func checkPieces(t *testing.T, lines []layout.Line, passages []string) {
	t.Helper()
	shown := make([]string, len(passages))
	for _, line := range lines {
		for _, p := range line.Body.Pieces {
			text := line.Body.S[p.Start:p.End]
			if !strings.HasPrefix(passages[p.Passage][p.Offset:], text) {
				t.Fatalf("%q is not at %d in %q", text, p.Offset, passages[p.Passage])
			}
			shown[p.Passage] += text
		}
	}
	for i, passage := range passages {
		if strings.ReplaceAll(shown[i], " ", "") != strings.ReplaceAll(passage, " ", "") {
			t.Fatalf("%q is shown as %q", passage, shown[i])
		}
	}
}

func checkText(t *testing.T, text layout.Text) {
	t.Helper()
	if text.S != layout.Clean(text.S) {
		t.Fatalf("%q is not clean", text.S)
	}
	end := 0
	for _, span := range text.Spans {
		if span.Start < end || span.End <= span.Start || span.End > len(text.S) {
			t.Fatalf("%q has a span from %d to %d", text.S, span.Start, span.End)
		}
		end = span.End
	}
}
