// Package llm talks to language models, local or in the cloud. [New] and
// [NewEmbedder] build a provider from a [Config], and [Chat] holds a
// conversation with one.
package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"daehwa/chat"
)

// A Provider is a model that chats. It is safe for concurrent use.
type Provider interface {
	// Chat streams the reply to out. After an error, what was written is no reply.
	Chat(ctx context.Context, out Output, r Request) (Finish, error)
}

// An Embedder is a model that turns texts into vectors. It is safe for concurrent use.
type Embedder interface {
	// Embed returns a vector for each text, however many requests that takes.
	Embed(ctx context.Context, texts []string) ([][]float32, error)
}

// A Request asks for the next message of a conversation.
type Request struct {
	System   string
	Messages []chat.Message  // oldest first; the last is the user's
	Schema   json.RawMessage // if set, the reply is JSON that fits this schema
	// Images go with the user's Messages, by their index. Each has a MIME type.
	Images map[int][]chat.Attachment
	// Temperature is nil for the server's own.
	Temperature *float64
}

// An Output takes a reply. One that is a [chat.ReplyWriter] is also given the
// model's thoughts, as events.
type Output interface {
	io.Writer
	// Status tells of a wait, such as for a model to load.
	Status(text string)
}

// A Finish says why a reply ended. One that is not listed is the vendor's own word.
type Finish string

// The usual ends.
const (
	Complete    Finish = "complete"
	TokenLimit  Finish = "token limit"
	ContextFull Finish = "context full"
	Filtered    Finish = "filtered"
)

// explain says, for any end but Complete, what cut the reply.
func (f Finish) explain() string {
	switch f {
	case TokenLimit:
		return "it reached the token limit; --max-tokens raises that"
	case ContextFull:
		return "it filled the model's context, or reached the server's own limit"
	case Filtered:
		return "the provider's content filter stopped it"
	}
	return fmt.Sprintf("the provider stopped it (%s)", string(f))
}

// CheckTemperature refuses a temperature that no server takes. The upper limit is left to the server.
func CheckTemperature(t *float64) error {
	if t != nil && (*t < 0 || math.IsNaN(*t) || math.IsInf(*t, 0)) {
		return errors.New("the temperature must be a number from 0 up")
	}
	return nil
}

// ErrTooLong is in the chain of an error for a request that does not fit the
// model's context.
var ErrTooLong = errors.New("the request does not fit the model's context")
