package ui_test

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/uitest"
)

var markdownBackend = live.Backend{Markdown: true, Name: "model"}

func sampleMarkdown(t *testing.T) string {
	t.Helper()
	sample, err := os.ReadFile("../testdata/screens/reply.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(sample)
}

func TestReplyStreamsWithItsStatusAndNotes(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("테스트를 돌려줘")
		s.See("⠋ replying")
		p.w.Status("loading model")
		<-time.After(3500 * time.Millisecond) // on the bubble's clock
		s.Settle()
		s.See(" loading model · 3s")
		s.NotSee("⠋")
		p.write("돌려 보겠습니다.")
		p.w.Note("bash: go test ./...\n사용자")
		p.write("모두 통")
		golden(t, s, "streaming")
		p.reply("과했습니다.")
		s.NotSee("replying")
		s.Send("고마워")
		if got, want := p.requests[1].History[1], agent("돌려 보겠습니다.모두 통과했습니다."); got != want {
			t.Errorf("the history holds %q, want %q", got, want)
		}
	})
}

func TestMarkdownIsTheSameHoweverItIsCut(t *testing.T) {
	sample, random := sampleMarkdown(t), rand.New(rand.NewPCG(9, 10))
	for _, largest := range []int{len(sample), 1, 7, 40} {
		withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
			s.Resize(60, 48)
			s.Send("**그대로** `보여줘`")
			for rest := sample; rest != ""; {
				n := min(1+random.IntN(largest), len(rest))
				p.write(rest[:n])
				rest = rest[n:]
			}
			p.end(nil)
			golden(t, s, "markdown")
		})
	}
}

func TestOnlyAMarkdownBackendIsInterpreted(t *testing.T) {
	uitest.Run(t, echo.Open, func(_ *testing.T, s *uitest.Screen) {
		s.Send("# **a**")
		s.See("  │ # **a**")
	})
}

func TestNothingFromAResponderReachesTheTerminalRaw(t *testing.T) {
	const hostile = "\x1b]52;c;eA==\a&#27;[2J [x](http://a/\x1b\u009b) `\x1b` \u202e"
	for _, backend := range []live.Backend{{Name: hostile}, markdownBackend} {
		withPuppet(t, backend, func(t *testing.T, s *uitest.Screen, p *puppet) {
			s.Send("x")
			p.write(hostile)
			p.w.Note(hostile)
			p.w.Status(hostile)
			p.ask(chat.Question{Text: hostile, Options: []string{hostile}})
			shown := s.String()
			p.end(errors.New(hostile))
			if shown += s.String(); strings.ContainsAny(shown, "\x1b\a\u009b\u202e") || strings.Count(shown, "␛]52") < 6 {
				t.Errorf("the screens hold %q", shown)
			}
		})
	}
}

func TestUnfinishedReplyStaysVisibleAndMarked(t *testing.T) {
	withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("하나")
		p.write("절반의 **답")
		s.Press(tcell.KeyCtrlC)
		s.Send("둘")
		p.write("또 절반")
		p.end(errors.New("the connection was reset"))
		golden(t, s, "unfinished")
		s.Send("셋")
		if history := p.requests[2].History; len(history) > 0 {
			t.Errorf("the history holds %q", history)
		}
	})
}

func TestReplyStopsAt16MiB(t *testing.T) {
	withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("x")
		p.write(strings.Repeat(strings.Repeat("끝없는 답 ", 100)+"\n", 13_000))
		s.See("끝없는 답", "  ! the reply was stopped at its limit of 16 MiB")
		wantRecorded(t, s)
	})
}

func TestCtrlYCopiesTheSourceOfTheLastReply(t *testing.T) {
	withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Press(tcell.KeyCtrlY)
		s.See("no reply to copy")
		s.Send("하나")
		p.reply("first")
		s.Send("둘")
		p.write("**굵게**")
		p.w.Note("a tool ran")
		p.reply("\n- 끝")
		s.Send("셋")
		s.Press(tcell.KeyCtrlY)
		if got := s.Clipboard(); got != "**굵게**\n- 끝" {
			t.Errorf("the clipboard holds %q", got)
		}
		s.See("clipboard")
		s.Type("a")
		s.NotSee("clipboard")
	})
}

// uitest.Run fails on a hang or on any goroutine that is left.
func TestQuittingInMidStreamLeavesNoGoroutine(t *testing.T) {
	t.Parallel()
	flood := markdownBackend
	started := 0
	flood.Responder = chat.ResponderFunc(func(ctx context.Context, w chat.ReplyWriter, _ chat.Request) error {
		for started++; ; {
			for _, r := range "스트림 **조각** " { // many writes and little text, which is quick to lay out
				_, _ = io.WriteString(w, string(r))
			}
			select {
			case <-ctx.Done():
				return ctx.Err()
			case <-time.After(10 * time.Millisecond): // in step with the screen's frames, so that the two race
			}
		}
	})
	for i := range 1000 {
		uitest.RunSized(t, flood.Open, 16, 6, func(t *testing.T, s *uitest.Screen) {
			s.Send("x")
			s.Post(append(uitest.Keys(strings.Repeat("\r", i%5)), tcell.NewEventKey(tcell.KeyEscape, 0, 0))...)
			if err := s.Result(); err != nil || !s.Conversation.Snapshot().Busy() {
				t.Fatalf("result %v, or the reply had ended", err)
			}
		})
	}
	if started != 1000 {
		t.Errorf("%d replies began", started)
	}
}
