package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/ui/uitest"
)

func command(id, line string, state chat.ToolState, output string) *chat.Tool {
	return &chat.Tool{ID: id, Kind: chat.ExecuteTool, Command: line, State: state, Output: output}
}

func edit(path string, state chat.ToolState, lines ...chat.DiffLine) *chat.Tool {
	return &chat.Tool{
		ID: path, Kind: chat.EditTool, State: state, Paths: []string{path},
		Diffs: []chat.Diff{{Path: path, Hunks: []chat.Hunk{{Lines: lines}}}},
	}
}

var signFix = []chat.DiffLine{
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
			edit("calc.go", chat.Done, signFix...),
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
