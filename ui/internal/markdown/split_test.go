package markdown

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"daehwa/ui/internal/layout"
)

// randomText returns lines of Markdown, in any order and now and then huge.
func randomText(random *rand.Rand, size int, huge bool) string {
	margins := []string{"", "", "", "", "> ", "- ", "1. ", "  ", "   ", "    ", "\t", "7) ", " * "}
	bodies := []string{
		"", "", "", "plain 한글", "**굵게(예)**는 `code`", "# title", "---", "===", "[a](b) &amp;", "[x] done",
		"```", "```", "````diff", "~~~", "a|b", "-|-", "<div>", "<!--", "-->", "crlf\r",
		"$$", `\[`, `\]`, `$a_1 \, b_2$ C:\a\_b a*b*c`,
	}
	var text strings.Builder
	for text.Len() < size {
		line := margins[random.IntN(len(margins))]
		if random.IntN(4) == 0 {
			line += margins[random.IntN(len(margins))]
		}
		body := bodies[random.IntN(len(bodies))]
		switch n := random.IntN(400); {
		case huge && n == 0:
			text.WriteString(line + strings.Repeat(body, random.IntN(4000)) + "\n")
		case huge && n == 1:
			text.WriteString(strings.Repeat(line+body+"\n", random.IntN(2000)))
		default:
			text.WriteString(line + body + "\n")
		}
	}
	return text.String()
}

func TestChunkingDoesNotMatter(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := randomText(random, 40_000, true)
		d := open("")
		var settled [][]layout.Line
		for end := 0; end < len(text); {
			end = min(end+1+random.IntN(1<<random.IntN(11)), len(text))
			before := d.Len()
			if unchanged := d.Update(text[:end]); unchanged != before-1 {
				t.Fatalf("seed %d: %d of %d blocks unchanged", seed, unchanged, before)
			}
			for len(settled) < d.Len()-1 {
				settled = append(settled, d.Lines(len(settled), 40))
			}
		}
		whole := open(text)
		if !reflect.DeepEqual(d.blocks, whole.blocks) {
			t.Fatalf("seed %d: the blocks differ", seed)
		}
		for block, lines := range settled {
			if !slices.EqualFunc(lines, whole.Lines(block, 40), sameLine) {
				t.Fatalf("seed %d: block %d changed", seed, block)
			}
		}
		checkDocument(t, whole, 1+random.IntN(60))
	}
}

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestCutsDoNotShow(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"sections":      numbered("## %d\ntext\nmore\n\n- a\n- b\n\n```\nc\n```\n|a|b|\n|-|-|\n|1|2|\n\n", 200),
		"paragraph":     numbered("line *%d*\n", 4000),
		"fence":         "````go\n" + numbered("# %d\n\n```\n", 2000) + "````\nafter",
		"nested fence":  "> 10. a\n>      ~~~\n" + numbered(">        - %d\n>\n", 2000) + "> 11. b",
		"indented code": numbered("    - %d\n\n", 2000),
		"counted list":  numbered("1. %d\n   1. a\n   1. b\n", 1200),
		"loose list":    numbered("- %d\n\n  a\n\n   * b\n\n", 1000),
		"odd header":    numbered("a\n2) %d|b\n-|-\n```\n"+strings.Repeat("c\n", 600)+"```\n", 3),
		"quote":         numbered("> %d\nlazy\n>\n", 1000),
		"formula":       "$$\n" + numbered("- a_%d \\\\\n", 4000) + "$$\n*after*",
		"formulas":      numbered("- a\n  \\[\n  + %d\n  \\]\n  *b*\n", 1000),
		"HTML":          "<pre>\n" + numbered("# %d\n\n", 4000) + "</pre>\n*after*",
		"blank lines":   strings.Repeat("\n", 40_000) + "- a" + strings.Repeat("\n", 40_000) + "  b" + strings.Repeat("\n", 40_000),
	} {
		if open(text).Len() < 2 {
			t.Errorf("%s was not cut", name)
		}
		if screen(text, 40) != draw(render(parse(carry{}, text), 40).out, 40) {
			t.Errorf("%s looks different for being cut", name)
		}
	}
}

func TestCodeIsCutSmallAndKeepsItsLanguage(t *testing.T) {
	text := "```go\n" + strings.Repeat("return\n", 3000)
	d := open(text)
	for block := range d.Len() {
		if size := len(d.source(block)); size > firstWindow {
			t.Errorf("block %d has %d bytes", block, size)
		}
	}
	if got := strings.Count(styled(text, coloured(magenta)), "return"); got != 3000 {
		t.Errorf("%d keywords are coloured", got)
	}
}

func TestTheBlockAfterALongParagraphIsSmall(t *testing.T) {
	d := open(strings.Repeat("word ", 300) + strings.Repeat("\n\nshort", 500))
	if size := len(d.source(d.Len() - 1)); size > firstWindow {
		t.Errorf("each frame lays out %d bytes", size)
	}
}

func TestAStringKeepsItsColourAcrossCuts(t *testing.T) {
	text := "- ```python\n  '''\n" + strings.Repeat("  if\n\n", 2000) + "  '''\n  else\n  '''\n  ```\n```python\npass"
	if got := styled(text, coloured(magenta)); got != "else|pass" {
		t.Errorf("the keywords are %.40q", got)
	}
}

func TestCutTableRepeatsItsHeader(t *testing.T) {
	text := "|이름|n|\n|-|-|\n" + numbered("|행|%d|\n", 4000)
	got := screen(text, 40)
	if headers, rows := strings.Count(got, "이름 │ n"), strings.Count(got, "행   │ "); headers != open(text).Len() || rows != 4000 {
		t.Errorf("%d headers and %d rows", headers, rows)
	}
}

func TestCutLineKeepsItsText(t *testing.T) {
	for _, start := range []string{"", "# ", "> - ", "```\n", "- ```\n  ", "    ", "<div>", "a|b\n-|-\n"} {
		for _, unit := range []string{"한", "한 # ", "한 > - "} {
			got := screen(start+strings.Repeat(unit, 12_000), 80)
			for r := range strings.FieldsSeq(unit) {
				if n := strings.Count(got, r); n < 12_000-4 || r == "한" && n != 12_000 {
					t.Errorf("%q after %q: %q is shown %d times", unit, start, r, n)
				}
			}
		}
	}
}
