package project_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/read/sheet"
	"daehwa/cmd/testgen/internal/review"
)

// A user gives some answers in turn, and holds all that was shown.
type user struct {
	strings.Builder
	answers []string
}

func (*user) Status(string) {}

func (u *user) Note(text string) { u.WriteString(text + "\n") }

func (u *user) Ask(_ context.Context, q chat.Question) (chat.Answer, error) {
	u.WriteString(q.String() + "\n")
	if len(u.answers) == 0 {
		return q.Assume()
	}
	answer := u.answers[0]
	u.answers = u.answers[1:]
	return q.Parse(answer)
}

// review sends one message in a new run, and returns the questions and the reply.
func (s *standIn) review(target, message string, answers ...string) string {
	p := s.open()
	sheets, err := p.ReadSheets(s.Context(), []string{s.path("cases.csv")})
	s.must(err)
	return s.respond(p, sheets, target, message, answers...)
}

func (s *standIn) respond(p *project.Project, sheets project.Sheets, target, message string, answers ...string) string {
	shown, err := p.Target(target)
	s.must(err)
	responder, u := review.Responder{Project: p, Sheets: sheets, Target: shown}, &user{answers: answers}
	s.must(responder.Respond(s.Context(), u, chat.Request{Text: message}))
	return u.String()
}

// convertForBoth returns the SIMVA script, the CAPL script and the report.
func (s *standIn) convertForBoth() (files []string) {
	outcome, err := s.open().Convert(s.Context(), project.Job{
		Sheets: []string{s.path("cases.csv")}, Targets: []string{"simva", "capl"}, Output: s.path("out"), Report: s.path("report.json"),
	})
	s.must(err)
	for _, path := range outcome.Written {
		text, err := os.ReadFile(path)
		s.must(err)
		if strings.HasSuffix(path, ".py") && strings.Contains(string(text), "REVIEW") != strings.Contains(outcome.String(), "to review") {
			s.Errorf("the summary is %q, of:\n%s", outcome, text)
		}
		files = append(files, string(text))
	}
	return files
}

func TestReviewApprovesTheReadingThatBothScriptsHold(t *testing.T) {
	s := newStandIn(t, withLLM+withVectors, oddStep, strings.Replace(oddStep, " ", "  ", 1))
	s.answers = []string{setsSpeed("30km/h")}
	marked := s.convertForBoth()
	if len(s.chats) != 1 {
		t.Fatalf("the chats are %q", s.chats)
	}
	s.holds(s.chats[0][1].Content, "Before a speed above 0 (VehSpd > 0), a case needs the ignition on (IgnSw = ON).")
	s.holds(s.chats[0][0].Content, "SIMVA sets", "CAPL cannot reset")
	s.holds(marked[0], "# REVIEW", "VehSpd, 30")
	s.holds(marked[1], "// REVIEW", "setSignal(VehSpd, 30);")
	s.holds(marked[2], `"review":2`, `"review":true`)

	s.answers = []string{cannotTell}
	s.holds(s.review("capl", review.Opening), "A model wrote this", "Steps still marked REVIEW: 1.")
	s.holds(s.review("simva", review.Opening, "Keep"), "(in 2 cases,", "VehSpd, 30", "Every step converts.")
	if s.calls() > 0 {
		t.Errorf("review made %d calls", s.calls())
	}
	approved := s.convertForBoth()
	for i, script := range approved[:2] {
		if strings.Contains(script, "REVIEW") || strings.Contains(script, "FIXME") {
			t.Errorf("script %d is\n%s", i, script)
		}
	}
	s.holds(approved[0], "VehSpd, 30")
	s.holds(approved[2], `"review":0`)
}

func TestAReadingThatIsSkippedGivesWayToItsPhrase(t *testing.T) {
	s := newStandIn(t, withLLM+withVectors, oddStep)
	s.answers = []string{setsSpeed("30km/h")}
	s.holds(s.review("simva", review.Opening, "Skip", "VehSpd"), "Which signal is “whatsit”?", "Every step converts.")
}

func TestAModelsReadingCanBeEdited(t *testing.T) {
	s := newStandIn(t, withLLM, oddStep)
	s.answers = []string{setsSpeed("30km/h")}
	s.holds(s.review("simva", review.Opening, "IgnSw := ON; VehSpd := 30", "Keep"), "Every step converts.")
	s.holds(s.read("phrases.txt"), "set the whatsit to {n:number} km/h => IgnSw := ON; VehSpd := {n}")
}

func TestAListItemThatHoldsANumberingIsApprovedWhole(t *testing.T) {
	const text = "set the whatsit to 30 km/h as in 1) above"
	s := newStandIn(t, withLLM+withVectors, "\"5. IgnSw = ON\n- "+text+"\"")
	s.answers = []string{setsSpeed("30km/h; VehSpd := 1")}
	s.holds(s.review("simva", review.Opening, "Keep"), text, "VehSpd, 30", "Every step converts.")
}

func TestAReadingThatTheShownTargetRefusesIsShownAsIR(t *testing.T) {
	s := newStandIn(t, withLLM, "give it a kick")
	s.answers = []string{`{"notation":"Reset()"}`}
	s.holds(s.review("capl", review.Opening), "A model wrote this", `"verb":"reset"`)
}

func TestATypedStepGoesToTheModelOnlyIfItMust(t *testing.T) {
	s := newStandIn(t, withLLM+withVectors, "IgnSw = ON")
	s.answers = []string{setsSpeed("30km/h")}
	s.holds(s.review("simva", oddStep), "REVIEW", "VehSpd, 30")
	if s.holds(s.review("simva", "set VehSpd to 5"), "VehSpd, 5"); s.calls() > 0 {
		t.Errorf("%d calls", s.calls())
	}
}

func TestReviewTellsOfALostRow(t *testing.T) {
	s := newStandIn(t, "", "IgnSw = ON")
	p := s.open()
	sheets, err := p.ReadSheets(t.Context(), []string{s.path("cases.csv")})
	s.must(err)
	sheets.Notices = append(sheets.Notices, sheet.Notice{Text: "a row is cut short", Lost: true})
	shown := s.respond(p, sheets, "simva", review.Opening)
	if s.holds(shown, "a row is cut short"); strings.Contains(shown, "Every step converts") {
		t.Error(shown)
	}
}
