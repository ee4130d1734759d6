//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"daehwa/cmd/internal/ptytest"
)

// A job is a chat that an interactive shell has started.
type job struct {
	*ptytest.Terminal
	t   *testing.T
	pid int
}

func startJob(t *testing.T, shell []string) job {
	chat, dir := chatCommand(), t.TempDir()
	cmd := exec.Command(shell[0], shell[1:]...)
	cmd.Dir, cmd.Env = dir, append(chat.Env, "HOME="+dir, "PS1=shell:", "CHAT="+chat.Path) //nolint:gocritic // the shell runs chat
	j := job{Terminal: ptytest.Start(t, cmd, 80, 24), t: t}
	j.See("shell:")
	j.Type(`sh -c 'echo $$ >pid; exec "$CHAT" --seed 1'` + "\n")
	j.See(ready)
	pid, err := os.ReadFile(filepath.Join(dir, "pid"))
	if err == nil {
		j.pid, err = strconv.Atoi(strings.TrimSpace(string(pid)))
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if t.Failed() {
			_ = syscall.Kill(j.pid, syscall.SIGKILL)
		}
	})
	return j
}

// stop returns once the shell has said that the job has stopped.
func (j job) stop(signal syscall.Signal) {
	before := len(j.Output())
	if err := syscall.Kill(j.pid, signal); err != nil {
		j.t.Fatal(err)
	}
	j.awaitPrompt(before)
}

// awaitPrompt waits for the shell's prompt past an offset in the output.
func (j job) awaitPrompt(offset int) {
	j.Until("the shell", func() bool { return strings.Contains(j.Output()[offset:], "shell:") })
}

func testJobControl(t *testing.T, shell ...string) {
	for name, signal := range map[string]syscall.Signal{"SIGTSTP": syscall.SIGTSTP, "SIGSTOP": syscall.SIGSTOP} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			j := startJob(t, shell)
			for round, resume := range []string{"fg\n", "fg\n", "bg; sleep 0.2; fg\n"} {
				draft := fmt.Sprint("초안 ", round)
				j.Type(draft)
				j.See("> " + draft)
				j.stop(signal)
				if signal == syscall.SIGTSTP {
					j.WantModesOff()
				}
				j.Type(`printf '\033[H\033[2J%s\n' cleared$((1+1))` + "\n")
				j.See("cleared2")
				j.Type(resume)
				j.See("──\n> " + draft + "\n")
				j.Type("\r")
				j.See("┃ " + draft + "\n  에이전트")
			}
			before := len(j.Output())
			j.Type(escape)
			j.awaitPrompt(before)
			j.Type("exit $?\n")
			j.WantExit(0)
		})
	}
	t.Run("killed while stopped", func(t *testing.T) {
		t.Parallel()
		j := startJob(t, shell)
		j.stop(syscall.SIGTSTP)
		j.Type("kill %1; bg; while kill -0 " + strconv.Itoa(j.pid) + "; do sleep 0.05; done; exit 7\n")
		j.WantExit(7)
	})
}

func TestJobControl(t *testing.T) { testJobControl(t, "sh", "-i") }
