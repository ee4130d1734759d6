package llm

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"daehwa/chat"
)

// imageTokens guesses what an image costs.
const imageTokens = 1000

func isImage(a chat.Attachment) bool {
	return slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp"}, a.MIME)
}

func accepts(a chat.Attachment) error {
	switch {
	case a.Data == nil:
		return errors.New("a model needs its content, and cannot open a file")
	case !isImage(a) && (!utf8.Valid(a.Data) || bytes.IndexByte(a.Data, 0) >= 0):
		return errors.New("it is neither UTF-8 text nor a PNG, JPEG, GIF or WebP image")
	}
	return nil
}

// A transcript is the history and the new message, as a model gets them: an
// attached text file is part of its message.
type transcript struct {
	messages []chat.Message
	images   map[int][]chat.Attachment
}

func transcriptOf(r chat.Request) transcript {
	t := transcript{append(slices.Clip(r.History), chat.Message{Role: chat.User, Text: r.Text}), map[int][]chat.Attachment{}}
	for at, files := range r.Earlier {
		if at < t.last() && len(files) > 0 {
			t.attach(at, files)
		}
	}
	t.attach(t.last(), r.Attachments)
	return t
}

// last is the index of the new message.
func (t transcript) last() int { return len(t.messages) - 1 }

func (t transcript) attach(at int, files []chat.Attachment) {
	var b strings.Builder
	for _, file := range files {
		if isImage(file) {
			t.images[at] = append(t.images[at], file)
			fmt.Fprintf(&b, "Attached image: %s\n\n", file.Name)
		} else {
			fmt.Fprintf(&b, "The content of %s:\n%s\n", file.Name, chat.Fenced("", string(file.Data)))
		}
	}
	t.messages[at].Text = b.String() + t.messages[at].Text
}

// from returns what is sent if the messages before first are left out.
func (t transcript) from(first int) ([]chat.Message, map[int][]chat.Attachment) {
	images := map[int][]chat.Attachment{}
	for at, files := range t.images {
		if at >= first {
			images[at-first] = files
		}
	}
	return t.messages[first:], images
}

// firstToSend returns the first message to send, not before oldest, so that the rest
// fits a context of known size with room for a reply. It is an estimate, and the
// server may still refuse.
func (t transcript) firstToSend(c Chat, oldest int) int {
	if c.ContextTokens == 0 {
		return min(oldest, t.last())
	}
	forReply := c.ContextTokens / 4
	if c.MaxTokens > 0 {
		forReply = min(c.MaxTokens, c.ContextTokens/2)
	}
	first := t.last()
	for room := c.ContextTokens - forReply - estimateTokens(c.System) - t.tokens(first); first-2 >= oldest; first -= 2 {
		if room -= t.tokens(first-2) + t.tokens(first-1); room < 0 {
			break
		}
	}
	return first
}

// dropSome moves first past whole exchanges, by about a quarter of what is sent.
func (t transcript) dropSome(first int) int {
	total := 0
	for at := first; at < t.last(); at++ {
		total += t.tokens(at)
	}
	for dropped := 0; first < t.last() && dropped <= total/4; first += 2 {
		dropped += t.tokens(first) + t.tokens(first+1)
	}
	return first
}

func (t transcript) tokens(at int) int {
	return estimateTokens(t.messages[at].Text) + imageTokens*len(t.images[at])
}

// estimateTokens estimates a message's tokens: one for four ASCII characters, or for any other one.
func estimateTokens(text string) int {
	const framing = 4
	quarters := 0
	for _, r := range text {
		if quarters++; r >= utf8.RuneSelf {
			quarters += 3
		}
	}
	return framing + quarters/4
}
