package oneshot

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/proc"
)

const (
	placeholder = "{}"
	endOfFlags  = "--"
)

// A command is a program and its arguments.
type command []string

// withFlags adds flags after the command's own.
func (c command) withFlags(flags []string) command {
	end := slices.Index(c, endOfFlags)
	if end < 0 {
		end = len(c)
	}
	return slices.Concat(c[:end], flags, c[end:])
}

// isSlot reports whether the prompt goes into arg. A placeholder elsewhere in an
// argument is left alone: in a script, the user's text would become code.
func isSlot(arg string) bool {
	flag, ok := strings.CutSuffix(arg, "="+placeholder)
	return arg == placeholder || ok && strings.HasPrefix(flag, "-") && !strings.ContainsAny(flag, " \t\n=")
}

// fill returns the arguments and the standard input that give the program r.
func (c command) fill(w chat.ReplyWriter, r chat.Request, contextBytes int) (args []string, input string, err error) {
	if !slices.ContainsFunc(c[1:], isSlot) {
		return c, driver.Replay(w, r, contextBytes), nil
	}
	if why := c.whyNoArgument(r.Text); why != "" {
		return nil, "", fmt.Errorf("cannot give %s the message as an argument, because %s: leave out {} to send it on standard input", proc.Name(c[0]), why)
	}
	prompt := driver.Replay(w, r, min(contextBytes, maxPromptBytes()-len(r.Text)))
	prompt = strings.ReplaceAll(prompt, "\x00", "") // from an earlier reply

	args = slices.Clone(c)
	for i := 1; i < len(c); i++ {
		switch {
		case c[i] == placeholder && strings.HasPrefix(prompt, "-") && !slices.Contains(c[:i], endOfFlags):
			args[i] = " " + prompt // or it would be read as a flag
		case isSlot(c[i]):
			args[i] = strings.TrimSuffix(c[i], placeholder) + prompt
		}
	}
	return args, "", nil
}

// whyNoArgument says why text cannot be an argument, if it cannot.
func (c command) whyNoArgument(text string) (why string) {
	switch {
	case len(text) > maxPromptBytes():
		return fmt.Sprintf("it has %d bytes and the limit is %d", len(text), maxPromptBytes())
	case strings.Contains(text, "\x00"):
		return "it holds a NUL character"
	case runtime.GOOS == "windows" && isBatchFile(c[0]):
		return "a batch file would run parts of it as commands"
	}
	return ""
}

// maxPromptBytes stays under Linux's 128 KiB for an argument, and under Windows's
// 32,767 characters for a command line.
func maxPromptBytes() int {
	if runtime.GOOS == "windows" {
		return 30_000
	}
	return 130_000
}

func isBatchFile(program string) bool {
	path, _ := exec.LookPath(program) // a missing one fails to start
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".bat" || extension == ".cmd"
}
