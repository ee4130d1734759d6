package cli

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"
)

// cleanupLimit is how long a command has to return after a signal. A second
// signal does not shorten it, because timeout(1) and a closing terminal send two.
var cleanupLimit = 10 * time.Second

type interruptKey struct{}

// An interruptHandler reports whether it has dealt with a SIGINT.
type interruptHandler = atomic.Pointer[func() bool]

// OnInterrupt lets handle take each SIGINT first. One that it declines ends
// ctx, which must come from [Execute].
func OnInterrupt(ctx context.Context, handle func() bool) {
	if handler, ok := ctx.Value(interruptKey{}).(*interruptHandler); ok {
		handler.Store(&handle)
	}
}

// withSignals returns a context whose cause is the [Exit] for the first signal.
// Unless stop is called within cleanupLimit of it, the process exits.
func withSignals(parent context.Context) (ctx context.Context, stop func()) {
	handler := new(interruptHandler)
	ctx, cancel := context.WithCancelCause(context.WithValue(parent, interruptKey{}, handler))

	// A closed pipe becomes a write error, so that child processes are still ended.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	stopped := make(chan struct{})
	go func() {
		for {
			select {
			case sig := <-signals:
				if handle := handler.Load(); sig == syscall.SIGINT && handle != nil && (*handle)() {
					continue
				}
				number, _ := sig.(syscall.Signal)
				status := afterSignal + int(number)
				cancel(Exit(status))
				select {
				case <-time.After(cleanupLimit):
					os.Exit(status)
				case <-stopped:
				}
				return
			case <-stopped:
				return
			}
		}
	}()
	return ctx, func() {
		close(stopped)
		cancel(nil)
	}
}
