package live

import (
	"context"

	"daehwa/chat"
)

// A Backend is a Responder and what a view must know of it. It is a struct
// because wrappers hide optional interfaces.
type Backend struct {
	chat.Responder
	Name     string       // who answers, for a title
	Markdown bool         // replies are Markdown
	Verbatim bool         // a REPL: input is not trimmed, an empty line is sent, a reply may be empty
	Close    func() error // optional; may be called while a cancelled Respond is still returning

	// The rest are optional too.

	// Model is the model's name, if Name ends in a colon and that name. A view
	// replaces it there with the present choice of the Model setting.
	Model string
	// Stateless says that the Responder knows only what a Request holds. Earlier
	// attachments are then kept for it, and a reply can be retried.
	Stateless bool
	// Session returns the ID under which an agent has kept the finished turns, or "".
	Session func() string

	// Watch is called once, at the start. The Backend gives its whole Info to
	// inform whenever that changes, from any goroutine but in order.
	Watch func(inform func(Info))
	// Ready waits until the Backend has started, and has informed of its settings.
	Ready func(ctx context.Context) error
	// Set changes a setting, and informs of it. It may be called during a turn.
	Set func(ctx context.Context, id, value string) error
	// Reset forgets whatever context the Backend keeps. It is called between turns.
	Reset func(ctx context.Context) error
	// Accepts says at once why an attachment cannot be sent, if it cannot.
	// Without it, none can.
	Accepts func(chat.Attachment) error
}

// Open makes one conversation's Backend. It returns at once, leaving slow work
// to the background; ctx ends with the conversation. Whatever the Backend has
// to say outside a turn goes to note, from any goroutine.
type Open func(ctx context.Context, note func(text string)) (Backend, error)

// Open makes b an [Open], for a Backend that needs no setting up.
func (b Backend) Open(context.Context, func(string)) (Backend, error) {
	return b, nil
}
