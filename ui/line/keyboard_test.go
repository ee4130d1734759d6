//go:build unix

package line_test

import (
	"bufio"
	"daehwa/ui/line"
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"
)

func TestKeyboardAnswersQuestions(t *testing.T) {
	ptmx, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer ptmx.Close()
	defer tty.Close()
	conv, result := start(t), make(chan error)
	go func() { result <- line.Run(t.Context(), conv, line.Options{In: tty, Out: tty, Err: tty}) }()

	var shown strings.Builder
	screen := bufio.NewReader(io.TeeReader(ptmx, &shown))
	for _, step := range [][2]string{
		{"사용자: ", "ask\n1"}, // the 1 is typed before the question comes
		{"answer: ", "\n"},
		{"에이전트: no\r\n사용자: ", "ask\n"},
		{"answer: ", "maybe\n"},
		{"from 1 to 2: ", "1\n"},
		{"에이전트: yes\r\n사용자: ", "secret\n"},
		{"answer: ", "hunter2\n"},
		{"에이전트: hunter2\r\n사용자: ", "\x04"},
	} {
		for seen := []byte(nil); !strings.HasSuffix(string(seen), step[0]); {
			b, err := screen.ReadByte()
			if err != nil {
				t.Fatalf("waiting for %q: %v\n%s", step[0], err, &shown)
			}
			seen = append(seen, b)
		}
		_, _ = io.WriteString(ptmx, step[1])
	}
	if err := <-result; err != nil || strings.Count(shown.String(), "hunter2") != 1 {
		t.Errorf("Run = %v; the secret may show only in the reply:\n%s", err, &shown)
	}
}
