//go:build linux && itest

package repl

import (
	"context"
	"os"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
)

func TestRealPasswordIsASecretQuestion(t *testing.T) {
	for _, test := range []struct {
		p            *program
		ask, measure string
	}{
		{run(t, "python3"), `import getpass; s = getpass.getpass("열쇠> 값 ")`, "len(s)"},
		{run(t, "python3"), `s = input("Password for kim: ")`, "len(s)"},
		{bash(t), "read -s s", "echo ${#s}"},
	} {
		w := &chattest.Writer{Answer: chattest.Typing("hunter2")}
		err := test.p.turn(w, test.ask)
		if q := w.Questions(); err != nil || len(q) != 1 || !q[0].Secret || w.Reply()+w.Notes() != "" {
			t.Errorf("%s: error %v, questions %v, reply %q, notes %q", test.ask, err, q, w.Reply(), w.Notes())
		}
		test.p.want(test.measure, "7")
		if err := test.p.turn(new(chattest.Writer), test.ask); err == nil {
			t.Errorf("%s: went on with nobody to ask", test.ask)
		}
		test.p.want("", "")
	}
}

func TestRealPasswordAtTheStart(t *testing.T) {
	p := run(t, "bash", "-c", `read -s -p "Password: " s; echo; echo "got ${#s}"; exec bash --norc`)
	p.late.See(t, "Do not type it yet")
	w := &chattest.Writer{Answer: chattest.Typing("hunter2")}
	if err := p.turn(w, "echo hi"); err != nil || w.Reply() != "got 7\nhi" {
		t.Errorf("reply %q, error %v", w.Reply(), err)
	}
}

// askUntilStopped asks for a password until the file "stop" is there, then writes to the pipe "stopped".
const askUntilStopped = `cd; mkfifo stopped; python3 -c "
import os, select
print('Password: ', end='', flush=True)
while not os.path.exists('stop'): select.select([0], [], [], 0.1)
print('\ngave up')"; echo > stopped`

// stopAsking returns once askUntilStopped has stopped asking.
func stopAsking(t *testing.T) {
	home := os.Getenv("HOME")
	if err := os.WriteFile(home+"/stop", nil, 0o600); err != nil {
		t.Error(err)
	} else if _, err := os.ReadFile(home + "/stopped"); err != nil {
		t.Error(err)
	}
}

func TestRealPasswordIsNotTypedOnceNothingAsks(t *testing.T) {
	p := bash(t)
	w := &chattest.Writer{Answer: func(context.Context, chat.Question) (chat.Answer, error) {
		stopAsking(t)
		return chat.Answer{Text: "hunter2"}, nil
	}}
	if err := p.turn(w, askUntilStopped); err != nil || w.Reply() != "\ngave up" || !strings.Contains(w.Notes(), "not typed") {
		t.Errorf("reply %q, notes %q, error %v", w.Reply(), w.Notes(), err)
	}
	p.want("history | grep -c 'hunter[2]'", "0")
}

func TestRealPasswordGivenUpBetweenTurns(t *testing.T) {
	p := run(t, "bash", "-c", askUntilStopped+`; read -p '$ '`)
	p.late.See(t, "Do not type it yet")
	stopAsking(t)
	p.late.See(t, "gave up")
	_ = p.turn(new(chattest.Writer), "") // ends it, so all notes are in
	if notes := p.late.Notes(); strings.Count(notes, "Do not type it yet") != 1 {
		t.Errorf("got the notes %q", notes)
	}
}
