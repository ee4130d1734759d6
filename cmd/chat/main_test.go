package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"daehwa/cmd/internal/cmdtest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "8") // most of these tests wait; -parallel still overrides it
	cmdtest.Main(m)
}

func chatCommand(args ...string) *exec.Cmd {
	cmd := exec.Command(cmdtest.Path("chat"), args...)
	cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH"), "XDG_STATE_HOME=" + cmdtest.Path("state")}
	return cmd
}

func TestScripts(t *testing.T) { cmdtest.Scripts(t, "../../testdata/scripts/chat") }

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
