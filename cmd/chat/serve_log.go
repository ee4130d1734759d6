package main

import (
	"bytes"
	"io"
	"log/slog"
	"sync"
	"time"
)

const (
	logQueueLines = 4096
	// logCloseWait is how long the log's reader has to take the last lines.
	logCloseWait = 500 * time.Millisecond
)

// A logQueue is a writer of whole lines that never blocks. While its reader is
// too far behind it drops them, and then says how many.
type logQueue struct {
	mu      sync.Mutex
	lines   [][]byte
	dropped int // since the last of lines
	closed  bool

	wake, done chan struct{}
}

func newLogQueue(out io.Writer) *logQueue {
	q := &logQueue{wake: make(chan struct{}, 1), done: make(chan struct{})}
	go q.drain(out)
	return q
}

func (q *logQueue) Write(line []byte) (int, error) {
	q.update(func() {
		if len(q.lines) < logQueueLines {
			q.lines = append(q.lines, bytes.Clone(line))
		} else {
			q.dropped++
		}
	})
	return len(line), nil
}

func (q *logQueue) close() {
	q.update(func() { q.closed = true })
	select {
	case <-q.done:
	case <-time.After(logCloseWait):
	}
}

func (q *logQueue) update(change func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	change()
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

func (q *logQueue) drain(out io.Writer) {
	defer close(q.done)
	for range q.wake {
		q.mu.Lock()
		lines, dropped, closed := q.lines, q.dropped, q.closed
		q.lines, q.dropped = nil, 0
		q.mu.Unlock()

		for _, line := range lines {
			_, _ = out.Write(line) // there is nowhere to report it
		}
		if dropped > 0 {
			slog.New(slog.NewTextHandler(out, nil)).Warn("log lines dropped", "count", dropped)
		}
		if closed {
			return
		}
	}
}
