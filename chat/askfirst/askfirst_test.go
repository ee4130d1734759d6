package askfirst

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
)

type sample struct{ vague, reworded, measurable, feature, again, goal string }

func inEachLanguage(t *testing.T, test func(*testing.T, *rig, sample)) {
	for language, s := range map[string]sample{
		"en": {"Improve the landing page", "could you please  IMPROVE the landing-page? thanks", "Improve the landing page so it loads in under 2 s", "Improve the checkout", "clarify again", "goal"},
		"ko": {"랜딩 페이지 개선해줘", "랜딩페이지를 좀 개선해 주시겠어요?", "랜딩 페이지 로딩이 2초 이내가 되게 개선해줘", "결제 모듈 개선해줘", "다시 명확히 해줘", "목표"},
		"zh": {"优化一下首页", "麻烦帮我优化下首页吧，谢谢", "优化首页，要求首屏加载时间降低到 2 秒以内", "优化一下支付模块", "重新澄清", "目标"},
	} {
		t.Run(language, func(t *testing.T) { test(t, newRig(t), s) })
	}
}

func TestWorkflowVagueRequestIsClarified(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, r *rig, s sample) {
		w := r.say(s.vague, 2, "", "2")
		for i, q := range w.Questions() {
			if wantParts(t, q.Text, fmt.Sprintf("(%d/2) ", i+1)); q.Default != 1 || !q.FreeText || len(q.Options) < 4 {
				t.Errorf("the question is %+v", q)
			}
		}
		wantParts(t, w.Questions()[0].Text, s.goal, "handmade mugs", "web/landing.html")
		wantParts(t, r.sent(), s.vague+"\n\n", "web/landing.html [investigated]", "`make test`", "legacy/", w.Questions()[1].Options[1]+" [user]")
		wantParts(t, r.sent(), w.Questions()[0].Options[0]+" [assumed]") // it was taken with Enter
		wantParts(t, w.Notes(), strings.TrimPrefix(r.sent(), s.vague+"\n\n"))
		if !strings.HasPrefix(w.Reply(), "Done.\n\n") || strings.Count(w.Reply(), "\n- ") != 4 || len(r.files()) != 1 {
			t.Errorf("the reply is %q, and the files are %q", w.Reply(), r.files())
		}
		briefed := r.sent()
		if r.say("ok", 0); r.received[1].History[0].Text != briefed || r.Messages()[0].Text != s.vague {
			t.Errorf("the wrapped history is %q, and the session's %q", r.received[1].History, r.Messages())
		}
	})
}

func TestWorkflowAcceptanceOrAFeaturePassesUntouched(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, r *rig, s sample) {
		for _, text := range []string{s.measurable, s.feature} {
			if w := r.say(text, 0); r.sent() != text || w.Reply() != "Done." || w.Notes() != "" {
				t.Errorf("%q was sent as %q; reply %q, notes %q", text, r.sent(), w.Reply(), w.Notes())
			}
		}
		if _, err := os.Stat(filepath.Join(r.options.Dir, ".chat")); err == nil {
			t.Error("a folder was made")
		}
	})
}

func TestWorkflowARequirementIsClarifiedOnce(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, r *rig, s sample) {
		r.say(s.vague, 2, "3", "2")
		_, brief, _ := strings.Cut(r.sent(), "\n\n")
		r = r.restart()
		wantParts(t, r.say(s.reworded, 0).Notes(), s.again, r.files()[0], brief)
		wantParts(t, r.sent(), brief)
		r.say(s.again, 2, "2", "1")
		wantParts(t, r.sent(), s.reworded)
		if r.say(s.vague, 0); strings.Contains(r.sent(), brief) || len(r.files()) != 1 {
			t.Errorf("the old decision stands, in %q", r.files())
		}
	})
}

func TestWorkflowAssumptionsConverge(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, r *rig, s sample) {
		w := r.say(s.vague, 3, "9", s.vague, "no", "1")
		wantParts(t, w.Reply(), w.Questions()[0].Options[0])
		wantParts(t, r.sent(), w.Questions()[0].Options[0]+" [assumed]")
	})
}

func TestAnIncompleteDecisionIsNotSent(t *testing.T) {
	some := []item{{"x", fromUser}}
	for name, test := range map[string]struct {
		d     *decision
		lacks []string
	}{
		"full evidence":        {&decision{Acceptance: some, NonGoals: some, FirstSlice: some[0]}, nil},
		"assumptions stand in": {&decision{Assumptions: some, FirstSlice: some[0]}, nil},
		"a group is missing":   {&decision{Acceptance: some, NonGoals: []item{{Text: " "}}}, []string{"non-goals or assumptions", "a first slice"}},
		"nothing is recorded":  {nil, []string{"a recorded decision"}},
	} {
		if got := test.d.missing(); !slices.Equal(got, test.lacks) {
			t.Errorf("%s: it lacks %q", name, got)
		}
	}
	inEachLanguage(t, func(t *testing.T, r *rig, s sample) {
		r.say(s.vague, 1)
		r.write(r.files()[0], `{"version":1,"first_slice":{"text":"x"},"non_goals":[{"text":"y"}]}`)
		r = r.restart()
		if _, err := r.try(s.vague); err == nil || !strings.Contains(err.Error(), "lacks acceptance criteria or assumptions:") || r.received != nil {
			t.Errorf("error %v; sent %q", err, r.received)
		}
		r.say(s.again, 1)
		r.say(s.vague, 0)
	})
}

func TestPropertyAnyAnswersEndWithinThreeRounds(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	inputs := []string{"", "1", "2", "3", "4", "5", "6", "99", "?", "no", "네", "몰라", "make it better", "결제 버튼을 눈에 띄게", "under 2 s"}
	r := newRig(t)
	r.write("web/home.html", "")
	for range 60 {
		answers := make([]string, 10)
		for i := range answers {
			answers[i] = inputs[random.IntN(len(inputs))]
		}
		r.options.Decisions = t.TempDir()
		r = r.restart()
		text := []string{"Improve the landing page", "코드 최적화해줘", "把界面弄好看点", "make it better", "clarify the requirements"}[random.IntN(5)]
		if w, err := r.try(text, answers...); err != nil || len(w.Questions()) > 3 || len(w.Questions()) == 0 || len(r.received) != 1 {
			t.Fatalf("%q with %q: %d questions, %d sent, error %v", text, answers, len(w.Questions()), len(r.received), err)
		}
	}
}

func TestTheUserMaySendAsTypedOrTakeAllDefaults(t *testing.T) {
	r := newRig(t)
	if w := r.say("Improve the landing page", 1, "Send my request as typed"); r.sent() != "Improve the landing page" || w.Reply() != "Done." || r.files() != nil {
		t.Errorf("sent %q; reply %q", r.sent(), w.Reply())
	}
	if r.say("Improve the landing page", 1, "4"); strings.Contains(r.sent(), "[user]") {
		t.Errorf("sent %q", r.sent())
	}
}

func TestOnlyEnterLeavesTheDefaultAnAssumption(t *testing.T) {
	for input, source := range map[string]source{"": assumed, "1": fromUser, "web/landing.html": fromUser, "yes": fromUser} {
		r := newRig(t)
		r.say("make the site modern", 2, input, "")
		wantParts(t, r.sent(), fmt.Sprintf("First slice: web/landing.html [%s]", source))
	}
}

func TestFreeTextAnswersGoIntoTheBrief(t *testing.T) {
	r := newRig(t)
	r.say("코드 최적화해줘", 3, "주문 조회가 200ms 이내", "네", "몰라")
	wantParts(t, r.sent(), "목표: 주문 조회가 200ms 이내 [user]", "첫 단계: web/cart.html [user]", korean().criteria[0]+" [assumed]")
}

func TestACounterQuestionIsAskedAgain(t *testing.T) {
	for _, puzzled := range []string{"무슨 뜻이야?", "그게 무슨 말이야", "what do you mean", "为什么？"} {
		r := newRig(t)
		w := r.say("랜딩 페이지 예쁘게 해줘", 2, puzzled, "2")
		if q := w.Questions(); q[1].Text != "(2/2) "+q[0].Text || strings.Contains(r.sent(), puzzled) {
			t.Errorf("asked %q, and sent %q", q, r.sent())
		}
		wantParts(t, w.Notes(), korean().explanation)
		wantParts(t, r.sent(), korean().looks[1]+" [user]")
	}
}

func TestRulesKeepTheUsersWords(t *testing.T) {
	for _, text := range []string{"make it modern", "make it responsive", "the site is slow, fix it", "make the design more whimsical", "화면 좀 힙하게 바꿔줘"} {
		r := newRig(t)
		w := r.say(text, 1)
		wantParts(t, r.sent(), ": "+text+" [user]")
		if strings.Count(r.sent(), "[user]") != 1 || strings.ContainsAny(r.sent(), "0123456789") {
			t.Errorf("the brief says more than the user did:\n%s", r.sent())
		}
		wantParts(t, w.Questions()[0].String(), "web/landing.html", "web/cart.html")
	}
}

func TestRulesProposeNothingThatTheRequestRulesOut(t *testing.T) {
	for _, text := range []string{
		"improve the UI, don't touch web/landing.html", "Improve the UI. Do not change the landing page",
		"improve the site, but not the landing page", "make the site prettier without changing the layout",
		"랜딩 페이지 말고 나머지 화면 개선해줘", "랜딩 페이지는 건드리지 말고 화면 개선해줘", "优化一下页面，不要动首页",
	} {
		r := newRig(t)
		w, err := r.try(text, "", "", "")
		if err != nil || len(w.Questions()) == 0 {
			t.Errorf("%q: error %v, questions %v", text, err, w.Questions())
		}
		ours := strings.ReplaceAll(fmt.Sprint(w.Questions())+r.sent(), text, "")
		if strings.Contains(ours, "landing") || strings.Contains(ours, "layout") {
			t.Errorf("%q led to:\n%s", text, ours)
		}
	}
}

func TestAnAnswerMayBeWordedFreely(t *testing.T) {
	for outcome, inputs := range map[string][]string{
		"web/cart.html [user]":       {"2번", "2번이요", "2 번으로 해줘", "2.", "option 2", "#2 please", "２", "第2个"},
		"web/landing.html [user]":    {"네 맞아요", "응 그렇게 해줘", "Yes, please!", "ok go ahead", "好的，谢谢"},
		"web/landing.html [assumed]": {"그냥 알아서 해줘", "no thanks", "아니 그거 말고", "9번", "4번 말이야?", "whatever, you decide"},
		"2 columns [user]":           {"2 columns"},
		"yes, the footer [user]":     {"yes, the footer"},
	} {
		r := newRig(t)
		for _, input := range inputs {
			r.options.Decisions = t.TempDir()
			r = r.restart()
			if _, err := r.try("make the site modern", input); err != nil || !strings.Contains(r.sent(), "First slice: "+outcome) {
				t.Errorf("%q: error %v, sent:\n%s", input, err, r.sent())
			}
		}
	}
}

func TestTheWorkDoesNotStartInAFolderThatWasTurnedDown(t *testing.T) {
	r := newRig(t)
	for _, name := range []string{"backend/a.go", "backend/b.go", "server/c.go"} {
		r.write(name, "package main")
	}
	if _, err := r.try("make the backend faster", "server/"); err != nil || strings.Contains(r.sent(), "backend/") {
		t.Errorf("error %v, sent:\n%s", err, r.sent())
	}
	wantParts(t, r.sent(), "Target: server/ [user]")
}

func TestAProjectWithoutScreensIsAskedNothingOfThem(t *testing.T) {
	r := (&rig{t: t, options: Options{Dir: t.TempDir()}}).restart()
	r.write("cmd/run.go", "package main // the larger")
	r.write("main.go", "package main")
	r.write("CLAUDE.md", "Never add a flag.")
	r.write("cmd/go.mod", "module x")
	q := r.say("make it prettier", 2, "", "").Questions()
	wantParts(t, q[0].String(), "1. cmd/run.go", "2. main.go")
	wantParts(t, q[1].Text, english().askAcceptance)
	wantParts(t, r.sent(), "CLAUDE.md: Never add a flag.", "`go test ./...` passes in cmd/")
}

func TestANounFindsItsPage(t *testing.T) {
	r := newRig(t)
	r.write("app/dashboard/page.tsx", "")
	r.say("대시보드 좀 예쁘게 해줘", 1)
	wantParts(t, r.sent(), "대상: app/dashboard/page.tsx [investigated]")
	r.say("clarify the requirements for web/cart.html", 1)
	wantParts(t, r.sent(), "Target: web/cart.html [user]")
}

func TestTheTargetIsInferred(t *testing.T) {
	r := newRig(t)
	r.write("web/Home.vue", "")
	r.write("dist/landing.html", "")
	r.write(".gitignore", "dist/\n")
	w := r.say("랜딩 좀 빠르게 해줘", 2, "2", "")
	if got := w.Questions()[0].Options[:3]; !slices.Equal(got, []string{"web/landing.html", "web/Home.vue", korean().allDefaults}) {
		t.Errorf("the options are %q", got)
	}
	r.say("더 예쁘게 해줘", 1)
	wantParts(t, r.sent(), "web/Home.vue [inferred]")
	r = r.restart()
	r.say("Polish the home page", 1)
	wantParts(t, r.sent(), "web/Home.vue [investigated]")

	r.say("Add a size chart to the product page", 0)
	if r.say("make it nicer", 0); r.sent() != "make it nicer" {
		t.Errorf("sent %q", r.sent())
	}
	r.say("good morning!", 0)
	r.say("make it nicer", 1)
}

func TestABlankReplyFailsDespiteTheListOfAssumptions(t *testing.T) {
	r := newRig(t)
	r.reply = " "
	if _, err := r.try("Improve the landing page"); !errors.Is(err, chat.ErrBlankReply) {
		t.Errorf("got %v", err)
	}
}

func TestAQuestionWaitsUnlessItHasATimeout(t *testing.T) {
	for _, timeout := range []time.Duration{0, time.Minute} {
		r := newRig(t)
		t.Setenv("PATH", "") // git is a process, and has no place in a bubble
		synctest.Test(t, func(t *testing.T) {
			r.options.Timeout = timeout
			r = r.restart()
			ctx, cancel := context.WithTimeout(t.Context(), 24*time.Hour)
			defer cancel()
			w := &chattest.Writer{Answer: func(ctx context.Context, _ chat.Question) (chat.Answer, error) {
				<-ctx.Done()
				return chat.Answer{}, ctx.Err()
			}}
			_, err := r.Submit(ctx, w, "Improve the landing page")
			if sent := err == nil && len(r.received) == 1 && len(r.files()) == 1; sent != (timeout > 0) || len(w.Questions()) != 1 {
				t.Errorf("with %v: error %v, sent %q", timeout, err, r.received)
			}
		})
	}
}
