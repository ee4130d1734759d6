package acp

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/agent/internal/agenttest"
)

func TestAFragmentIsFoundInItsFile(t *testing.T) {
	const (
		head    = "1\n2\n3\n4\n5\n6\n7\n8\n"
		context = " 6\n 7\n 8\n"
		changed = "@@ -6,4 +6,4 @@\n" + context + "-x = old\n+x = new\n"
	)
	for name, test := range map[string]struct {
		file, before, after string
		done                bool
		want                string
	}{
		"before the edit":       {head + "x = old\n", "old", "new", false, changed},
		"after it":              {head + "x = new\n", "old", "new", true, changed},
		"made but not told of":  {head + "x = new\n", "old", "new", false, changed},
		"with CRLF":             {strings.ReplaceAll(head, "\n", "\r\n") + "x = old", "8\nx = old", "8\nx = new", false, changed},
		"the whole file":        {head + "x = old\n", head + "x = old\n", head + "x = new\n", false, changed},
		"grown already":         {head + "9\n", "8\n", "8\n9\n", false, "@@ -6,3 +6,4 @@\n" + context + "+9\n"},
		"to be deleted":         {head + "9\n", "9\n", "", false, "@@ -6,4 +6,3 @@\n" + context + "-9\n"},
		"deleted":               {head + "9\n", "9\n", "", true, "@@\n-9\n"},
		"twice there":           {"old\nold\n", "old", "new", false, "@@\n-old\n+new\n"},
		"not there":             {head, "old", "new", false, "@@\n-old\n+new\n"},
		"a file overwritten":    {"old\n", "", "new\n", false, "@@ -1,1 +1,1 @@\n-old\n+new\n"},
		"only the last newline": {"x\n", "x\n", "x", false, "@@ -1,1 +1,1 @@\n-x\n+x\n\\ no newline\n"},
		"only the line ends":    {"x\r\n", "x\r\n", "x\n", false, "@@ -1,1 +1,1 @@\n-x\n\\ CRLF\n+x\n"},
		"a file written":        {"++ a\n", "", "++ a\n", true, "@@ -0,0 +1,1 @@\n+++ a\n"},
	} {
		path := filepath.Join(t.TempDir(), "a")
		if err := os.WriteFile(path, []byte(test.file), 0o600); err != nil {
			t.Fatal(err)
		}
		equal(t, name, chat.Diff{Hunks: edit{path, test.before, test.after}.hunks(test.done)}.Unified(), test.want)
	}
}

func TestAPatchStandsInForAFragment(t *testing.T) {
	w := agenttest.Say(t, openFake(t), `update "sessionUpdate":"tool_call","toolCallId":"1","title":"Edit","kind":"edit",`+
		`"content":[{"type":"diff","path":"gone","oldText":"a","newText":"b"}],"rawInput":{"diff":"--- a\n+++ b\n@@ -9 +9 @@\n-a\n+b\n"}`)
	equal(t, "diff", lastTool(t, w).Diffs[0].String(), "gone +1 -1\n@@ -9,1 +9,1 @@\n-a\n+b")
}

func TestOnlyInputsThatTheDiffShowsAreMarked(t *testing.T) {
	const (
		change = `{"type":"diff","path":"a.go","oldText":"x = true\n","newText":"x = false\n"}`
		hunk   = `@@ -9 +9 @@\n-x = true\n+x = false\n`
	)
	s := openFake(t)
	for name, test := range map[string]struct{ input, want string }{
		"a replacement":         {`"path":"./a.go","old_str":"true","new_str":"false","replace_all":true`, "new_str old_str path"},
		"another replacement":   {`"oldString":"true","newString":"nil"`, ""},
		"the whole content":     {`"content":"x = false","backup":"a.go"`, "content"},
		"another file":          {`"file_path":"b.go"`, ""},
		"a patch":               {`"old_str":"true","new_str":"false","diff":"--- a/a.go\n+++ b/a.go\n` + hunk + `"`, "diff new_str old_str"},
		"a patch that differs":  {`"old_str":"true","new_str":"false","diff":"@@ -9 +9 @@\n-a\n+b\n"`, "diff"},
		"a patch of a mode":     {`"diff":"new mode 100755\n` + hunk + `"`, ""},
		"a patch of other name": {`"diff":"--- a/a.go\n+++ b/b.go\n` + hunk + `"`, ""},
		"a miscounted patch":    {`"diff":"` + hunk + `+more\n"`, ""},
	} {
		w := agenttest.Say(t, s, `update "sessionUpdate":"tool_call","toolCallId":"1","kind":"edit","content":[`+change+`],"rawInput":{`+test.input+`}`)
		var marked []string
		for _, f := range lastTool(t, w).Input {
			if f.InDiff {
				marked = append(marked, f.Name)
			}
		}
		equal(t, name, strings.Join(marked, " "), test.want)
	}
}

func TestEachAgentsWayToReportAFailure(t *testing.T) {
	text := func(s string) string {
		return fmt.Sprintf(`"content":[{"type":"content","content":{"type":"text","text":%q}}]`, s)
	}
	s := openFake(t)
	for agent, fields := range map[string]string{
		"Copilot":  `"status":"completed","rawOutput":{"contents":[{"exitCode":3}]},` + text("no\n<shellId: 0 completed with exit code 3>"),
		"opencode": `"status":"completed","rawOutput":{"output":"\u001b[31mno","metadata":{"exit":3}}`,
		"Qwen":     `"status":"completed",` + text("Command: x\nDirectory: (root)\nOutput: no\nError: (none)\nExit Code: 3\nSignal: 0\nProcess Group PGID: 7"),
		"Codex":    `"status":"failed","rawOutput":{"exit_code":3},` + text("```sh\nno\n```\n"),
		"Claude":   `"status":"failed",` + text("```\nExit code 3\nno\n```"),
	} {
		tool := lastTool(t, agenttest.Say(t, s, script(listFiles, `update "sessionUpdate":"tool_call_update","toolCallId":"1",`+fields)))
		equal(t, agent, tool.String()+strings.TrimSpace(tool.Output), "Tool failed: ls -l (exit 3)no")
	}
}

func TestLongOutputKeepsItsEnd(t *testing.T) {
	got := lastBytes(strings.Repeat("한글\n", 100_000) + "end")
	if !strings.HasPrefix(got, "(the first 437864 bytes are left out)\n한글\n") || !strings.HasSuffix(got, "end") {
		t.Errorf("got %d bytes: %.60q", len(got), got)
	}
}
