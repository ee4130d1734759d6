package ui_test

import (
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/uitest"
)

var permission = chat.Question{Text: "Run this command?\nrm -r build", Options: []string{"Allow", "Refuse"}, Default: 2}

// wantAnswer takes "" for none yet.
func wantAnswer(t *testing.T, answers <-chan chat.Answer, want string) {
	t.Helper()
	var got chat.Answer
	select {
	case got = <-answers:
	default:
	}
	if got.Text != want {
		t.Fatalf("the answer is %+v, want %q", got, want)
	}
}

func TestQuestionSetsTheDraftAside(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Type("정리해줘\r1\r초안")
		answers := p.ask(permission)
		golden(t, s, "question")
		s.Send("글쎄")
		s.See("answer with a number from 1 to 2")
		wantAnswer(t, answers, "")
		s.Send("1")
		wantAnswer(t, answers, "Allow")
		s.See("  ? → Allow", "사용자 · waiting\n┃ 1")
		wantField(t, s, "초안")

		answers = p.ask(permission)
		s.Press(tcell.KeyEnter)
		wantAnswer(t, answers, "Refuse")
	})
}

func TestKeysFromBeforeAQuestionCannotAnswerIt(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("x")
		early := uitest.Keys("1\r2")
		s.Settle()
		answers := p.ask(permission)
		s.Post(early...)
		wantAnswer(t, answers, "")
		s.See("사용자 · waiting\n┃ 1", "answer> A number")
		s.Press(tcell.KeyCtrlC)
		s.See("(not answered)")
		wantField(t, s, "2")
	})
}

func TestQuestionOutOfSightTakesNoKeys(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("x")
		p.write(numbered(0, 100))
		s.Press(tcell.KeyPgUp)
		answers := p.ask(permission)
		s.See("a question waits", "more below")
		s.Send("1")
		wantAnswer(t, answers, "")
		s.See("rm -r build", "answer>")
	})
}

func TestSecretIsMaskedAndForgotten(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("sudo true")
		answers := p.ask(chat.Question{Text: "Password:", Secret: true})
		s.Type(" hunter")
		s.Paste("2")
		s.See("answer> ********\n")
		s.Press(tcell.KeyEnter)
		wantAnswer(t, answers, " hunter2")
		p.reply("ok")
		s.Press(tcell.KeyCtrlZ, tcell.KeyUp)
		wantField(t, s, "sudo true")
		s.See("→ (hidden)")
		s.NotSee("hunter")
	})
}

func TestAQuestionCanTakeTheRowOfALongerOne(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Type("x\rwaiting\r")
		p.ask(chat.Question{Text: numbered(0, 3000)})
		go func() { _, _ = p.w.Ask(p.ctx, chat.Question{Text: "Sure?"}) }()
		s.Press(tcell.KeyF1) // so that no frame lays out the steps between
		for range 2 {
			if err := s.Conversation.Decline(s.Conversation.Snapshot().Question.ID); err != nil {
				t.Fatal(err)
			}
			s.Settle()
		}
		s.Press(tcell.KeyF1)
		s.See("? Sure?")
	})
}
