package ui_test

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/uitest"
)

func TestCursorSitsAtTheCaret(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		wantCursor(t, s, 2, 22)
		s.Type("한글a")
		wantCursor(t, s, 7, 22)
		s.Press(tcell.KeyLeft, tcell.KeyLeft, tcell.KeyPgUp)
		wantCursor(t, s, 4, 22)
		s.Press(tcell.KeyEnd)
		s.Type(strings.Repeat("가", 30) + "끝")
		s.Resize(21, 12)
		wantCursor(t, s, 16, 10)
		s.See("> 한글a가가가가가가\n", "\n  가가가가가가끝\n")
		s.Resize(80, 24)
		wantCursor(t, s, 69, 22)
	})
}

func TestCtrlWAtTheStartAfterDeleteChangesNothing(t *testing.T) {
	for _, key := range []tcell.Key{tcell.KeyDelete, tcell.KeyCtrlD} {
		uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
			s.Type("hello world")
			s.Press(tcell.KeyHome, key, key, tcell.KeyCtrlW)
			wantField(t, s, "llo world")
		})
	}
}

func TestPasteKeepsItsLinesAndNeverSubmits(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r", "\r\n"} {
		uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
			s.Paste("a↵" + lineEnd + "b" + lineEnd)
			s.See("3 lines ─\n> a↵\n  b\n\n")
			wantCursor(t, s, 2, 22)
			wantRecorded(t, s)
			s.Press(tcell.KeyEnter)
			wantRecorded(t, s, user("a↵\nb"), agent("a↵\nb"))
		})
	}
}

func TestLargePasteIsOneToken(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		large := strings.Repeat("로그 한 줄입니다\n", 120)
		s.Type("a")
		s.Paste(large)
		s.Paste(large)
		s.Type("z")
		wantField(t, s, "a[120 lines][120 lines]z")
		s.Press(tcell.KeyLeft, tcell.KeyBackspace)
		wantField(t, s, "a[120 lines]z")
		s.Press(tcell.KeyEnter)
		wantRecorded(t, s, user("a"+large+"z"), agent("a"+large+"z"))
	})
}

func TestUndoWorksWithinADraftOnly(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Send("sent")
		s.Press(tcell.KeyCtrlZ)
		wantField(t, s, "")
		s.Type("draft")
		s.Press(tcell.KeyCtrlU, tcell.KeyCtrlZ)
		wantField(t, s, "draft")
	})
}

func TestUndoBringsBackAClearedDraft(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Send("sent")
		s.Type("하나\n둘")
		s.Press(tcell.KeyCtrlC)
		s.See("Ctrl+Z brings the draft back")
		s.Press(tcell.KeyUp, tcell.KeyDown)
		s.Type("other")
		s.Press(tcell.KeyCtrlZ)
		wantField(t, s, "")
		s.Press(tcell.KeyCtrlZ, tcell.KeyCtrlZ)
		s.See("> 하나\n  둘\n")

		s.Press(tcell.KeyUp, tcell.KeyUp)
		wantField(t, s, "sent")
		s.Press(tcell.KeyCtrlC, tcell.KeyCtrlZ)
		s.See("> 하나\n  둘\n")

		s.Press(tcell.KeyCtrlC)
		s.Send("next")
		s.Press(tcell.KeyCtrlZ)
		wantField(t, s, "")
	})
}

func TestTabIsTextAndDoesNotSubmit(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Type("a\tb")
		s.Press(tcell.KeyBacktab)
		wantField(t, s, "a⇥b")
		wantRecorded(t, s)
	})
}

func TestCtrlQQuitsOnAKoreanLayout(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Post(tcell.NewEventKey(tcell.KeyRune, 'ㅂ', tcell.ModCtrl))
		if err := s.Result(); err != nil {
			t.Error(err)
		}
	})
}

func TestRecallKeepsTheDraft(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Type("하나\r둘\n줄\r둘\n줄\r초안")
		for _, step := range []struct {
			key  tcell.Key
			want string
		}{
			{tcell.KeyDown, "> 초안"},
			{tcell.KeyUp, "  줄"},
			{tcell.KeyUp, "> 둘"},
			{tcell.KeyUp, "> 하나"},
			{tcell.KeyUp, "> 하나"},
			{tcell.KeyDown, "  줄"},
			{tcell.KeyDown, "> 초안"},
		} {
			if s.Press(step.key); fieldRow(s) != step.want {
				t.Fatalf("the cursor is not on %q:\n%s", step.want, s)
			}
		}
		s.Reopen()
		s.Press(tcell.KeyUp, tcell.KeyUp, tcell.KeyUp)
		wantField(t, s, "하나")
	})
}

func TestEachLineBreakKeyAddsALine(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Type("a\nb")
		s.Post(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModShift), tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModAlt))
		s.Send("c")
		wantRecorded(t, s, user("a\nb\n\nc"), agent("a\nb\n\nc"))
	})
}
