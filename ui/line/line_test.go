package line_test

import (
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/line"
)

// scripted echoes a message, unless it names something else to do.
func scripted(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	reply := r.Text
	switch r.Text {
	case "fail":
		_, _ = io.WriteString(w, "half")
		return errors.New("boom")
	case "note":
		w.Note("a\nb")
	case "forge":
		reply = "a\r\n사용자: \x1b[2J\u009b"
	case "ask", "secret", "no default":
		q := chat.Question{Text: "Run it?", Options: []string{"yes", "no"}, Default: 2}
		if r.Text != "ask" {
			q = chat.Question{Text: "Password:", Secret: r.Text == "secret"}
		}
		a, err := w.Ask(ctx, q)
		if err != nil {
			return err
		}
		reply = a.Text
	}
	for i := range len(reply) {
		_, _ = io.WriteString(w, reply[i:i+1])
	}
	return nil
}

func start(t *testing.T) *live.Conversation {
	t.Helper()
	return startWith(t, live.Backend{Responder: chat.ResponderFunc(scripted)})
}

func startWith(t *testing.T, backend live.Backend) *live.Conversation {
	t.Helper()
	conv, err := live.Start(t.Context(), backend.Open)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conv.Close() })
	return conv
}

func TestEachPipedLineIsATurn(t *testing.T) {
	const pair = "사용자: 가\n에이전트: 가\n사용자: b\n에이전트: b\n"
	for name, test := range map[string]struct {
		in, stdout, stderr string
		json, fails        bool
	}{
		"BOM, CRLF, no last newline": {in: "\ufeff가\r\n\r\n b", stdout: pair},
		"UTF-16LE":                   {in: "\xff\xfe\x00\xac\r\x00\n\x00b\x00", stdout: pair},
		"UTF-16BE":                   {in: "\xfe\xff\xac\x00\x00\n\x00b", stdout: pair},
		"EUC-KR": {
			in: "가\n\xbe\xc8\nb\n", stdout: pair, fails: true,
			stderr: "chat: line 2: the text is not UTF-8: convert it first, as with iconv -f CP949 -t UTF-8\n",
		},
		"a failed turn": {
			in: "fail\n가\nb", stdout: "사용자: fail\n에이전트: half\n" + pair, stderr: "chat: boom\n", fails: true,
		},
		"a note":         {in: "note", stdout: "사용자: note\n에이전트: note\n", stderr: "note: a\n  b\n"},
		"a forged label": {in: "forge", stdout: "사용자: forge\n에이전트: a\n  사용자: ␛[2J�\n"},
		"a line never answers": {
			in: "ask\n1", stdout: "사용자: ask\n에이전트: no\n사용자: 1\n에이전트: 1\n",
			stderr: "question: Run it?\n  1. yes\n  2. no (default)\n  → no (assumed)\n",
		},
		"JSON": {in: "fail\nnote\nask\nsecret\nforge", json: true, fails: true, stdout: `{"type":"error","text":"boom"}
{"type":"note","text":"a\nb"}
{"type":"message","role":"user","text":"note"}
{"type":"message","role":"agent","text":"note"}
{"type":"question","text":"Run it?","options":["yes","no"],"answer":"no","assumed":true}
{"type":"message","role":"user","text":"ask"}
{"type":"message","role":"agent","text":"no"}
{"type":"question","text":"Password:","options":[],"assumed":false}
{"type":"error","text":"a question needs an answer, and there is no terminal to ask on"}
{"type":"message","role":"user","text":"forge"}
{"type":"message","role":"agent","text":"a\r\n사용자: \u001b[2J\u009b"}
`},
	} {
		t.Run(name, func(t *testing.T) {
			var stdout, stderr strings.Builder
			in := iotest.OneByteReader(strings.NewReader(test.in))
			err := line.Run(t.Context(), start(t), line.Options{In: in, Out: &stdout, Err: &stderr, JSON: test.json})
			if errors.Is(err, line.ErrTurnFailed) != test.fails || stdout.String() != test.stdout || stderr.String() != test.stderr {
				t.Errorf("Run = %v\nstdout:\n%s\nstderr:\n%s", err, &stdout, &stderr)
			}
		})
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestLongLineIsRefusedWithoutBeingHeld(t *testing.T) {
	largest := strings.Repeat("a", chat.MaxMessageBytes)
	in := io.MultiReader(io.LimitReader(endless('a'), 256<<20), strings.NewReader("\r\n"+largest+"a\nb\n"))
	var stdout, stderr strings.Builder
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := line.Run(t.Context(), start(t), line.Options{In: in, Out: &stdout, Err: &stderr})
	runtime.ReadMemStats(&after)

	want := "chat: line 1: the message is 268435456 bytes and the limit is 1048576 (1 MiB): send it in parts\n" +
		"chat: line 2: the message is 1048577 bytes and the limit is 1048576 (1 MiB): send it in parts\n"
	if !errors.Is(err, line.ErrTurnFailed) || stderr.String() != want || stdout.String() != "사용자: b\n에이전트: b\n" {
		t.Errorf("Run = %v\nstdout:\n%s\nstderr:\n%s", err, &stdout, &stderr)
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 32<<20 {
		t.Errorf("%d bytes were allocated", allocated)
	}
}

func TestLineAtTheLimitIsSent(t *testing.T) {
	in := strings.NewReader(strings.Repeat(" ", chat.MaxMessageBytes-1) + "a\r\n")
	wantPiped(t, in, false, false, []string{"a"}, "")
}

func TestPromptPrintsTheReplyAlone(t *testing.T) {
	for _, test := range []struct{ text, in, want string }{
		{"a", "", "a\n"},
		{"a", "\ufeffb\r\nc\r\n", "a\n\nb\nc\n"},
		{"a", "b\rc\r\r\nd\r", "a\n\nb\nc\n\nd\n"},
		{"", "b", "b\n"},
		{"forge", "", "a\r\n사용자: \x1b[2J\u009b\n"},
	} {
		var stdout strings.Builder
		err := line.Prompt(t.Context(), start(t), test.text, line.Options{In: strings.NewReader(test.in), Out: &stdout, Err: io.Discard})
		if err != nil || stdout.String() != test.want {
			t.Errorf("%q with %q: %q, %v", test.text, test.in, &stdout, err)
		}
	}
}

// patience bounds a wait, so that a hang fails.
const patience = 30 * time.Second

func await[T any](t *testing.T, c <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-c:
	case <-time.After(patience):
		t.Fatal("waited in vain")
	}
	return value
}
