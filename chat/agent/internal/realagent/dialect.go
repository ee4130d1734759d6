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

// The last one is Copilot's.
var dialects = []dialect{
	{`"name":"exec_command"`, codexShell, "", "", "", "", "", ""},
	{`"name":"Bash"`, "Bash", "Read", "Edit", "file_path", "old_string", "new_string", ""},
	{`"functionDeclarations"`, "run_shell_command", "read_file", "replace", "file_path", "old_string", "new_string", "instruction"},
	{`"name":"run_shell_command"`, "run_shell_command", "read_file", "edit", "file_path", "old_string", "new_string", ""},
	{`"oldString"`, "bash", "read", "edit", "filePath", "oldString", "newString", ""},
	{"", "bash", "view", "edit", "path", "old_str", "new_str", ""},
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
