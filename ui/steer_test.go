package ui_test

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui"
	"daehwa/ui/uitest"
)

// project is a ui.Files of the paths in it.
type project []string

func (project) Scan(context.Context, func()) error { return nil }

func (p project) Match(query string, _ int) []string {
	return slices.DeleteFunc(slices.Clone(p), func(path string) bool { return !strings.Contains(path, query) })
}

func (p project) Read(path string) (chat.Attachment, error) {
	if !slices.Contains(p, path) {
		return chat.Attachment{}, fs.ErrNotExist
	}
	if path == "a.out" {
		return chat.Attachment{}, errors.New("it is binary")
	}
	return chat.Attachment{Name: path, Data: []byte("text")}, nil
}

// withAgent plays a scenario against a Backend that has modes, models and
// commands, and takes files.
func withAgent(t *testing.T, scenario func(*testing.T, *uitest.Screen, *puppet)) {
	t.Helper()
	info := live.Info{
		Settings: []live.Setting{
			{ID: "mode", Name: "Mode", Kind: live.Mode, Value: "agent", Choices: []live.Choice{
				{Value: "agent", Name: "Agent"},
				{Value: "plan", Name: "Plan", Description: "Changes nothing"},
				{Value: "auto", Name: "Autopilot", Unrestricted: true},
			}},
			{ID: "model", Name: "Model", Kind: live.Model, Value: "small", Choices: []live.Choice{{Value: "small"}, {Value: "large"}}},
		},
		Commands: []live.Command{
			{Name: "compact", Description: "Summarize the conversation"},
			{Name: "plan", Description: "Make a plan\x1b[2J first", Hint: "what for"},
			{Name: "review", Description: "Review the changes"},
		},
		Usage: live.Usage{Used: 12_000, Size: 100_000},
	}
	p := new(puppet)
	var inform func(live.Info)
	backend := live.Backend{
		Responder: p, Name: "copilot", Markdown: true,
		Watch:   func(f func(live.Info)) { inform = f; inform(info) },
		Accepts: func(chat.Attachment) error { return nil },
		Set: func(_ context.Context, id, value string) error {
			info.Settings = slices.Clone(info.Settings)
			info.Settings[slices.IndexFunc(info.Settings, func(s live.Setting) bool { return s.ID == id })].Value = value
			inform(info)
			return nil
		},
	}
	options := ui.Options{Files: project{"calc.go", "calc.go.orig", "docs/설계 노트.md", "a.out"}}
	uitest.RunWith(t, backend.Open, options, func(t *testing.T, s *uitest.Screen) {
		p.screen = s
		scenario(t, s, p)
	})
}

func TestTitleShowsModelModeAndContext(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, _ *puppet) {
		golden(t, s, "agent")
		s.Resize(30, 10)
		s.See("Agent · 12% context")
	})
}

func TestSlashListsCommands(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Type("/")
		golden(t, s, "commands")
		s.Press(tcell.KeyDown, tcell.KeyTab)
		s.Type("it /")
		wantField(t, s, "/plan it /")
		s.NotSee("Commands")
		s.Press(tcell.KeyCtrlU)
		s.Send("/rev")
		p.reply("ok")
		s.Type("/rev\t\r")
		if got := p.requests; len(got) != 2 || got[0].Text != "/rev" || got[1].Text != "/review" {
			t.Errorf("the requests are %+v", got)
		}
		s.Press(tcell.KeyUp, tcell.KeyUp)
		wantField(t, s, "/rev")
		s.NotSee("Commands")
	})
}

func TestEscapeClosesAListAndThenQuits(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, _ *puppet) {
		s.Type("/")
		s.Press(tcell.KeyEscape, tcell.KeyCtrlP)
		s.See("Palette")
		s.Press(tcell.KeyEscape)
		s.NotSee("Palette", "Commands")
		wantField(t, s, "/")
		s.Press(tcell.KeyEscape)
		if err := s.Result(); err != nil || s.Stops() != 1 {
			t.Errorf("result %v after %d stops", err, s.Stops())
		}
	})
}

func TestCtrlQQuitsFromAList(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, _ *puppet) {
		s.Press(tcell.KeyCtrlP, tcell.KeyCtrlQ)
		if err := s.Result(); err != nil {
			t.Error(err)
		}
	})
}

func TestBareChatHasNoList(t *testing.T) {
	uitest.RunWith(t, newSpy().open(), ui.Options{Files: project{"calc.go"}}, func(t *testing.T, s *uitest.Screen) {
		before := s.String()
		s.Press(tcell.KeyCtrlP, tcell.KeyBacktab, tcell.KeyCtrlO)
		s.See(before)
		s.Type("/ @")
		s.NotSee("calc.go")
		s.Press(tcell.KeyEscape)
		if err := s.Result(); err != nil {
			t.Error(err)
		}
	})
}

func TestCyclingNeverAllowsEveryTool(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, _ *puppet) {
		s.Press(tcell.KeyBacktab)
		s.See("Plan · 12% context", "· Mode: Plan")
		s.Press(tcell.KeyBacktab)
		golden(t, s, "mode-question")
		s.Press(tcell.KeyBacktab)
		s.See("Agent · 12% context")
		s.Press(tcell.KeyBacktab, tcell.KeyBacktab)
		s.Send("allow")
		s.See("Agent · 12% context")
		s.Press(tcell.KeyBacktab, tcell.KeyBacktab, tcell.KeyDown, tcell.KeyEnter)
		golden(t, s, "mode-unrestricted")
	})
}

func TestPaletteChangesASetting(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, _ *puppet) {
		s.Type("초안")
		s.Press(tcell.KeyCtrlP)
		golden(t, s, "palette")
		s.Type("model\rlar\r")
		s.See("copilot · large")
		wantField(t, s, "초안")
		s.Press(tcell.KeyCtrlP)
		s.Type("\rauto\r")
		s.See("Autopilot allows every tool without asking", "❯ Stay in Agent")
	})
}

func TestPaletteCopiesAnyCodeBlockAndStartsAgain(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("one")
		p.reply("1. Do:\n\n   ```go\n   if a {\n   \tb()\n   }\n   ```\n\n```sh\nmake\n```")
		s.Send("two")
		s.Press(tcell.KeyCtrlP)
		s.Send("new")
		s.See("Not changed: a reply is in progress")
		p.reply("```\nlast\n```")
		s.Press(tcell.KeyCtrlP)
		s.Send("copy")
		golden(t, s, "code-blocks")
		s.Press(tcell.KeyUp, tcell.KeyEnter)
		if got, want := s.Clipboard(), "if a {\n\tb()\n}"; got != want {
			t.Errorf("copied %q, want %q", got, want)
		}
		s.Press(tcell.KeyCtrlP)
		s.Send("new")
		s.Send("three")
		if history := p.requests[2].History; len(history) != 0 {
			t.Errorf("the history is %q", history)
		}
	})
}

func TestKeysInThePaletteCannotAnswerAQuestion(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("x")
		s.Press(tcell.KeyCtrlP)
		answers := p.ask(permissionFor(command("1", "rm -r build", chat.Waiting, "")))
		s.Send("1")
		wantAnswer(t, answers, "")
		s.Press(tcell.KeyEscape)
		s.Send("1")
		wantAnswer(t, answers, "Allow")
	})
}

func TestListsAndQuestionsOutlastATinyWindow(t *testing.T) {
	withAgent(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		shrink := func() {
			before := s.String()
			for size := 1; size < 8; size++ {
				s.Resize(size, size)
			}
			s.Resize(80, 24)
			s.See(before)
		}
		s.Type("@")
		shrink()
		s.Press(tcell.KeyCtrlP)
		shrink()
		s.Press(tcell.KeyEscape, tcell.KeyEnter)
		p.emit(edit("한글.go", chat.Done, signFix...), command("1", "make", chat.Failed, "실패"))
		p.ask(permissionFor(edit("calc.go", chat.Waiting, signFix...)))
		shrink()
	})
}
