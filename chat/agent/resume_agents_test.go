//go:build agents && linux

package agent_test

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"daehwa/chat/agent/internal/realagent"
	"daehwa/chat/history"
	"daehwa/chat/live"
)

// runOneTurn runs chat on a terminal for one turn, ends it, and returns that turn's notes.
func runOneTurn(t *testing.T, command []string, message string, end func(*exec.Cmd, io.Writer)) (notes string) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append(os.Environ(), "TERM=xterm-256color")
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 100, Rows: 30})
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	for seen, chunk := []byte(nil), make([]byte, 4096); !bytes.Contains(seen, []byte("Enter")); {
		n, err := terminal.Read(chunk)
		if seen = append(seen, chunk[:n]...); err != nil {
			t.Fatalf("%v, after %q", err, seen)
		}
	}
	go func() { _, _ = io.Copy(io.Discard, terminal) }()
	_, _ = io.WriteString(terminal, message+"\r")
	for _, e := range awaitSaved(t, message) {
		if e.State != live.Done {
			t.Errorf("the turn failed at %q", e.Text)
		} else if e.Kind == live.Note {
			notes += e.Text
		}
	}
	end(cmd, terminal)
	_ = cmd.Wait() // a kill is an error
	return notes
}

// awaitSaved polls for the turn that has message, since saving shows nothing.
func awaitSaved(t *testing.T, message string) []live.Entry {
	folder, _ := history.UserFolder()
	for began := time.Now(); time.Since(began) < 3*time.Minute; time.Sleep(10 * time.Millisecond) {
		if all, _ := folder.List(); len(all) == 1 {
			saved, _ := folder.Read(all[0].ID)
			if at := slices.IndexFunc(saved.Entries, func(e live.Entry) bool { return e.Text == message }); at >= 0 {
				return saved.Entries[at:]
			}
		}
	}
	t.Fatalf("%q was not saved", message)
	return nil
}

func TestAgentRemembersAcrossEscapeAndKill(t *testing.T) {
	chat := filepath.Join(t.TempDir(), "chat")
	if out, err := exec.Command("go", "build", "-o", chat, "../../cmd/chat").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	escape := func(_ *exec.Cmd, terminal io.Writer) { _, _ = io.WriteString(terminal, "\x1b") }
	kill := func(cmd *exec.Cmd, _ io.Writer) { _ = cmd.Process.Kill() }
	const resumed = "resumed its session"
	for name, test := range map[string]struct{ args, note string }{
		"copilot":  {"-- copilot", resumed},
		"gemini":   {"-- gemini --skip-trust", resumed},
		"opencode": {"-- opencode", resumed},
		"exec":     {"--via exec -- copilot", "resumes its session"},
	} {
		t.Run(name, func(t *testing.T) {
			model := realagent.Setup(t)
			t.Setenv("XDG_STATE_HOME", t.TempDir())
			runOneTurn(t, append([]string{chat, "agent"}, strings.Fields(test.args)...), "remember quince", escape)
			again, words := append([]string{chat, "agent", "--continue"}, strings.Fields(test.args)...), []string{"quince"}
			for i, end := range []func(*exec.Cmd, io.Writer){kill, escape} {
				word := []string{"medlar", "loquat"}[i]
				notes := runOneTurn(t, again, "remember "+word, end)
				requests := model.Requests()
				for _, earlier := range words {
					if !strings.Contains(requests[len(requests)-1], "remember "+earlier) || !strings.Contains(notes, test.note) {
						t.Errorf("at %s, %s is not known by its session; the notes are %q", word, earlier, notes)
					}
				}
				words = append(words, word)
			}
		})
	}
}
