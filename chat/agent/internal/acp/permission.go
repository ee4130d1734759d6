package acp

import (
	"cmp"
	"context"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
)

// permit puts a request for permission to the user. Only the choice of an option
// selects it: everything else refuses.
func (t *turn) permit(ctx context.Context, agent string, c tool, offered []sdk.PermissionOption) sdk.RequestPermissionOutcome {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(t.ctx, cancel)()
	withdrawn := func() bool { return ctx.Err() != nil || t.ctx.Err() != nil }
	if withdrawn() {
		return sdk.NewRequestPermissionOutcomeCancelled()
	}

	choices, refusal := arrange(offered)
	// The indent keeps the agent's text from posing as an option.
	q := chat.Question{
		Text:     agent + " asks permission:" + strings.ReplaceAll("\n"+visible(c.details()), "\n", "\n    "),
		Default:  refusal + 1,
		FreeText: true,
	}
	for _, choice := range choices {
		q.Options = append(q.Options, choice.label)
	}
	answer, err := t.w.Ask(ctx, q)
	switch {
	case withdrawn():
		return sdk.NewRequestPermissionOutcomeCancelled()
	case err != nil || answer.Assumed:
		t.w.Note("Refused, as nobody answered: " + c.summary())
	case answer.Choice < 1 || answer.Choice > len(choices):
		t.w.Note("Refused, as the answer was no option's number. The answer was not sent to " + agent + ".")
	default:
		return choices[answer.Choice-1].outcome
	}
	return choices[refusal].outcome
}

type choice struct {
	label   string
	outcome sdk.RequestPermissionOutcome
}

// arrange orders options by kind, so that 1 allows the least with every agent,
// and returns the index of the one that refuses just this call. It leaves out
// kinds that it does not know.
func arrange(offered []sdk.PermissionOption) (choices []choice, refusal int) {
	add := func(kind sdk.PermissionOptionKind, label string) {
		for _, option := range offered {
			if option.Kind == kind {
				choices = append(choices, choice{cmp.Or(brief(option.Name), label), sdk.NewRequestPermissionOutcomeSelected(option.OptionId)})
			}
		}
	}
	add(sdk.PermissionOptionKindAllowOnce, "Allow")
	add(sdk.PermissionOptionKindAllowAlways, "Always allow")
	refusal = len(choices)
	if add(sdk.PermissionOptionKindRejectOnce, "Refuse"); len(choices) == refusal {
		choices = append(choices, choice{"Refuse", sdk.NewRequestPermissionOutcomeCancelled()})
	}
	add(sdk.PermissionOptionKindRejectAlways, "Always refuse")
	return choices, refusal
}
