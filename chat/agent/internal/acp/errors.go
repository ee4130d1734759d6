package acp

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/agent/internal/proc"
)

// The codes of JSON-RPC's errors, and ACP's.
const (
	codeAuthRequired   = -32000
	codeMethodNotFound = -32601
	codeInternal       = -32603
)

// asFailure returns the error that the agent answered with, if it did.
func asFailure(err error) (*sdk.RequestError, bool) { return errors.AsType[*sdk.RequestError](err) }

func hasCode(err error, code int) bool {
	failure, ok := asFailure(err)
	return ok && failure.Code == code
}

// explain puts a call's error on one line, in a user's terms.
func (s *session) explain(err error) error {
	failure, answered := asFailure(err)
	switch {
	case errors.Is(err, errEnded):
		return s.Err()
	case errors.Is(err, errSilent):
		return fmt.Errorf("%[1]s opened no session within %v%s: run %[1]s by itself to see what it waits for", s.Name(), s.agent.sessionWait, s.strayOutput())
	case !answered:
		return fmt.Errorf("cannot talk to %s: %w", s.Name(), err)
	case failure.Code == codeAuthRequired:
		return fmt.Errorf("%s is not logged in (%s): %s", s.Name(), describe(failure), s.howToLogIn())
	}
	return fmt.Errorf("%s failed: %s", s.Name(), describe(failure))
}

// strayOutput quotes, once Done is closed, what the program printed outside the protocol.
func (l *link) strayOutput() string {
	if words := proc.LastWords(l.stray.String() + l.Stderr()); words != "" {
		return " (it said: " + words + ")"
	}
	return ""
}

func describe(failure *sdk.RequestError) string {
	text := errorMessage([]byte(failure.Message))
	if detail := errorMessage(failure.Data); detail != "" && detail != text {
		text += ": " + detail
	}
	return brief(text)
}

// errorMessage digs the message out of an error that agents wrap in layers of JSON.
func errorMessage(raw []byte) string {
	var text string
	if json.Unmarshal(raw, &text) == nil {
		if text == "" {
			return ""
		}
		return errorMessage([]byte(text))
	}
	var fields struct{ Message, Details, Error json.RawMessage }
	if json.Unmarshal(raw, &fields) != nil {
		return string(raw)
	}
	return cmp.Or(errorMessage(fields.Message), errorMessage(fields.Details), errorMessage(fields.Error), string(raw))
}
