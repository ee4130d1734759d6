//go:build unix

package proc

import (
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"
)

const (
	watchdogName = "daehwa-watchdog"
	// tagVariable marks a program, and whatever inherits its environment.
	tagVariable = "DAEHWA_CHILD"
)

// A watchdog is a second run of our own program. It reads a pipe that only we
// hold, so it learns of our death by any cause, and then ends one program's
// family. Pdeathsig would reach only the direct child, and fires when the thread
// that started the child ends.
//
// The zero watchdog does nothing. It stands in where ours cannot be started.
type watchdog struct {
	cmd  *exec.Cmd
	pipe io.WriteCloser
}

// init turns any program that links this package into its own watchdog.
func init() {
	if len(os.Args) == 2 && os.Args[0] == watchdogName {
		signal.Ignore(syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
		text, _ := io.ReadAll(os.Stdin)
		leader, _ := strconv.Atoi(string(text)) // 0 if we died while starting it
		endFamily(orphans(leader, os.Args[1]))
		os.Exit(0)
	}
}

// startWatchdog starts one for a program that is about to start, and tags that program.
func startWatchdog(program *exec.Cmd) watchdog {
	tag := tagVariable + "=" + rand.Text()
	program.Env = append(program.Environ(), tag)
	path, err := ownProgram()
	if err != nil {
		return watchdog{}
	}
	cmd := &exec.Cmd{Path: path, Args: []string{watchdogName, tag}, Dir: "/"}
	detach(cmd)
	pipe, err := cmd.StdinPipe()
	if err != nil || cmd.Start() != nil {
		return watchdog{}
	}
	return watchdog{cmd, pipe}
}

func (w watchdog) watch(leader int) {
	if w.cmd != nil {
		_, _ = fmt.Fprint(w.pipe, leader) // fails only if someone has killed it
	}
}

func (w watchdog) dismiss() {
	if w.cmd != nil {
		_ = w.cmd.Process.Kill()
		_ = w.cmd.Wait() // which closes the pipe
	}
}
