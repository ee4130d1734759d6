//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"daehwa/cmd/internal/ptytest"
)

const (
	ctrlC, ctrlD, ctrlQ = "\x03", "\x04", "\x11"
	escape              = "\x1b"
	ready               = "> 메시지를 입력하세요 · Type a message\n"
)

func startChat(t *testing.T, env ...string) *ptytest.Terminal {
	t.Helper()
	cmd := chatCommand("--seed", "1")
	cmd.Env = append(cmd.Env, env...)
	p := ptytest.Start(t, cmd, 80, 24)
	p.See("> 메시지를 입력하세요") // in either language
	return p
}

func TestQuitKeysRestoreTheTerminal(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]string{
		"Escape":                     escape,
		"Ctrl+Q":                     ctrlQ,
		"Ctrl+C":                     ctrlC,
		"Escape twice":               escape + escape,
		"Escape, Ctrl+Q, Enter":      "draft" + escape + ctrlQ + "\r",
		"a flood behind Ctrl+Q":      ctrlQ + strings.Repeat("a\x1b[D", 800),
		"kitty's Escape":             "\x1b[27u",
		"Ctrl+Q on a Korean layout":  "\x1b[12610;5u",
		"Ctrl+C on a Russian layout": "\x1b[1089;5u",
		"Ctrl+Q on a Greek layout":   "\x1b[59::113;5u",
	} {
		t.Run(name, func(t *testing.T) {
			p := startChat(t)
			p.Type(keys)
			p.WantExit(0)
			if strings.Contains(p.Output(), "┃") {
				t.Error("the draft was submitted")
			}
		})
	}
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		p := startChat(t)
		if err := p.Cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		p.WantExit(128 + int(signal))
	}
}

func TestClosedTerminalEndsTheChat(t *testing.T) {
	t.Parallel()
	p := startChat(t)
	p.HangUp()
	if status := p.Wait(); status != 128+int(syscall.SIGHUP) {
		t.Errorf("exit status %d", status)
	}
}

func TestClosedTerminalIsAFailureWhenSIGHUPIsIgnored(t *testing.T) {
	t.Parallel()
	chat := chatCommand()
	cmd := exec.Command("sh", "-c", `trap '' HUP; exec "$0"`, chat.Path)
	cmd.Env = chat.Env
	p := ptytest.Start(t, cmd, 80, 24)
	p.See(ready)
	p.HangUp()
	if status := p.Wait(); status != 1 {
		t.Errorf("exit status %d, want 1", status)
	}
}

func TestAScreenThatCannotStartSaysWhy(t *testing.T) {
	t.Parallel()
	cmd := chatCommand()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // and so no controlling terminal
	p := ptytest.Start(t, cmd, 120, 24)
	p.See("chat: cannot open the terminal: open /dev/tty")
	p.WantExit(1)
}

func TestKoreanInAnyLocaleAndTerminal(t *testing.T) {
	tools := t.TempDir()
	infocmp := "#!/bin/sh\n: > " + filepath.Join(tools, "ran") + "\n"
	if err := os.WriteFile(filepath.Join(tools, "infocmp"), []byte(infocmp), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, env := range []string{"LANG=C", "LC_ALL=POSIX", "LANG=ko_KR.eucKR", "TERM=wezterm", "TERM=", "TERM=screen-256color", "NO_COLOR=1"} {
		t.Run(env, func(t *testing.T) {
			p := startChat(t, env, "PATH="+tools)
			p.Type("안녕\r")
			p.See("사용자\n┃ 안녕\n  에이전트\n  │ ")
			if coloured := strings.Contains(p.Output(), "\x1b[36m"); coloured == (env == "NO_COLOR=1") {
				t.Errorf("coloured: %t", coloured)
			}
			if !strings.Contains(p.Output(), "\x1b[?7l") {
				t.Error("line wrapping is on")
			}
		})
	}
	if _, err := os.Stat(filepath.Join(tools, "ran")); err == nil {
		t.Error("infocmp was run")
	}
}

func TestResizingLeavesNoStaleCells(t *testing.T) {
	t.Parallel()
	p := startChat(t)
	for _, size := range [][2]int{{1, 1}, {3, 2}, {200, 60}, {40, 12}} {
		p.Resize(size[0], size[1])
	}
	rule := strings.Repeat("─", 40)
	p.See("\n" + rule + "\n" + ready)
	p.Type("a")
	p.See("\n" + rule + "\n> a\n")
}

func TestPlainOnATerminalMovesNoCursor(t *testing.T) {
	t.Parallel()
	dumb := chatCommand("--seed", "1")
	dumb.Env = append(dumb.Env, "TERM=dumb")
	for _, cmd := range []*exec.Cmd{chatCommand("--seed", "1", "--plain"), dumb} {
		p := ptytest.Start(t, cmd, 80, 24)
		p.See("사용자:")
		p.Type("안녕\r")
		p.See("사용자: 안녕\n에이전트: ", ".\n사용자:")
		if strings.Contains(p.Output(), escape) {
			t.Errorf("the output holds an escape sequence: %q", p.Output())
		}
		p.Type(ctrlD)
		p.WantExit(0)
	}
}

func TestMouseIsTakenUnlessLeftToTheTerminal(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{nil, {"--no-mouse"}} {
		p := ptytest.Start(t, chatCommand(args...), 80, 24)
		p.See(ready)
		if taken := strings.Contains(p.Output(), "\x1b[?1000h"); taken != (args == nil) {
			t.Errorf("with %q, the mouse was taken: %t", args, taken)
		}
	}
}

func TestTheWheelScrollsAndCtrlYCopies(t *testing.T) {
	t.Parallel()
	p := startChat(t)
	p.Type(strings.Repeat("안녕\r", 9) + "끝\r")
	p.See("┃ 끝\n  에이전트\n  │ ")
	p.Type("\x1b[<64;5;5M\x19")
	p.See("↓ more below", "clipboard")
	if !strings.Contains(p.Output(), "\x1b]52;c;") {
		t.Error("nothing was copied")
	}
}

func TestTheLocaleChoosesTheLanguage(t *testing.T) {
	t.Parallel()
	startChat(t, "LANG=ko_KR.UTF-8").See("Esc 종료")
	startChat(t, "LANG=ko_KR.UTF-8", "LC_MESSAGES=C").See("Esc quit")
	startChat(t, "LC_MESSAGES=C", "LC_ALL=ko_KR.UTF-8").See("Esc 종료")
}
