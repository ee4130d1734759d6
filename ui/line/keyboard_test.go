//go:build unix

package line_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	"daehwa/ui/line"
)

// atTerminal waits for the first text of each step and types the second. It
// returns all that was shown, and what run returned.
func atTerminal(t *testing.T, run func(line.Options) error, steps [][2]string) (string, error) {
	t.Helper()
	ptmx, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer ptmx.Close()
	defer tty.Close()
	result := make(chan error, 1)
	go func() { result <- run(line.Options{In: tty, Out: tty, Err: tty}) }()

	const giveUp = 0 // a byte that ends the wait for a step
	defer time.AfterFunc(patience, func() { _, _ = tty.Write([]byte{giveUp}) }).Stop()
	var shown strings.Builder
	screen := bufio.NewReader(io.TeeReader(ptmx, &shown))
	for _, step := range steps {
		for seen := []byte(nil); !strings.HasSuffix(string(seen), step[0]); {
			b, err := screen.ReadByte()
			if err != nil || b == giveUp {
				t.Fatalf("waiting for %q: %v\n%s", step[0], err, &shown)
			}
			seen = append(seen, b)
		}
		_, _ = io.WriteString(ptmx, step[1])
	}
	return shown.String(), await(t, result)
}

func chatting(t *testing.T) func(line.Options) error {
	conv := start(t)
	return func(options line.Options) error { return line.Run(t.Context(), conv, options) }
}

func TestKeyboardAnswersQuestions(t *testing.T) {
	shown, err := atTerminal(t, chatting(t), [][2]string{
		{"사용자: ", "ask\n1"}, // the 1 is typed before the question comes
		{"answer: ", "\n"},
		{"에이전트: no\r\n사용자: ", "ask\n"},
		{"answer: ", "maybe\n"},
		{"from 1 to 2: ", "1\n"},
		{"에이전트: yes\r\n사용자: ", "secret\n"},
		{"answer: ", " hunter2 \n"},
		{"에이전트:  hunter2 \r\n사용자: ", "\x04"},
	})
	if err != nil || strings.Count(shown, "hunter2") != 1 {
		t.Errorf("Run = %v; the secret may show only in the reply:\n%s", err, shown)
	}
}

func TestCtrlDAsTheFirstKeyEndsTheInput(t *testing.T) {
	if _, err := atTerminal(t, chatting(t), [][2]string{{"사용자: ", "\x04"}}); err != nil {
		t.Error(err)
	}
}

func TestLineThatTheTerminalCutIsRefused(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other terminals drop the Enter after a full line too")
	}
	const refusal = "keep it under 4000 bytes, pipe it in, or use the full screen\r\n"
	long := strings.Repeat("a", 5000)

	t.Run("a message", func(t *testing.T) {
		shown, err := atTerminal(t, chatting(t), [][2]string{
			{"사용자: ", long + "\n"},
			{refusal + "사용자: ", "a" + strings.Repeat("가", 1500) + "\n"}, // cut inside a character
			{refusal + "사용자: ", long + "\x7f\x7f\n"},
			{refusal + "사용자: ", strings.Repeat(" ", 5000) + "lost\n"},
			{refusal + "사용자: ", long[:3999] + "\n"},
			{"에이전트: " + long[:3999] + "\r\n사용자: ", "\x04"},
		})
		if !errors.Is(err, line.ErrTurnFailed) || strings.Count(shown, "에이전트") != 1 {
			t.Errorf("Run = %v:\n%s", err, shown)
		}
	})
	t.Run("an answer", func(t *testing.T) {
		conv := start(t)
		prompt := func(options line.Options) error { return line.Prompt(t.Context(), conv, "secret", options) }
		if _, err := atTerminal(t, prompt, [][2]string{
			{"answer: ", long + "\n"},
			{refusal + "answer: ", "short\n"},
			{"short\r\n", ""},
		}); err != nil {
			t.Error(err)
		}
	})
}

func TestEchoIsRestoredWhileAQuestionIsBlocked(t *testing.T) {
	ptmx, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer ptmx.Close()
	defer tty.Close()
	before, err := term.GetState(int(tty.Fd()))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := line.Options{In: tty, Out: io.Discard, Err: blockedWriter(t, cancel)}
	conv, result := start(t), make(chan error, 1)
	go func() { result <- line.Prompt(ctx, conv, "secret", options) }()
	_ = await(t, result)
	if after, err := term.GetState(int(tty.Fd())); err != nil || *after != *before {
		t.Errorf("the terminal's modes were not restored: %v", err)
	}
}
