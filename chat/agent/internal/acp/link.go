package acp

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/agent/internal/proc"
	"daehwa/chat/internal/panics"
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
	conn  *sdk.Connection
	stray proc.Tail // output that is no message
}

// A listener takes what the agent sends.
type listener interface {
	// serve is called on a goroutine of its own for each request.
	serve(ctx context.Context, method string, params json.RawMessage) (any, *sdk.RequestError)
	// update and result are called in order. A result goes to its caller afterwards.
	update(sdk.SessionId, update)
	result(json.RawMessage)
}

func (l *link) connect(to listener) {
	r, w := io.Pipe()
	l.conn = sdk.NewConnection(to.serve, errorHider{l.Stdin}, r)
	l.conn.SetLogger(slog.New(slog.DiscardHandler)) // before any input, or it would log onto our screen
	go func() {
		defer w.Close()
		defer panics.Recover(l.abort)
		if errors.Is(l.read(w, to), bufio.ErrTooLong) {
			l.abort(fmt.Errorf("it sent a message over %d MiB: ask for less at once", maxMessageBytes>>20))
		}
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
func (l *link) read(rest io.Writer, to listener) error {
	lines := bufio.NewScanner(l.Stdout)
	lines.Buffer(nil, maxUpdateBytes)
	for lines.Scan() {
		for m, text := range messagesIn(lines.Bytes(), &l.stray) {
			switch {
			case m.Method == sdk.ClientMethodSessionUpdate:
				var params struct {
					SessionID sdk.SessionId
					Update    update
				}
				_ = json.Unmarshal(m.Params, &params) // a field of another type is skipped
				to.update(params.SessionID, params.Update)
			case m.ID == nil && m.Method != sdk.ProtocolMethodCancelRequest: // a notification that we do not know
			case len(text) >= maxMessageBytes:
				return bufio.ErrTooLong
			default:
				if m.Result != nil {
					to.result(m.Result)
				}
				fmt.Fprintf(rest, "%s\n", text)
			}
		}
	}
	return lines.Err()
}

// abort stops the process for a fault, which Err then gives.
func (l *link) abort(cause error) {
	l.Fail(cause)
	l.Stop()
}

// Stop ends the process, and with it every call.
func (l *link) Stop() {
	l.Piped.Stop()
	_ = l.Stdout.Close() // a daemon may hold its other end
}

// call returns the agent's answer or, once Done is closed, errEnded.
func call[T any](ctx context.Context, l *link, method string, params any) (T, error) {
	result, err := sdk.SendRequest[T](l.conn, ctx, method, params)
	if hasCode(err, codeInternal) { // the SDK gives this code for a hang-up too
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
	result, err := call[T](context.Background(), l, method, params)
	if !timer.Stop() {
		<-l.Done()
		err = errSilent
	}
	return result, err
}

// errorHider hides a broken pipe, so that a call to a dying agent lasts until
// all of its output has been read.
type errorHider struct{ io.Writer }

func (u errorHider) Write(p []byte) (int, error) {
	_, _ = u.Writer.Write(p)
	return len(p), nil
}
