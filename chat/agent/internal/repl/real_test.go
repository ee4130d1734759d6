//go:build linux && itest

package repl

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/internal/chattest"
)

func TestRealPython(t *testing.T) {
	p := run(t, "python3")
	p.late.See(t, "Python 3")
	p.want("x = 21", "")
	p.want("x * 2", "42")
	p.want("", "")
	p.want(`print("끝", end="")`, "끝")
	p.want(`print("a\tb  \n\n  c")`, "a\tb  \n\n  c")
	p.want("1/0 if x == 0 else '한글'", "'한글'")

	p.want("def f(n):", "").See(t, "waits for the rest")
	p.want("\treturn n + 1", "")
	p.want("", "")
	p.want("f(1)", "2")
	p.want("for i in range(2):\n    print(i)", "0\n1")
	p.want("def g():\n    s = '''a\n\nb'''\n\n    return s\nif x:\n    print(g())\nelse:\n    pass\nprint(3)\n", "a\n\nb\n3")

	p.want(`name = input("이름: ")`, "이름: ")
	p.want("길동", "")
	p.want("name", "'길동'")
	p.want(`_ = input("file> ")`, "").See(t, "new prompt (file>)")
	if notes := p.want("a.txt", "").Notes(); notes != "" {
		t.Errorf("back at the first prompt, got the note %q", notes)
	}
	p.want("len('"+strings.Repeat("가", 3000)+"')", "3000")
}

func TestRealBashBecomesReady(t *testing.T) {
	t.Setenv("LANG", "C")
	p := bash(t)
	p.want("cd /usr; X='안녕 하세요'", "")
	p.want(`echo "$X" $PWD`, "안녕 하세요 /usr")
	p.want("printf 'no line feed'", "no line feed")
	p.want("for i in 1 2; do\n\techo $i\ndone", "1\n2")
	p.want("cat <<E\n\ttab\nE", "\ttab")
	p.want("read -p 'Go on? ' yn", "Go on? ")
	p.want("y", "")
	p.want("read -e -p 'Name: ' n", "Name: ")
	p.want("kim", "")
	p.want(`PS1='[\w]\n\$ '; echo $yn $n`, "y kim")
	p.want(`printf '|\r/\r-\r\033[Kdone\n'`, "done")
	p.want("echo $PAGER $GIT_PAGER; clear; echo after", "cat cat\nafter")
	p.want(`printf '\xff\x9d\x1b]'`, "��")
	p.want("python3 -q", "")
	p.want("if 1:\n  print(5)", "5")
	p.want("exit()", "")
	p.want("echo back", "back")
}

func TestRealSQLite(t *testing.T) {
	p := run(t, "sqlite3")
	p.want(".mode list", "")
	p.want("create table t(name);", "")
	p.want("insert into t\nvalues ('김'), ('lee');", "")
	p.want("select name\nfrom t", "김\nlee")
	p.want("select count(*)", "").See(t, "waits for the rest")
	p.want("from t;", "2")
}

func TestRealBC(t *testing.T) {
	p := run(t, "bc", "-q")
	p.want("x = 6", "")
	p.want("x * 7", "42")
	p.want("define f(n) {\nreturn n + 1\n}\nf(1)", "2")
	p.want(`print "a"`, "a")
	p.want("10^200", "1"+strings.Repeat("0", 200))
}

func TestRealNode(t *testing.T) {
	p := run(t, "node")
	p.want("let x = 21", "undefined")
	p.want("x * 2", "42")
	p.want("Math.ma", "undefined") // not completed to Math.max
	p.want("function f() {\n\treturn '한\t글'\n}", "undefined")
	p.want("console.log(f())", "한\t글\nundefined")
	p.want("'"+strings.Repeat("가", 200)+"'.length", "200")
	p.want(`process.stdout.write("> "); await new Promise(r => setTimeout(r, 300)); console.log("b")`, "> b\nundefined")
	p.want(`console.log("a"); await new Promise(r => setTimeout(r, 2500)); "b"`, "a\n'b'")
	p.want(`void setTimeout(() => console.log("la" + "te"), 300)`, "undefined")
	p.late.See(t, "late")
	p.interrupt(`console.log("spin" + "ning"); for (;;);`, "spinning")
	p.want("x", "21")
}

func TestRealKoreanIsWholeAtAnyColumn(t *testing.T) {
	var want []string
	for n := columns - 6; n < columns+3; n++ {
		want = append(want, strings.Repeat("-", n)+strings.Repeat("한글", 100))
	}
	p := run(t, "python3")
	p.want(fmt.Sprintf("for n in range(%d, %d): print('-' * n + '한글' * 100)\n", columns-6, columns+3), strings.Join(want, "\n"))
}

func TestRealLongRepliesLoseNothing(t *testing.T) {
	p := bash(t)
	for _, n := range []int{1500, 100_000} {
		var want strings.Builder
		for i := range n {
			fmt.Fprintln(&want, i+1)
		}
		p.want(fmt.Sprint("seq ", n), strings.TrimSpace(want.String()))
	}
	p.want(`head -c 3000000 /dev/zero | tr '\0' a`, strings.Repeat("a", 3_000_000))
}

func TestRealPauseDoesNotEndAReply(t *testing.T) {
	run(t, "python3").want(`import time; print("a"); time.sleep(5); print("b")`, "a\nb")
}

func TestRealRepeatedMessageIsAnsweredEachTime(t *testing.T) {
	p := run(t, "python3")
	for range 200 {
		p.want("6 * 7", "42")
	}
}

func TestRealOutputThatImitatesThePrompt(t *testing.T) {
	run(t, "python3").want(`import time; print(">>> ", end="", flush=True); time.sleep(0.3); print("b\n>>> ")`, ">>> b\n>>> ")
	bash(t).want(`printf '\033[?2004h%s' "${PS1@P}"; sleep 0.3; printf '\r\033[Kb\n'`, "b")
}

func TestRealInterruptKeepsTheState(t *testing.T) {
	p := run(t, "python3")
	p.want("import time; x = 1", "")
	p.interrupt(`print("sleep" + "ing"); time.sleep(100)`, "sleeping")
	p.interrupt("while True: print('flo' + 'od')\n", "flood")
	p.want("x", "1")

	p = bash(t)
	p.interrupt(`sh -c "trap '' INT; echo dea''f; exec sleep 100"`, "deaf").See(t, "did not heed")
	agenttest.Await(t, p.Done())
}

func TestRealLateOutputIsANote(t *testing.T) {
	p := bash(t)
	p.want("cd; mkfifo gate; (cat gate &)", "")
	if err := os.WriteFile(os.Getenv("HOME")+"/gate", []byte("늦은 말\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.late.See(t, "늦은 말")
	p.want("echo next", "next")
}

func TestRealWhatTheTerminalWouldChangeIsRefused(t *testing.T) {
	p := run(t, "dash")
	for message, reason := range map[string]string{
		"x=1\necho " + strings.Repeat("a", 4091): "cuts one at 4095",
		"x=1\necho \x03":                         "U+0003",
	} {
		if err := p.turn(new(chattest.Writer), message); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%.20q: %v", message, err)
		}
	}
	p.want("echo $x "+strings.Repeat("a", 4087), strings.Repeat("a", 4087))
	p.want("stty -echo", "")
	p.want("echo one; echo two", "one\ntwo")
}

func TestRealDeathGivesTheLastWords(t *testing.T) {
	w := new(chattest.Writer)
	err := run(t, "python3").turn(w, `raise SystemExit("끝났다")`)
	if want := "python3 ended (exit status 1): 끝났다"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestRealFullScreenProgram(t *testing.T) {
	p, w := bash(t), new(chattest.Writer)
	err := p.turn(w, `python3 -c "import curses; curses.wrapper(lambda s: (s.addstr(3, 2, 'menu'), s.getstr()))"`)
	if err != nil || strings.TrimSpace(w.Reply()) != "menu" {
		t.Fatalf("reply %q, error %v", w.Reply(), err)
	}
	p.want("q", "")
	p.want("echo back", "back")
}

// Without /proc, as on macOS, the other signs must serve.
func TestRealReplyEndIsFoundWithoutProc(t *testing.T) {
	blind := func(command ...string) *program { return launch(t, Options{Command: command, blind: true}) }
	blind("bash", "--norc").want("echo a; sleep 0.3; echo b", "a\nb")
	blind("python3").want("import time\nfor i in 1, 2:\n  time.sleep(0.1); i", "1\n2")
	blind("node").want("6 * 7", "42")

	loop := `printf 'ready 1~'; while read l; do echo "[$l]"; printf 'ready %s~' "$l"; done`
	launch(t, Options{Command: []string{"dash", "-c", loop}, Prompt: regexp.MustCompile(`ready \w+~`), blind: true}).want("x", "[x]")

	p, w := launch(t, Options{Command: []string{"cat"}, Quiet: 500 * time.Millisecond, blind: true}), new(chattest.Writer)
	if err := p.turn(w, "메아리"); err != nil || w.Reply() != "메아리" || !strings.Contains(w.Notes(), "guess") {
		t.Errorf("reply %q, notes %q, error %v", w.Reply(), w.Notes(), err)
	}
}
