package ui_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui"
	"daehwa/ui/uitest"
)

func TestSubmissionsWaitInOrderBehindASlowReply(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Type("하나\r둘\r셋\r")
		s.See("사용자\n┃ 하나\n\n사용자 · waiting\n┃ 둘\n\n사용자 · waiting\n┃ 셋")
		wantRecorded(t, s)
		p.reply("1")
		s.See("  │ 1\n\n사용자\n┃ 둘\n\n사용자 · waiting\n┃ 셋")
		p.reply("2")
		p.reply("3")
		s.NotSee("waiting")
		wantRecorded(t, s, user("하나"), agent("1"), user("둘"), agent("2"), user("셋"), agent("3"))
	})
}

func TestBlankReplyIsAFailure(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("안녕")
		p.reply(" \n")
		wantRecorded(t, s)
		golden(t, s, "failure")
		s.Send("다시")
		s.NotSee("Up brings")
	})
}

func TestCtrlCCancelsThenClearsThenQuits(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, _ *puppet) {
		s.Type("안녕\r초안")
		s.Press(tcell.KeyCtrlC)
		s.See("the reply was cancelled")
		wantField(t, s, "초안")
		s.Press(tcell.KeyCtrlC)
		wantField(t, s, "")
		s.Press(tcell.KeyCtrlC)
		if err := s.Result(); err != nil || s.Stops() != 1 {
			t.Errorf("result %v after %d stops", err, s.Stops())
		}
	})
}

func TestSignalQuitsWithItsCause(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		cause := errors.New("terminated")
		s.Type("초안")
		s.Signal(cause)
		if err := s.Result(); !errors.Is(err, cause) || s.Stops() != 1 {
			t.Errorf("result %v after %d stops", err, s.Stops())
		}
		wantRecorded(t, s)
	})
}

type panicky struct {
	tcell.SimulationScreen
	restored atomic.Bool
}

func (*panicky) Show() { panic("bad cell") }

func (p *panicky) Fini() {
	p.restored.Store(true)
	p.SimulationScreen.Fini()
}

func TestPanicRestoresTheTerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conv, err := live.Start(t.Context(), echo.Open)
		if err != nil {
			t.Fatal(err)
		}
		defer conv.Close()
		screen := &panicky{SimulationScreen: tcell.NewSimulationScreen("UTF-8")}
		err = ui.Run(t.Context(), screen, conv, ui.Options{})
		if err == nil || !strings.Contains(err.Error(), "bad cell") || !screen.restored.Load() {
			t.Errorf("Run = %v; restored: %t", err, screen.restored.Load())
		}
	})
}

func TestMessageOverTheLimitIsRefusedAndCanBeRecalled(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Paste(strings.Repeat("😀", chat.MaxMessageBytes/4))
		s.Type("!")
		s.See("1048577 bytes, over the 1 MiB limit")
		s.Press(tcell.KeyEnter)
		s.See("the message is 1048577 bytes and the limit is 1048576")
		wantField(t, s, "")
		wantRecorded(t, s)
		s.Press(tcell.KeyUp)
		s.See("😀!\n", "over the 1 MiB limit")
		s.Press(tcell.KeyBackspace, tcell.KeyEnter)
		s.See("에이전트")
	})
}

func TestAREPLGetsInputAsTypedAndMayStaySilent(t *testing.T) {
	withPuppet(t, live.Backend{Verbatim: true}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Type("  x = 1 \r\r")
		p.end(nil)
		p.end(nil)
		s.See("사용자\n┃   x = 1\n  · no output\n\n사용자\n┃\n  · no output")
		if got := p.requests; len(got) != 2 || got[0].Text != "  x = 1 " || got[1].Text != "" {
			t.Errorf("the requests are %q", got)
		}
	})
}

func TestUpBringsBackTheFailedMessageBeforeLaterOnes(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Type("하나\r둘\r")
		p.end(errors.New("no"))
		s.Press(tcell.KeyUp)
		wantField(t, s, "하나")
	})
}

func TestATurnThatLingersLooksOver(t *testing.T) {
	withTurn(t, func(_ *testing.T, s *uitest.Screen, p *puppet) {
		p.write("Almost")
		chat.Linger(p.w)
		s.Settle()
		s.NotSee("replying")
		p.write(" all.")
		s.See("Almost all.", "replying")
	})
}

func TestAStoppedTurnIsNotCalledUnrecorded(t *testing.T) {
	remembers := chat.ResponderFunc(func(ctx context.Context, w chat.ReplyWriter, _ chat.Request) error {
		_, _ = fmt.Fprint(w, "Building.")
		chat.Emit(w, command("1", "make", chat.Running, "cc main.c"))
		<-ctx.Done()
		return chat.ErrStopped
	})
	uitest.Run(t, live.Backend{Responder: remembers}.Open, func(t *testing.T, s *uitest.Screen) {
		s.Send("build")
		s.Press(tcell.KeyCtrlC)
		golden(t, s, "stopped")
	})
}

func TestBellRingsUnlessTheTerminalHasTheFocus(t *testing.T) {
	withTurn(t, func(t *testing.T, s *uitest.Screen, p *puppet) {
		wantBells := func(want int) {
			t.Helper()
			if got := s.Bells(); got != want {
				t.Fatalf("the bell has rung %d times, want %d", got, want)
			}
		}
		longTurn := func() {
			s.Send("more")
			p.ask(permission)
			<-time.After(11 * time.Second)
			s.Send("1")
			p.reply("done")
		}
		p.reply("quick")
		wantBells(0)
		longTurn()
		wantBells(2)
		s.Post(tcell.NewEventFocus(true))
		longTurn()
		wantBells(2)
		s.Post(tcell.NewEventFocus(false))
		longTurn()
		wantBells(4)
	})
}
