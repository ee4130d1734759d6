package plugin

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"daehwa/cmd/testgen/internal/ir"
)

// run returns what the plugin wrote. No process of its group outlives the call.
func (a *adapter) run(ctx context.Context, doc *ir.Document, progress func(done, total int)) ([]byte, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	silence := time.AfterFunc(a.Timeout, func() {
		stop(fmt.Errorf("it wrote nothing for %v and was stopped; have it print [PROGRESS] lines, or raise its timeout", a.Timeout))
	})
	defer silence.Stop()
	alive := func() { silence.Reset(a.Timeout) }
	code := &codeWriter{meter: meter{name: "standard output", limit: a.limits.code, alive: alive, stop: stop}}
	log := &logWriter{
		meter:   meter{name: "standard error", limit: a.limits.log, alive: alive, stop: stop},
		maxLine: a.limits.line, log: a.Log, progress: progress,
	}

	cmd := exec.CommandContext(ctx, a.argv[0], a.argv[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = a.Dir, code, log, a.limits.grace
	kill := isolate(cmd)
	cmd.Cancel = kill
	// The read end stays open here as well, so that what the plugin leaves unread shows.
	stdin, feed, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdin.Close()
	cmd.Stdin = stdin
	if err := cmd.Start(); err != nil {
		feed.Close()
		return nil, fmt.Errorf("cannot start it: %w; check the command", err)
	}
	feedCtx, stopFeeding := context.WithCancel(ctx)
	defer stopFeeding()
	fed := make(chan error, 1)
	go func() {
		defer feed.Close()
		err := a.Version.Encode(feedCtx, feed, doc, func(int, int) { alive() })
		if err != nil && feedCtx.Err() == nil {
			stop(err)
		}
		fed <- err
	}()

	err = cmd.Wait()
	_ = kill() // whatever it left running; usually there is nothing
	stopFeeding()
	unread, _ := io.ReadAll(stdin)
	cutShort := <-fed != nil || len(bytes.TrimSpace(unread)) > 0
	log.flush()

	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case log.failure != "":
		return nil, fmt.Errorf("it reported %s", log.failure)
	case errors.Is(err, exec.ErrWaitDelay):
		return nil, errors.New("it left a process that kept its output open; have it wait for what it starts")
	case err != nil && log.last != "":
		return nil, fmt.Errorf("it failed (%w): %s", err, log.last)
	case err != nil:
		return nil, fmt.Errorf("it failed (%w) without a message", err)
	case cutShort:
		return nil, errors.New("it ended without reading the IR; have it read standard input to the end")
	}
	return bytes.Join(code.chunks, nil), nil
}
