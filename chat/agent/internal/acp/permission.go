package acp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
	"daehwa/chat/internal/panics"
)

// serve answers a request for permission, and refuses any other.
func (s *session) serve(ctx context.Context, method string, params json.RawMessage) (_ any, failure *sdk.RequestError) {
	defer panics.Recover(func(err error) {
		failure = sdk.NewInternalError(nil)
		s.abort(err)
	})
	if method != sdk.ClientMethodSessionRequestPermission {
		return nil, sdk.NewMethodNotFound(method)
	}
	var request struct {
		ToolCall toolCall
		Options  []sdk.PermissionOption
	}
	// A field of another type is skipped, unless that leaves nothing to choose.
	if err := json.Unmarshal(params, &request); err != nil && len(request.Options) == 0 {
		return nil, sdk.NewInvalidParams(err.Error())
	}
	var (
		t *turn
		c *tool
		q chat.Question
	)
	s.locked(func() {
		t = cmp.Or(s.turn, newTurn(context.Background(), s.betweenTurns, s.dir, nil))
		c = t.tool(request.ToolCall, true)
		c.enter(chat.Waiting)
		t.emit(c.event())
		// The indent keeps the agent's text from posing as an option.
		q.Text = s.Name() + " asks permission:" + strings.ReplaceAll("\n"+visible(c.details()), "\n", "\n    ")
		q.Tool = c.event()
	})

	s.asking.Lock()
	defer s.asking.Unlock()
	chosen, answered := t.permit(ctx, q, request.Options)
	s.locked(func() {
		if answered && !c.over() {
			c.enter(chosen.state)
			if c.Kind == chat.ExecuteTool {
				c.Output = "" // so far it has only described the command
			}
			t.refused = t.refused || chosen.state == chat.Refused
			t.emit(c.event())
		}
	})
	return sdk.RequestPermissionResponse{Outcome: chosen.outcome}, nil
}

// permit puts a request for permission to the user, unless it is withdrawn. Only
// the choice of an option selects it: everything else refuses.
func (t *turn) permit(ctx context.Context, q chat.Question, offered []sdk.PermissionOption) (chosen choice, answered bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(t.ctx, cancel)()
	withdrawn := func() bool { return ctx.Err() != nil || t.ctx.Err() != nil }
	cancelled := choice{outcome: sdk.NewRequestPermissionOutcomeCancelled()}
	if withdrawn() {
		return cancelled, false
	}

	choices, refusal := arrange(offered)
	q.Default, q.FreeText, q.SendsText = refusal+1, true, true
	for _, choice := range choices {
		q.Options = append(q.Options, choice.label)
	}
	answer, err := t.w.Ask(ctx, q)
	switch {
	case withdrawn():
		return cancelled, false
	case err != nil && !errors.Is(err, chat.ErrNoAnswer):
		t.w.Note("Refused, as " + err.Error() + ": " + visible(q.Tool.Summary()))
	case err != nil || answer.Assumed:
		t.w.Note("Refused, as nobody answered: " + visible(q.Tool.Summary()))
	case 1 <= answer.Choice && answer.Choice <= len(choices):
		return choices[answer.Choice-1], true
	}
	return choices[refusal], true
}

type choice struct {
	label   string
	outcome sdk.RequestPermissionOutcome
	state   chat.ToolState // of the call, once this is chosen
}

// arrange orders options by kind, so that 1 allows the least with every agent,
// and returns the index of the one that refuses just this call. It leaves out
// kinds that it does not know.
func arrange(offered []sdk.PermissionOption) (choices []choice, refusal int) {
	add := func(kind sdk.PermissionOptionKind, label string, state chat.ToolState) {
		for _, option := range offered {
			if option.Kind == kind {
				choices = append(choices, choice{cmp.Or(brief(option.Name), label), sdk.NewRequestPermissionOutcomeSelected(option.OptionId), state})
			}
		}
	}
	add(sdk.PermissionOptionKindAllowOnce, "Allow", chat.Running)
	add(sdk.PermissionOptionKindAllowAlways, "Always allow", chat.Running)
	refusal = len(choices)
	add(sdk.PermissionOptionKindRejectOnce, "Refuse", chat.Refused)
	if len(choices) == refusal { // the agent offers none
		choices = append(choices, choice{"Refuse", sdk.NewRequestPermissionOutcomeCancelled(), chat.Refused})
	}
	add(sdk.PermissionOptionKindRejectAlways, "Always refuse", chat.Refused)
	return choices, refusal
}
