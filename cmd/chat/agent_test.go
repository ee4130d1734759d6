//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/ptytest"
)

// alive reports whether the process whose id is in file still runs.
func alive(t testing.TB, file string) bool {
	t.Helper()
	pid, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	stat, err := os.ReadFile("/proc/" + strings.TrimSpace(string(pid)) + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

// startStubborn runs a shell and a job of its own group that ignore every polite signal.
func startStubborn(t testing.TB) (p *ptytest.Terminal, dir string) {
	cmd := chatCommand("agent", "--", "sh")
	cmd.Dir = t.TempDir()
	p = ptytest.Start(t, cmd, 100, 24)
	p.See(ready)
	p.Type("trap '' HUP TERM; echo $$ > shell; sleep 1000 & echo $! > job; echo set''tled; sleep 1000\r")
	p.See("│ settled")
	return p, cmd.Dir
}

func TestQuittingLeavesNoProcess(t *testing.T) {
	t.Parallel()
	for status, quit := range map[int]func(*ptytest.Terminal){
		0:                          func(p *ptytest.Terminal) { p.Type(ctrlQ) },
		128 + int(syscall.SIGTERM): func(p *ptytest.Terminal) { _ = p.Cmd.Process.Signal(syscall.SIGTERM) },
	} {
		p, dir := startStubborn(t)
		quit(p)
		p.WantExit(status)
		if alive(t, filepath.Join(dir, "shell")) || alive(t, filepath.Join(dir, "job")) {
			t.Error("a process is left")
		}
	}
}

func TestAREPLKeepsItsStateAfterCancelAndHidesASecret(t *testing.T) {
	t.Parallel()
	p := ptytest.Start(t, chatCommand("agent", "--", "sh"), 100, 30)
	p.See("sh (pty)", ready)
	p.Type("x=안녕; echo wait''ing; sleep 1000\r")
	p.See("│ waiting")
	p.Type(ctrlC)
	p.See("the reply was cancelled")
	p.Type("stty -echo; printf 'Key: '; read k; stty echo; echo $x ${#k}\r")
	p.See("? Key:", "answer>")
	p.Type("hunter2\r")
	p.See("│ 안녕 7")
	if strings.Contains(p.Output(), "hunter2") {
		t.Error("the secret was shown")
	}
}

func TestIdleStopsAREPLOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	p := ptytest.Start(t, chatCommand("agent", "--idle", "500ms", "--", "sh"), 100, 30)
	p.See(ready)
	p.Type("x=1\r")
	p.See("no output\n  · sh was stopped after 500ms idle")
	p.Type("echo [$x]\r")
	p.See("state is lost", "│ []")
}

func BenchmarkAgent(b *testing.B) {
	for _, repl := range [][]string{{"python3"}, {"bash", "--norc"}, {"sqlite3"}, {"bc"}, {"node"}} {
		line := map[string]string{"bash": "echo $((%d + 1))", "sqlite3": "select %d + 1;"}[repl[0]]
		if line == "" {
			line = "%d + 1"
		}
		cmd := chatCommand(append([]string{"agent", "--json", "--"}, repl...)...)
		cmd.Env = append(cmd.Env, "HOME="+b.TempDir())
		talk := startJSON(b, cmd)
		var times []time.Duration
		for i := range 52 {
			began := time.Now()
			if reply := talk(fmt.Sprintf(line, i)); !strings.Contains(reply, fmt.Sprint(i+1)) {
				b.Fatalf("%s replied %q", repl[0], reply)
			}
			times = append(times, time.Since(began))
		}
		bench.AtMost(b, "ms from send to done on a warm "+repl[0], 31, bench.Median(times[1:]).Seconds()*1000)
	}

	p, _ := startStubborn(b)
	began := time.Now()
	quitChat(p)
	bench.AtMost(b, "ms to quit a program that ignores SIGHUP and SIGTERM", 1000, time.Since(began).Seconds()*1000)
}
