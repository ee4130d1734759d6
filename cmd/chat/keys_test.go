//go:build unix

package main

import (
	"cmp"
	"strings"
	"testing"
	"time"
)

func TestUnfinishedPasteLeavesQuitKeysAlive(t *testing.T) {
	t.Parallel()
	p := startChat(t)
	p.Type("\x1b[200~lost end")
	p.See("> lost end")
	p.Type(ctrlQ)
	p.WantExit(0)
}

func TestKeysSplitByASlowLink(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		env, first, rest string
		pause            time.Duration
	}{
		"after ESC [":        {"", "\x1b[", "D", 700 * time.Millisecond},
		"after ESC O":        {"", "\x1bO", "D", 700 * time.Millisecond},
		"in a mouse report":  {"", "\x1b[D\x1b[<64;1", "0;5M", 1200 * time.Millisecond},
		"after ESC, by SSH":  {"SSH_CONNECTION=::1 1 ::1 22", escape, "[D", 150 * time.Millisecond},
		"after ESC, SSH_TTY": {"SSH_TTY=/dev/pts/0", escape, "[D", 150 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := startChat(t, cmp.Or(test.env, "SSH_TTY="))
			p.Type("ac" + test.first)
			p.See("> ac")
			time.Sleep(test.pause) // the delay under test
			p.Type(test.rest + "b")
			p.See("> abc\n")
		})
	}
}

func TestKeypadAndOtherLayouts(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]string{
		"an application keypad": "\x1bOq\x1bOk\x1bOw\x1bOM",
		"kitty's keypad":        "\x1b[57400;129u\x1b[57413u\x1b[57406u\x1b[57427u\x1b[57414u",
		"Ctrl+U in Russian":     "нет\x1b[1075::117;5u1+7\r",
		"Ctrl+A in Greek":       "+7\x1b[27;5;945~1\r",
		"Ctrl+W in Georgian":    "არა\x1b[4332::119;5u1+7\r",
	} {
		t.Run(name, func(t *testing.T) {
			p := startChat(t)
			p.Type(keys)
			p.See("사용자\n┃ 1+7\n")
			if !strings.Contains(p.Output(), "\x1b[>5u") || !strings.Contains(p.Output(), "\x1b=") {
				t.Error("alternate keys and the application keypad were not both asked for")
			}
		})
	}
}

func TestAwkwardBytesAreShownAndSurvived(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ keys, want string }{
		"not UTF-8":             {"a\xff\xbe\xc8b", "a���b"},
		"a paste ending in ESC": {"\x1b[200~a\x1b\x1b[201~", "a␛"},
		"a paste with ESC ]":    {"\x1b[200~\x1b]0;x\x07\x1b[201~", "␛]0;x␇"},
		"a paste with LF":       {"\x1b[200~a\nb\x1b[201~", "a\n┃ b"},
		"a paste with CR":       {"\x1b[200~a\rb\x1b[201~", "a\n┃ b"},
		"string openers":        {"a\x1b]b\x1b_c\x1bXd\x1b^e\x1bPf", "abcdef"},
		"Delete, then Ctrl+W":   {"hello world\x1b[H\x1b[3~\x1b[3~\x17", "llo world"},
	} {
		t.Run(name, func(t *testing.T) {
			p := startChat(t)
			p.Type(test.keys + "\r")
			p.See("사용자\n┃ " + test.want + "\n  에이전트")
			p.Type(ctrlQ)
			p.WantExit(0)
		})
	}
}

func TestBurstOfTypingIsNotDrawnKeyByKey(t *testing.T) {
	t.Parallel()
	p := startChat(t)
	before := len(p.Output())
	p.Type(strings.Repeat("abcd ", 1000) + "END")
	p.See("END")
	if written := len(p.Output()) - before; written > 5000 {
		t.Errorf("5,000 characters wrote %d bytes", written)
	}
}

func TestAMegabytePasteIsSentAndALargerOneRefused(t *testing.T) {
	t.Parallel()
	p := startChat(t)
	p.Paste(strings.Repeat("한 줄 12\r", 90_000) + "END")
	p.See("> [966 KiB]")
	p.Type("\r")
	p.See("┃ END\n  에이전트")
	p.Paste(strings.Repeat("a", 2<<20))
	p.Type("\r")
	p.See("the message is 2097152 bytes and the limit is 1048576", ready)
	p.Paste(strings.Repeat("a", 9<<20))
	p.See("Not pasted: the message is 9437184 bytes")
}

func TestTypedKeysMixWithEditing(t *testing.T) {
	t.Parallel()
	p := startChat(t)
	for _, step := range [][2]string{
		{"a", "a"},
		{"한", "a한"},
		{"b", "a한b"},
		{"\x7f", "a한"},
		{"\x7f", "a"},
		{"글", "a글"},
		{"c", "a글c"},
		{"\x01x", "xa글c"},
		{"\x05", "xa글c"},
		{"d", "xa글cd"},
	} {
		p.Type(step[0])
		p.See("\n> " + step[1] + "\n")
	}
	p.Type("\r")
	p.See("┃ xa글cd\n", ready)
}
