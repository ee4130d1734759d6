package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/targettest"
)

// TestMain lets the test binary play a plugin.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "play" {
		play(os.Args[2])
		return
	}
	m.Run()
}

func play(role string) {
	if role != "deaf" && role != "hang" {
		_, _ = io.Copy(io.Discard, os.Stdin)
	}
	switch role {
	case "good", "deaf":
		fmt.Fprint(os.Stderr, "[PROGRESS] 1/2\r\nnote \x1b[2J\n[PROGRESS] 9/2\nlast")
		fmt.Print("code")
	case "mute": // it writes nothing
	case "crash":
		fmt.Fprintln(os.Stderr, "KeyError: 'x'")
		os.Exit(2)
	case "error":
		fmt.Fprintln(os.Stderr, "[ERROR] no such step")
		fmt.Print("code")
	case "latin1":
		fmt.Print("caf\xe9")
	case "endless-code":
		for {
			fmt.Print(strings.Repeat("x", 1000))
		}
	case "endless-log":
		for {
			fmt.Fprint(os.Stderr, strings.Repeat("x", 1000))
		}
	case "many-lines":
		fmt.Fprint(os.Stderr, strings.Repeat("x\n", 2*maxShown)+"[ERROR] late")
	case "parent", "leaver": // each starts a child, and only the parent waits for it
		child := exec.Command(os.Args[0], "play", "hang")
		child.Stdout = os.Stdout
		if child.Start() != nil {
			os.Exit(1)
		}
		if fmt.Fprintln(os.Stderr, child.Process.Pid); role == "parent" {
			_ = child.Wait()
		}
	case "hang":
		<-time.After(time.Hour)
	}
}

func newFakePlugin(t *testing.T, role string, log func(string)) *adapter {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	plugin, err := New(Options{Command: `"` + self + `" play ` + role, Dir: t.TempDir(), Log: log})
	if err != nil {
		t.Fatal(err)
	}
	a := plugin.(*adapter)
	a.limits.code, a.limits.log = 1<<20, 1<<20
	return a
}

func TestAPluginsCodeProgressAndLogArrive(t *testing.T) {
	var events []string
	a := newFakePlugin(t, "good", func(line string) { events = append(events, line) })
	code, err := a.Write(t.Context(), targettest.Everything(), func(done, total int) {
		events = append(events, fmt.Sprint(done, " of ", total))
	})
	if want := []string{"1 of 2", "note \uFFFD[2J", "2 of 2", "last"}; err != nil || string(code) != "code" || !slices.Equal(events, want) {
		t.Errorf("got %q, %v and %q", code, err, events)
	}
}

func TestEachFailureOfAPluginIsNamed(t *testing.T) {
	t.Parallel()
	small, large := targettest.Document(), targettest.Document(slices.Repeat(targettest.Everything().Cases, 50)...)
	for role, want := range map[string]string{
		"crash":        "(exit status 2): KeyError",
		"error":        "[ERROR] no such step",
		"mute":         "no code",
		"latin1":       "not UTF-8",
		"endless-code": "1 MiB on standard output",
		"endless-log":  "1 MiB on standard error",
		"deaf":         "without reading the IR",
		"hang":         "wrote nothing for",
	} {
		for _, doc := range []*ir.Document{small, large} {
			a := newFakePlugin(t, role, nil)
			if role == "hang" {
				a.Timeout = 50 * time.Millisecond
			}
			if code, err := a.Write(t.Context(), doc, nil); code != nil || err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %.20q and %v, want %q", role, code, err, want)
			}
		}
	}
}

func TestAFloodOfLinesIsNotShown(t *testing.T) {
	shown := 0
	_, err := newFakePlugin(t, "many-lines", func(string) { shown++ }).Write(t.Context(), targettest.Document(), nil)
	if shown != maxShown+1 || err == nil || !strings.Contains(err.Error(), "[ERROR] late") {
		t.Errorf("%d lines were shown, and the error is %v", shown, err)
	}
}

func TestAMissingProgramIsAnError(t *testing.T) {
	plugin, _ := New(Options{Command: "no-such-plugin"})
	if _, err := plugin.Write(t.Context(), targettest.Document(), nil); !errors.Is(err, exec.ErrNotFound) {
		t.Errorf("got %v", err)
	}
}

func TestACancelledContextIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := newFakePlugin(t, "good", nil).Write(ctx, targettest.Document(), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestACommandIsSplitWithoutAShell(t *testing.T) {
	for command, want := range map[string][]string{
		` a  'b c' "d'"e ''`: {"a", "b c", "d'e", ""},
		`C:\bin\x $HOME;`:    {`C:\bin\x`, "$HOME;"},
		`a "b`:               nil,
		` `:                  nil,
	} {
		if got, err := splitCommand(command); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
}
