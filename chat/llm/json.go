package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"daehwa/chat"
)

// ErrUnfinished is in the chain of [JSON]'s error for a reply that came, but is not whole.
var ErrUnfinished = errors.New("the model's answer is not whole JSON")

// JSON returns the whole answer to a request that has a Schema. It may follow a
// thought, and stand in a Markdown fence. Not every model obeys a schema, so
// the caller still checks what the answer holds.
func JSON(ctx context.Context, p Provider, r Request) (json.RawMessage, error) {
	var answer replyBuffer
	switch finish, err := p.Chat(ctx, &answer, r); {
	case err != nil:
		return nil, err
	case finish != Complete:
		return nil, fmt.Errorf("%w: %s", ErrUnfinished, finish.explain())
	}
	return jsonIn(answer.String())
}

func jsonIn(text string) (json.RawMessage, error) {
	if json.Valid([]byte(text)) {
		return json.RawMessage(text), nil
	}
	for _, tags := range thoughtTags { // a chat template may have opened the thought
		if _, after, closed := strings.Cut(text, tags[1]); closed {
			if value, err := jsonIn(strings.TrimSpace(after)); err == nil {
				return value, nil
			}
		}
	}
	switch values := fenced(text); len(values) {
	case 0:
		return nil, ErrUnfinished
	case 1:
		return values[0], nil
	default:
		return nil, fmt.Errorf("%w: it has %d blocks of JSON, not one", ErrUnfinished, len(values))
	}
}

// fenced returns each JSON value that fills a Markdown fence.
func fenced(text string) (values []json.RawMessage) {
	const fence = "```"
	for {
		_, block, found := strings.Cut(text, fence)
		if !found {
			return values
		}
		text = strings.TrimLeft(block, "`")
		if language := len("json"); len(text) > language && strings.EqualFold(text[:language], "json") {
			text = text[language:]
		}
		var value json.RawMessage
		decoder := json.NewDecoder(strings.NewReader(text))
		if decoder.Decode(&value) != nil {
			continue
		}
		if rest, closed := strings.CutPrefix(strings.TrimSpace(text[decoder.InputOffset():]), fence); closed {
			values, text = append(values, value), rest
		}
	}
}

// A replyBuffer is an Output that keeps the reply and shows nothing.
type replyBuffer struct{ reply strings.Builder }

func (*replyBuffer) Status(string) {}

func (s *replyBuffer) String() string { return s.reply.String() }

func (s *replyBuffer) Write(p []byte) (int, error) {
	if s.reply.Len()+len(p) > chat.MaxReplyBytes {
		return 0, chat.ErrReplyTooLarge
	}
	return s.reply.Write(p)
}
