package agent

import (
	"path/filepath"
	"slices"
	"strings"

	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/tui"
)

// A profile is what is known of an agent. Any other program has the zero one.
type profile struct {
	acpFlag     string   // makes it speak ACP
	execFlag    string   // makes it print the reply alone
	sessionFlag string   // takes a UUID, and creates or resumes that session
	resumeFlags []string // with which the user has chosen a session
	screen      func(command []string) driver.Start
}

func profileOf(program string) profile {
	switch strings.ToLower(strings.TrimSuffix(program, filepath.Ext(program))) {
	case "copilot":
		return profile{
			acpFlag: "--acp", execFlag: "-s", screen: tui.Copilot,
			sessionFlag: "--session-id", resumeFlags: []string{"--session-id", "--resume", "--continue"},
		}
	case "gemini":
		return profile{acpFlag: "--acp"}
	}
	return profile{}
}

func (p profile) isAgent() bool { return p.acpFlag != "" }

// sessionArgsFor returns nil if the program keeps no session.
func (p profile) sessionArgsFor(command []string) func(id string) []string {
	switch {
	case p.sessionFlag == "":
		return nil
	case slices.ContainsFunc(p.resumeFlags, func(flag string) bool { return hasFlag(command, flag) }):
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
