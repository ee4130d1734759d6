package line_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"daehwa/ui/line"
)

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// blockedWriter calls reached at a write, which lasts until the test ends.
func blockedWriter(t *testing.T, reached func()) io.Writer {
	return writerFunc(func([]byte) (int, error) {
		reached()
		<-t.Context().Done()
		return 0, io.ErrClosedPipe
	})
}

func TestBlockedWriteDoesNotOutlastTheContext(t *testing.T) {
	t.Parallel()
	errSignal := errors.New("a signal")
	for _, name := range []string{"stdout", "stderr", "JSON", "one turn"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, cancel := context.WithCancelCause(t.Context())
			defer cancel(nil)
			blocked := blockedWriter(t, func() { cancel(errSignal) })
			options := line.Options{In: strings.NewReader("note"), Out: blocked, Err: io.Discard, JSON: name == "JSON"}
			if name == "stderr" {
				options.Out, options.Err = io.Discard, blocked
			}
			conv, result := start(t), make(chan error, 1)
			go func() {
				if name == "one turn" {
					result <- line.Prompt(ctx, conv, "", options)
				} else {
					result <- line.Run(ctx, conv, options)
				}
			}()
			if err := await(t, result); !errors.Is(err, errSignal) {
				t.Errorf("got %v, want the context's cause", err)
			}
		})
	}
}
