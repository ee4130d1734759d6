package hub_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"daehwa/chat"
	"daehwa/chat/hub"
	"daehwa/chat/live"
)

var roomy = hub.Config{Idle: idle, Capacity: 8}

func TestEachUserReturnsToTheirOwnConversation(t *testing.T) {
	inHub(t, roomy, func(w *world) {
		w.connect("ann", "a").leave()
		w.connect("bob", "b", "slow").leave()
		w.connect("ann").wantMessages("a|re: a")
		bob := w.connect("bob")
		bob.wantMessages("b|re: b|slow|begun, ")
		bob.leave()
		time.Sleep(slowReply)
		w.connect("bob").wantMessages("b|re: b|slow|begun, re: slow")
	})
}

func TestASecondVisitTakesOver(t *testing.T) {
	inHub(t, roomy, func(w *world) {
		first := w.connect("ann", "a")
		second := w.connect("ann")
		if err := <-first.result; !errors.Is(err, hub.ErrTakenOver) {
			w.t.Errorf("the first was told %v", err)
		}
		time.Sleep(2 * idle) // the first's leaving is not the user's
		w.wantRunning(1)
		second.wantMessages("a|re: a")
	})
}

func TestAnUnattendedConversationEndsWhenIdle(t *testing.T) {
	for message, lasts := range map[string]time.Duration{
		"a": idle, "slow": slowReply + idle, "ask": idle, "ask briefly": idle,
		"ask briefly, then write": idle/2 + slowReply + idle,
	} {
		t.Run(message, func(t *testing.T) {
			inHub(t, roomy, func(w *world) {
				w.connect("ann", message).leave()
				w.wantEndAfter(lasts)
				w.connect("ann").wantMessages("")
			})
		})
	}
}

func TestTheClockRunsFromTheLastInputNotFromLeaving(t *testing.T) {
	for name, c := range map[string]struct {
		first string
		input func(*guest) error
		lasts time.Duration
	}{
		"none":           {"a", func(*guest) error { return nil }, idle / 2},
		"message":        {"a", func(g *guest) error { return g.Submit("b") }, idle},
		"queued message": {"ask", func(g *guest) error { return g.Submit("b") }, idle},
		"cancel":         {"ask", func(g *guest) error { g.Cancel(); return nil }, idle},
		"answer":         {"ask, then work", func(g *guest) error { return g.Answer(1, chat.Answer{}) }, slowReply + idle},
		"decline":        {"ask, then work", func(g *guest) error { return g.Decline(1) }, slowReply + idle},
	} {
		t.Run(name, func(t *testing.T) {
			inHub(t, roomy, func(w *world) {
				ann := w.connect("ann", c.first)
				time.Sleep(idle / 2)
				if err := c.input(ann); err != nil {
					w.t.Fatal(err)
				}
				time.Sleep(idle / 4)
				ann.leave()
				w.wantEndAfter(c.lasts - idle/4)
			})
		})
	}
}

func TestAVisitRestartsTheClock(t *testing.T) {
	inHub(t, roomy, func(w *world) {
		w.connect("ann").leave()
		time.Sleep(idle - 1)
		w.connect("ann").leave()
		w.wantEndAfter(idle)
	})
}

func TestLeavingNeverEndsAConversationAtOnce(t *testing.T) {
	inHub(t, roomy, func(w *world) {
		ann := w.connect("ann")
		time.Sleep(5 * idle)
		ann.leave()
		w.wantEndAfter(idle)
	})
}

func TestAQuestionWaitsForItsUser(t *testing.T) {
	inHub(t, hub.Config{Capacity: 1}, func(w *world) {
		w.connect("ann", "ask").leave()
		time.Sleep(1000 * time.Hour)
		ann := w.connect("ann")
		if err := ann.Answer(ann.Snapshot().Question.ID, chat.Answer{Text: "no", Choice: 2}); err != nil {
			w.t.Fatal(err)
		}
		ann.wantMessages("ask|re: no")
	})
}

func TestOnlyANewcomerIsRefusedByAFullHub(t *testing.T) {
	inHub(t, hub.Config{Idle: idle, Capacity: 1}, func(w *world) {
		w.connect("ann", "a").leave()
		if err := <-w.connect("bob").result; !errors.Is(err, hub.ErrFull) {
			w.t.Errorf("the newcomer was told %v", err)
		}
		ann := w.connect("ann")
		ann.wantMessages("a|re: a")
		ann.quit <- hub.ErrEnd
		w.wantRunning(0)
		w.connect("bob", "b").wantMessages("b|re: b")
	})
}

func TestCloseEndsEverythingAtOnce(t *testing.T) {
	var log strings.Builder
	inHub(t, hub.Config{Capacity: 3, Log: slog.New(slog.NewTextHandler(&log, nil))}, func(w *world) {
		ann := w.connect("ann", "secret", "slow")
		w.connect("bob", "ask").leave()
		began := time.Now()
		w.Close()
		if took := time.Since(began); took != closing {
			w.t.Errorf("it took %v", took)
		}
		for _, g := range []*guest{ann, w.connect("eve")} {
			if err := <-g.result; !errors.Is(err, hub.ErrClosed) {
				w.t.Errorf("a user was told %v", err)
			}
		}
	})
	if text := log.String(); strings.Count(text, "conversation ended") != 2 || strings.Contains(text, "secret") {
		t.Errorf("the log is:\n%s", text)
	}
}

func TestAFaultyBackendCostsNoPlace(t *testing.T) {
	open := func(user hub.User) live.Open {
		return func(context.Context, func(string)) (live.Backend, error) {
			switch user {
			case "fails":
				return live.Backend{}, errors.New("no such program")
			case "panics":
				panic("at the start")
			}
			return live.Backend{Responder: chat.ResponderFunc(respond), Close: func() error { panic("at the end") }}, nil
		}
	}
	inHub(t, hub.Config{Open: open, Capacity: 1}, func(w *world) {
		if err := <-w.connect("fails").result; err == nil || !strings.Contains(err.Error(), "no such program") {
			w.t.Errorf("the user was told %v", err)
		}
		func() {
			defer func() { _ = recover() }()
			_ = w.Visit(w.t.Context(), "panics", nil)
		}()
		w.connect("ann", "a").wantMessages("a|re: a")
	})
}

func TestAConversationIsBounded(t *testing.T) {
	inHub(t, roomy, func(w *world) {
		ann, waiting := w.connect("ann", "slow"), 0
		for ann.Submit("more") == nil {
			waiting++
		}
		bob, turns := w.connect("bob"), 0
		for bob.Submit(strings.Repeat("x", 1<<20)) == nil {
			turns++
			synctest.Wait()
		}
		if waiting != 100 || turns != 16 || !bob.Full() {
			w.t.Errorf("%d messages waited, and %d turns of 2 MiB fitted", waiting, turns)
		}
	})
}

// Visits begin at the very instants when conversations expire or are ended.
func TestVisitsRaceWithEndings(t *testing.T) {
	inHub(t, hub.Config{Idle: time.Second, Capacity: 3}, func(w *world) {
		var visitors sync.WaitGroup
		for i := range 12 {
			user := hub.User(fmt.Sprint("user", i%4))
			visitors.Go(func() {
				for round := range 100 {
					_ = w.Visit(w.t.Context(), user, func(ctx context.Context, conv *live.Conversation) error {
						if err := conv.Submit(string(user)); err != nil && ctx.Err() == nil {
							w.t.Errorf("an attended conversation refused: %v", err)
						}
						for _, e := range conv.Snapshot().Settled {
							if e.State == live.Done && !strings.HasSuffix(e.Text, string(user)) {
								w.t.Errorf("%s sees %q", user, e.Text)
							}
						}
						if (i+round)%7 == 0 {
							return hub.ErrEnd
						}
						return nil
					})
					time.Sleep(time.Second)
				}
			})
		}
		time.Sleep(90 * time.Second)
		w.Close()
		visitors.Wait()
	})
}

func TestFoldersAreStableAndStayInside(t *testing.T) {
	if got, want := hub.User("abc").Folder("d"), filepath.Join("d", "ba7816bf8f01cfea414140de5dae2223"); got != want {
		t.Errorf("the folder is %s, want %s", got, want)
	}
	if got := hub.User("../..").Folder("d"); filepath.Dir(got) != "d" {
		t.Errorf("the folder is %s", got)
	}
}
