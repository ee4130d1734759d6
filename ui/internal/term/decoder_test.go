package term

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// decode feeds the reads one by one; an empty one stands for a long pause.
func decode(reads ...string) string {
	var got []string
	d := newDecoder(func(event tcell.Event) {
		switch ev := event.(type) {
		case *tcell.EventKey:
			if key := asShortcut(ev); key != nil {
				got = append(got, key.Name())
			}
		case *Text:
			got = append(got, fmt.Sprintf("%s%q", map[bool]string{true: "paste"}[ev.Pasted], ev.Content))
		case *tcell.EventMouse:
			got = append(got, "mouse")
		}
	}, localEscapeWait)
	for _, read := range reads {
		if read != "" {
			d.feed([]byte(read))
		} else if d.timeout() > 0 {
			d.expire()
		}
	}
	return strings.Join(got, " ")
}

func TestBytesAreDecodedIntoEvents(t *testing.T) {
	for _, test := range []struct {
		name, want string
		reads      []string
	}{
		{"a burst is one event", `"안녕 hi" Enter`, []string{"안녕 hi\r"}},
		{"a split character", `Rune[한]`, []string{"\xed\x95", "", "\x9c"}},
		{"not UTF-8", `"��a" Ctrl+Q`, []string{"\xff\xbea\x11"}},
		{"a cut character", `Rune[�] Ctrl+Q`, []string{"\xed", "\x11"}},
		{"Escape waits", ``, []string{"\x1b"}},
		{"Escape", `Esc`, []string{"\x1b", ""}},
		{"Escape twice", `Esc Ctrl+Q`, []string{"\x1b\x1b", "", "\x11"}},
		{"Escape twice, then text", `Esc Rune[a]`, []string{"\x1b\x1ba"}},
		{"a split arrow", `Up`, []string{"\x1b", "[", "A"}},
		{"Alt before an arrow", `Alt+Left`, []string{"\x1b\x1b[D"}},
		{"string openers", `Alt+Rune[]] Alt+Rune[_] Alt+Rune[X] Rune[a]`, []string{"\x1b]\x1b_\x1bXa"}},
		{"Alt+[", `Rune[a]`, []string{"\x1b[", "", "a"}},
		{"a broken sequence", `Ctrl+Q`, []string{"\x1b[1;\x11"}},
		{"function keys", `F1 F1 PgUp Ctrl+Home`, []string{"\x1bOP\x1b[[A\x1b[5~\x1b[1;5H"}},
		{"kitty", `Esc Shift+Enter`, []string{"\x1b[27u\x1b[13;2u"}},
		{"xterm past Latin-1", `Ctrl+Q`, []string{"\x1b[27;5;12610~"}},
		{"a slow arrow", `Up Down`, []string{"\x1b[", "", "", "A\x1bO", "", "B"}},
		{"a slow mouse report", `mouse`, []string{"\x1b[", "", "<64;1", "", "", "0;5M"}},
		{"an old mouse report", `mouse Rune[a]`, []string{"\x1b[M`", "", "\xff!a"}},
		{"a slow Alt", `Alt+Rune[b]`, []string{"\x1b\xd0", "", "\xb8"}},
		{"a slow end of a paste", `paste"a" Enter`, []string{pasteStart + "a\x1b", "", "[20", "", "1~\r"}},
		{"the keypad", `Rune[0] Rune[4] Rune[9] Rune[*] Rune[,] Rune[=] Enter`, []string{"\x1bOp\x1bOt\x1bOy\x1bOj\x1bOl\x1bOX\x1bOM"}},
		{"modifiers after ESC O", `Shift+Enter Ctrl+Left Shift+F1`, []string{"\x1bO2M\x1bO1;5D\x1bO2P"}},
		{"kitty's keypad", `Rune[7] Rune[,] Enter Left`, []string{"\x1b[57406;129u\x1b[57416u\x1b[57414u\x1b[57417u"}},
		{"kitty's keys that type nothing", ``, []string{"\x1b[57427u\x1b[57441;2u\x1b[97;1:3u\x1b[?5u"}},
		{"kitty's Shift", `Rune[A] Rune[!] Rune[ ] Backtab`, []string{"\x1b[97;2u\x1b[49:33;2u\x1b[32;2u\x1b[9;2u"}},
		{"the US key", `Ctrl+U Ctrl+C Alt+Rune[b]`, []string{"\x1b[1075::117;5u\x1b[4330::99;69u\x1b[1080::98;3u"}},
		{"signs on Greek and Hebrew keys", `Ctrl+Q Ctrl+Q Ctrl+W`, []string{"\x1b[59::113;5u\x1b[47::113;5u\x1b[39::119;5u"}},
		{"Dvorak and AZERTY keep their own", `Ctrl+Q Ctrl+A`, []string{"\x1b[113::120;5u\x1b[39::113;5u\x1b[97::113;5u"}},
		{"no US key", `Ctrl+C Ctrl+C Ctrl+C Ctrl+S Ctrl+F`, []string{"\x1b[1089;5u\x1b[27;6;1057~\x1b[968;5u\x1b[1110;5u\x1b[1499;5u"}},
		{"chords as a plain terminal has them", `Esc Ctrl+W`, []string{"\x1b[91;5u\x1b[119:87;6u"}},
		{"chords that type nothing", ``, []string{"\x1b[49;5u\x1b[99;9u\x1b[27;5;44~"}},
		{"rxvt", `Ctrl+Right Shift+Home Rune[a]`, []string{"\x1bOc\x1b[7$a"}},
		{"a win32 repeat count", ``, []string{"\x1b[65;0;97;1;0;99999_"}},
		{"the wheel", `mouse`, []string{"\x1b[<64;1;1M"}},
		{"line breaks in a paste", `paste"a\nb\nc\n"`, []string{pasteStart + "a\r", "\nb\rc\n" + pasteEnd}},
		{"ESC in a paste", `paste"\x1b]0;\x11\x1b" Ctrl+Q`, []string{pasteStart + "\x1b]0;\x11\x1b", "\x1b[20", "1~\x11"}},
		{"a paste that stalls", `paste"a" paste"\nb" Enter`, []string{pasteStart + "a", "", "\rb" + pasteEnd + "\r"}},
		{"a paste that never ends", `paste"a" Ctrl+Q`, []string{pasteStart + "a", "", "\x11"}},
		{"typing into one", `paste"a" paste"b" Ctrl+Q`, []string{pasteStart + "a", "", "b", "\x11"}},
		{"a paste too large to keep", `paste""`, []string{pasteStart + strings.Repeat("a", maxPaste+1) + pasteEnd}},
	} {
		if got := decode(test.reads...); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestEachLayoutHasEveryKeyOnce(t *testing.T) {
	for _, layout := range layouts {
		keys := []rune(layout)
		if len(keys) != 26 {
			t.Errorf("%s has %d keys", layout, len(keys))
		}
		for i, r := range keys {
			if got := usKey(r); r != '.' && got != 'a'+rune(i) {
				t.Errorf("%c is on %c, and on %c", r, 'a'+i, got)
			}
		}
	}
}

func FuzzCtrlQAlwaysArrives(f *testing.F) {
	for _, seed := range []string{"\x1b]", "\x1b[[", "\x1bO", pasteStart + "\x1b", "\xed\x95", "\x1b[?1[", "\x1b\xed", "\x1b\x1b["} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, before string) {
		if got := decode(before, "", "\x1b[113;5u"); !strings.HasSuffix(got, "Ctrl+Q") {
			t.Errorf("after %q: %s", before, got)
		}
	})
}
