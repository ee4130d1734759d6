package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// binDir holds chat, built as users get it.
var binDir string

func TestMain(m *testing.M) {
	if err := withBinary(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func withBinary(m *testing.M) (err error) {
	if binDir, err = os.MkdirTemp("", "chat-test"); err != nil {
		return err
	}
	defer os.RemoveAll(binDir)
	if err := build("."); err != nil {
		return err
	}
	m.Run() // its status is the test binary's
	return nil
}

func build(pkg string) error {
	cmd := exec.Command("go", "build", "-o", binDir, pkg)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return nil
}

func chatCommand(args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(binDir, "chat"), args...)
	cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH")}
	return cmd
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "../../testdata/scripts/chat",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", binDir+string(os.PathListSeparator)+env.Getenv("PATH"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status N PROGRAM [ARG…] runs a program that must exit with N.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				got, want := "<nil>", args[0]
				if exit, ok := ts.Exec(args[1], args[2:]...).(*exec.ExitError); ok { //nolint:errorlint // Exec does not wrap it
					got = strconv.Itoa(exit.ExitCode())
				}
				if got != want {
					ts.Fatalf("exit status %s, want %s", got, want)
				}
			},
		},
	})
}

// startJSON runs a chat that has --json, and returns the way to take a turn.
func startJSON(t testing.TB, cmd *exec.Cmd) (talk func(message string) (reply string)) {
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = in.Close(), cmd.Wait() })
	events := json.NewDecoder(out)
	return func(message string) string {
		fmt.Fprintln(in, message)
		for {
			var event struct{ Type, Role, Text string }
			if err := events.Decode(&event); err != nil || event.Type == "error" {
				t.Fatal(err, event.Text)
			}
			if event.Role == "agent" {
				return event.Text
			}
		}
	}
}
