package agent

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/internal/chattest"
)

// A parrot is a Session that repeats its prompt, dies at "die" and asks at "ask".
type parrot struct {
	resumed bool
	done    chan struct{}
	stop    func()
}

func (p *parrot) Resumed() bool         { return p.resumed }
func (p *parrot) Done() <-chan struct{} { return p.done }
func (p *parrot) Err() error            { return errors.New("parrot ended: last words") }
func (p *parrot) Stop()                 { p.stop() }

func (p *parrot) Set(context.Context, string, string) error { return nil }

func (p *parrot) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) (err error) {
	switch r.Text {
	case "die":
		p.stop()
		return p.Err()
	case "ask":
		_, err = w.Ask(ctx, chat.Question{Text: "Well?"})
	case "slow":
		<-time.After(time.Hour)
	}
	_, _ = io.WriteString(w, r.Text)
	return err
}

type aviary struct {
	*supervisor
	t        *testing.T
	session  chat.Session
	notes    chattest.Writer
	parrots  []*parrot
	resumes  bool
	startErr error
	earlier  *Earlier
}

// inAviary plays a scenario on a supervisor whose program takes a second to start.
func inAviary(t *testing.T, prepare func(*aviary), scenario func(*aviary)) {
	synctest.Test(t, func(t *testing.T) {
		a := &aviary{t: t}
		a.supervisor = &supervisor{name: "parrot", note: a.notes.Note, contextBytes: 1000, idle: time.Minute}
		a.session.Responder = a.supervisor
		a.start = func(context.Context, func(string)) (driver.Session, error) {
			<-time.After(time.Second)
			p := &parrot{resumed: a.resumes, done: make(chan struct{})}
			p.stop = sync.OnceFunc(func() { close(p.done) })
			a.parrots = append(a.parrots, p)
			return p, a.startErr
		}
		prepare(a)
		a.begin(t.Context(), a.earlier)
		scenario(a)
		if err := a.close(); err != nil {
			t.Error(err)
		}
		for _, p := range a.parrots {
			if !closed(p.done) && a.startErr == nil {
				t.Error("a process outlived the conversation")
			}
		}
	})
}

func asIs(*aviary) {}

func (a *aviary) say(text string) (*chattest.Writer, error) {
	w := &chattest.Writer{Answer: func(ctx context.Context, _ chat.Question) (chat.Answer, error) {
		<-ctx.Done()
		return chat.Answer{}, ctx.Err()
	}}
	_, err := a.session.Submit(a.t.Context(), w, text)
	return w, err
}

func (a *aviary) want(text, reply, note string) {
	a.t.Helper()
	w, err := a.say(text)
	if err != nil || !strings.Contains(w.Reply(), reply) || !strings.Contains(w.Notes(), note) || note == "" && w.Notes() != "" {
		a.t.Errorf("%q gave %q, notes %q, error %v; want %q and %q", text, w.Reply(), w.Notes(), err, reply, note)
	}
	if reply == text && w.Reply() != text {
		a.t.Errorf("%q was sent as %q", text, w.Reply())
	}
}

func (a *aviary) fails(text, cause string) {
	a.t.Helper()
	if _, err := a.say(text); err == nil || !strings.Contains(err.Error(), cause) {
		a.t.Errorf("%q gave error %v, want %q", text, err, cause)
	}
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func TestAnAgentComesBackWithItsContext(t *testing.T) {
	inAviary(t, asIs, func(a *aviary) {
		a.want("첫째", "첫째", "")
		a.fails("die", "last words")
		a.want("둘째", "> 첫째", "given the conversation so far")
		a.want("셋째", "셋째", "")
	})
	inAviary(t, func(a *aviary) { a.resumes = true }, func(a *aviary) {
		a.want("첫째", "첫째", "")
		a.fails("die", "last words")
		a.want("둘째", "둘째", "resumed its session")
	})
}

func TestAREPLsCommandsAreNeverRepeated(t *testing.T) {
	inAviary(t, func(a *aviary) { a.isREPL = true }, func(a *aviary) {
		a.want("rm x", "rm x", "")
		a.fails("die", "last words")
		a.want("ls", "ls", "state is lost")
		a.want("ls", "ls", "")
	})
}

func TestADeathBetweenTurnsIsToldOnce(t *testing.T) {
	inAviary(t, asIs, func(a *aviary) {
		a.want("a", "a", "")
		a.parrots[0].stop()
		pass(time.Second)
		a.want("b", "> a", "started again")
		a.parrots[1].stop()
		a.fails("c", "last words")
		pass(time.Second)
		if got := a.notes.Notes(); strings.Count(got, "last words") != 1 {
			t.Errorf("the notes are %q", got)
		}
	})
}

func TestAFailedStartFailsTheTurnThatWaits(t *testing.T) {
	inAviary(t, func(a *aviary) { a.startErr = errors.New("no login") }, func(a *aviary) {
		a.fails("a", "no login")
		pass(time.Second)
		a.startErr = nil
		a.want("a", "a", "")
		a.parrots = a.parrots[1:]
		if got := a.notes.Notes(); got != "" {
			t.Errorf("it was told again: %q", got)
		}
	})
}

func TestIdleStopsTheProcess(t *testing.T) {
	inAviary(t, func(a *aviary) { a.questionsIdle = true }, func(a *aviary) {
		a.want("slow", "slow", "")
		if pass(59 * time.Second); closed(a.parrots[0].done) {
			t.Fatal("stopped early")
		}
		if pass(time.Second); !closed(a.parrots[0].done) || !strings.Contains(a.notes.Notes(), "1m0s idle") {
			t.Fatalf("not stopped; the notes are %q", a.notes.Notes())
		}
		a.want("b", "> slow", "started again")
		a.fails("ask", "its question had no answer within 1m0s")
	})
}

func TestALocalAgentOutlastsItsQuestion(t *testing.T) {
	inAviary(t, asIs, func(a *aviary) {
		w := &chattest.Writer{Answer: func(ctx context.Context, _ chat.Question) (chat.Answer, error) {
			<-time.After(time.Hour)
			return chat.Answer{}, ctx.Err()
		}}
		if _, err := a.session.Submit(a.t.Context(), w, "ask"); err != nil || closed(a.parrots[0].done) {
			t.Errorf("it was stopped: %v", err)
		}
	})
}

func TestASettingOrACommandWakesAStoppedAgent(t *testing.T) {
	inAviary(t, func(a *aviary) { a.isCommand = func(text string) bool { return text == "/plan" } }, func(a *aviary) {
		a.want("a", "a", "")
		pass(time.Hour)
		if err := a.set(a.t.Context(), "mode", "plan"); err != nil || len(a.parrots) != 2 {
			a.t.Fatalf("%d processes: %v", len(a.parrots), err)
		}
		a.want("/plan", "/plan", "")
		a.want("b", "> a", "given the conversation so far")
	})
}

func TestResetForgetsWithANewProcess(t *testing.T) {
	forgot := false
	inAviary(t, func(a *aviary) { a.forget = func() { forgot = closed(a.parrots[0].done) } }, func(a *aviary) {
		a.want("a", "a", "")
		a.session.Reset()
		if err := a.reset(a.t.Context()); err != nil || !forgot {
			a.t.Fatalf("forgot after the end: %t, %v", forgot, err)
		}
		a.want("b", "b", "")
		a.want("c", "c", "")
		if pass(time.Second); a.notes.Notes() != "" {
			t.Errorf("the notes are %q", a.notes.Notes())
		}
	})
}

func TestAPanicInADriverFailsOnlyItsTurn(t *testing.T) {
	inAviary(t, func(a *aviary) {
		start := a.start
		a.start = func(context.Context, func(string)) (driver.Session, error) {
			a.start = start
			panic("oops")
		}
	}, func(a *aviary) {
		a.fails("a", "parrot was stopped: internal error: oops")
		a.want("b", "b", "")
	})
}
