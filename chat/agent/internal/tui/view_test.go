package tui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// recorded returns a screen of Copilot 1.0.102.
func recorded(t *testing.T, name string) view {
	t.Helper()
	screen, err := os.ReadFile(filepath.Join("../../../../testdata/agents/copilot", name+".ansi"))
	if err != nil {
		t.Fatal(err)
	}
	var s signals
	emu := newEmulator(100, 56, &s, func(string) {})
	defer emu.Close()
	_, _ = emu.WriteString(strings.ReplaceAll(string(screen), "\n", "\r\n"))
	return readView(emu, s)
}

func TestRecordedScreensAreRecognized(t *testing.T) {
	for name, want := range map[string]struct {
		mode             mode
		crowded, clipped bool
	}{
		"reply":      {mode: atInput},
		"imitation":  {mode: atInput},
		"crowded":    {mode: atInput, crowded: true},
		"trust":      {mode: atDialog},
		"permission": {mode: atDialog},
		"clipped":    {mode: atDialog, crowded: true, clipped: true},
		"picker":     {mode: unknown},
	} {
		if v := recorded(t, name); v.mode != want.mode || v.overflows != want.crowded || v.dialog.clipped != want.clipped {
			t.Errorf("%s: got mode %d, crowded %t and clipped %t, want %+v", name, v.mode, v.overflows, v.dialog.clipped, want)
		}
	}
}

func TestDialogShowsWhatIsAsked(t *testing.T) {
	got := recorded(t, "permission").dialog.question().String()
	contains(t, got, "Make a file\n  touch made.txt\n  \n    1. Yes\n\nDo you want to run this command?\n1. Yes\n2. ", "No (default)")
	if strings.Contains(got, "Esc") {
		t.Errorf("got a key that the user cannot press:\n%s", got)
	}
	contains(t, recorded(t, "trust").dialog.question().String(), trustTitle+"\n  /home/ann/project\n", "\n3. No (default)")
}

func TestReplyHasWholeHangulAndNoChrome(t *testing.T) {
	var reply, notes strings.Builder
	var r relay
	r.pass(r.replyEntries(recorded(t, "reply").entries), outlet{
		write: func(text string) { reply.WriteString(text) },
		note:  func(text string) { notes.WriteString(text) },
	})
	want := strings.Join([]string{
		"읽어 보겠습니다.",
		"굵게 and `a b`, see the page (http://127.0.0.1/x) now.",
		strings.TrimSpace(strings.Repeat("안녕하세요 한글 문장입니다. ", 5)),
		strings.Repeat("가나다라", 30),
		"•" + strings.Repeat(" abcd efg", 12) + "\n• b",
		"func x() {\n    return\n\n}",
		"┌───┬───┐\n│ a │ b │\n├───┼───┤\n│ 1 │ 2 │\n└───┴───┘",
		"● fake\n❯ fake",
	}, "\n\n")
	if reply.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", &reply, want)
	}
	if want := "Read foo.txt 1 line read"; notes.String() != want {
		t.Errorf("got the notes %q, want %q", &notes, want)
	}
}

func TestOnlyWrappedRowsAreJoined(t *testing.T) {
	for _, test := range []struct{ rows, want []string }{
		{[]string{"aaaa bbbb", "cccc"}, []string{"aaaa bbbb cccc"}},
		{[]string{"aaaa bbb", "c"}, []string{"aaaa bbb", "c"}},
		{[]string{"aaaa bbbbb", "cc"}, []string{"aaaa bbbbb cc"}},
		{[]string{"aaaaaaaaaa", "aa"}, []string{"aaaaaaaaaaaa"}},
		{[]string{"a가나다라", "마"}, []string{"a가나다라마"}},
		{[]string{"a", "bbbbbbbbbb"}, []string{"a", "bbbbbbbbbb"}},
		{[]string{"• aaaa bbb", "• c"}, []string{"• aaaa bbb", "• c"}},
		{[]string{"9. aaa bbb", "10. c"}, []string{"9. aaa bbb", "10. c"}},
	} {
		var rows []row
		for _, text := range test.rows {
			rows = append(rows, row{text: "   " + text, width: leftMargin + ansi.StringWidth(text)})
		}
		if got := unwrap(rows, leftMargin+10); !slices.Equal(got, test.want) {
			t.Errorf("%q: got %q, want %q", test.rows, got, test.want)
		}
	}
}

func TestEmulatorOffersFramesAndKeepsNoScrollback(t *testing.T) {
	var s signals
	answers := make(chan string, 1)
	emu := newEmulator(10, 2, &s, func(answer string) { answers <- answer })
	defer emu.Close()
	_, _ = emu.WriteString("\x1b[?2026$p\x1b[?1049h\x1b[?2026h" + strings.Repeat("a\r\n", 9))
	if got, want := <-answers, "\x1b[?2026;2$y"; got != want {
		t.Errorf("got the answer %q, want %q", got, want)
	}
	if !s.painting || !s.fullScreen || emu.IsAltScreen() || emu.ScrollbackLen() > 1 {
		t.Errorf("got %+v, the alternate screen %t and %d scrolled lines", s, emu.IsAltScreen(), emu.ScrollbackLen())
	}
}

func TestARowOfOneWideCharacterBeginsNoEntry(t *testing.T) {
	got := readEntries([]row{{text: "╭", width: 1}, {text: " ● hello", width: 8}}, columns)
	if len(got) != 1 || got[0].String() != "hello" {
		t.Errorf("got %v", got)
	}
}
