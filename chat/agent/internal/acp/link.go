package acp

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync/atomic"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/agent/internal/proc"
)

const (
	// The SDK's limit holds for requests and responses; an update may carry a file.
	maxMessageBytes = 10 << 20
	maxUpdateBytes  = 64 << 20
	// exitWait is how long an agent that closed its output has to end by itself.
	exitWait = time.Second
)

var (
	errEnded  = errors.New("the process has ended")
	errSilent = errors.New("no answer in time")
)

// A link is a process and the connection to it. Neither outlives the other.
type link struct {
	*proc.Piped
	conn     *sdk.Connection
	junk     proc.Tail // output that is no message
	overlong atomic.Bool
}

// connect gives the agent's requests to serve, each on its own goroutine, and
// its updates to update, in order.
func (l *link) connect(serve sdk.MethodHandler, update func(sdk.SessionUpdate)) {
	r, w := io.Pipe()
	l.conn = sdk.NewConnection(serve, unfailing{l.Stdin}, r)
	l.conn.SetLogger(slog.New(slog.DiscardHandler)) // before any input: it logs to our screen
	go func() {
		l.overlong.Store(errors.Is(l.read(w, update), bufio.ErrTooLong))
		_ = w.Close()
		select {
		case <-l.Done():
		case <-time.After(exitWait):
		}
		l.Stop()
	}()
}

// read takes notifications out of the agent's output and passes the rest on.
// The SDK would queue them, and hang up once 1,024 wait; here a slow screen
// slows the agent instead.
func (l *link) read(rest io.Writer, update func(sdk.SessionUpdate)) error {
	lines := bufio.NewScanner(l.Stdout)
	lines.Buffer(nil, maxUpdateBytes)
	for lines.Scan() {
		var message struct {
			JSONRPC, Method string
			ID, Params      json.RawMessage
		}
		switch line := lines.Bytes(); {
		case json.Unmarshal(line, &message) != nil || message.JSONRPC == "":
			fmt.Fprintf(&l.junk, "%s\n", line)
		case message.Method == sdk.ClientMethodSessionUpdate:
			var params struct{ Update sdk.SessionUpdate }
			if json.Unmarshal(message.Params, &params) == nil { // else of a newer kind
				update(params.Update)
			}
		case message.ID == nil && message.Method != sdk.ProtocolMethodCancelRequest:
		case len(line) >= maxMessageBytes:
			return bufio.ErrTooLong
		default:
			fmt.Fprintf(rest, "%s\n", line)
		}
	}
	return lines.Err()
}

// Stop ends the process, and with it every call.
func (l *link) Stop() {
	l.Piped.Stop()
	_ = l.Stdout.Close() // a daemon may hold its other end
}

// Err says, once Done is closed, how the process ended.
func (l *link) Err() error {
	if l.overlong.Load() {
		return fmt.Errorf("%s was stopped for sending a message over %d MiB: ask for less at once", l.Name(), maxMessageBytes>>20)
	}
	return l.Piped.Err()
}

// call returns the agent's answer or, once Done is closed, errEnded.
func call[T any](l *link, method string, params any) (T, error) {
	result, err := sdk.SendRequest[T](l.conn, context.Background(), method, params)
	if hasCode(err, codeInternal) { // the SDK reports a hang-up as if the agent had
		select {
		case <-l.conn.Done():
			<-l.Done()
			err = errEnded
		default:
		}
	}
	return result, err
}

// callWithin is call, but after limit it stops the process and returns errSilent.
func callWithin[T any](l *link, limit time.Duration, method string, params any) (T, error) {
	timer := time.AfterFunc(limit, l.Stop)
	result, err := call[T](l, method, params)
	if !timer.Stop() {
		<-l.Done()
		err = errSilent
	}
	return result, err
}

// unfailing hides a broken pipe, so that a call to a dying agent lasts until
// all of its output has been read.
type unfailing struct{ io.Writer }

func (u unfailing) Write(p []byte) (int, error) {
	_, _ = u.Writer.Write(p)
	return len(p), nil
}
