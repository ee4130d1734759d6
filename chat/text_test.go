package chat_test

import (
	"testing"

	"daehwa/chat"
)

func TestOneLineCollapsesWhiteSpace(t *testing.T) {
	if got, want := chat.OneLine("\r\n 가\u3000나\t\tc\u2028d\x1b \n"), "가 나 c d\x1b"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExcerptCutsAtItsLimitInCharacters(t *testing.T) {
	for text, want := range map[string]string{
		" \n":              "",
		"abcde":            "abcde",
		"abcdef":           "abcde…",
		"\n ab \t\n cd \n": "ab cd",
		"abcd e":           "abcd…",
		"abcde f":          "abcde…",
		"가나다 라마":           "가나다 라…",
	} {
		if got := chat.Excerpt(text, 5); got != want {
			t.Errorf("Excerpt(%q, 5) = %q, want %q", text, got, want)
		}
	}
}
