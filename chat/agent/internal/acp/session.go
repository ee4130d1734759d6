package acp

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
	"daehwa/chat/agent/internal/proc"
	"daehwa/chat/internal/panics"
	"daehwa/chat/live"
)

const (
	// cancelAgain is how soon a cancel is repeated: one that comes before the
	// agent has begun the turn is lost.
	cancelAgain = 200 * time.Millisecond
	// maxLateWait is how long text that keeps coming can hold an ended turn open.
	maxLateWait = 5 * time.Second
)

// A session is one process's part of the conversation.
type session struct {
	*link
	agent        *Agent
	dir          folder
	greeting     greeting
	resumed      bool
	betweenTurns *noteWriter
	tools        map[string]*tool // of the last message's turn; its values need mu

	asking sync.Mutex // one question at a time

	mu       sync.Mutex
	id       sdk.SessionId // empty until the agent has given one
	turn     *turn         // takes the updates; nil to hide them
	info     live.Info
	modeEcho string // the line with which Gemini CLI confirms our change of mode, which is hidden
	ready    bool   // it can take a turn, and its info is published
}

func newSession(a *Agent, note func(string)) (*session, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, fmt.Errorf("cannot tell %s the working folder: %w", proc.Name(a.command[0]), err)
	}
	process, err := proc.StartPiped(a.command)
	if err != nil {
		return nil, err
	}
	s := &session{link: &link{Piped: process}, agent: a, dir: folder(dir)}
	s.betweenTurns = &noteWriter{note: note, abort: s.abort}
	s.directToNotes()
	s.connect(s)
	return s, nil
}

func (s *session) Resumed() bool { return s.resumed }

func (s *session) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	questions, withdraw := context.WithCancel(ctx)
	defer withdraw()
	t := newTurn(questions, w, s.dir, s.tools)
	s.tools = t.tools
	s.directTo(t)
	s.betweenTurns.flush()
	if strings.HasPrefix(r.Text, "/") {
		chat.AllowBlankReply(w)
	}
	reason, err := s.prompt(ctx, w, r)
	if err == nil {
		s.agent.saved = s.sessionID()
		s.awaitLateText(ctx, t)
	}
	s.directToNotes()
	switch {
	case ctx.Err() != nil && err == nil:
		return fmt.Errorf("%w: %w", chat.ErrStopped, context.Cause(ctx))
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return s.explain(err)
	}
	s.locked(func() { err = t.end(s.Name(), reason) })
	return err
}

// awaitLateText keeps t open until the agent is quiet: some send a reply's last
// chunk just after its end.
func (s *session) awaitLateText(ctx context.Context, t *turn) {
	ended := time.Now()
	for wait := s.agent.lateWait; wait > 0 && time.Since(ended) < maxLateWait; {
		if ctx.Err() == nil {
			chat.Linger(t.w)
		}
		select {
		case <-time.After(wait):
		case <-s.conn.Done():
			return
		case <-ctx.Done():
			return
		}
		s.locked(func() { wait = s.agent.lateWait - time.Since(t.lastText) })
	}
}

// prompt returns when the agent's turn is over. If ctx ends first it cancels the
// turn, and stops an agent that goes on regardless.
func (s *session) prompt(ctx context.Context, w chat.ReplyWriter, r chat.Request) (sdk.StopReason, error) {
	var response sdk.PromptResponse
	request := sdk.PromptRequest{SessionId: s.sessionID(), Prompt: s.blocks(r)}
	over := make(chan error, 1)
	go func() {
		defer panics.Recover(func(err error) {
			s.abort(err)
			over <- errEnded
		})
		over <- s.withLogin(func() (err error) {
			response, err = call[sdk.PromptResponse](context.Background(), s.link, sdk.AgentMethodSessionPrompt, request)
			return err
		})
	}()
	select {
	case err := <-over:
		return response.StopReason, err
	case <-ctx.Done():
	}

	stopTimer := time.AfterFunc(s.agent.cancelWait, s.Stop)
	for {
		_ = s.conn.SendNotification(context.Background(), sdk.AgentMethodSessionCancel, sdk.CancelNotification{SessionId: request.SessionId})
		select {
		case err := <-over:
			if !stopTimer.Stop() {
				<-s.Done()
				w.Note("Stopped " + s.Name() + ", which did not heed the interruption.")
			}
			return sdk.StopReasonCancelled, err
		case <-time.After(cancelAgain):
		}
	}
}

func (s *session) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *session) sessionID() (id sdk.SessionId) {
	s.locked(func() { id = s.id })
	return id
}

func (s *session) setID(id sdk.SessionId) { s.locked(func() { s.id = id }) }

// directTo directs updates to t. Once it returns, the turn before gets no more.
func (s *session) directTo(t *turn) { s.locked(func() { s.turn = t }) }

func (s *session) directToNotes() {
	s.directTo(newTurn(context.Background(), s.betweenTurns, s.dir, s.tools))
}

func (s *session) update(of sdk.SessionId, u update) {
	if id := s.sessionID(); id != "" && of != "" && of != id { // another session's
		return
	}
	s.updateInfo(u)
	s.locked(func() {
		if isEcho := s.modeEcho != "" && u.SessionUpdate == "agent_message_chunk" && u.Content.text() == s.modeEcho; isEcho {
			s.modeEcho = ""
		} else if s.turn != nil {
			s.turn.show(u)
		}
	})
}
