//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"daehwa/cmd/internal/ptytest"
)

const ctrlG = "\x07"

// lineEditor adds one line from the terminal to its file.
const lineEditor = `sh -c 'echo editing; read -r line; echo "$line" >>"$0"'`

// startEditing returns once the editor has the terminal, and the draft "하나".
func startEditing(t *testing.T, editor string) (p *ptytest.Terminal, tmp string) {
	cmd, tmp := chatCommand("agent", "--", "sh"), t.TempDir()
	cmd.Env = append(cmd.Env, "EDITOR="+editor, "TMPDIR="+tmp)
	p = ptytest.Start(t, cmd, 80, 24)
	p.See(ready)
	p.Type("하나" + ctrlG)
	p.See("editing\n")
	p.WantModesOff()
	return p, tmp
}

func TestTheEditorHasTheTerminalAndGivesItBack(t *testing.T) {
	t.Parallel()
	p, _ := startEditing(t, lineEditor)
	if err := p.Cmd.Process.Signal(syscall.SIGCONT); err != nil { // as fg sends it
		t.Fatal(err)
	}
	p.Resize(60, 20)
	p.Type("둘\n")
	p.See("대화 daehwa", " 2 lines ─\n> 하나\n  둘\n")
	p.Type("!")
	p.See("  둘!\n")
	p.Type(ctrlQ)
	p.WantExit(0)
}

func TestCtrlCAtTheEditorEndsOnlyTheEditor(t *testing.T) {
	t.Parallel()
	p, _ := startEditing(t, lineEditor)
	p.Type(ctrlC)
	p.See("The draft is unchanged", "> 하나\n")
	p.Type(ctrlQ)
	p.WantExit(0)
}

func TestASignalWhileEditingLeavesNoFile(t *testing.T) {
	t.Parallel()
	p, tmp := startEditing(t, lineEditor)
	pattern := filepath.Join(tmp, "*", "message.md")
	if files, _ := filepath.Glob(pattern); len(files) != 1 {
		t.Fatalf("while editing, %s matches %v", pattern, files)
	}
	if err := p.Cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	p.WantExit(128 + int(syscall.SIGTERM))
	if left, _ := filepath.Glob(pattern); left != nil {
		t.Errorf("%v was left", left)
	}
}

func TestBareChatHasNoEditor(t *testing.T) {
	t.Parallel()
	ran := filepath.Join(t.TempDir(), "ran")
	p := startChat(t, "EDITOR=touch "+ran)
	p.Type(ctrlG + "after")
	p.See("> after")
	if _, err := os.Stat(ran); err == nil || strings.Contains(p.Screen(), "Ctrl+G") {
		t.Errorf("the editor was run or offered:\n%s", p.Screen())
	}
}
