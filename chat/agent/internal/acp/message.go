package acp

import (
	"bytes"
	"encoding/json"
	"io"
	"iter"
)

// maxFalseStarts bounds the work that a long line of broken JSON can cause.
const maxFalseStarts = 100

// An envelope is a JSON-RPC message.
type envelope struct {
	JSONRPC, Method    string
	ID, Params, Result json.RawMessage
}

// messagesIn yields the messages on a line, each with its text, and writes the
// rest to junk. Some agents print plain text with no newline before a message.
func messagesIn(line []byte, junk io.Writer) iter.Seq2[envelope, []byte] {
	return func(yield func(envelope, []byte) bool) {
		var stray []byte
		for falseStarts := 0; falseStarts < maxFalseStarts; {
			start := bytes.IndexByte(line, '{')
			if start < 0 {
				break
			}
			stray, line = append(stray, line[:start]...), line[start:]
			var m envelope
			decoder := json.NewDecoder(bytes.NewReader(line))
			err := decoder.Decode(&m)
			size := int(decoder.InputOffset())
			if err == nil && m.JSONRPC != "" {
				if !yield(m, line[:size]) {
					return
				}
			} else {
				if size == 0 && bytes.HasPrefix(line, []byte(`{"`)) {
					falseStarts++
				}
				size = max(size, 1)
				stray = append(stray, line[:size]...)
			}
			line = line[size:]
		}
		if stray = append(stray, line...); len(stray) > 0 {
			_, _ = junk.Write(append(stray, '\n'))
		}
	}
}
