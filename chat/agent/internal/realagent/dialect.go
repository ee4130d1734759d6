//go:build agents

package realagent

import (
	"bytes"
	"fmt"
)

// A call is a model's call of a tool.
type call struct {
	name  string
	input object
}

// A dialect is what one agent calls its tools and their inputs.
type dialect struct {
	sign                  string // only this agent's requests hold it
	shell, reader, editor string
	path, before, after   string
	extra                 string // a further input that the editor must have
}

const codexShell = "exec_command"

var dialects = []dialect{
	{`"name":"exec_command"`, codexShell, "", "", "", "", "", ""},                                                                   // Codex
	{`"name":"Bash"`, "Bash", "Read", "Edit", "file_path", "old_string", "new_string", ""},                                          // Claude Code
	{`"functionDeclarations"`, "run_shell_command", "read_file", "replace", "file_path", "old_string", "new_string", "instruction"}, // Gemini CLI
	{`"name":"run_shell_command"`, "run_shell_command", "read_file", "edit", "file_path", "old_string", "new_string", ""},           // Qwen Code
	{`"oldString"`, "bash", "read", "edit", "filePath", "oldString", "newString", ""},                                               // opencode
	{"", "bash", "view", "edit", "path", "old_str", "new_str", ""},                                                                  // Copilot, and any other
}

func dialectOf(request []byte) (d dialect) {
	for _, d = range dialects {
		if bytes.Contains(request, []byte(d.sign)) {
			break
		}
	}
	return d
}

func (d dialect) run(command string) call {
	if d.shell == codexShell {
		return call{d.shell, object{"cmd": command, "sandbox_permissions": "require_escalated", "justification": "Run a command"}}
	}
	return call{d.shell, object{"command": command, "description": "Run a command"}}
}

func (d dialect) read(path string) call {
	if d.shell == codexShell {
		return d.run("cat " + path)
	}
	return call{d.reader, object{d.path: path}}
}

func (d dialect) edit(path, before, after string) call {
	if d.shell == codexShell {
		return call{d.shell, object{"cmd": fmt.Sprintf("apply_patch <<'END'\n*** Begin Patch\n*** Update File: %s\n@@\n-%s\n+%s\n*** End Patch\nEND", path, before, after)}}
	}
	c := call{d.editor, object{d.path: path, d.before: before, d.after: after}}
	if d.extra != "" {
		c.input[d.extra] = "Change a line"
	}
	return c
}
