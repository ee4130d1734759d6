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

func hasCode(err error, code int) bool {
	failure, ok := errors.AsType[*sdk.RequestError](err)
	return ok && failure.Code == code
}

// explain puts a call's error on one line, in a user's terms.
func (s *session) explain(err error) error {
	failure, answered := errors.AsType[*sdk.RequestError](err)
	switch {
	case errors.Is(err, errEnded):
		return s.Err()
	case errors.Is(err, errSilent):
		return fmt.Errorf("%[1]s opened no session within %v%s: run %[1]s by itself to see what it waits for", s.Name(), s.agent.sessionWait, s.said())
	case !answered:
		return fmt.Errorf("cannot talk to %s: %w", s.Name(), err)
	case failure.Code == codeAuthRequired:
		return fmt.Errorf("%[1]s is not logged in (%s): run %[1]s by itself and log in", s.Name(), describe(failure))
	}
	return fmt.Errorf("%s failed: %s", s.Name(), describe(failure))
}

// said quotes, once Done is closed, what the program printed outside the protocol.
func (l *link) said() string {
	if words := proc.LastWords(l.junk.String() + l.Stderr()); words != "" {
		return " (it said: " + words + ")"
	}
	return ""
}

func describe(failure *sdk.RequestError) string {
	text := gist([]byte(failure.Message))
	if detail := gist(failure.Data); detail != "" && detail != text {
		text += ": " + detail
	}
	return brief(text)
}

// gist digs the message out of an error that agents wrap in layers of JSON.
func gist(raw []byte) string {
	var text string
	if json.Unmarshal(raw, &text) == nil {
		if text == "" {
			return ""
		}
		return gist([]byte(text))
	}
	var fields struct{ Message, Details, Error json.RawMessage }
	if json.Unmarshal(raw, &fields) != nil {
		return string(raw)
	}
	return cmp.Or(gist(fields.Message), gist(fields.Details), gist(fields.Error), string(raw))
}
