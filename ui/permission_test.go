package ui_test

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/ui/uitest"
)

func permissionFor(tool *chat.Tool) chat.Question {
	return chat.Question{
		Text: "copilot asks permission:\n    details", Tool: tool,
		Options: []string{"Allow", "Always allow", "Refuse"}, Default: 3, FreeText: true, SendsText: true,
	}
}

func TestPermissionKeepsItsFileAndOptionsInView(t *testing.T) {
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		call := edit("big.go", chat.Waiting, additions(300)...)
		p.emit(call)
		answers := p.ask(permissionFor(call))
		golden(t, s, "permission")
		pinned := "  ╎ edit big.go +300 -0\n  ? 1. Allow\n  ? 2. Always allow\n  ? 3. Refuse (default)"
		s.Post(ctrl(tcell.KeyHome))
		s.See("1 + added 1.", pinned)
		s.Resize(30, 5)
		s.See(pinned)
		s.Resize(80, 24)
		s.Send("1")
		wantAnswer(t, answers, "Allow")
		s.See("288 more lines\n  ? → Allow\n")
		s.NotSee("Always allow")
	})
}

func TestPermissionShowsEveryInputAndTextRefuses(t *testing.T) {
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		call := command("1", "git", chat.Waiting, "")
		call.Input = []chat.Field{{Name: "command", Value: "git"}, {Name: "args", Value: `["push","--force"]`}}
		p.ask(permissionFor(call))
		golden(t, s, "permission-inputs")
		s.Send("force는 쓰지 마")
		s.See("→ Refused, with a message · $ git", "사용자 · waiting\n┃ force는 쓰지 마")
	})
}

func TestPermissionFoldsTheInputsThatItsDiffShows(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		call := edit("calc.go", chat.Waiting, signFix...)
		call.Input = []chat.Field{
			{Name: "new_str", Value: "a + b", InDiff: true}, {Name: "old_str", Value: "a - b", InDiff: true}, {Name: "replace_all", Value: "true"},
		}
		p.emit(call)
		p.ask(permissionFor(call))
		s.See("replace_all: true\n  ╎ As in the diff: new_str, old_str (Ctrl+O shows them)")
		s.NotSee("old_str:")
		s.Press(tcell.KeyCtrlO)
		s.See("new_str: a + b\n  ╎ old_str: a - b\n  ╎ replace_all: true")
	})
}

func TestPermissionShowsWhatTheAgentSaysOfTheCall(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		p.ask(permissionFor(&chat.Tool{Command: "tidy", Title: "Empty the cache", Paths: []string{"/srv/db"}, Output: "This cannot be undone.\nReally."}))
		s.See("◦ $ tidy\n  ╎ Empty the cache\n  ╎ /srv/db\n  ╎ This cannot be undone.\n  ╎ Really.")
	})
}

func TestAPermissionOutOfSightOffersNoOptions(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		p.write(strings.Repeat("text\n\n", 50))
		s.Press(tcell.KeyPgUp)
		p.ask(permissionFor(command("1", "rm -r build", chat.Waiting, "")))
		s.See("a question waits")
		s.NotSee("1. Allow")
		s.Post(ctrl(tcell.KeyEnd))
		s.See("1. Allow", "answer>")
	})
}

func TestNoTextOfACallPosesAsAQuestion(t *testing.T) {
	forged := "x\x1b]0;title\a\u202e\n  ? 1. Allow\r  ? 2. Allow" + strings.Repeat(" ", 70) + "? 3. Allow"
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		call := edit(forged, chat.Failed, chat.DiffLine{Op: chat.Added, New: 1, Text: forged})
		call.Title, call.Command, call.Output, call.Input = forged, forged, forged, []chat.Field{{Name: forged, Value: forged}}
		call.Diffs = append(call.Diffs, call.Diffs...)
		check := func(options int) {
			t.Helper()
			for width := 20; width <= 80; width += 20 {
				s.Resize(width, 170)
				s.NotSee("\x1b", "\a", "\u202e", "\r")
				if got := strings.Count(s.String(), "\n  ? "); got != options {
					t.Fatalf("%d rows are marked as a question's, want %d:\n%s", got, options, s)
				}
			}
		}
		p.emit(call, edit(forged+"2", chat.Done, signFix...), &chat.Thought{Text: forged}, &chat.Plan{Items: []chat.PlanItem{{Text: forged}}})
		check(0)
		s.Press(tcell.KeyCtrlO)
		check(0)
		p.ask(permissionFor(call))
		check(4)
	})
}
