package ui_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/uitest"
)

func (p *puppet) emit(events ...chat.Event) {
	for _, e := range events {
		chat.Emit(p.w, e)
	}
	p.screen.Settle()
}

func command(id, line string, state chat.ToolState, output string) *chat.Tool {
	return &chat.Tool{ID: id, Kind: chat.ExecuteTool, Command: line, State: state, Output: output}
}

func edit(path string, state chat.ToolState, lines ...chat.DiffLine) *chat.Tool {
	return &chat.Tool{
		ID: path, Kind: chat.EditTool, State: state, Paths: []string{path},
		Diffs: []chat.Diff{{Path: path, Hunks: []chat.Hunk{{Lines: lines}}}},
	}
}

var fix = []chat.DiffLine{
	{Old: 8, New: 8, Text: "func Add(a, b int) int {"},
	{Op: chat.Removed, Old: 9, Text: "\treturn a - b"},
	{Op: chat.Added, New: 9, Text: "\t// 더하기"},
	{Op: chat.Added, New: 10, Text: "\treturn a + b"},
	{Old: 10, New: 11, Text: "}"},
}

func additions(n int) (lines []chat.DiffLine) {
	for i := 1; i <= n; i++ {
		lines = append(lines, chat.DiffLine{Op: chat.Added, New: i, Text: fmt.Sprintf("added %d.", i)})
	}
	return lines
}

func mayI(tool *chat.Tool) chat.Question {
	return chat.Question{
		Text: "copilot asks permission:\n    details", Tool: tool,
		Options: []string{"Allow", "Always allow", "Refuse"}, Default: 3, FreeText: true, SendsText: true,
	}
}

// withTurn begins the scenario in the middle of an agent's turn.
func withTurn(t *testing.T, scenario func(*testing.T, *uitest.Screen, *puppet)) {
	t.Helper()
	withPuppet(t, live.Backend{Name: "copilot", Markdown: true}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("테스트를 고쳐줘")
		scenario(t, s, p)
	})
}

func TestACallIsOneEntryUpdatedInPlace(t *testing.T) {
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		p.emit(command("1", "go test ./...", chat.Waiting, ""))
		s.See("  ◦ $ go test ./...\n")
		running := command("1", "go test ./...", chat.Running, numbered(0, 20)+"10%\r\x1b[32m90%\x1b[0m")
		running.Began = time.Now().Add(-12 * time.Second)
		p.emit(running)
		golden(t, s, "tool-running")
		<-time.After(time.Second)
		s.Settle()
		s.See("go test ./... · 13s")
		p.emit(command("1", "go test ./...", chat.Done, numbered(0, 20)))
		p.end(nil)
		s.See("┃ 테스트를 고쳐줘\n  ✓ $ go test ./...\n\n")
		s.NotSee("line 19", "Not recorded", "no output")
	})
}

func TestEachEndOfACallHasItsMark(t *testing.T) {
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		exited := command("2", "go test ./...", chat.Done, "--- FAIL: TestAdd\n    got -1, want 3\nFAIL\n")
		exited.Exit, exited.Began, exited.Ended = new(1), time.Now(), time.Now().Add(3*time.Second)
		p.emit(
			&chat.Tool{ID: "1", Kind: chat.ReadTool, Paths: []string{"calc.go"}, State: chat.Done, Output: "package calc"},
			exited,
			edit("calc.go", chat.Done, fix...),
			edit("lost.go", chat.Done, chat.DiffLine{Op: chat.Removed, Text: "old"}, chat.DiffLine{Op: chat.Added, Text: "new"}),
			command("3", "git push", chat.Refused, ""),
			&chat.Tool{ID: "4", Title: "Fetch the docs", State: chat.Failed, Output: "timed out"},
			command("5", "sleep 100", chat.Running, ""),
		)
		p.end(nil)
		golden(t, s, "tools")
		for row, want := range map[int]tcell.Color{10: tcell.ColorMaroon, 11: tcell.ColorGreen} {
			if got, _, _ := s.Style(14, row).Decompose(); got != want {
				t.Errorf("%q is %v, want %v", s.Rows()[row], got, want)
			}
		}
	})
}

func TestCtrlOUnfoldsAndFolds(t *testing.T) {
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.NotSee("Ctrl+O")
		ls := command("1", "ls", chat.Done, "calc.go\ncalc_test.go\n")
		ls.Input = []chat.Field{{Name: "command", Value: "ls"}, {Name: "description", Value: "List the files"}}
		p.emit(&chat.Thought{ID: "1", Text: "The sign looks wrong.\n\n" + strings.Repeat("I should look. ", 6) + "끝"}, ls)
		p.reply("Done.")
		golden(t, s, "folded")
		folded := s.String()
		s.Press(tcell.KeyCtrlO)
		golden(t, s, "unfolded")
		s.Press(tcell.KeyCtrlO)
		s.See(folded)
	})
}

func TestAChangeOfLineEndIsNamed(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		p.emit(edit("a", chat.Done, chat.DiffLine{Op: chat.Removed, Text: "x", End: "CRLF"}, chat.DiffLine{Op: chat.Added, Text: "x"}))
		s.See("- x (CRLF)\n  ╎ + x\n")
		s.Press(tcell.KeyCtrlO)
		s.See("- x (CRLF)\n  ╎ + x\n")
	})
}

func TestALongDiffIsFolded(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		p.emit(edit("big.go", chat.Done, append(additions(200), chat.DiffLine{Op: chat.Added, New: 201, Text: strings.Repeat("min;", 10_000) + "END"})...))
		s.See("edit big.go +201 -0", " 12 + added 12.\n  ╎ … 189 more lines")
		s.Press(tcell.KeyCtrlO)
		s.See("END")
	})
}

func TestSearchFindsFoldedText(t *testing.T) {
	for _, ended := range []bool{false, true} {
		withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
			p.emit(
				command("1", "make", chat.Done, numbered(0, 3000)+"a Needle\n"+numbered(3000, 3100)),
				command("2", "find needle", chat.Done, "hay"),
				&chat.Thought{ID: "3", Text: strings.Repeat("so ", 100) + "바늘"},
			)
			if ended {
				p.end(nil)
			}
			s.Press(tcell.KeyCtrlF)
			s.Type("바늘")
			s.See("╎ 바늘", "1 of 1")
			s.Press(tcell.KeyCtrlU)
			s.Type("needle")
			s.See("2 of 2", "$ find needle")
			s.NotSee("hay")
			s.Press(tcell.KeyUp, tcell.KeyCtrlF)
			s.See("line 2999.\n  ╎ a Needle")
		})
	}
}

func TestAPlanIsAChecklist(t *testing.T) {
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		steps := func(states ...chat.ToolState) *chat.Plan {
			plan := new(chat.Plan)
			for i, text := range []string{"Run the tests", "부호 고치기", "Run them again"} {
				plan.Items = append(plan.Items, chat.PlanItem{Text: text, State: states[i]})
			}
			return plan
		}
		p.emit(steps(chat.Running, chat.Waiting, chat.Waiting), command("1", "go test", chat.Done, ""))
		p.emit(steps(chat.Done, chat.Running, chat.Waiting))
		p.end(nil)
		golden(t, s, "plan")
	})
}

func TestATurnThatLingersLooksOver(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		p.write("Almost")
		chat.Linger(p.w)
		s.Settle()
		s.NotSee("replying")
		p.write(" all.")
		s.See("Almost all.", "replying")
	})
}

func TestAStoppedTurnIsNotCalledUnrecorded(t *testing.T) {
	remembers := chat.ResponderFunc(func(ctx context.Context, w chat.ReplyWriter, _ chat.Request) error {
		_, _ = fmt.Fprint(w, "Building.")
		chat.Emit(w, command("1", "make", chat.Running, "cc main.c"))
		<-ctx.Done()
		return chat.ErrStopped
	})
	uitest.Run(t, live.Backend{Responder: remembers}.Open, func(t *testing.T, s *uitest.Screen) {
		s.Send("build")
		s.Press(tcell.KeyCtrlC)
		golden(t, s, "stopped")
	})
}

func TestPermissionKeepsItsFileAndOptionsInView(t *testing.T) {
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		call := edit("big.go", chat.Waiting, additions(300)...)
		p.emit(call)
		answers := p.ask(mayI(call))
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
		p.ask(mayI(call))
		golden(t, s, "permission-inputs")
		s.Send("force는 쓰지 마")
		s.See("→ Refused, with a message · $ git", "사용자 · waiting\n┃ force는 쓰지 마")
	})
}

func TestPermissionFoldsTheInputsThatItsDiffShows(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		call := edit("calc.go", chat.Waiting, fix...)
		call.Input = []chat.Field{
			{Name: "new_str", Value: "a + b", InDiff: true}, {Name: "old_str", Value: "a - b", InDiff: true}, {Name: "replace_all", Value: "true"},
		}
		p.emit(call)
		p.ask(mayI(call))
		s.See("replace_all: true\n  ╎ As in the diff: new_str, old_str (Ctrl+O shows them)")
		s.NotSee("old_str:")
		s.Press(tcell.KeyCtrlO)
		s.See("new_str: a + b\n  ╎ old_str: a - b\n  ╎ replace_all: true")
	})
}

func TestPermissionShowsWhatTheAgentSaysOfTheCall(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		p.ask(mayI(&chat.Tool{Command: "tidy", Title: "Empty the cache", Paths: []string{"/srv/db"}, Output: "This cannot be undone.\nReally."}))
		s.See("◦ $ tidy\n  ╎ Empty the cache\n  ╎ /srv/db\n  ╎ This cannot be undone.\n  ╎ Really.")
	})
}

func TestAPermissionOutOfSightOffersNoOptions(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		p.write(strings.Repeat("text\n\n", 50))
		s.Press(tcell.KeyPgUp)
		p.ask(mayI(command("1", "rm -r build", chat.Waiting, "")))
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
		p.emit(call, edit(forged+"2", chat.Done, fix...), &chat.Thought{Text: forged}, &chat.Plan{Items: []chat.PlanItem{{Text: forged}}})
		check(0)
		s.Press(tcell.KeyCtrlO)
		check(0)
		p.ask(mayI(call))
		check(4)
	})
}

func TestBellRingsUnlessTheTerminalHasTheFocus(t *testing.T) {
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		wantBells := func(want int) {
			t.Helper()
			if got := s.Bells(); got != want {
				t.Fatalf("the bell has rung %d times, want %d", got, want)
			}
		}
		longTurn := func() {
			s.Send("more")
			p.ask(permission)
			<-time.After(11 * time.Second)
			s.Send("1")
			p.reply("done")
		}
		p.reply("quick")
		wantBells(0)
		longTurn()
		wantBells(2)
		s.Post(tcell.NewEventFocus(true))
		longTurn()
		wantBells(2)
		s.Post(tcell.NewEventFocus(false))
		longTurn()
		wantBells(4)
	})
}
