package ui_test

import (
	"daehwa/ui/uitest"
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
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
