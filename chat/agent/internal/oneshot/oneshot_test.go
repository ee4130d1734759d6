package oneshot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/internal/chattest"
)

func TestMain(m *testing.M) {
	agenttest.Main(m, func(args []string) {
		switch args[0] {
		case "cat":
			_, _ = io.Copy(os.Stdout, os.Stdin)
		case "args":
			input, _ := io.ReadAll(os.Stdin)
			fmt.Printf("%s<%s\n", strings.Join(args[1:], "|"), input)
		case "deaf":
			fmt.Println("not listening")
		case "fail":
			fmt.Print("so far")
			fmt.Fprint(os.Stderr, strings.Repeat("noise\n", 50_000), "\x1b[31mquota exceeded\x1b[0m\n")
			os.Exit(3)
		case "mumble":
			fmt.Fprintln(os.Stderr, "not logged in")
		case "stall":
			fmt.Println("working")
			agenttest.Hang()
		}
	})
}

func fake(args ...string) *Responder {
	return New(Options{Command: agenttest.Fake(args...), ContextBytes: 1 << 20})
}

func exchange(question, answer string) []chat.Message {
	return []chat.Message{{Role: chat.User, Text: question}, {Role: chat.Agent, Text: answer}}
}

func turnError(t *testing.T, r *Responder, text string) error {
	t.Helper()
	return agenttest.Await(t, agenttest.Begin(t.Context(), r, new(chattest.Writer), text))
}

func TestPromptReachesTheProgram(t *testing.T) {
	large := strings.Repeat("한글\n", 100_000) + "끝"
	for name, test := range map[string]struct {
		args       []string
		text, want string
	}{
		"as input":            {[]string{"args", "-x"}, "- 안녕\n$HOME", "-x<- 안녕\n$HOME"},
		"at any size":         {[]string{"cat"}, large, large},
		"left unread":         {[]string{"deaf"}, large, "not listening"},
		"as an argument":      {[]string{"args", "-p", "{}", "-s"}, "a 'b' {}", "-p|a 'b' {}|-s<"},
		"never as a flag":     {[]string{"args", "{}"}, "--yolo", " --yolo<"},
		"exactly after --":    {[]string{"args", "--", "{}"}, "- item", "--|- item<"},
		"exactly after =":     {[]string{"args", "--prompt={}"}, "- item", "--prompt=- item<"},
		"never inside script": {[]string{"args", "echo {}", "x={}", "-c x={}"}, "a", "echo {}|x={}|-c x={}<a"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := agenttest.Say(t, fake(test.args...), test.text).Reply(); got != test.want {
				t.Errorf("got %.100q, want %.100q", got, test.want)
			}
		})
	}
}

func TestUnfitArgumentIsRefused(t *testing.T) {
	r := fake("args", "{}")
	longest := strings.Repeat("x", maxPromptBytes())
	agenttest.WantError(t, turnError(t, r, "a\x00b"), "NUL", "standard input")
	agenttest.WantError(t, turnError(t, r, longest+"x"), "the limit is", "standard input")

	w := agenttest.Say(t, r, longest, exchange("a", "b")...)
	if w.Reply() != longest+"<" || !strings.Contains(w.Notes(), "Left out") {
		t.Errorf("got %d bytes and the notes %q, want the history left out", len(w.Reply()), w.Notes())
	}
	agenttest.Say(t, r, "a", exchange("b", "\x00")...)
}

func TestLaterTurnsReplay(t *testing.T) {
	got := agenttest.Say(t, fake("cat"), "더 자세히", exchange("뭐야?", "귤")...).Reply()
	if !strings.Contains(got, "> 뭐야?") || !strings.Contains(got, "> 귤") || !strings.HasSuffix(got, "\n더 자세히") {
		t.Errorf("got the prompt %q", got)
	}
}

func TestSessionArgsTakeThePlaceOfReplay(t *testing.T) {
	options := Options{
		Command:      agenttest.Fake("args", "-s", "--", "{}"),
		SessionArgs:  func(id string) []string { return []string{"--id", id} },
		ContextBytes: 1 << 20,
	}
	r := New(options)
	first := agenttest.Say(t, r, "hi").Reply()
	want := regexp.MustCompile(`^-s\|--id\|[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}\|--\|hi<$`)
	if !want.MatchString(first) {
		t.Errorf("got %q, want %v", first, want)
	}
	if second := agenttest.Say(t, r, "hi", exchange("a", "b")...).Reply(); second != first {
		t.Errorf("the second turn got %q, want %q", second, first)
	}
	if agenttest.Say(t, New(options), "hi").Reply() == first {
		t.Error("two conversations share an id")
	}
}

func TestFailureSaysWhy(t *testing.T) {
	agenttest.WantError(t, turnError(t, fake("fail"), "hi"), "exit status 3", "noise / quota exceeded")
	agenttest.WantError(t, turnError(t, fake("mumble"), "hi"), "not logged in")
	agenttest.WantError(t, turnError(t, New(Options{Command: []string{"no-such-program"}}), "hi"), "cannot find")
}

func TestCancelEndsTheProcess(t *testing.T) {
	r, w := fake("stall"), new(chattest.Writer)
	ctx, cancel := context.WithCancel(t.Context())
	result := agenttest.Begin(ctx, r, w, strings.Repeat("unread ", 100_000))
	w.See(t, "working")
	cancel()
	if err := agenttest.Await(t, result); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
	agenttest.Await(t, r.running.Done())
}

func TestCloseEndsTheProcess(t *testing.T) {
	r, w := fake("stall"), new(chattest.Writer)
	result := agenttest.Begin(t.Context(), r, w, "hi")
	w.See(t, "working")
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	agenttest.Await(t, r.running.Done())
	agenttest.WantError(t, agenttest.Await(t, result), "closed")
	agenttest.WantError(t, turnError(t, r, "hi"), "closed")
}

func TestReplyIsPlainWhereverItIsCut(t *testing.T) {
	const output, want = "\x1b]0;제목\a\x1b[1m한글\x1b[0m\r\n\r\n  b\r\n\n\x1b[?25h", "한글\n\n  b"
	for cut := range len(output) {
		var got strings.Builder
		reply := &replyText{w: &got}
		fmt.Fprint(reply, output[:cut])
		fmt.Fprint(reply, output[cut:])
		if got.String() != want {
			t.Errorf("cut at %d: got %q, want %q", cut, got.String(), want)
		}
	}
}
