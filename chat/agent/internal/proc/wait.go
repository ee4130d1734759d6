package proc

import "time"

const (
	// killWait bounds the wait for a process that not even SIGKILL ends.
	killWait = 400 * time.Millisecond
	// drainWait is how long a pipe may stay open after its process has ended,
	// held by a daemon that left the session.
	drainWait = time.Second
)

func waitAtMost(done <-chan struct{}, limit time.Duration) {
	select {
	case <-done:
	case <-time.After(limit):
	}
}
