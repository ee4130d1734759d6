package live

import (
	"errors"
	"slices"

	"daehwa/chat"
)

var errQueueFull = errors.New("too many messages are waiting: let the replies catch up")

// A submission is a message that has been accepted.
type submission struct {
	text        string
	attachments []chat.Attachment
	retry       bool // it takes the place of the last exchange
}

func (s submission) size() int {
	n := len(s.text)
	for _, a := range s.attachments {
		n += len(a.Data)
	}
	return n
}

// attached returns nil if there are no attachments.
func (s submission) attached(withFiles bool) *Attached {
	if len(s.attachments) == 0 {
		return nil
	}
	attached := new(Attached)
	for _, a := range s.attachments {
		attached.Names = append(attached.Names, a.Name)
	}
	if withFiles {
		attached.Files = s.attachments
	}
	return attached
}

// A queue holds the submissions behind the turn in flight.
type queue struct {
	items []submission
	texts []string // of the items; snapshots share it, so no element is overwritten
	bytes int
}

func (q *queue) push(s submission, limits Limits) error {
	if len(q.items) >= limits.Waiting || q.bytes+s.size() > limits.WaitingBytes {
		return errQueueFull
	}
	q.items, q.texts, q.bytes = append(q.items, s), append(q.texts, s.text), q.bytes+s.size()
	return nil
}

func (q *queue) pushFront(s submission, limits Limits) error {
	others := len(q.items)
	if err := q.push(s, limits); err != nil {
		return err
	}
	q.items = slices.Concat(q.items[others:], q.items[:others])
	q.texts = slices.Concat(q.texts[others:], q.texts[:others])
	return nil
}

func (q *queue) pop() submission {
	next := q.items[0]
	q.items[0] = submission{} // lets its attachments go
	q.items, q.texts, q.bytes = q.items[1:], q.texts[1:], q.bytes-next.size()
	return next
}
