package acp

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
	"daehwa/chat/agent/internal/proc"
)

// cancelAgain is how soon a cancel is repeated: one that comes before the agent
// has begun the turn is lost.
const cancelAgain = 200 * time.Millisecond

// A session is one process's part of the conversation.
type session struct {
	*link
	agent   *agent
	about   sdk.InitializeResponse
	id      sdk.SessionId
	resumed bool
	aside   *aside
	between *turn // writes to aside

	asking sync.Mutex // one question at a time

	mu   sync.Mutex
	turn *turn // takes the updates; nil to hide them
}

func newSession(a *agent, note func(string)) (*session, error) {
	process, err := proc.StartPiped(a.command)
	if err != nil {
		return nil, err
	}
	s := &session{link: &link{Piped: process}, agent: a, aside: &aside{note: note}}
	s.between = newTurn(context.Background(), s.aside)
	s.turn = s.between
	s.connect(s.serve, s.update)
	return s, nil
}

func (s *session) Resumed() bool { return s.resumed }

// Respond sends r's text alone: the agent has the history.
func (s *session) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	questions, withdraw := context.WithCancel(ctx)
	defer withdraw()
	t := newTurn(questions, w)
	s.attend(t)
	s.aside.flush()
	reason, err := s.prompt(ctx, w, r.Text)
	s.attend(s.between)
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return s.explain(err)
	}
	s.agent.saved = s.id
	return t.end(s.Name(), reason)
}

// prompt returns when the agent's turn is over. If ctx ends first it cancels the
// turn, and stops an agent that goes on regardless.
func (s *session) prompt(ctx context.Context, w chat.ReplyWriter, text string) (sdk.StopReason, error) {
	var response sdk.PromptResponse
	over := make(chan error, 1)
	go func() {
		var err error
		response, err = call[sdk.PromptResponse](s.link, sdk.AgentMethodSessionPrompt,
			sdk.PromptRequest{SessionId: s.id, Prompt: []sdk.ContentBlock{sdk.TextBlock(text)}})
		over <- err
	}()
	select {
	case err := <-over:
		return response.StopReason, err
	case <-ctx.Done():
	}

	patience := time.AfterFunc(s.agent.cancelWait, s.Stop)
	for {
		_ = s.conn.SendNotification(context.Background(), sdk.AgentMethodSessionCancel, sdk.CancelNotification{SessionId: s.id})
		select {
		case err := <-over:
			if !patience.Stop() {
				<-s.Done()
				w.Note("Stopped " + s.Name() + ", which did not heed the interruption.")
			}
			return sdk.StopReasonCancelled, err
		case <-time.After(cancelAgain):
		}
	}
}

// attend directs updates to t. Once it returns, the turn before gets no more.
func (s *session) attend(t *turn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.turn = t
}

func (s *session) update(u sdk.SessionUpdate) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.turn != nil {
		s.turn.show(u)
	}
}

// serve answers the only request that we take.
func (s *session) serve(ctx context.Context, method string, params json.RawMessage) (any, *sdk.RequestError) {
	if method != sdk.ClientMethodSessionRequestPermission {
		return nil, sdk.NewMethodNotFound(method)
	}
	var request sdk.RequestPermissionRequest
	if err := json.Unmarshal(params, &request); err != nil {
		return nil, sdk.NewInvalidParams(err.Error())
	}
	s.mu.Lock()
	t := s.turn
	if t == nil {
		t = s.between
	}
	subject := *t.tool(request.ToolCall)
	s.mu.Unlock()

	s.asking.Lock()
	defer s.asking.Unlock()
	return sdk.RequestPermissionResponse{Outcome: t.permit(ctx, s.Name(), subject, request.Options)}, nil
}
