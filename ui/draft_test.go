package ui_test

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/uitest"
)

func TestCursorSitsAtTheCaret(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		wantCursor := func(wantX, wantY int) {
			t.Helper()
			if x, y, shown := s.Cursor(); x != wantX || y != wantY || !shown {
				t.Fatalf("the cursor is at %d,%d (shown: %t), want %d,%d:\n%s", x, y, shown, wantX, wantY, s)
			}
		}
		wantCursor(2, 22)
		s.Type("한글a")
		wantCursor(7, 22)
		s.Press(tcell.KeyLeft, tcell.KeyLeft, tcell.KeyPgUp)
		wantCursor(4, 22)
		s.Press(tcell.KeyEnd)
		s.Type(strings.Repeat("가", 30) + "끝")
		s.Resize(21, 12)
		wantCursor(20, 10)
		wantField(t, s, strings.Repeat("가", 8)+"끝")
	})
}

func TestDeleteThenCtrlW(t *testing.T) {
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
			wantField(t, s, "a↵↵b↵")
			s.See("3 lines")
			if typed, mark := s.Style(3, 22), s.Style(4, 22); typed == mark {
				t.Error("a line break looks like a typed ↵")
			}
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

func TestTabIsTextAndDoesNotSubmit(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Type("a\tb")
		s.Press(tcell.KeyBacktab)
		wantField(t, s, "a⇥b")
		wantRecorded(t, s)
	})
}

func TestCtrlQOnAKoreanLayout(t *testing.T) {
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
			{tcell.KeyDown, "초안"},
			{tcell.KeyUp, "둘↵줄"},
			{tcell.KeyUp, "하나"},
			{tcell.KeyUp, "하나"},
			{tcell.KeyDown, "둘↵줄"},
			{tcell.KeyDown, "초안"},
		} {
			s.Press(step.key)
			wantField(t, s, step.want)
		}
		s.Reopen()
		s.Press(tcell.KeyUp, tcell.KeyUp)
		wantField(t, s, "하나")
	})
}

func TestEachLineBreakKey(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Type("a\nb")
		s.Post(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModShift), tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModAlt))
		s.Send("c")
		wantRecorded(t, s, user("a\nb\n\nc"), agent("a\nb\n\nc"))
	})
}
