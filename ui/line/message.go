package line

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"daehwa/chat"
)

// boundedMessage gathers one message, and only counts what is past the limit.
type boundedMessage struct {
	trims bool // as [chat.Normalize] does, before the limit applies

	kept    []byte
	seen    int64 // bytes from the start of the message
	size    int64 // seen, less the white space that trimming would drop
	invalid bool  // it is not UTF-8
}

// add appends p, which must not end in the middle of a character.
func (b *boundedMessage) add(p []byte) {
	body := p
	if b.trims {
		if b.seen == 0 {
			p = bytes.TrimLeftFunc(p, unicode.IsSpace)
		}
		body = bytes.TrimRightFunc(p, unicode.IsSpace)
	}
	if len(body) > 0 {
		b.size = b.seen + int64(len(body))
	}
	b.seen += int64(len(p))
	b.invalid = b.invalid || !utf8.Valid(body)
	b.kept = append(b.kept, p[:min(len(p), chat.MaxMessageBytes-len(b.kept))]...)
}
