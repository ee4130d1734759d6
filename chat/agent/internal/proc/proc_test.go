//go:build unix

package proc

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/internal/chattest"
)

// The fake ignores SIGHUP and SIGTERM, starts a child for each further argument,
// and prints a byte when they are all ready. Each of them holds standard output.
func TestMain(m *testing.M) {
	agenttest.Main(m, func(args []string) {
		if args[0] == "parent" {
			beParent(args[1:])
		}
		signal.Ignore(syscall.SIGHUP, syscall.SIGTERM)
		for _, place := range args[1:] {
			command := agenttest.Fake("child")
			child := exec.Command(command[0], command[1:]...)
			child.SysProcAttr = &syscall.SysProcAttr{Setpgid: place == "group", Setsid: place == "session"}
			child.ExtraFiles = []*os.File{os.Stdout}
			if ready, err := child.StdoutPipe(); err != nil || child.Start() != nil || readByte(ready) != nil {
				os.Exit(2)
			}
		}
		fmt.Print(".")
		if args[0] == "exit" {
			fmt.Fprintln(os.Stderr, "\x1b[1mout of\x1b[0m\nmemory")
			os.Exit(3)
		}
		if args[0] == "follow" { // as an agent does when its input ends
			_, _ = io.Copy(io.Discard, os.Stdin)
			return
		}
		agenttest.Hang()
	})
}

// beParent starts a fake, as chat does an agent.
func beParent(args []string) {
	command := agenttest.Fake(args...)
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout = os.Stdout
	input, _ := cmd.StdinPipe()
	if _, err := Start(cmd); err != nil {
		os.Exit(2)
	}
	defer input.Close()
	agenttest.Hang()
}

func readByte(r io.Reader) error {
	_, err := io.ReadFull(r, make([]byte, 1))
	return err
}

// startFamily returns a running fake, and a function that waits for the end of
// all of its processes.
func startFamily(t *testing.T, args ...string) (p *Process, awaitAll func()) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { closeAll(r) })
	command := agenttest.Fake(args...)
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout = w
	p, err = Start(cmd)
	if closeAll(w); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Stop)
	if err := readByte(r); err != nil {
		t.Fatal(err)
	}
	return p, func() {
		_ = r.SetReadDeadline(time.Now().Add(chattest.Patience))
		if _, err := io.ReadAll(r); err != nil {
			t.Errorf("a process lives on: %v", err)
		}
	}
}

func TestStopEndsAStubbornFamily(t *testing.T) {
	args := []string{"stay", "same"}
	if runtime.GOOS == "linux" {
		args = append(args, "group", "session")
	}
	p, awaitAll := startFamily(t, args...)
	began := time.Now()
	p.Stop()
	awaitAll()
	if took := time.Since(began); took < termGrace { // BenchmarkAgent in cmd/chat has the upper bound
		t.Errorf("killed after %v, within the grace of %v", took, termGrace)
	}
	agenttest.Await(t, p.Done())
	agenttest.WantError(t, p.Ended(""), "killed")
}

func TestChildrenEndWithTheProcess(t *testing.T) {
	t.Parallel()
	args := []string{"exit", "same"}
	if runtime.GOOS == "linux" {
		args = append(args, "group")
	}
	_, awaitAll := startFamily(t, args...)
	awaitAll()
}

func TestAFamilyEndsWhenItsParentIsKilled(t *testing.T) {
	for _, behaviour := range []string{"stay", "follow"} {
		t.Run(behaviour, func(t *testing.T) {
			t.Parallel()
			command := agenttest.Fake("parent", behaviour, "same")
			if runtime.GOOS == "linux" {
				command = append(command, "group", "session")
			}
			parent := exec.Command(command[0], command[1:]...)
			held, _ := parent.StdoutPipe()
			if err := errors.Join(parent.Start(), readByte(held), parent.Process.Kill()); err != nil {
				t.Fatal(err)
			}
			ended := make(chan error, 1)
			go func() { ended <- readByte(held) }()
			if err := agenttest.Await(t, ended); !errors.Is(err, io.EOF) {
				t.Error(err)
			}
			_ = parent.Wait()
		})
	}
}

func TestFailStopsAndSaysWhy(t *testing.T) {
	t.Parallel()
	p, awaitAll := startFamily(t, "stay")
	p.Fail(errors.New("internal error"))
	awaitAll()
	agenttest.WantError(t, p.Ended("words"), "was stopped: internal error")
}

func TestErrHoldsLastWords(t *testing.T) {
	p, err := StartPiped(agenttest.Fake("exit"))
	if err != nil {
		t.Fatal(err)
	}
	defer p.Stdout.Close()
	agenttest.Await(t, p.Done())
	agenttest.WantError(t, p.Err(), "ended (exit status 3): out of / memory")
	if output, err := io.ReadAll(p.Stdout); string(output) != "." || err != nil || p.Succeeded() {
		t.Errorf("got %q and %v, want the output of a failed process", output, err)
	}
}

func TestFindSaysWhy(t *testing.T) {
	text := filepath.Join(t.TempDir(), "text")
	if err := os.WriteFile(text, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	agenttest.WantError(t, Find("no-such-program"), "install it")
	agenttest.WantError(t, Find("./no-such-program"), "install it")
	agenttest.WantError(t, Find("python3 -i"), "no shell is used")
	agenttest.WantError(t, Find(text), "permission denied")
}
