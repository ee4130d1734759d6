package agent

import (
	"cmp"
	"context"
	"fmt"

	"daehwa/chat"
	"daehwa/chat/agent/internal/acp"
	"daehwa/chat/agent/internal/oneshot"
	"daehwa/chat/agent/internal/pty"
	"daehwa/chat/agent/internal/repl"
	"daehwa/chat/live"
)

func (c Config) openExec() live.Backend {
	profile := c.profile()
	r := newExec(oneshot.Options{
		Command: withFlag(c.Command, profile.execFlag), SessionArgs: profile.sessionArgsFor(c.Command), ContextBytes: c.contextBytes(),
	}, c.Earlier)
	backend := live.Backend{
		Responder: r, Name: c.title(), Markdown: profile.hasOwnScreen,
		Close: r.close, Reset: profile.unlessResuming(c.Command, r.reset),
	}
	if !profile.resumes(c.Command) {
		backend.Session = r.session
	}
	return backend
}

func (c Config) openACP(ctx context.Context, note func(string)) live.Backend {
	a := acp.New(c.profile().acpCommand(c.Command))
	c.resumeACP(a, note)
	s := c.newSupervisor(note)
	s.start, s.forget, s.isCommand, s.sessionID = a.Start, a.Forget, a.IsCommand, a.Session
	s.begin(ctx, c.Earlier)
	return live.Backend{
		Responder: s, Name: c.title(), Markdown: true,
		Close: s.close, Reset: s.reset, Session: s.keptSession, Watch: a.Watch, Ready: s.ready, Set: s.set,
		Accepts: func(chat.Attachment) error { return nil }, // any file can go as a link
	}
}

func (c Config) openPTY(ctx context.Context, note func(string)) (live.Backend, error) {
	if pty.Supported != nil {
		return live.Backend{}, pty.Supported
	}
	s := c.newSupervisor(note)
	if c.IsREPL() {
		s.start = repl.Driver(repl.Options{Command: c.Command, Prompt: c.PromptPattern, Quiet: c.Quiet})
		s.forget = func() {} // nothing outlasts a REPL's process
		s.isREPL, s.idle = true, c.Idle
	} else {
		newDriver := func() { s.start = c.profile().screen(c.Command) }
		newDriver()
		s.forget = newDriver // the old one would resume its session
	}
	s.begin(ctx, c.Earlier)
	return live.Backend{
		Responder: s, Name: c.title(), Verbatim: c.IsREPL(),
		Close: s.close, Reset: c.profile().unlessResuming(c.Command, s.reset),
	}, nil
}

func (c Config) newSupervisor(note func(string)) *supervisor {
	return &supervisor{name: c.name(), note: note, contextBytes: c.contextBytes(), idle: cmp.Or(c.Idle, DefaultIdle), questionsIdle: c.QuestionsIdle}
}

func (c Config) title() string { return fmt.Sprintf("%s (%s)", c.name(), c.via()) }

func (c Config) contextBytes() int { return cmp.Or(c.ContextBytes, DefaultContextBytes) }
