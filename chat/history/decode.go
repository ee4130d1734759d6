package history

import (
	"bytes"
	"encoding/json"
	"unicode/utf8"
)

// decodeRecord is json.Unmarshal, with a quicker way for the commonest line.
func decodeRecord(line []byte) (record, error) {
	if t, ok := decodeTextTurn(line); ok {
		return record{Turn: t}, nil
	}
	var r record
	err := json.Unmarshal(line, &r)
	return r, err
}

// decodeTextTurn reads a turn of text alone, in exactly the form that a Log writes:
//
//	{"turn":{"message":"…","reply":[{"text":"…"}]}}
//
// Nearly every turn with a model is one, and if they are short, decoding them by
// reflection is most of the cost of opening a conversation.
func decodeTextTurn(line []byte) (t *turn, ok bool) {
	message, rest, ok := cutString(line, `{"turn":{"message":`)
	if !ok {
		return nil, false
	}
	reply, rest, ok := cutString(rest, `,"reply":[{"text":`)
	if !ok || string(rest) != "}]}}\n" {
		return nil, false
	}
	return &turn{Message: message, Reply: []part{{Text: reply}}}, true
}

// cutString returns the JSON string that follows prefix in data, and the rest.
func cutString(data []byte, prefix string) (value string, rest []byte, ok bool) {
	data, ok = bytes.CutPrefix(data, []byte(prefix))
	if !ok || len(data) == 0 || data[0] != '"' {
		return "", nil, false
	}
	hasEscapes := false
	for i := 1; i < len(data) && data[i] >= ' '; i++ {
		switch data[i] {
		case '\\':
			hasEscapes = true
			i++
		case '"':
			if !hasEscapes && utf8.Valid(data[1:i]) {
				return string(data[1:i]), data[i+1:], true
			}
			var decoded string
			err := json.Unmarshal(data[:i+1], &decoded)
			return decoded, data[i+1:], err == nil
		}
	}
	return "", nil, false
}
