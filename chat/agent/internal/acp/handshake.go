package acp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/live"
)

// A greeting is the agent's answer to initialize.
type greeting struct {
	ProtocolVersion   sdk.ProtocolVersion
	AgentCapabilities sdk.AgentCapabilities
	AuthMethods       []loginMethod
}

func clientInfo() *sdk.Implementation {
	version := ""
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
	}
	return &sdk.Implementation{Name: "daehwa", Version: cmp.Or(version, "(devel)")}
}

// greet agrees on the protocol. It offers no capability: the agent uses its own
// files and terminals, and asks first.
func (s *session) greet() error {
	const remedy = "give the flag that makes it speak ACP, or use --via pty or --via exec"
	var err error
	s.greeting, err = callWithin[greeting](s.link, s.agent.greetingWait, sdk.AgentMethodInitialize,
		sdk.InitializeRequest{ProtocolVersion: sdk.ProtocolVersionNumber, ClientInfo: clientInfo()})
	switch {
	case errors.Is(err, errSilent):
		return fmt.Errorf("%s did not answer in ACP within %v%s: %s", s.Name(), s.agent.greetingWait, s.strayOutput(), remedy)
	case errors.Is(err, errEnded) && s.Succeeded():
		return fmt.Errorf("%s ended without answering in ACP%s: %s", s.Name(), s.strayOutput(), remedy)
	case errors.Is(err, errEnded):
		return s.Ended(s.stray.String() + s.Stderr())
	case hasCode(err, codeMethodNotFound):
		return fmt.Errorf("%s does not speak ACP: %s", s.Name(), remedy)
	case err != nil:
		return s.explain(err)
	case s.greeting.ProtocolVersion != sdk.ProtocolVersionNumber:
		return fmt.Errorf("%s speaks version %d of ACP, and chat only %d: use --via pty or --via exec", s.Name(), s.greeting.ProtocolVersion, sdk.ProtocolVersionNumber)
	}
	return nil
}

// open resumes the saved session or, failing that, begins a new one.
func (s *session) open(ctx context.Context) error {
	earlier := s.agent.published()
	s.resumed = s.resume()
	if !s.resumed {
		err := s.withLogin(func() error {
			_, err := callWithin[struct{}](s.link, s.agent.sessionWait, sdk.AgentMethodSessionNew,
				sdk.NewSessionRequest{Cwd: string(s.dir), McpServers: []sdk.McpServer{}})
			return err
		})
		if err != nil {
			return s.explain(err)
		}
	}
	s.locked(func() {
		if model, ok := s.info.Setting(live.Model); ok && s.agent.model != "" {
			model.Value, s.agent.model = s.agent.model, ""
			earlier.Settings = []live.Setting{model}
		}
	})
	s.restoreSettings(ctx, earlier.Settings)
	s.changeInfo(func(info *live.Info) {
		s.ready = true
		if s.resumed {
			info.Usage, info.Title = cmp.Or(info.Usage, earlier.Usage), cmp.Or(info.Title, earlier.Title)
		}
		if info.Commands == nil { // they may be yet to come
			info.Commands = earlier.Commands
		}
	})
	return nil
}

// resume tries the saved session once, so that a damaged one cannot spoil every start.
func (s *session) resume() bool {
	id, method := s.agent.saved, sdk.AgentMethodSessionLoad
	s.agent.saved = ""
	switch can := s.greeting.AgentCapabilities; {
	case id == "", !can.LoadSession && can.SessionCapabilities.Resume == nil:
		return false
	case !can.LoadSession:
		method = sdk.AgentMethodSessionResume
	}
	s.directTo(nil) // the agent replays what the user has already seen
	defer s.directToNotes()
	s.setID(id)
	err := s.withLogin(func() error {
		_, err := callWithin[struct{}](s.link, s.agent.sessionWait, method,
			sdk.LoadSessionRequest{SessionId: id, Cwd: string(s.dir), McpServers: []sdk.McpServer{}})
		return err
	})
	if err != nil {
		s.setID("")
		return false
	}
	s.agent.saved = id
	return true
}
