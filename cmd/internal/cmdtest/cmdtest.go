// Package cmdtest tests a command as users get it: built, and run by scripts.
package cmdtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var binDir string

// Main builds the command in the working directory, and runs the tests.
func Main(m *testing.M) {
	if err := withBinary(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func withBinary(m *testing.M) (err error) {
	if binDir, err = os.MkdirTemp("", "daehwa-test"); err != nil {
		return err
	}
	defer os.RemoveAll(binDir)
	if err := Build("."); err != nil {
		return err
	}
	m.Run() // its status is the test binary's
	return nil
}

// Build puts another program beside the command.
func Build(pkg string) error {
	cmd := exec.Command("go", "build", "-ldflags=-s -w", "-o", binDir, pkg) // as released, and quicker to link
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return nil
}

// Path returns where a built program is.
func Path(name string) string { return filepath.Join(binDir, name) }

// Scripts runs the test scripts in dir. In them, "status N PROGRAM [ARG…]" runs a program
// that must exit with N, and $ROOT is the module's folder.
func Scripts(t *testing.T, dir string) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", binDir+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("ROOT", root)
			env.Setenv("XDG_STATE_HOME", filepath.Join(env.WorkDir, "state"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
	})
}

func status(ts *testscript.TestScript, negated bool, args []string) {
	if negated {
		ts.Fatalf("status takes no !: name the status")
	}
	got, want := "<nil>", args[0]
	if exit, ok := ts.Exec(args[1], args[2:]...).(*exec.ExitError); ok { //nolint:errorlint // Exec does not wrap it
		got = strconv.Itoa(exit.ExitCode())
	}
	if got != want {
		ts.Fatalf("exit status %s, want %s", got, want)
	}
}
