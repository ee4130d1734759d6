//go:build unix

// Package ptytest runs a built command on a pseudo-terminal, behind a terminal
// emulator, for the faults that SimulationScreen cannot show.
package ptytest

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// Patience bounds every wait, so that a hang fails with the screen to show for it.
const Patience = 30 * time.Second

// A Terminal is a running command and its screen.
type Terminal struct {
	Cmd *exec.Cmd

	t          testing.TB
	ptmx, tty  *os.File
	modes      term.State // before the command started
	exited     chan struct{}
	painted    chan struct{}
	outputDone chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	output   []byte
}

// Start runs cmd in a window of the given size, and kills it when the test ends.
// Any of its standard streams that is not set is the terminal.
func Start(t testing.TB, cmd *exec.Cmd, width, height int) *Terminal {
	t.Helper()
	ptmx, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	p := &Terminal{
		Cmd: cmd, t: t, ptmx: pollable(t, ptmx), tty: tty, emulator: vt.NewEmulator(width, height),
		exited: make(chan struct{}), painted: make(chan struct{}, 1), outputDone: make(chan struct{}),
	}
	p.Resize(width, height)
	p.modes = p.currentModes()
	if cmd.Stdin == nil {
		cmd.Stdin = tty
	}
	if cmd.Stdout == nil {
		cmd.Stdout = tty
	}
	cmd.Stderr = tty
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 2}
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // Wait reports it
		close(p.exited)
	}()
	go func() { // its answers to queries, which a line editor waits for
		_, _ = io.Copy(p.ptmx, p.emulator)
		_, _ = io.Copy(io.Discard, p.emulator)
	}()
	go p.read()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-p.exited
		p.HangUp()
		<-p.outputDone
		_ = tty.Close()
		if answers, ok := p.emulator.InputPipe().(io.Closer); ok {
			_ = answers.Close()
		}
	})
	return p
}

// pollable reopens f so that Close interrupts a Read.
func pollable(t testing.TB, f *os.File) *os.File {
	defer f.Close()
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fd, err := syscall.Dup(int(f.Fd()))
	if err == nil {
		syscall.CloseOnExec(fd)
		err = syscall.SetNonblock(fd, true)
	}
	if err != nil {
		t.Fatal(err)
	}
	return os.NewFile(uintptr(fd), f.Name())
}

func (p *Terminal) read() {
	defer close(p.outputDone)
	buf := make([]byte, 64<<10)
	for {
		n, err := p.ptmx.Read(buf)
		if err != nil {
			return
		}
		p.mu.Lock()
		p.output = append(p.output, buf[:n]...)
		_, _ = p.emulator.Write(buf[:n])
		p.mu.Unlock()
		select {
		case p.painted <- struct{}{}:
		default:
		}
	}
}

// Type sends bytes, as keys would. Those that the command never reads are lost.
func (p *Terminal) Type(keys string) {
	_ = p.ptmx.SetWriteDeadline(time.Now().Add(Patience))
	_, _ = io.WriteString(p.ptmx, keys)
}

// Paste sends text as a bracketed paste.
func (p *Terminal) Paste(text string) { p.Type("\x1b[200~" + text + "\x1b[201~") }

// Resize changes the window's size.
func (p *Terminal) Resize(width, height int) {
	p.t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.emulator.Resize(width, height)
	if err := pty.Setsize(p.tty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		p.t.Fatal(err)
	}
}

// HangUp closes the terminal under the command.
func (p *Terminal) HangUp() { _ = p.ptmx.Close() }

// Screen returns the text in the window.
func (p *Terminal) Screen() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	rows := strings.Split(p.emulator.String(), "\n")
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n")
}

// Output returns every byte that the command has written.
func (p *Terminal) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return string(p.output)
}

// Until waits for output that makes done true.
func (p *Terminal) Until(what string, done func() bool) {
	p.t.Helper()
	for timeout := time.After(Patience); !done(); {
		select {
		case <-p.painted:
		case <-timeout:
			p.t.Fatalf("waited in vain for %s:\n%s", what, p.Screen())
		}
	}
}

// See waits until the window holds each text, in turn.
func (p *Terminal) See(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.Until(text, func() bool { return strings.Contains(p.Screen(), text) })
	}
}

// Wait returns the command's exit status.
func (p *Terminal) Wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(Patience):
		p.t.Fatalf("the command did not exit:\n%s", p.Screen())
	}
	return p.Cmd.ProcessState.ExitCode()
}

// WantExit waits for the command to exit with status, and to leave the terminal
// as it found it.
func (p *Terminal) WantExit(status int) {
	p.t.Helper()
	if got := p.Wait(); got != status {
		p.t.Fatalf("exit status %d, want %d:\n%s", got, status, p.Screen())
	}
	if p.currentModes() != p.modes {
		p.t.Error("the terminal's modes were not restored")
	}
	const mark = "\x1b]0;exited\a" // comes out after all that the command wrote
	_, _ = io.WriteString(p.tty, mark)
	p.Until("the last output", func() bool { return strings.Contains(p.Output(), mark) })
	p.WantModesOff()
	if output := p.Output(); strings.LastIndex(output, "\x1b[?2004h") > strings.LastIndex(output, "\x1b[?2004l") {
		p.t.Error("the terminal was left to bracket pastes")
	}
}

// WantModesOff checks that the output so far has undone each mode that a
// shell would not set for itself.
func (p *Terminal) WantModesOff() {
	p.t.Helper()
	output := p.Output()
	if strings.Count(output, "\x1b[>1u")+strings.Count(output, "\x1b[>5u") != strings.Count(output, "\x1b[<u") {
		p.t.Error("the terminal was left in the kitty protocol")
	}
	for _, mode := range []string{"1049", "1000", "1004", "1006"} {
		if strings.LastIndex(output, "\x1b[?"+mode+"h") > strings.LastIndex(output, "\x1b[?"+mode+"l") {
			p.t.Errorf("the terminal was left in mode %s", mode)
		}
	}
	for mode, what := range map[string]string{"25": "the cursor", "7": "line wrapping"} {
		if strings.LastIndex(output, "\x1b[?"+mode+"l") > strings.LastIndex(output, "\x1b[?"+mode+"h") {
			p.t.Errorf("%s was left off", what)
		}
	}
}

func (p *Terminal) currentModes() term.State {
	state, err := term.GetState(int(p.tty.Fd()))
	if err != nil {
		p.t.Fatal(err)
	}
	return *state
}
