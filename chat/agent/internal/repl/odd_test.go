//go:build linux && itest

package repl

import (
	"testing"
	"time"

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

func TestRealPagerOfGDB(t *testing.T) {
	run(t, script(`
while True:
    input("(gdb) "); print("one")
    if input("--Type <RET> for more, q to quit, c to continue without paging--") == "c": print("two")`)...).want("help", "one\ntwo")
}

func TestRealSimplePromptOfIPython(t *testing.T) {
	run(t, script(`
import code, os, sys
assert os.environ["IPY_TEST_SIMPLE_PROMPT"]
sys.ps1, sys.ps2 = "In [1]: ", "   ...: "
code.interact("")`)...).want("def f():\n    x = 2\n\n    return x\nf()", "2")
}

func TestRealMultiLineEditorOfIRB(t *testing.T) {
	run(t, script(`
import os, tty
tty.setraw(0)
def line():
    while b"\r" not in os.read(0, 99): print("typed", end="")
print("\033[?2004hirb(main):001> \033[16G", end=""); line()
print("\033[?25l\033[1G\033[Kirb(main):001* def f\033[1B\033[1Girb(main):002*   \033[18G", end=""); line()
print("\033[1A\rirb(main):001* def f\r\nirb(main):002> end\r\n\033[?2004l=> :f\r\n\033[?2004hirb(main):003> ", end=""); line()`)...).want("def f\nend", "=> :f")
}
