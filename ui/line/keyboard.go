package line

import (
	"io"
	"os"

	"golang.org/x/term"
)

// A keyboard is input from a terminal, so from someone who can answer.
type keyboard struct {
	fd    int
	saved *term.State // while an answer is being typed
}

func keyboardOf(in io.Reader) *keyboard {
	if f, ok := in.(*os.File); ok && isTerminal(f) {
		return &keyboard{fd: int(f.Fd())}
	}
	return nil
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// beginAnswer drops a line that was half typed before the question came, and
// turns off the echo for a secret. It fails only on a terminal that has gone,
// which the next read reports.
func (k *keyboard) beginAnswer(secret bool) {
	k.saved, _ = term.GetState(k.fd)
	_ = flushInput(k.fd, secret)
}

func (k *keyboard) endAnswer() {
	if k.saved != nil {
		_ = term.Restore(k.fd, k.saved)
	}
}
