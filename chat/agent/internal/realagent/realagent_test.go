//go:build agents

package realagent

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestAgentFollowsTheScript(t *testing.T) {
	for _, command := range [][]string{{"copilot", "-s", "--allow-all-tools"}, {"gemini", "--skip-trust", "--yolo"}} {
		t.Run(command[0], func(t *testing.T) {
			model := Setup(t)
			model.Script(Run("touch made.txt"), Say("파일을 만들었습니다. Done."))
			cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
			cmd.Stdin = strings.NewReader("파일을 만들어줘")
			output, err := cmd.CombinedOutput()
			if err != nil || !strings.Contains(string(output), "파일을 만들었습니다. Done.") {
				t.Fatalf("got %v and:\n%s", err, output)
			}
			if _, err := os.Stat("made.txt"); err != nil {
				t.Error(err)
			}
			if requests := model.Requests(); len(requests) != 2 || !strings.Contains(requests[0], "파일을 만들어줘") {
				t.Errorf("got %d requests, want 2 with the message in the first", len(requests))
			}
		})
	}
}
