// Package acp drives an agent that speaks the Agent Client Protocol.
//
// A link reads the agent's output on one goroutine, which gives each update to
// the session's present turn. Each request for permission has a goroutine of
// its own. Between turns, a turn that writes to an aside takes what comes.
package acp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/live"
)

// An Agent is what outlives its processes: the session and its settings.
type Agent struct {
	command []string
	// saved is the session that holds the conversation, once it has had a turn.
	saved sdk.SessionId
	// model is the one that a saved conversation had, until a Session has started.
	model string

	greetingWait time.Duration // for the answer to initialize, or to a change of setting
	sessionWait  time.Duration // for a session, which may start other servers, or a login
	cancelWait   time.Duration // for a cancelled turn to end
	lateWait     time.Duration // for more text after a turn's end

	mu     sync.Mutex
	info   live.Info
	inform func(live.Info)
}

// New returns the Agent that command runs, which includes the flag that makes it
// speak the protocol.
func New(command []string) *Agent {
	return &Agent{
		command: command, inform: func(live.Info) {},
		greetingWait: 30 * time.Second, sessionWait: 2 * time.Minute, cancelWait: 2 * time.Second, lateWait: 150 * time.Millisecond,
	}
}

// Resume has the first Session load the one that id names, and use model. Either
// may be empty.
func (a *Agent) Resume(id, model string) { a.saved, a.model = sdk.SessionId(id), model }

// Session returns the ID of the session that holds the conversation, or "". It
// must not be called while a Session starts or responds.
func (a *Agent) Session() string { return string(a.saved) }

// Forget makes the next Session a new conversation, with the same settings. No
// Session may be running.
func (a *Agent) Forget() {
	a.saved = ""
	info := a.published()
	info.Usage, info.Title = live.Usage{}, ""
	a.publish(info)
}

// Start is a [driver.Start]. A Session resumes the one before it, if the agent
// can, and has its settings.
func (a *Agent) Start(ctx context.Context, note func(string)) (_ driver.Session, err error) {
	s, err := newSession(a, note)
	if err != nil {
		return nil, err
	}
	started := false
	defer func() {
		if !started { // also after a panic
			s.Stop()
		}
	}()
	stopWatching := context.AfterFunc(ctx, s.Stop)
	if err = s.greet(); err == nil {
		err = s.open(ctx)
	}
	if !stopWatching() {
		err = context.Cause(ctx)
	}
	if started = err == nil; !started {
		return nil, err
	}
	return s, nil
}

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
	s.about, err = callWithin[greeting](s.link, s.agent.greetingWait, sdk.AgentMethodInitialize,
		sdk.InitializeRequest{ProtocolVersion: sdk.ProtocolVersionNumber, ClientInfo: clientInfo()})
	switch {
	case errors.Is(err, errSilent):
		return fmt.Errorf("%s did not answer in ACP within %v%s: %s", s.Name(), s.agent.greetingWait, s.said(), remedy)
	case errors.Is(err, errEnded) && s.Succeeded():
		return fmt.Errorf("%s ended without answering in ACP%s: %s", s.Name(), s.said(), remedy)
	case errors.Is(err, errEnded):
		return cmp.Or(s.aborted(), s.Ended(s.junk.String()+s.Stderr()))
	case hasCode(err, codeMethodNotFound):
		return fmt.Errorf("%s does not speak ACP: %s", s.Name(), remedy)
	case err != nil:
		return s.explain(err)
	case s.about.ProtocolVersion != sdk.ProtocolVersionNumber:
		return fmt.Errorf("%s speaks version %d of ACP, and chat only %d: use --via pty or --via exec", s.Name(), s.about.ProtocolVersion, sdk.ProtocolVersionNumber)
	}
	return nil
}

// open resumes the saved session or, failing that, begins a new one.
func (s *session) open(ctx context.Context) error {
	earlier := s.agent.published()
	if s.resumed = s.resume(); !s.resumed {
		err := s.loggedIn(func() error {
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
		if s.ready = true; s.resumed {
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
	switch can := s.about.AgentCapabilities; {
	case id == "", !can.LoadSession && can.SessionCapabilities.Resume == nil:
		return false
	case !can.LoadSession:
		method = sdk.AgentMethodSessionResume
	}
	s.attend(nil) // the agent replays what the user has already seen
	defer s.attendAside()
	s.setID(id)
	err := s.loggedIn(func() error {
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
