//go:build unix

package pty

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"daehwa/chat/agent/internal/proc"
)

// Supported is nil where there are pseudo-terminals.
var Supported error

// Start runs command in a window of the given size, with env on top of ours. A
// name without "=" in env removes that variable.
func Start(command, env []string, columns, rows int) (*Terminal, error) {
	master, slave, err := open(columns, rows)
	if err != nil {
		return nil, fmt.Errorf("cannot open a pseudo-terminal: %w", err)
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = environment(env)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = slave, slave, slave
	cmd.SysProcAttr = &syscall.SysProcAttr{Setctty: true}
	process, err := proc.Start(cmd)
	if err != nil {
		_, _ = master.Close(), slave.Close()
		return nil, err
	}
	exited, exit := context.WithCancel(context.Background())
	go func() {
		<-process.Done()
		exit()
	}()
	return &Terminal{Process: process, master: master, slave: slave, exited: exited, buf: make([]byte, 32<<10)}, nil
}

// open returns a master that takes deadlines, which creack/pty's does not.
func open(columns, rows int) (master, slave *os.File, err error) {
	blocking, slave, err := pty.Open()
	if err != nil {
		return nil, nil, err
	}
	defer blocking.Close()
	fd := -1
	if err = pty.Setsize(slave, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}); err == nil {
		fd, err = unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	}
	if err == nil {
		err = unix.SetNonblock(fd, true)
	}
	if err != nil {
		_, _ = unix.Close(fd), slave.Close()
		return nil, nil, err
	}
	return os.NewFile(uintptr(fd), blocking.Name()), slave, nil
}

// control runs f on file's descriptor, unless the file is closed.
func control(file *os.File, f func(fd int)) {
	if conn, err := file.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) { f(int(fd)) })
	}
}

// readNow takes output that is already on its way, without waiting.
func (t *Terminal) readNow(p []byte) (n int) {
	control(t.master, func(fd int) { n, _ = unix.Read(fd, p) })
	return max(n, 0)
}

// Modes returns the terminal's present ones.
func (t *Terminal) Modes() (m Modes) {
	control(t.slave, func(fd int) {
		if modes, err := unix.IoctlGetTermios(fd, getTermios); err == nil {
			m = Modes{Canonical: modes.Lflag&unix.ICANON != 0, Echo: modes.Lflag&unix.ECHO != 0}
		}
	})
	return m
}

// DiscardInput fails any Write in progress, calls wait, which must return once
// that Write has, and drops what the program has not read.
func (t *Terminal) DiscardInput(wait func()) {
	_ = t.master.SetWriteDeadline(time.Now())
	wait()
	_ = t.master.SetWriteDeadline(time.Time{})
	control(t.slave, flushInput)
}
