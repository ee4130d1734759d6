// Package oneshot drives a program by running it once for each turn.
package oneshot

import (
	"cmp"
	"context"
	"errors"
	"io"
	"sync"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/proc"
)

var errClosed = errors.New("the conversation is closed")

// Options say how to run the program.
type Options struct {
	// Command is the program and its arguments. The prompt replaces an argument
	// "{}", or the end of one like "--flag={}"; with neither, it is the input.
	Command []string
	// SessionArgs, if set, returns the arguments that make the program keep the
	// conversation itself. Every turn has them, with the same UUID.
	SessionArgs func(id string) []string
	// Session is the UUID of one that holds the earlier exchanges; by default a new one.
	Session string
	// ContextBytes bounds the earlier exchanges that a prompt holds otherwise.
	ContextBytes int
}

// A Responder holds one conversation. Turns come one at a time.
type Responder struct {
	command      command
	session      string // empty if the program keeps none
	contextBytes int

	mu      sync.Mutex
	running *proc.Piped
	closed  bool
}

// New starts nothing until the first turn.
func New(o Options) *Responder {
	r := &Responder{command: o.Command, contextBytes: o.ContextBytes}
	if o.SessionArgs != nil {
		r.session = cmp.Or(o.Session, driver.NewUUID())
		r.command = r.command.withFlags(o.SessionArgs(r.session))
	}
	return r
}

// Session returns the UUID of the program's session, or "" if it keeps none.
func (r *Responder) Session() string { return r.session }

// Respond runs the program, and streams its standard output as plain text.
func (r *Responder) Respond(ctx context.Context, w chat.ReplyWriter, request chat.Request) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if r.session != "" {
		request.History = nil
	}
	args, input, err := r.command.fill(w, request, r.contextBytes)
	if err != nil {
		return err
	}
	p, err := r.start(args)
	if err != nil {
		return err
	}
	defer stop(p)
	defer context.AfterFunc(ctx, func() { stop(p) })()
	go func() {
		_, _ = io.WriteString(p.Stdin, input) // it need not read
		_ = p.Stdin.Close()
	}()

	reply := &replyText{w: w}
	if _, err = io.Copy(reply, p.Stdout); err == nil {
		<-p.Done()
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case r.isClosed():
		return errClosed
	case err != nil:
		return err
	case !p.Succeeded(), !reply.begun && p.Stderr() != "": // some programs fail with a status of 0
		return p.Err()
	}
	return nil
}

// Close ends a running process within a second, and fails its turn and later ones.
func (r *Responder) Close() error {
	r.mu.Lock()
	p := r.running
	r.closed = true
	r.mu.Unlock()
	if p != nil {
		stop(p)
	}
	return nil
}

func (r *Responder) start(args []string) (p *proc.Piped, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return nil, errClosed
	}
	if err := proc.Find(args[0]); err != nil {
		return nil, err
	}
	r.running, err = proc.StartPiped(args)
	return r.running, err
}

func (r *Responder) isClosed() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.closed
}

func stop(p *proc.Piped) {
	p.Stop()
	_ = p.Stdout.Close() // a daemon may hold its other end
}
