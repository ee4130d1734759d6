package llm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tmaxmax/go-sse"
)

// maxEventBytes holds the largest reply, escaped, in one event.
const maxEventBytes = 64 << 20

// errDone ends the reading of a stream at its last event.
var errDone = errors.New("done")

// errEnded is an errCut that fell between two events, and not inside one.
var errEnded = fmt.Errorf("%w between events", errCut)

// readEvents gives take the data of each server-sent event, until it returns
// errDone. Any other end is an error.
func readEvents(body io.Reader, take func(data []byte) error) error {
	var end tail
	seen := false
	// go-sse discards a last event with no blank line after it, whole or not.
	body = io.MultiReader(io.TeeReader(body, &end), strings.NewReader("\n\n"))
	for event, err := range sse.Read(body, &sse.ReadConfig{MaxEventSize: maxEventBytes}) {
		switch {
		case err != nil:
		case event.Type == "error":
			err = cmp.Or(errorIn([]byte(event.Data)), &refusal{message: event.Data})
		case event.Data != "":
			seen, err = true, take([]byte(event.Data))
		}
		if errors.Is(err, errDone) {
			return end.bareError()
		} else if err != nil {
			return cmp.Or(end.bareError(), err)
		}
	}
	if err := end.bareError(); err != nil {
		return err
	}
	if isStream := seen || len(end) == 0 || end[0] == ':' || bytes.Contains(end, []byte("data:")); isStream {
		return errEnded
	}
	return fmt.Errorf("its answer is not a stream of events: %s", end)
}

// decode reads one event, which may be an error in any vendor's form.
func decode[Event any](data []byte) (event Event, err error) {
	if bytes.Contains(data, []byte(`"error"`)) {
		if r := errorIn(data); r != nil {
			return event, r
		}
	}
	if err := json.Unmarshal(data, &event); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && int(syntax.Offset) == len(data) {
			return event, errCut
		}
		return event, fmt.Errorf("its answer is not in the expected form: %s", data)
	}
	return event, nil
}

// A tail keeps the end of a stream, where Gemini may put an error as bare JSON
// and llama-server as a field of its own, both of which an event reader skips.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const keep = 8 << 10
	if *t = append(*t, p...); len(*t) > 2*keep {
		*t = slices.Delete(*t, 0, len(*t)-keep)
	}
	return len(p), nil
}

// bareError returns the error in t that is no event, if there is one.
func (t tail) bareError() error {
	rest := []byte(t)
	for line := range bytes.Lines(t) {
		text := rest
		if field, ok := bytes.CutPrefix(line, []byte("error:")); ok {
			text = slices.Concat([]byte(`{"error":`), field, []byte("}"))
		}
		if r := errorIn(text); r != nil {
			return r
		}
		rest = rest[len(line):]
	}
	return nil
}
