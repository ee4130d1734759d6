// Package proc runs a program in a session of its own, and ends all of it.
package proc

import (
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"daehwa/chat/internal/panics"
)

// A Process is a running program. When it ends, so does whatever it started,
// and it does not outlive this process.
type Process struct {
	cmd    *exec.Cmd
	endAll func() // ends it and all that it started; it acts once
	done   chan struct{}
	fault  atomic.Pointer[error] // why we stopped it, if something went wrong
}

// Name is what a program is called in messages.
func Name(program string) string { return filepath.Base(program) }

// Find reports, in a user's terms, why program cannot be run.
func Find(program string) error {
	_, err := exec.LookPath(program)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, exec.ErrNotFound) && strings.Contains(program, " "):
		return fmt.Errorf("cannot find the program %q: no shell is used, so give each argument as a word of its own", program)
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot find the program %q: install it, or give its path", program)
	}
	return fmt.Errorf("cannot run %q: %w", program, errors.Unwrap(err))
}

// Start runs cmd, whose streams must be files. It cannot reach our terminal.
func Start(cmd *exec.Cmd) (*Process, error) {
	detach(cmd)
	w := startWatchdog(cmd)
	if err := cmd.Start(); err != nil {
		w.dismiss()
		return nil, fmt.Errorf("cannot start %s: %w", Name(cmd.Args[0]), err)
	}
	w.watch(cmd.Process.Pid)
	p := &Process{cmd: cmd, done: make(chan struct{})}
	p.endAll = sync.OnceFunc(func() {
		defer w.dismiss()
		defer panics.Recover(func(err error) {
			p.fault.Store(&err)
			_ = cmd.Process.Kill()
		})
		endSession(cmd.Process)
	})
	go func() {
		_ = cmd.Wait() // the status is in cmd.ProcessState
		p.endAll()     // at once, before the system reuses its ID
		close(p.done)
	}()
	return p, nil
}

// Name is what the program is called in messages.
func (p *Process) Name() string { return Name(p.cmd.Args[0]) }

// ID is the process's, and its session's.
func (p *Process) ID() int { return p.cmd.Process.Pid }

// Done is closed when the process has ended.
func (p *Process) Done() <-chan struct{} { return p.done }

// Stop ends the process and all that it started, within a second.
func (p *Process) Stop() {
	p.endAll()
	waitAtMost(p.done, killWait)
}

// Fail stops the process because of err. Ended then gives the first such error.
func (p *Process) Fail(err error) {
	p.fault.CompareAndSwap(nil, &err)
	p.Stop()
}

// Succeeded reports, once Done is closed, whether the exit status was 0.
func (p *Process) Succeeded() bool { return p.cmd.ProcessState.Success() }

// Ended describes on one line, once Done is closed, how the process ended.
func (p *Process) Ended(lastWords string) error {
	if fault := p.fault.Load(); fault != nil {
		return fmt.Errorf("%s was stopped: %w", p.Name(), *fault)
	}
	if words := LastWords(lastWords); words != "" {
		return fmt.Errorf("%s ended (%s): %s", p.Name(), p.cmd.ProcessState, words)
	}
	return fmt.Errorf("%s ended (%s)", p.Name(), p.cmd.ProcessState)
}
