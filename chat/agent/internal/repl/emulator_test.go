package repl

import (
	"slices"
	"strings"
	"testing"
)

func TestOutputAndPromptAreToldApart(t *testing.T) {
	const announce = "\x1b[?2004h"
	fullRow := strings.Repeat("x", columns)
	for name, test := range map[string]struct{ written, output, prompt string }{
		"lines":                       {"a\r\n\r\nb\r\n>>> ", "a\n\nb", ">>> "},
		"no last line feed":           {"a>>> ", "a", ">>> "},
		"a question":                  {"Name: ", "Name: ", ""},
		"a continuation":              {"   ...> ", "", "   ...> "},
		"another program's prompt":    {"(gdb) ", "", "(gdb) "},
		"an announced prompt":         {"a" + announce + "\x1b]0;제목\a~/한글 λ ", "a", "~/한글 λ "},
		"a prompt of two lines":       {"a\r\n" + announce + "~/src\r\nλ ", "a", "λ "},
		"a prompt announced after it": {"a\r\nmac ~ λ " + announce, "a", "mac ~ λ "},
		"zsh's mark":                  {"abc%" + strings.Repeat(" ", columns-1) + "\r \r\x1b[Jλ " + announce, "abc", "λ "},
		"fish's mark":                 {"한⏎" + strings.Repeat(" ", columns-1) + "\r⏎ \r\x1b[K" + announce + "~\r\nλ \r\x1b[119CR\r\x1b[2C", "한", "λ "},
		"a mark behind a full row":    {fullRow + "%" + strings.Repeat(" ", columns-1) + "\r \r\x1b[Jλ " + announce, fullRow, "λ "},
		"spaces that are output":      {"ab" + strings.Repeat(" ", columns) + "\r\n>>> ", "ab" + strings.Repeat(" ", columns), ">>> "},
		"two rows, announced after":   {"a\r\n\x1b[J~\r\nλ \x1b[115CR\x1b[116D" + announce, "a", "λ "},
		"an erase that is output":     {"\r\x1b[Jdone\r\n>>> ", "done", ">>> "},
		"a prompt drawn over output":  {"a\x1b[6n\x1b[1Girb> \x1b[K\x1b[6G", "a", "irb> "},
		"a prompt drawn twice":        {"a\r\n" + announce + "~\r\nλ " + announce + "\r\x1b[A~\r\nλ ", "a", "λ "},
		"a saved cursor":              {"a\r\n" + announce + "\x1b7\x1b[110G12:00\x1b8λ ", "a", "λ "},
		"combining marks":             {strings.Repeat("e\u0301", 100) + "\rE\r\n>>> ", "E" + strings.Repeat("e\u0301", 99), ">>> "},
		"a spinner":                   {"| 작업 중\r/ 작업 중\r         \rok\r\n>>> ", "ok", ">>> "},
		"bars drawn again":            {"a 1%\r\nb 1%\r\n\x1b[2A\x1b[2Ka 99%\r\n\x1b[2Kb 99%\r\n>>> ", "a 99%\nb 99%", ">>> "},
		"bold by backspace":           {"N\bNA\bA\r\n>>> ", "NA", ">>> "},
		"a line past the margin":      {fullRow[1:] + "한글\r\n>>> ", fullRow[1:] + "한글", ">>> "},
		"a line of one full row":      {fullRow + "\r\nb\r\n>>> ", fullRow + "\nb", ">>> "},
		"a line of two full rows":     {fullRow + fullRow + "\r\nb\r\n>>> ", fullRow + fullRow + "\nb", ">>> "},
		"a cleared screen":            {"a\r\n\x1b[H\x1b[2Jb\r\n>>> ", "a\nb", ">>> "},
	} {
		e, p := newEmulator(), prompts{}
		p.learnFirst(">>> ", "", false)
		for _, r := range test.written {
			e.write([]byte(string(r)))
		}
		output, prompt := p.split(e)
		if got := strings.TrimSuffix(output, "\n"); got != test.output || prompt != test.prompt {
			t.Errorf("%s: output %q and prompt %q, want %q and %q", name, got, prompt, test.output, test.prompt)
		}
	}
}

func FuzzEmulator(f *testing.F) {
	f.Add("a\x1b[?2004h\r\n한\x1b[5A\x1b[1K\x1b[3P\t\x1b[99;99H\x1b[J\x1b[6n", uint8(3))
	f.Fuzz(func(t *testing.T, written string, cut uint8) {
		e, p := newEmulator(), prompts{}
		defer e.closeFullScreen()
		if cut%2 == 1 {
			e.pasteMode = cut%4 == 1
			e.beginEcho()
		}
		for part := range slices.Chunk([]rune(written), int(cut)+1) {
			e.write([]byte(string(part)))
			e.takeOutput(e.finished())
		}
		if output, _ := p.split(e); strings.ContainsAny(output, "\x1b\r\x00") {
			t.Errorf("a control character is left in %q", output)
		}
	})
}

func TestWhatAnEditorDrawsAfterEnterIsNoOutput(t *testing.T) {
	const on, off = "\x1b[?2004h", "\x1b[?2004l"
	for name, test := range map[string]struct{ beforeEnter, after string }{
		"a late preview":         {"> 6*7", "\r\n42\x1b[8G\x1b[1A\x1b[1B\x1b[2K\x1b[1A\r\r\n"},
		"down by a sequence":     {"> a", "\x1b[1G> a\x1b[1B\x1b[1G"},
		"a menu rubbed out":      {"> a", "\x1b[B\x1b[3G    \x1b[B\x1b[3G    \x1b[2A\r\n"},
		"earlier lines again":    {"> end", "\x1b[2A\r> def f\r\n>   1\r\n> end\r\n"},
		"a prompt that shrinks":  {on + "~\r\n> a", "\r\x1b[A\x1b[J> a" + off + "\r\n"},
		"a line that grows":      {on + "~\r\n> a", "\r\x1b[A~\r\n> abbr\r\nmore\r\n" + off},
		"absolute positions":     {on + "\x1b[6n> a", "\x1b[25;1H\x1b[J> a\r\n" + off},
		"output that is marked":  {"> a", "\x1b[Bmore\x1b[B\r\x1b]133;C\a"},
		"a question asked twice": {on + "\x1b[6n> a\r\nb", "\x1b[6n\x1b[25;1H\x1b[J> a\r\nb\r\n"},
		"a wrapped line again":   {"> " + strings.Repeat("한", 70), "\x1b[A\r> " + strings.Repeat("한", 70) + "\r\n"},
	} {
		e, p := newEmulator(), prompts{}
		p.learnFirst("> ", "", false)
		e.write([]byte(test.beforeEnter))
		e.beginEcho()
		e.echo.previews = true
		e.write([]byte(test.after + "one\r\n\ttwo\r\n> "))
		if output, prompt := p.split(e); output != "one\n\ttwo\n" || prompt != "> " {
			t.Errorf("%s: output %q, prompt %q", name, output, prompt)
		}
	}
}
