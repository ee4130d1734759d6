package agent

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/tui"
)

// A profile is what is known of an agent. Any other program has the zero one.
type profile struct {
	hasOwnScreen bool     // on a terminal it has dialogs, and is no REPL
	acpFlag      string   // makes it speak ACP
	execFlag     string   // makes it print the reply alone
	sessionFlag  string   // takes a UUID, and creates or resumes that session
	resumeFlags  []string // any of them means that the user has chosen a session

	// screen drives its own screen. It is nil if that cannot be read.
	screen func(command []string) driver.Start
}

func profileOf(program string) profile {
	switch strings.ToLower(strings.TrimSuffix(program, filepath.Ext(program))) {
	case "copilot":
		return profile{
			hasOwnScreen: true, acpFlag: "--acp", execFlag: "-s", screen: tui.Copilot,
			sessionFlag: "--session-id", resumeFlags: tui.CopilotSessionFlags,
		}
	case "gemini":
		return profile{hasOwnScreen: true, acpFlag: "--acp"}
	case "qwen":
		return profile{acpFlag: "--acp"}
	case "opencode":
		return profile{acpFlag: "acp"}
	}
	return profile{}
}

// speaksACP reports whether a command shows that it speaks ACP: by an argument, or by
// the name of an adapter such as codex-acp, run directly or by a package runner.
func speaksACP(command []string) bool {
	isAdapter := func(word string) bool {
		name, _, _ := strings.Cut(filepath.Base(word), "@") // a version may follow
		return strings.HasSuffix(strings.TrimSuffix(name, filepath.Ext(name)), "-acp")
	}
	program := filepath.Base(command[0])
	isRunner := slices.Contains([]string{"npx", "bunx", "pnpx", "uvx"}, strings.TrimSuffix(program, filepath.Ext(program)))
	return isAdapter(program) || slices.ContainsFunc(command[1:], func(arg string) bool {
		return arg == "acp" || arg == "--acp" || arg == "--experimental-acp" || isRunner && isAdapter(arg)
	})
}

func (p profile) acpCommand(command []string) []string {
	if slices.Contains(command, "--experimental-acp") {
		return command
	}
	return withFlag(command, p.acpFlag)
}

// resumes reports whether the user has chosen the program's session.
func (p profile) resumes(command []string) bool {
	return slices.ContainsFunc(p.resumeFlags, func(flag string) bool { return hasFlag(command, flag) })
}

// unlessResuming returns reset or, if command names a session that a new process
// would resume again, a function that fails.
func (p profile) unlessResuming(command []string, reset func(context.Context) error) func(context.Context) error {
	if p.resumes(command) {
		return func(context.Context) error { return errors.New("the command names a session to resume") }
	}
	return reset
}

// sessionArgsFor returns nil if the program keeps no session.
func (p profile) sessionArgsFor(command []string) func(id string) []string {
	switch {
	case p.sessionFlag == "":
		return nil
	case p.resumes(command):
		return func(string) []string { return nil }
	}
	return func(id string) []string { return []string{p.sessionFlag, id} }
}

func hasFlag(command []string, flag string) bool {
	return slices.ContainsFunc(command[1:], func(arg string) bool { return arg == flag || strings.HasPrefix(arg, flag+"=") })
}

func withFlag(command []string, flag string) []string {
	if flag == "" || hasFlag(command, flag) {
		return command
	}
	return slices.Concat(command[:1], []string{flag}, command[1:])
}
