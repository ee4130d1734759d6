package ui_test

import (
	"context"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui"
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

func TestAChosenFileIsAttached(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Type("compare @")
		golden(t, s, "files")
		s.Type("calc\twith @노트\tand me@calc.go")
		wantField(t, s, "compare @calc.go with @docs/설계 노트.md and me@calc.go")
		s.See("2 attached")
		s.Press(tcell.KeyEnter)
		s.See("사용자 · attached calc.go, docs/설계 노트.md")
		p.reply("ok")
		for text, want := range map[string]int{"@calc.go를 봐": 1, "see @calc.go.": 1, "@calc.go.bak": 0, "me@calc.go": 0} {
			s.Send(text)
			if got := p.requests[len(p.requests)-1].Attachments; len(got) != want {
				t.Errorf("%q has %d attachments, want %d", text, len(got), want)
			}
			p.reply("ok")
		}
	})
}

func TestAFileIsCompletedInTheMiddleOfTheDraft(t *testing.T) {
	withAgent(t, func(_ *testing.T, s *uitest.Screen, _ *puppet) {
		s.Type("a\nb")
		s.Press(tcell.KeyLeft)
		s.Type("@설\t")
		s.See("> a\n  @docs/설계 노트.md b\n")
	})
}

func TestARefusedFileKeepsTheDraft(t *testing.T) {
	withAgent(t, func(t *testing.T, s *uitest.Screen, _ *puppet) {
		s.Send("run @out\tnow")
		s.See("Not sent: cannot attach a.out: it is binary.")
		wantField(t, s, "run @a.out now")
	})
}

// A slowProject has one file until its Scan is let go on.
type slowProject struct {
	project
	goOn chan struct{}
}

func (p slowProject) Scan(_ context.Context, grown func()) error {
	grown()
	<-p.goOn
	return nil
}

func (p slowProject) Match(query string, limit int) []string {
	select {
	case <-p.goOn:
		return p.project.Match(query, limit)
	default:
		return p.project[:1].Match(query, limit)
	}
}

func TestFilesAreListedAsTheyAreFound(t *testing.T) {
	files := &slowProject{project: project{"first.go", "last.go"}}
	backend := live.Backend{Responder: new(puppet), Accepts: func(chat.Attachment) error { return nil }}
	uitest.RunWith(t, backend.Open, ui.Options{Files: files}, func(_ *testing.T, s *uitest.Screen) {
		files.goOn = make(chan struct{})
		s.Type("@")
		s.See("Files so far", "❯ first.go")
		close(files.goOn)
		s.Settle()
		s.See("last.go")
		s.NotSee("so far")
	})
}
