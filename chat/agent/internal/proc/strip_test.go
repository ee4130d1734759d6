package proc

import "testing"

func TestStripperRemovesEscapesWhereverTheyAreCut(t *testing.T) {
	for input, want := range map[string]string{
		"\x1b[38;5;1ma\x1b[m\x1b[2 qb":      "ab",
		"\x1b]0;한글 시작\aa":                   "a", // 0x9C is in 한 and 시
		"\x1b]8;;link\x1b\\a\x1b]8;;\x1b\\": "a",
		"\x1bPq\x1b\\\x1b(B\x1b7a":          "a",
		"\x1b]never ends\na":                "\na",
		"\x1b[한":                            "한",
		"\x9b\x9da\t\r\n":                   "\x9b\x9da\t\r\n",
	} {
		for cut := range len(input) {
			var s Stripper
			if got := s.Append(s.Append(nil, []byte(input[:cut])), []byte(input[cut:])); string(got) != want {
				t.Errorf("%q cut at %d: got %q, want %q", input, cut, got, want)
			}
		}
	}
}
