package remote

import (
	"cmp"
	"errors"
	"fmt"

	"golang.org/x/crypto/ssh"
)

var (
	errNoTerminal = errors.New("the chat needs a terminal: connect with ssh -t, or -tt if the input is not one")
	errDumb       = errors.New("the chat needs a terminal that can move its cursor: set TERM, as to xterm-256color")
	errCommand    = errors.New("this server runs no commands: connect without one")
)

// The payloads of RFC 4254, sections 6.2 and 6.7.
type (
	ptyRequest struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	windowChange struct {
		Columns, Rows, Width, Height uint32
	}
)

// negotiate answers requests until one asks to start, and returns the client's
// TERM if it has a terminal. A start that cannot be granted is acknowledged all
// the same, since ssh would otherwise exit without showing the reason.
func negotiate(requests <-chan *ssh.Request, t *tty) (kind string, err error) {
	for request := range requests {
		switch request.Type {
		case "pty-req":
			var pty ptyRequest
			ok := ssh.Unmarshal(request.Payload, &pty) == nil
			if ok {
				kind = fmt.Sprintf("%.64s", cmp.Or(pty.Term, "unknown"))
				t.resize(pty.Columns, pty.Rows)
			}
			_ = request.Reply(ok, nil)
		case "exec":
			_ = request.Reply(true, nil)
			return kind, errCommand
		case "shell":
			_ = request.Reply(true, nil)
			switch kind {
			case "":
				return kind, errNoTerminal
			case "dumb":
				return kind, errDumb
			}
			return kind, nil
		default:
			answer(request, t)
		}
	}
	return kind, errLost
}

// followWindow answers requests until the channel closes.
func followWindow(requests <-chan *ssh.Request, t *tty) {
	for request := range requests {
		answer(request, t)
	}
}

// answer grants a change of window, and nothing else: no environment,
// subsystem, signal, agent or X11.
func answer(request *ssh.Request, t *tty) {
	var window windowChange
	ok := request.Type == "window-change" && ssh.Unmarshal(request.Payload, &window) == nil
	if ok {
		t.resize(window.Columns, window.Rows)
	}
	_ = request.Reply(ok, nil)
}
