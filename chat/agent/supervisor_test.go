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

// A fake is a Session that repeats its prompt, dies at "die", asks at "ask" and takes an hour at "slow".
type fake struct {
	resumed bool
	done    chan struct{}
	stop    func()
}

func (p *fake) Resumed() bool         { return p.resumed }
func (p *fake) Done() <-chan struct{} { return p.done }
func (p *fake) Err() error            { return errors.New("fake ended: last words") }
func (p *fake) Stop()                 { p.stop() }

func (p *fake) Set(context.Context, string, string) error { return nil }

func (p *fake) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) (err error) {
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

type rig struct {
	*supervisor
	t        *testing.T
	session  chat.Session
	notes    chattest.Writer
	fakes    []*fake
	resumes  bool
	startErr error
	earlier  *Earlier
}

// withSupervisor plays a scenario on a supervisor whose program takes a second to start.
func withSupervisor(t *testing.T, prepare func(*rig), scenario func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		a := &rig{t: t}
		a.supervisor = &supervisor{name: "fake", note: a.notes.Note, contextBytes: 1000, idle: time.Minute}
		a.session.Responder = a.supervisor
		a.start = func(context.Context, func(string)) (driver.Session, error) {
			<-time.After(time.Second)
			p := &fake{resumed: a.resumes, done: make(chan struct{})}
			p.stop = sync.OnceFunc(func() { close(p.done) })
			a.fakes = append(a.fakes, p)
			return p, a.startErr
		}
		prepare(a)
		a.begin(t.Context(), a.earlier)
		scenario(a)
		if err := a.close(); err != nil {
			t.Error(err)
		}
		for _, p := range a.fakes {
			if !closed(p.done) && a.startErr == nil {
				t.Error("a process outlived the conversation")
			}
		}
	})
}

func asIs(*rig) {}

func (a *rig) say(text string) (*chattest.Writer, error) {
	w := &chattest.Writer{Answer: func(ctx context.Context, _ chat.Question) (chat.Answer, error) {
		<-ctx.Done()
		return chat.Answer{}, ctx.Err()
	}}
	_, err := a.session.Submit(a.t.Context(), w, text)
	return w, err
}

// want runs a turn whose reply holds reply, and whose notes hold note. The fake repeats
// its prompt, so a reply equal to text must be exact. An empty note allows no notes.
func (a *rig) want(text, reply, note string) {
	a.t.Helper()
	w, err := a.say(text)
	if err != nil || !strings.Contains(w.Reply(), reply) || !strings.Contains(w.Notes(), note) || note == "" && w.Notes() != "" {
		a.t.Errorf("%q gave %q, notes %q, error %v; want %q and %q", text, w.Reply(), w.Notes(), err, reply, note)
	}
	if reply == text && w.Reply() != text {
		a.t.Errorf("%q was sent as %q", text, w.Reply())
	}
}

func (a *rig) fails(text, cause string) {
	a.t.Helper()
	if _, err := a.say(text); err == nil || !strings.Contains(err.Error(), cause) {
		a.t.Errorf("%q gave error %v, want %q", text, err, cause)
	}
}

func advanceClock(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func TestAnAgentComesBackWithItsContext(t *testing.T) {
	withSupervisor(t, asIs, func(a *rig) {
		a.want("첫째", "첫째", "")
		a.fails("die", "last words")
		a.want("둘째", "> 첫째", "given the conversation so far")
		a.want("셋째", "셋째", "")
	})
	withSupervisor(t, func(a *rig) { a.resumes = true }, func(a *rig) {
		a.want("첫째", "첫째", "")
		a.fails("die", "last words")
		a.want("둘째", "둘째", "resumed its session")
	})
}

func TestAREPLsCommandsAreNeverRepeated(t *testing.T) {
	withSupervisor(t, func(a *rig) { a.isREPL = true }, func(a *rig) {
		a.want("rm x", "rm x", "")
		a.fails("die", "last words")
		a.want("ls", "ls", "state is lost")
		a.want("ls", "ls", "")
	})
}

func TestADeathBetweenTurnsIsToldOnce(t *testing.T) {
	withSupervisor(t, asIs, func(a *rig) {
		a.want("a", "a", "")
		a.fakes[0].stop()
		advanceClock(time.Second)
		a.want("b", "> a", "started again")
		a.fakes[1].stop()
		a.fails("c", "last words")
		advanceClock(time.Second)
		if got := a.notes.Notes(); strings.Count(got, "last words") != 1 {
			t.Errorf("the notes are %q", got)
		}
	})
}

func TestAFailedStartFailsTheTurnThatWaits(t *testing.T) {
	withSupervisor(t, func(a *rig) { a.startErr = errors.New("no login") }, func(a *rig) {
		a.fails("a", "no login")
		advanceClock(time.Second)
		a.startErr = nil
		a.want("a", "a", "")
		a.fakes = a.fakes[1:]
		if got := a.notes.Notes(); got != "" {
			t.Errorf("it was told again: %q", got)
		}
	})
}

func TestIdleStopsTheProcess(t *testing.T) {
	withSupervisor(t, func(a *rig) { a.questionsIdle = true }, func(a *rig) {
		a.want("slow", "slow", "")
		if advanceClock(59 * time.Second); closed(a.fakes[0].done) {
			t.Fatal("stopped early")
		}
		if advanceClock(time.Second); !closed(a.fakes[0].done) || !strings.Contains(a.notes.Notes(), "1m0s idle") {
			t.Fatalf("not stopped; the notes are %q", a.notes.Notes())
		}
		a.want("b", "> slow", "started again")
		a.fails("ask", "its question had no answer within 1m0s")
	})
}

func TestALocalAgentOutlastsItsQuestion(t *testing.T) {
	withSupervisor(t, asIs, func(a *rig) {
		w := &chattest.Writer{Answer: func(ctx context.Context, _ chat.Question) (chat.Answer, error) {
			<-time.After(time.Hour)
			return chat.Answer{}, ctx.Err()
		}}
		if _, err := a.session.Submit(a.t.Context(), w, "ask"); err != nil || closed(a.fakes[0].done) {
			t.Errorf("it was stopped: %v", err)
		}
	})
}

func TestASettingOrACommandWakesAStoppedAgent(t *testing.T) {
	withSupervisor(t, func(a *rig) { a.isCommand = func(text string) bool { return text == "/plan" } }, func(a *rig) {
		a.want("a", "a", "")
		advanceClock(time.Hour)
		if err := a.set(a.t.Context(), "mode", "plan"); err != nil || len(a.fakes) != 2 {
			a.t.Fatalf("%d processes: %v", len(a.fakes), err)
		}
		a.want("/plan", "/plan", "")
		a.want("b", "> a", "given the conversation so far")
	})
}

func TestResetForgetsWithANewProcess(t *testing.T) {
	forgot := false
	withSupervisor(t, func(a *rig) { a.forget = func() { forgot = closed(a.fakes[0].done) } }, func(a *rig) {
		a.want("a", "a", "")
		a.session.Reset()
		if err := a.reset(a.t.Context()); err != nil || !forgot {
			a.t.Fatalf("forgot after the end: %t, %v", forgot, err)
		}
		a.want("b", "b", "")
		a.want("c", "c", "")
		if advanceClock(time.Second); a.notes.Notes() != "" {
			t.Errorf("the notes are %q", a.notes.Notes())
		}
	})
}

func TestAPanicInADriverFailsOnlyItsTurn(t *testing.T) {
	withSupervisor(t, func(a *rig) {
		start := a.start
		a.start = func(context.Context, func(string)) (driver.Session, error) {
			a.start = start
			panic("oops")
		}
	}, func(a *rig) {
		a.fails("a", "fake was stopped: internal error: oops")
		a.want("b", "b", "")
	})
}
