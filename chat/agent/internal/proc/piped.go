package proc

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"time"

	"daehwa/chat/internal/panics"
)

// A Piped is a Process with pipes for its standard streams.
type Piped struct {
	*Process
	Stdin  io.WriteCloser // closed when the process ends, if not before
	Stdout io.ReadCloser  // for the caller to close

	stderr     Tail
	stderrRead chan struct{}
}

// StartPiped runs a program with its arguments.
func StartPiped(command []string) (*Piped, error) {
	inR, inW, inErr := os.Pipe()
	outR, outW, outErr := os.Pipe()
	errR, errW, errErr := os.Pipe()
	defer closeAll(inR, outW, errW)
	p, err := &Piped{Stdin: inW, stderrRead: make(chan struct{})}, errors.Join(inErr, outErr, errErr)
	if err == nil {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = inR, outW, errW
		p.Process, err = Start(cmd)
	}
	if err != nil {
		closeAll(inW, outR, errR)
		return nil, err
	}
	p.Stdout = output{outR, p.done}
	go func() {
		defer close(p.stderrRead)
		defer errR.Close()
		defer panics.Recover(p.Fail)
		_, _ = io.Copy(&p.stderr, output{errR, p.done})
	}()
	go func() {
		<-p.done
		closeAll(inW)
		deadline := time.Now().Add(drainWait)
		_, _ = outR.SetReadDeadline(deadline), errR.SetReadDeadline(deadline)
	}()
	return p, nil
}

// Stderr returns, once Done is closed, the end of standard error.
func (p *Piped) Stderr() string {
	waitAtMost(p.stderrRead, 2*drainWait)
	return p.stderr.String()
}

// Err says, once Done is closed, how the process ended and what it said last.
func (p *Piped) Err() error { return p.Ended(p.Stderr()) }

// An output is a pipe that gives io.EOF once its process has ended and nothing has
// come for drainWait, even if a daemon holds it open.
type output struct {
	pipe *os.File
	done <-chan struct{}
}

func (o output) Read(p []byte) (int, error) {
	select {
	case <-o.done: // a slow reader still gets all that is in the pipe
		_ = o.pipe.SetReadDeadline(time.Now().Add(drainWait))
	default:
	}
	n, err := o.pipe.Read(p)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = io.EOF
	}
	return n, err
}

func (o output) Close() error { return o.pipe.Close() }

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close() // safe on nil
	}
}
