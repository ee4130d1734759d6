//go:build itest && linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"daehwa/cmd/internal/ptytest"
)

// Besides its terminal, only the Go runtime's own look at the machine may show.
var allowedCall = regexp.MustCompile(`^\d+ +(<\.\.\. |openat\(AT_FDCWD, ("/dev/tty"|"/(proc|sys)/[^"]*", O_RDONLY)|readlinkat\(AT_FDCWD, "/proc/self/exe"|\?\?\?)`)

func TestRealSystemCallsOfBareChat(t *testing.T) {
	log := filepath.Join(t.TempDir(), "calls")
	chat := chatCommand()
	cmd := exec.Command("strace", "-f", "-qq", "-e", "signal=none", "-e", "trace=%network,%file,fork,vfork", "-o", log, chat.Path)
	cmd.Env = append(chat.Env, "TERM=wezterm", "HOME="+t.TempDir()) //nolint:gocritic // chat itself is not run
	p := ptytest.Start(t, cmd, 80, 24)
	p.See(ready)
	p.Type("안녕\r")
	p.See("에이전트")
	p.Type(ctrlQ)
	p.WantExit(0)

	calls, err := os.ReadFile(log)
	if err != nil || !strings.Contains(string(calls), "/dev/tty") {
		t.Fatalf("strace saw nothing: %v", err)
	}
	_, afterExec, _ := strings.Cut(string(calls), "\n")
	for call := range strings.Lines(afterExec) {
		if !allowedCall.MatchString(call) {
			t.Errorf("bare chat made the call %s", call)
		}
	}
}
