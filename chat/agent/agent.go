// Package agent puts a conversation in front of a program: a CLI agent, or any REPL.
package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"daehwa/chat/agent/internal/proc"
	"daehwa/chat/live"
)

// A Via is a way to drive a program.
type Via string

// The ways.
const (
	ACP  Via = "acp"  // the Agent Client Protocol, on standard input and output
	PTY  Via = "pty"  // a pseudo-terminal
	Exec Via = "exec" // one process for each turn
)

// What a zero field of a Config stands for.
const (
	DefaultContextBytes = 64 << 10
	DefaultIdle         = 10 * time.Minute
)

// A Config says which program answers, and how it is driven. Only Command is required.
type Config struct {
	Command []string // the program and its arguments, run without a shell
	Via     Via      // by default the best that the program is known to have, else PTY

	// PromptPattern matches the prompt of a REPL that gives no other sign of waiting.
	PromptPattern *regexp.Regexp
	// Quiet is the silence that ends a REPL's reply when nothing else does.
	Quiet time.Duration
	// ContextBytes bounds the earlier exchanges that are repeated in a prompt.
	ContextBytes int
	// Idle is how long an unused process lives. The default is DefaultIdle for
	// an agent, and for ever for a REPL. A negative value means for ever.
	Idle time.Duration
	// QuestionsIdle counts the wait for an answer as unused time, as a server must.
	QuestionsIdle bool
	// Earlier is set if the conversation goes on from a saved one.
	Earlier *Earlier
}

// Validate reports what is wrong with c, without looking for the program.
func (c Config) Validate() error {
	if len(c.Command) == 0 || c.Command[0] == "" {
		return errors.New("name the program to run, as in: chat agent -- python3")
	}
	switch via := c.via(); {
	case via != ACP && via != PTY && via != Exec:
		return fmt.Errorf("there is no way called %q: use acp, pty or exec", via)
	case c.Quiet < 0 || c.ContextBytes < 0:
		return errors.New("--quiet and --context-bytes cannot be negative")
	case (c.PromptPattern != nil || c.Quiet > 0) && !c.IsREPL():
		return errors.New("--prompt-pattern and --quiet are for a REPL on a pseudo-terminal: leave them out")
	case via == PTY && c.profile().hasOwnScreen && c.profile().screen == nil:
		return fmt.Errorf("the dialogs of %s cannot be told apart on a pseudo-terminal: use --via acp", c.name())
	}
	return nil
}

// IsREPL reports whether messages are typed into a program that may run them.
func (c Config) IsREPL() bool {
	return len(c.Command) > 0 && c.via() == PTY && !c.profile().hasOwnScreen
}

// AsksPermission reports whether the program's tools can be refused: it is driven
// over ACP, and no flag or variable approves a tool in advance, which no mode would undo.
func (c Config) AsksPermission() bool {
	approves := func(arg string) bool {
		flag, _, _ := strings.Cut(arg, "=")
		return strings.HasPrefix(flag, "--dangerously-") ||
			slices.Contains([]string{"--allow-all", "--allow-all-tools", "--allow-tool", "--allowed-tools", "--allowedTools", "--yolo"}, flag)
	}
	if len(c.Command) == 0 || c.via() != ACP || slices.ContainsFunc(c.Command, approves) {
		return false
	}
	return c.name() != "copilot" || slices.Contains([]string{"", "false", "0"}, os.Getenv("COPILOT_ALLOW_ALL"))
}

// Open is a [live.Open]. The program starts in the background.
func (c Config) Open(ctx context.Context, note func(text string)) (live.Backend, error) {
	if err := c.Validate(); err != nil {
		return live.Backend{}, err
	}
	if err := proc.Find(c.Command[0]); err != nil {
		return live.Backend{}, err
	}
	switch c.via() {
	case Exec:
		return c.openExec(), nil
	case ACP:
		return c.openACP(ctx, note), nil
	default:
		return c.openPTY(ctx, note)
	}
}

func (c Config) name() string { return proc.Name(c.Command[0]) }

func (c Config) profile() profile { return profileOf(c.name()) }

func (c Config) via() Via {
	if c.Via == "" && (c.profile().acpFlag != "" || speaksACP(c.Command)) {
		return ACP
	}
	return cmp.Or(c.Via, PTY)
}
