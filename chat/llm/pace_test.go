package llm

import (
	"io"
	"testing"
	"testing/synctest"
	"time"
)

// A steadyStream has one more byte ready at each tick.
type steadyStream struct {
	began       time.Time
	tick        time.Duration
	sent, total int
	waits       int
}

func (s *steadyStream) Read([]byte) (int, error) {
	if s.sent == s.total {
		return 0, io.EOF
	}
	s.sent++
	if wait := time.Until(s.began.Add(time.Duration(s.sent) * s.tick)); wait > 0 {
		s.waits++
		time.Sleep(wait)
	}
	return 1, nil
}

func TestOnlyAFastStreamIsReadInBatches(t *testing.T) {
	for _, test := range []struct {
		tick     time.Duration
		total    int
		maxWaits int
		maxDelay time.Duration
	}{
		{4 * time.Millisecond, promptReads, promptReads, 0},
		{4 * time.Millisecond, 1000, 100, readInterval},
		{50 * time.Millisecond, 100, 100, 0},
		{0, 1000, 0, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			stream := &steadyStream{began: time.Now(), tick: test.tick, total: test.total}
			n, _ := io.Copy(io.Discard, &pacedReader{Reader: stream})
			delay := time.Since(stream.began) - time.Duration(test.total)*test.tick
			if int(n) != test.total || stream.waits > test.maxWaits || delay > test.maxDelay {
				t.Errorf("%+v: %d bytes in %d waits, %v late", test, n, stream.waits, delay)
			}
		})
	}
}
