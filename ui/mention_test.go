package ui_test

import (
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/uitest"
)

func TestAFileTypedInFullIsOffered(t *testing.T) {
	for _, text := range []string{"see @calc.go", "@calc.go를 봐", "@calc.go, or @calc.go? Ask @mina"} {
		withAgent(t, func(_ *testing.T, s *uitest.Screen, _ *puppet) {
			s.Send(text)
			s.See("Attach calc.go?")
			s.Press(tcell.KeyDown, tcell.KeyEnter)
			s.See("사용자 · attached calc.go\n┃ " + text)
		})
	}
}

func TestEnterAloneAttachesNoPastedFile(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Paste("send @calc.go to me")
		s.Press(tcell.KeyEnter)
		s.See("❯ Send the text only")
		s.Press(tcell.KeyEscape)
		wantField(t, s, "send @calc.go to me")
		s.Press(tcell.KeyEnter, tcell.KeyEnter)
		s.See("사용자\n┃ send @calc.go to me")
		if got := p.requests[0].Attachments; len(got) > 0 {
			t.Errorf("attached %v", got)
		}
	})
}

func TestABinaryFileTypedInFullIsRefusedByName(t *testing.T) {
	withAgent(t, func(_ *testing.T, s *uitest.Screen, _ *puppet) {
		s.Send("run @a.out now")
		s.Press(tcell.KeyDown, tcell.KeyEnter)
		s.See("Not sent: cannot attach a.out: it is binary.")
	})
}
