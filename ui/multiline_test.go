package ui_test

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/uitest"
)

func TestADraftTakesUpToAThirdOfTheWindow(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Send("안녕")
		s.Paste(numbered(0, 20) + "끝")
		s.See("21 lines ─\n↑ line 13.\n")
		wantCursor(t, s, 4, 22)
		for range 9 {
			s.Press(tcell.KeyUp)
		}
		wantCursor(t, s, 4, 15)
		golden(t, s, "draft")

		s.Press(tcell.KeyCtrlC)
		wantField(t, s, "")
		s.NotSee("line 1")
	})
}

func TestUpAndDownKeepTheirColumn(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Type("가나다라\n\nab\n12345")
		for _, at := range [][2]int{{4, 21}, {2, 20}, {6, 19}} {
			s.Press(tcell.KeyUp)
			wantCursor(t, s, at[0], at[1])
		}
		s.Press(tcell.KeyDown, tcell.KeyDown, tcell.KeyDown)
		wantCursor(t, s, 7, 22)
		s.Press(tcell.KeyLeft, tcell.KeyUp, tcell.KeyUp, tcell.KeyUp)
		s.Send("|")
		wantRecorded(t, s, user("가나|다라\n\nab\n12345"), agent("가나|다라\n\nab\n12345"))
	})
}

func TestAWideDraftWrapsAtSpaces(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Resize(20, 12)
		s.Type("하나 둘 셋 넷 다섯 [red]여섯\t일곱")
		s.See("> 하나 둘 셋 넷\n  다섯\n  [red]여섯⇥일곱\n")
		if s.Style(11, 10) == s.Style(2, 10) {
			t.Error("a tab looks like a typed ⇥")
		}
		s.Press(tcell.KeyUp)
		wantCursor(t, s, 6, 9)
		s.Press(tcell.KeyUp)
		wantCursor(t, s, 15, 8)
	})
}

func TestTheCursorStaysInATinyWindow(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Type("가나 다\nabc  d ")
		for width := 1; width < 14; width++ {
			for _, height := range []int{1, 2, 6, 9} {
				s.Resize(width, height)
				if x, y, shown := s.Cursor(); !shown || x >= width || y >= height {
					t.Fatalf("at %d×%d the cursor is at %d,%d (shown: %t)", width, height, x, y, shown)
				}
			}
		}
	})
}

func TestUpMovesWithinAnAnswerAndRecallsNothing(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("go")
		answers := p.ask(chat.Question{Text: "How?", FreeText: true})
		s.Type("a\nb")
		s.Press(tcell.KeyUp, tcell.KeyUp)
		s.Send("!")
		if got := (<-answers).Text; got != "a!\nb" {
			t.Errorf("the answer is %q", got)
		}
		wantField(t, s, "")
	})
}

func TestASearchKeepsToOneRow(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Type("draft\nof two")
		s.Press(tcell.KeyCtrlF)
		s.Paste("a\nb")
		if got := fieldRow(s); got != "find> a↵b" || strings.Contains(s.String(), "of two") {
			t.Errorf("the field shows %q:\n%s", got, s)
		}
		s.Press(tcell.KeyCtrlF)
		s.See("> draft\n  of two\n")
	})
}
