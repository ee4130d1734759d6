package askfirst

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
	"daehwa/chat/live"
)

const cartDraft = `{"goal": "Pay for the cart", "target": "web/cart.html", "first_slice": "A pay button",
	"acceptance_criteria": ["An order can be paid"], "non_goals": [], "assumptions": ["Prices are in euros"],
	"questions": [
		{"text": "Which provider?", "evidence": "README.md names none.", "options": ["Stripe", "Toss"], "default": 2},
		{"text": "On which page?", "evidence": "web/ has two.", "options": ["web/cart.html", "web/landing.html"], "default": 1}]}`

func says(text string) chat.ResponderFunc {
	return func(_ context.Context, w chat.ReplyWriter, _ chat.Request) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func hangs(ctx context.Context, _ chat.ReplyWriter, _ chat.Request) error {
	<-ctx.Done()
	return ctx.Err()
}

// drafting returns a rig whose backend has drafts answer each drafting turn.
func drafting(t *testing.T, drafter Drafter, backend live.Backend, drafts chat.ResponderFunc) (*rig, live.Backend) {
	r := newRig(t)
	r.options.Drafter = drafter
	backend.Responder = chat.ResponderFunc(func(ctx context.Context, w chat.ReplyWriter, request chat.Request) error {
		if r.received = append(r.received, request); strings.Contains(request.Text, "<survey>") {
			return drafts(ctx, w, request)
		}
		return says(r.reply)(ctx, w, request)
	})
	backend = WrapBackend(backend, r.options)
	r.Responder = backend.Responder
	return r, backend
}

func withModel(t *testing.T, drafts chat.ResponderFunc) *rig {
	r, _ := drafting(t, Model, live.Backend{}, drafts)
	return r
}

func TestAModelDraftsForAThinRequest(t *testing.T) {
	r := withModel(t, says("Here it is {as asked}:\n```json\n"+cartDraft+"\n```"))
	r.write("web/checkout.js", "function pay() {}\n")
	w := r.say("add payments", 2, "", "2")
	wantParts(t, r.received[0].Text, "handmade mugs", "function pay() {}", "Do not touch legacy/.", "<request>\nadd payments\n")
	wantParts(t, w.Questions()[0].String(), "(1/2) Which provider?\nEvidence: README.md names none.", "2. Toss (default)")
	wantParts(t, r.sent(), "add payments\n\n", "Which provider? → Toss [assumed]", "Target: web/landing.html [user]", "Prices are in euros [assumed]", "`make test`")
	if m := r.Messages(); len(m) != 2 || m[0].Text != "add payments" || strings.Contains(m[1].Text+w.Reply(), "questions") || len(r.received[1].History) != 0 {
		t.Errorf("the history is %q, and the reply %q", m, w.Reply())
	}

	r.say("Add payments!", 0)
	r.options.Drafter = Rules
	r = r.restart()
	r.say("add payments", 0)
	wantParts(t, r.sent(), "Toss")
	if r.say("drop payments", 0); r.sent() != "drop payments" {
		t.Errorf("sent %q", r.sent())
	}
}

func TestAPathThatTheRequestRulesOutIsNotTheUsersTarget(t *testing.T) {
	r := withModel(t, says(strings.Replace(cartDraft, `"target": "web/cart.html"`, `"target": "web/landing.html"`, 1)))
	r.say("improve the UI, don't touch web/landing.html", 1)
	wantParts(t, r.sent(), "Target: web/landing.html [assumed]")
}

func TestEachBugGetsItsOwnDraft(t *testing.T) {
	r := withModel(t, says(cartDraft))
	r.say("버그 좀 고쳐줘", 1)
	wantParts(t, r.received[0].Text, "in Korean")
	r.say("버그 좀 고쳐줘", 1)
}

func TestNoQuestionsSendTheRequestAsTyped(t *testing.T) {
	r := withModel(t, says(`{"goal": "x", "questions": []}`))
	if w := r.say("Improve the landing page", 0); r.sent() != "Improve the landing page" || w.Reply() != "Done." || r.files() != nil {
		t.Errorf("sent %q; reply %q; files %q", r.sent(), w.Reply(), r.files())
	}
	if r.say("rename cart.html to basket.html", 0); len(r.received) != 3 {
		t.Errorf("a clear request cost a turn: %q", r.received)
	}
}

func TestAttachmentsGoWithBothTurns(t *testing.T) {
	r := withModel(t, says(cartDraft))
	if _, err := r.SubmitWith(t.Context(), &chattest.Writer{}, "add payments", []chat.Attachment{{Name: "a.png"}}); err != nil {
		t.Fatal(err)
	}
	if len(r.received[0].Attachments) != 1 || len(r.received[1].Attachments) != 1 {
		t.Errorf("sent %q", r.received)
	}
}

func TestABadDraftFallsBackToTheRules(t *testing.T) {
	t.Setenv("PATH", "") // git is a process, and has no place in a bubble
	for reason, drafts := range map[string]chat.ResponderFunc{
		"none came within 1m30s": hangs,
		"no JSON object":         says(cartDraft[:len(cartDraft)-2]),
		"too long":               says(strings.Repeat("x", maxDraftBytes+1)),
		"that is no option":      says(strings.Replace(cartDraft, `"default": 2`, `"default": 3`, 1)),
		"it cancelled the turn": func(context.Context, chat.ReplyWriter, chat.Request) error {
			return errors.New("it cancelled the turn")
		},
	} {
		r := withModel(t, drafts)
		synctest.Test(t, func(t *testing.T) {
			r.t = t
			w := r.say("Improve the landing page", 1)
			wantParts(t, w.Notes(), reason, "the rules decide")
			wantParts(t, w.Questions()[0].Text, "handmade mugs")
			if wantParts(t, r.say("add payments", 0).Notes(), reason); r.sent() != "add payments" {
				t.Errorf("sent %q", r.sent())
			}
		})
	}
}

// A modeSwitch is an agent's one setting.
type modeSwitch struct {
	live.Setting
	inform func(live.Info)
	sets   []string
	broken string // a value that cannot be set
}

func newModeSwitch(value string, values ...string) *modeSwitch {
	m := &modeSwitch{Setting: live.Setting{ID: "mode", Name: "Mode", Kind: live.Mode, Value: value}}
	for _, v := range values {
		m.Choices = append(m.Choices, live.Choice{Value: v, ReadOnly: v == "plan", Unrestricted: v == "yolo"})
	}
	return m
}

func (m *modeSwitch) backend() live.Backend {
	tell := func() { m.inform(live.Info{Settings: []live.Setting{m.Setting}}) }
	return live.Backend{
		Watch: func(inform func(live.Info)) { m.inform = inform },
		Ready: func(context.Context) error {
			tell() // no sooner, as with an agent that is still starting
			return nil
		},
		Set: func(ctx context.Context, _, value string) error {
			if ctx.Err() != nil || value == m.broken {
				return errors.New("refused")
			}
			m.Value, m.sets = value, append(m.sets, value)
			tell()
			return nil
		},
	}
}

func TestAnAgentDraftsInItsSafestMode(t *testing.T) {
	for _, test := range []struct {
		agent        *modeSwitch
		broken, note string
		sets         []string
		turns        int
	}{
		{agent: newModeSwitch("ask", "ask", "plan", "yolo"), sets: []string{"plan", "ask"}, turns: 2, note: english().drafted},
		{agent: newModeSwitch("yolo", "yolo", "ask"), sets: []string{"ask", "yolo"}, turns: 2, note: english().drafted},
		{agent: newModeSwitch("ask", "yolo", "ask"), turns: 2, note: english().drafted},
		{agent: newModeSwitch("yolo", "yolo"), turns: 1, note: "allows every tool"},
		{agent: newModeSwitch("yolo", "yolo", "plan"), broken: "plan", sets: []string{"yolo"}, turns: 1, note: "cannot set Mode to plan"},
		{agent: newModeSwitch("ask", "ask", "plan"), broken: "ask", sets: []string{"plan"}, turns: 2, note: "Cannot set Mode back to ask"},
	} {
		test.agent.broken = test.broken
		r, _ := drafting(t, Agent, test.agent.backend(), says(cartDraft))
		wantParts(t, r.say("Improve the landing page", 1).Notes(), test.note)
		if !slices.Equal(test.agent.sets, test.sets) || len(r.received) != test.turns {
			t.Errorf("%+v: %d turns", test.agent, len(r.received))
		}
	}
}

func TestADraftingTurnIsRefusedEverythingAndKeptOutOfSight(t *testing.T) {
	agent := newModeSwitch("ask", "ask", "plan", "yolo")
	var backend live.Backend
	view := &chattest.Writer{}
	r, backend := drafting(t, Agent, agent.backend(), func(ctx context.Context, w chat.ReplyWriter, request chat.Request) error {
		view.See(t, "drafting questions")
		chat.Emit(w, &chat.Tool{Kind: chat.ReadTool, Paths: []string{"README.md"}})
		view.See(t, "drafting questions: Tool: read README.md")
		if _, err := w.Ask(ctx, chat.Question{Options: []string{"Allow"}, Default: 1}); err == nil || backend.Set(ctx, "mode", "yolo") == nil {
			t.Error("a tool, or a change of mode, was permitted")
		}
		return says(`{"questions": []}`)(ctx, w, request)
	})
	backend.Watch(func(info live.Info) {
		if mode, known := info.Setting(live.Mode); known && mode.Value != "ask" {
			t.Errorf("the conversation was told of the mode %s", mode.Value)
		}
	})
	if _, err := r.Submit(t.Context(), view, "add payments"); err != nil || len(view.Questions())+len(view.Events()) > 0 || strings.Contains(r.received[0].Text, "<head") {
		t.Errorf("error %v, questions %v, events %v", err, view.Questions(), view.Events())
	}
}

func TestACancelledDraftRestoresTheModeAndIsNotTriedAgain(t *testing.T) {
	agent := newModeSwitch("ask", "ask", "plan")
	ctx, cancel := context.WithCancel(t.Context())
	r, _ := drafting(t, Agent, agent.backend(), func(context.Context, chat.ReplyWriter, chat.Request) error {
		cancel()
		return chat.ErrStopped
	})
	w := &chattest.Writer{}
	if _, err := r.Submit(ctx, w, "Improve the landing page"); !errors.Is(err, context.Canceled) || agent.Value != "ask" || len(r.Messages()) > 0 {
		t.Fatalf("error %v, mode %s, history %q", err, agent.Value, r.Messages())
	}
	wantParts(t, w.Notes(), "Send the request again")
	if wantParts(t, r.say("Improve the landing page", 1).Notes(), "it was cancelled"); len(r.received) != 2 {
		t.Errorf("sent %q", r.received)
	}
}
