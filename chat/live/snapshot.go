package live

import (
	"strings"

	"daehwa/chat"
)

// A Kind says what an Entry is.
type Kind uint8

// A turn is the user's Message, then any parts of the reply, notes and
// questions in the order that they came, then one Outcome.
const (
	Message Kind = iota // the user's message, or a part of the reply
	Note                // never recorded; may also stand between turns
	Asked               // a question that is no longer open
	Outcome             // Text is the whole reply if Done, else the cause
)

// A State says how far an Entry's turn has come. Only a Done turn is recorded
// in the Session, and a Cancelled one whose entries are Stopped.
type State uint8

// The states of a turn.
const (
	Done State = iota
	Running
	Failed
	Cancelled
)

// An Entry is one item of a conversation as a view shows it. Once it exists,
// its Text only grows, and only while it is the last entry; but that of
// an Event is replaced with it, for as long as its turn is in flight.
type Entry struct {
	// The one-byte fields share a word: a long conversation is mostly entries.
	Kind      Kind
	State     State
	Role      chat.Role // of a Message
	Continued bool      // a part of a reply that had begun before a note or question
	Stopped   bool      // its turn was Cancelled, but is remembered as far as it came
	Divider   bool      // a Note at which a new conversation begins
	Retry     bool      // a user's Message whose exchange, if recorded, replaces the last one

	Text     string
	Exchange *Exchange  // of an Asked
	Event    chat.Event // of a Note whose Text is its String, or nil
	Attached *Attached  // of a user's Message, or nil
}

// recorded reports whether the entry's turn is in the Session.
func (e Entry) recorded() bool { return e.State == Done || e.Stopped }

// Attached names the files that went with a message.
type Attached struct {
	Names []string
	Files []chat.Attachment // only for a Backend that is Stateless
}

func (a *Attached) files() []chat.Attachment {
	if a == nil {
		return nil
	}
	return a.Files
}

func (a *Attached) String() string { return "Attached: " + strings.Join(a.Names, ", ") }

// An Exchange is a question and what became of it.
type Exchange struct {
	Question chat.Question
	Answer   chat.Answer // without its text, if secret
	Answered bool
}

// Summary returns the answer as it may be shown.
func (x *Exchange) Summary() string {
	switch {
	case !x.Answered:
		return "(not answered)"
	case x.Question.Secret:
		return "(hidden)"
	case x.Answer.Assumed:
		return x.Answer.Text + " (assumed)"
	}
	return x.Answer.Text
}

// A QuestionID ties an answer to the question that the user saw.
type QuestionID uint64

// An OpenQuestion waits for [Conversation.Answer].
type OpenQuestion struct {
	chat.Question
	ID QuestionID
}

// A Snapshot is a conversation at one instant. Taking one costs the same for
// any length of conversation, because its slices are shared: they are read-only.
type Snapshot struct {
	Settled  []Entry       // final
	Turn     []Entry       // the turn in flight; empty when idle
	Waiting  []string      // submissions that will follow it
	Status   string        // the Responder's passing state
	Question *OpenQuestion // or nil
	Info     Info
	Revision int // grows whenever an entry's Event is replaced

	Lingering bool // the reply is complete, and its turn is open only for anything late
}

// Busy reports whether a turn is in flight.
func (s Snapshot) Busy() bool { return len(s.Turn) > 0 }

// Len counts the entries, settled and in flight.
func (s Snapshot) Len() int { return len(s.Settled) + len(s.Turn) }

// At returns entry i. An entry keeps its index for good.
func (s Snapshot) At(i int) Entry {
	if i < len(s.Settled) {
		return s.Settled[i]
	}
	return s.Turn[i-len(s.Settled)]
}
