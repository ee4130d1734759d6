// Package acp drives an agent that speaks the Agent Client Protocol.
//
// A link reads the agent's output on one goroutine, which gives each update to
// the session's present turn. Each request for permission has a goroutine of
// its own. Between turns, a turn that writes to an aside takes what comes.
package acp

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/agent/internal/driver"
)

// Driver runs command, which includes the flag that makes it speak the protocol.
// A Session resumes the one before it, if the agent can.
func Driver(command []string) driver.Start {
	return newAgent(command).start
}

// An agent is what outlives its processes.
type agent struct {
	command []string
	// saved is the session that holds the conversation, once it has had a turn.
	saved sdk.SessionId

	greetingWait time.Duration // for the answer to initialize
	sessionWait  time.Duration // for a session, which may start other servers
	cancelWait   time.Duration // for a cancelled turn to end
}

func newAgent(command []string) *agent {
	return &agent{command: command, greetingWait: 30 * time.Second, sessionWait: 2 * time.Minute, cancelWait: 2 * time.Second}
}

func (a *agent) start(ctx context.Context, note func(string)) (driver.Session, error) {
	s, err := newSession(a, note)
	if err != nil {
		return nil, err
	}
	stopWatching := context.AfterFunc(ctx, s.Stop)
	if err = s.greet(); err == nil {
		err = s.open()
	}
	if !stopWatching() {
		err = context.Cause(ctx)
	}
	if err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

// greet agrees on the protocol. It offers no capability: the agent uses its own
// files and terminals, and asks first.
func (s *session) greet() error {
	const remedy = "give the flag that makes it speak ACP, or use --via pty or --via exec"
	var err error
	s.about, err = callWithin[sdk.InitializeResponse](s.link, s.agent.greetingWait, sdk.AgentMethodInitialize,
		sdk.InitializeRequest{ProtocolVersion: sdk.ProtocolVersionNumber})
	switch {
	case errors.Is(err, errSilent):
		return fmt.Errorf("%s did not answer in ACP within %v%s: %s", s.Name(), s.agent.greetingWait, s.said(), remedy)
	case errors.Is(err, errEnded) && s.Succeeded():
		return fmt.Errorf("%s ended without answering in ACP%s: %s", s.Name(), s.said(), remedy)
	case errors.Is(err, errEnded):
		return s.Ended(s.junk.String() + s.Stderr())
	case hasCode(err, codeMethodNotFound):
		return fmt.Errorf("%s does not speak ACP: %s", s.Name(), remedy)
	case err != nil:
		return s.explain(err)
	case s.about.ProtocolVersion != sdk.ProtocolVersionNumber:
		return fmt.Errorf("%s speaks version %d of ACP, and chat only %d: use --via pty or --via exec", s.Name(), s.about.ProtocolVersion, sdk.ProtocolVersionNumber)
	}
	return nil
}

// open loads the saved session or, failing that, begins a new one.
func (s *session) open() error {
	dir, err := os.Getwd()
	if err != nil {
		return fmt.Errorf("cannot tell %s the working folder: %w", s.Name(), err)
	}
	if s.resumed = s.load(dir); s.resumed {
		return nil
	}
	created, err := callWithin[sdk.NewSessionResponse](s.link, s.agent.sessionWait, sdk.AgentMethodSessionNew,
		sdk.NewSessionRequest{Cwd: dir, McpServers: []sdk.McpServer{}})
	if err != nil {
		return s.explain(err)
	}
	s.id = created.SessionId
	return nil
}

// load tries the saved session once, so that a damaged one cannot spoil every start.
func (s *session) load(dir string) bool {
	id := s.agent.saved
	s.agent.saved = ""
	if id == "" || !s.about.AgentCapabilities.LoadSession {
		return false
	}
	s.attend(nil) // the agent replays what the user has already seen
	defer s.attend(s.between)
	_, err := callWithin[struct{}](s.link, s.agent.sessionWait, sdk.AgentMethodSessionLoad,
		sdk.LoadSessionRequest{SessionId: id, Cwd: dir, McpServers: []sdk.McpServer{}})
	if err == nil {
		s.id, s.agent.saved = id, id
	}
	return err == nil
}
