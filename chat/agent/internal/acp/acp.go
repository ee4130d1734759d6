// Package acp drives an agent that speaks the Agent Client Protocol.
//
// A link reads the agent's output on one goroutine, which gives each update to
// the session's present turn. Each request for permission has a goroutine of
// its own. What comes between turns goes to a turn that writes to a noteWriter.
package acp

import (
	"context"
	"sync"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/live"
)

// An Agent starts a program's processes, and carries the session and its settings
// from one to the next.
type Agent struct {
	command []string
	// saved is the session that holds the conversation, once it has had a turn.
	saved sdk.SessionId
	// model is that of a saved conversation, for the first Session to set.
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
	if err != nil {
		return nil, err
	}
	started = true
	return s, nil
}
