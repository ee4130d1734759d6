package remote

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/crypto/ssh"
)

var (
	errNoTerminal = errors.New("the chat needs a terminal: connect with ssh -t, or -tt if the input is not one")
	errDumb       = errors.New("the chat needs a terminal that can move its cursor: set TERM, as to xterm-256color")
	errCommand    = errors.New("this server runs no commands: connect without one")
)

// The payloads of RFC 4254, sections 6.2, 6.4 and 6.7.
type (
	ptyRequest struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	variable struct {
		Name, Value string
	}
	windowChange struct {
		Columns, Rows, Width, Height uint32
	}
)

// A setup is what a client has said of itself.
type setup struct {
	term   string            // its TERM, if it has a terminal
	locale map[string]string // the variables that choose the screen's language
}

var localeVariables = [...]string{"LC_ALL", "LC_MESSAGES", "LANG"}

// negotiate answers requests until one asks to start. A start that cannot be
// granted is acknowledged all the same, since ssh would otherwise exit without
// showing the reason.
func negotiate(requests <-chan *ssh.Request, t *tty) (s setup, err error) {
	s.locale = map[string]string{}
	for request := range requests {
		switch request.Type {
		case "pty-req":
			var pty ptyRequest
			ok := ssh.Unmarshal(request.Payload, &pty) == nil
			if ok {
				s.term = fmt.Sprintf("%.64s", cmp.Or(pty.Term, "unknown"))
				t.resize(pty.Columns, pty.Rows)
			}
			_ = request.Reply(ok, nil)
		case "env":
			var v variable
			ok := ssh.Unmarshal(request.Payload, &v) == nil && slices.Contains(localeVariables[:], v.Name)
			if ok {
				s.locale[v.Name] = fmt.Sprintf("%.64s", v.Value)
			}
			_ = request.Reply(ok, nil)
		case "exec":
			_ = request.Reply(true, nil)
			return s, errCommand
		case "shell":
			_ = request.Reply(true, nil)
			switch s.term {
			case "":
				return s, errNoTerminal
			case "dumb":
				return s, errDumb
			}
			return s, nil
		default:
			answerWindowChange(request, t)
		}
	}
	return s, errLost
}

// followWindow answers requests until the channel closes.
func followWindow(requests <-chan *ssh.Request, t *tty) {
	for request := range requests {
		answerWindowChange(request, t)
	}
}

// answerWindowChange grants a change of window, and refuses any other request,
// such as a subsystem, a signal, an agent or X11.
func answerWindowChange(request *ssh.Request, t *tty) {
	var window windowChange
	ok := request.Type == "window-change" && ssh.Unmarshal(request.Payload, &window) == nil
	if ok {
		t.resize(window.Columns, window.Rows)
	}
	_ = request.Reply(ok, nil)
}
