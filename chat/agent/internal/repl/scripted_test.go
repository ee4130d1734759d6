//go:build linux && itest

package repl

import (
	"syscall"
	"testing"
	"time"

	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/internal/chattest"
)

// These programs behave as some real one does, which the test's machine may lack.

func script(code string) []string { return []string{"python3", "-uc", code} }

func TestRealStartThatNeverFallsSilent(t *testing.T) {
	p := launch(t, Options{startWait: 200 * time.Millisecond, Command: script(`
import select
while not select.select([0], [], [], 0.002)[0]: print("tick")
print("got", input())
input()`)})
	w := new(chattest.Writer)
	if err := p.turn(w, "you"); err != nil {
		t.Fatal(err)
	}
	w.See(t, "got you")
}

func TestRealSlowStartIsNoPrompt(t *testing.T) {
	run(t, script(`
import time
print("Loading...", end=""); time.sleep(2.5); print()
while True: print(input("you: ").upper())`)...).want("a", "A")
}

func TestRealQuestionBeforeTheFirstPrompt(t *testing.T) {
	p := run(t, script(`
name = input("Name: ")
while True: print(name, input("> "))`)...)
	if notes := p.want("kim", "").Notes(); notes != "" {
		t.Errorf("got the note %q", notes)
	}
	p.want("a\nb", "kim a\nkim b")
}

func TestRealPanicBetweenTurnsStopsOnlyThatProgram(t *testing.T) {
	s, err := Driver(Options{Command: script(`
import os, signal
signal.signal(signal.SIGUSR1, lambda *_: os.write(1, b"late\n"))
input("> ")`)})(t.Context(), func(string) { panic("as asked") })
	if err != nil {
		t.Fatal(err)
	}
	defer s.Stop()
	_ = syscall.Kill(s.(*session).terminal.ID(), syscall.SIGUSR1)
	agenttest.Await(t, s.Done())
	agenttest.WantError(t, s.Err(), "internal error: as asked")
}

func TestRealGDBPagerIsAnsweredUnasked(t *testing.T) {
	run(t, script(`
while True:
    input("(gdb) "); print("one")
    if input("--Type <RET> for more, q to quit, c to continue without paging--") == "c": print("two")`)...).want("help", "one\ntwo")
}
