package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/uitest"
)

func TestPagingReachesEveryMessageWhileTheFieldKeepsTheFocus(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		for i := range 30 {
			s.Send(fmt.Sprintf("<%d>", i))
		}
		bottom := s.String()
		seen := bottom
		for range 8 {
			s.Press(tcell.KeyPgUp)
			seen += s.String()
		}
		s.See("─\n사용자\n┃ <0>", "↓ more below")
		for i := range 30 {
			if want := fmt.Sprintf("┃ <%d>", i); !strings.Contains(seen, want) {
				t.Errorf("paging up never showed %q", want)
			}
		}
		s.Type("초안")
		wantField(t, s, "초안")
		s.Press(tcell.KeyCtrlU)
		for range 8 {
			s.Press(tcell.KeyPgDn)
		}
		s.See(bottom)
	})
}

func wheel(direction tcell.ButtonMask) tcell.Event { return tcell.NewEventMouse(5, 5, direction, 0) }

func TestScrolledViewHoldsStillThroughOutput(t *testing.T) {
	for _, backend := range []live.Backend{{}, markdownBackend} {
		withPuppet(t, backend, func(_ *testing.T, s *uitest.Screen, p *puppet) {
			s.Send("x")
			p.write(numbered(0, 100))
			s.Post(wheel(tcell.WheelUp), wheel(tcell.WheelUp))
			s.See("line 93.\n─", "↓ more below")
			held := transcriptRows(s)
			for i := 100; i < 5000; i += 700 {
				p.write(numbered(i, i+700))
				s.See(held)
			}
			p.end(nil)
			s.See(held)
			s.Post(ctrl(tcell.KeyEnd))
			s.See("line 4999.\n─")
			s.NotSee("more below")
		})
	}
}

func TestScrolledViewHoldsStillThroughResizes(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("x")
		p.reply(strings.ReplaceAll(numbered(0, 1000), "\n", " "))
		s.Press(tcell.KeyPgUp, tcell.KeyPgUp)
		before := s.String()
		word := strings.Fields(s.Rows()[1])[1:3]
		for _, width := range []int{30, 120, 47} {
			s.Resize(width, 12)
			if top := strings.Join(s.Rows()[1:3], ""); !strings.Contains(top, word[0]) || !strings.Contains(top, word[1]) {
				t.Errorf("at width %d the top has left %q:\n%s", width, word, s)
			}
		}
		s.Resize(80, 24)
		s.See(before)
	})
}

func TestReachingTheBottomOrSubmittingFollowsAgain(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("처음")
		p.write(numbered(0, 100))
		s.Post(wheel(tcell.WheelUp), wheel(tcell.WheelDown))
		p.reply(numbered(100, 200))
		s.See("line 199.")
		s.Post(ctrl(tcell.KeyHome))
		golden(t, s, "scrolled")
		s.Send("다음")
		s.See("┃ 다음")
	})
}

// transcriptRows is what is in view at the usual height, with no notice.
func transcriptRows(s *uitest.Screen) string { return strings.Join(s.Rows()[:21], "\n") }

func TestScrolledViewHoldsStillWhenItsBlockIsCut(t *testing.T) {
	for _, c := range []struct {
		backend     live.Backend
		first, more string
	}{
		{markdownBackend, "Like this:\n\n```go\n" + numbered(0, 80), numbered(80, 900)},
		{live.Backend{}, "Like this:\n" + strings.ReplaceAll(numbered(0, 900), "\n", " "), strings.Repeat("word ", 4000)},
	} {
		withPuppet(t, c.backend, func(_ *testing.T, s *uitest.Screen, p *puppet) {
			s.Send("x")
			p.write(c.first)
			s.Press(tcell.KeyPgUp)
			held := transcriptRows(s)
			p.write(c.more)
			s.See(held)
		})
	}
}

func TestScrolledViewHoldsStillInAWaitingMessage(t *testing.T) {
	withPuppet(t, live.Backend{}, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		s.Type("first\rsecond\r")
		s.Paste(numbered(0, 100))
		s.Press(tcell.KeyEnter, tcell.KeyPgUp)
		held := transcriptRows(s)
		for range 3 {
			p.write("reply")
			s.See(held)
			p.end(nil)
			s.See(held)
		}
	})
}

func TestScrolledViewHoldsStillInAQuestion(t *testing.T) {
	withPuppet(t, live.Backend{}, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("x")
		p.ask(chat.Question{Text: numbered(0, 100)})
		s.Press(tcell.KeyPgUp)
		held := transcriptRows(s)
		p.w.Note("a tool call")
		s.Settle()
		s.See(held)
		p.reply("gave up")
		s.See(held)
	})
}

const wideTable = "| 이름 | 설명 |\n|---|---|\n| 가나다 | 아주 긴 설명이 들어가는 칸이라 좁으면 넘어갑니다 |\n| 라마바 | 짧다 |\n\n"

func TestScrolledViewHoldsStillAsATableReflows(t *testing.T) {
	withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("x")
		p.reply(wideTable + numbered(0, 60))
		s.Press(tcell.KeyPgUp)
		top := s.Rows()[1]
		for _, width := range []int{30, 18} {
			if s.Resize(width, 24); s.Rows()[1] != top {
				t.Errorf("at width %d the top has left %q:\n%s", width, top, s)
			}
		}
	})
}

func TestScrollingPassesEveryRow(t *testing.T) {
	for _, width := range []int{80, 30, 18} {
		withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
			s.Send("x")
			p.reply(strings.Repeat(wideTable+"---\n\n- a\n\n  > b\n\n```\nc\n\n\nd\n```\n\n", 7))
			s.Resize(width, 400)
			all := s.Rows()[1:]
			s.Resize(width, 6) // two rows of transcript, so a page is one
			s.Post(ctrl(tcell.KeyHome))
			for y := 0; all[y+2] != "" || y == 0; y++ {
				if s.Rows()[1] != all[y] {
					t.Fatalf("row %d is %q, want %q", y, s.Rows()[1], all[y])
				}
				s.Press(tcell.KeyPgDn)
			}
		})
	}
}
