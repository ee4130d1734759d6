package llm

import (
	"io"
	"time"
)

const (
	readInterval = 50 * time.Millisecond
	// promptReads are not paced, so that a reply begins as soon as it can.
	promptReads = 16
	// A read that takes longer than this had to wait for the server.
	readyRead = 500 * time.Microsecond
)

// A pacedReader lets the chunks of a fast stream gather, since waking for one
// costs several times more than decoding it. It pauses only once it has caught
// up with the server, so it limits no throughput.
type pacedReader struct {
	io.Reader
	waits int
	pause time.Duration // before the next read
}

func (r *pacedReader) Read(p []byte) (int, error) {
	time.Sleep(r.pause)
	began := time.Now()
	n, err := r.Reader.Read(p)
	r.pause = 0
	if waited := time.Since(began); waited > readyRead {
		if r.waits++; r.waits > promptReads {
			r.pause = readInterval - waited
		}
	}
	return n, err
}
