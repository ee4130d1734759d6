package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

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

func ctrl(key tcell.Key) tcell.Event { return tcell.NewEventKey(key, 0, tcell.ModCtrl) }

func wheel(direction tcell.ButtonMask) tcell.Event { return tcell.NewEventMouse(5, 5, direction, 0) }

func TestScrolledViewHoldsStillThroughOutput(t *testing.T) {
	for _, backend := range []live.Backend{{}, markdownBackend} {
		withPuppet(t, backend, func(_ *testing.T, s *uitest.Screen, p *puppet) {
			s.Send("x")
			p.write(numbered(0, 100))
			s.Post(wheel(tcell.WheelUp), wheel(tcell.WheelUp))
			s.See("line 93.\n─", "↓ more below")
			held := strings.Join(s.Rows()[:21], "\n")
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
