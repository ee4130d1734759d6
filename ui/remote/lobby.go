package remote

import (
	"container/list"
	"context"
	"sync"
	"time"
)

const lobbyCapacity = 256

// A lobby bounds the connections that have no screen yet, in number and in
// time. When it is full the oldest goes, so that silent ones cannot keep users out.
type lobby struct {
	capacity int
	timeout  time.Duration

	mu      sync.Mutex
	waiting list.List // of context.CancelFunc, oldest first
}

// enter calls evict when the wait is too long or ctx ends, unless leave is called first.
func (l *lobby) enter(ctx context.Context, evict func()) (leave func()) {
	ctx, cancel := context.WithTimeout(ctx, l.timeout)
	stopEviction := context.AfterFunc(ctx, evict)

	l.mu.Lock()
	defer l.mu.Unlock()
	if l.waiting.Len() >= l.capacity {
		l.waiting.Remove(l.waiting.Front()).(context.CancelFunc)()
	}
	place := l.waiting.PushBack(cancel)
	return func() {
		stopEviction()
		cancel()
		l.mu.Lock()
		defer l.mu.Unlock()
		l.waiting.Remove(place)
	}
}
