package chat

import (
	"fmt"
	"strings"
)

// A Role says who wrote a message. Every mark that tells the two apart on a
// screen derives from it, never from the text.
type Role uint8

// The roles. The zero Role is neither.
const (
	User Role = iota + 1
	Agent
)

// String returns the role's name for programs: "user" or "agent".
func (r Role) String() string {
	switch r {
	case User:
		return "user"
	case Agent:
		return "agent"
	}
	return fmt.Sprintf("Role(%d)", uint8(r))
}

// Label returns the role's name for people.
func (r Role) Label() string {
	switch r {
	case User:
		return "사용자"
	case Agent:
		return "에이전트"
	}
	return r.String()
}

// A Message is one side of an exchange.
type Message struct {
	Role Role
	Text string
}

// Normalize trims Unicode white space from both ends of input and keeps the
// inside as it is. An empty result is not a message.
func Normalize(input string) string {
	return strings.TrimSpace(input)
}

// MaxMessageBytes is the size of the largest message that a user may submit.
const MaxMessageBytes = 1 << 20

// MaxAttachmentBytes is the most data that one message's attachments may hold.
const MaxAttachmentBytes = 16 << 20

// A TooLargeError refuses a message over [MaxMessageBytes].
type TooLargeError struct {
	Size int64 // in bytes
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("the message is %d bytes and the limit is %d (1 MiB): send it in parts", e.Size, MaxMessageBytes)
}
