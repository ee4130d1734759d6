package proc

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestLastWordsAreTheLastLinesWithoutStackOrEscapes(t *testing.T) {
	for output, want := range map[string]string{
		"":                    "",
		"1\n2\n3\n\n4\r\n5\n": "2 / 3 / 4 / 5",
		"Error: no key\n    at main (a.js:1)\nat last": "Error: no key / at last",
		"\x1b[31m오류\x1b[0m:\t 없음":                      "오류: 없음",
	} {
		var tail Tail
		fmt.Fprint(&tail, output)
		if got := LastWords(tail.String()); got != want {
			t.Errorf("%q: got %q, want %q", output, got, want)
		}
	}
}

func TestTailKeepsTheEnd(t *testing.T) {
	var tail Tail
	fmt.Fprint(&tail, strings.Repeat("가", tailBytes))
	fmt.Fprint(&tail, "the end!")
	for text, limit := range map[string]int{tail.String(): tailBytes, LastWords(tail.String()): lastWordBytes + len("…")} {
		if len(text) > limit || !utf8.ValidString(text) || !strings.HasSuffix(text, "가the end!") {
			t.Errorf("got %q, want whole characters, the last, within %d bytes", text, limit)
		}
	}
}
