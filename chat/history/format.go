package history

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/live"
)

const (
	format  = "daehwa conversation"
	version = 1
)

// The types here and in event.go are the file's own, so that a change to those of
// package chat cannot change it.

// A header is the first line.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Header
}

// A record is any later line. One field is set.
type record struct {
	Turn  *turn  `json:"turn,omitempty"`
	State *State `json:"state,omitempty"`
}

type turn struct {
	Message string `json:"message"`
	Files   []file `json:"files,omitempty"`
	Retry   bool   `json:"retry,omitempty"`
	Reply   []part `json:"reply,omitempty"`
	End     ending `json:"end,omitempty"`
	Cause   string `json:"cause,omitempty"` // why it ended, unless End is done
}

// An ending says how a turn ended.
type ending string

const (
	done      ending = ""
	stopped   ending = "stopped" // by the user, and kept in the context
	cancelled ending = "cancelled"
	failed    ending = "failed"
)

// A file is an attachment. It has a MIME type and content only if later turns need it.
type file struct {
	Name string  `json:"name"`
	MIME string  `json:"mime,omitempty"`
	Text *string `json:"text,omitempty"`
	Data []byte  `json:"data,omitempty"`
}

// A part is one entry of a reply. At most one field is set; with none, it is empty text.
type part struct {
	Text     string    `json:"text,omitempty"`
	Note     *string   `json:"note,omitempty"`
	Thought  *thought  `json:"thought,omitempty"`
	Plan     *plan     `json:"plan,omitempty"`
	Tool     *tool     `json:"tool,omitempty"`
	Question *question `json:"question,omitempty"`
}

// turnOf takes the entries from a user's message to its outcome.
func turnOf(entries []live.Entry) *turn {
	first, last := entries[0], entries[len(entries)-1]
	t := &turn{Message: first.Text, Files: filesOf(first.Attached), Retry: first.Retry}
	for _, e := range entries[1 : len(entries)-1] {
		t.Reply = append(t.Reply, partOf(e))
	}
	switch {
	case last.Stopped:
		t.End, t.Cause = stopped, last.Text
	case last.State == live.Cancelled:
		t.End, t.Cause = cancelled, last.Text
	case last.State == live.Failed:
		t.End, t.Cause = failed, last.Text
	}
	return t
}

func partOf(e live.Entry) part {
	switch event := e.Event.(type) {
	case *chat.Thought:
		return part{Thought: new(thought(*event))}
	case *chat.Plan:
		return part{Plan: planOf(event)}
	case *chat.Tool:
		return part{Tool: toolOf(event)}
	}
	switch e.Kind {
	case live.Asked:
		return part{Question: questionOf(e.Exchange)}
	case live.Note:
		return part{Note: &e.Text}
	}
	return part{Text: e.Text}
}

// appendTo is the inverse of turnOf.
func (t *turn) appendTo(entries []live.Entry) ([]live.Entry, error) {
	outcome := live.Entry{Kind: live.Outcome, Text: t.Cause, Stopped: t.End == stopped}
	switch t.End {
	case done:
	case stopped, cancelled:
		outcome.State = live.Cancelled
	case failed:
		outcome.State = live.Failed
	default:
		return nil, fmt.Errorf("a turn cannot end as %q", t.End)
	}
	if t.Message == "" {
		return nil, errors.New("a turn has no message")
	}
	add := func(e live.Entry) {
		e.State, e.Stopped = outcome.State, outcome.Stopped
		entries = append(entries, e)
	}
	add(live.Entry{Kind: live.Message, Role: chat.User, Text: t.Message, Attached: attachedOf(t.Files), Retry: t.Retry})
	var said []string
	spoke := false
	for _, p := range t.Reply {
		e := p.entry()
		if e.Role == chat.Agent {
			e.Continued, spoke = spoke, spoke || chat.Normalize(e.Text) != ""
			said = append(said, e.Text)
		}
		add(e)
	}
	if t.End == done {
		outcome.Text = strings.Join(said, "")
	}
	return append(entries, outcome), nil
}

func (p part) entry() live.Entry {
	var event chat.Event
	switch {
	case p.Note != nil:
		return live.Entry{Kind: live.Note, Text: *p.Note}
	case p.Question != nil:
		x := p.Question.exchange()
		return live.Entry{Kind: live.Asked, Text: x.Question.String(), Exchange: x}
	case p.Thought != nil:
		event = new(chat.Thought(*p.Thought))
	case p.Plan != nil:
		event = p.Plan.event()
	case p.Tool != nil:
		event = p.Tool.event()
	default:
		return live.Entry{Kind: live.Message, Role: chat.Agent, Text: p.Text}
	}
	return live.Entry{Kind: live.Note, Text: event.String(), Event: event}
}

func filesOf(a *live.Attached) []file {
	switch {
	case a == nil:
		return nil
	case a.Files == nil:
		return convertAll(a.Names, func(name string) file { return file{Name: name} })
	}
	return convertAll(a.Files, func(f chat.Attachment) file {
		if strings.HasPrefix(f.MIME, "image/") {
			return file{Name: f.Name, MIME: f.MIME, Data: f.Data}
		}
		return file{Name: f.Name, MIME: f.MIME, Text: new(string(f.Data))}
	})
}

func attachedOf(files []file) *live.Attached {
	if len(files) == 0 {
		return nil
	}
	a := &live.Attached{Names: convertAll(files, func(f file) string { return f.Name })}
	if slices.ContainsFunc(files, func(f file) bool { return f.Text != nil || f.Data != nil }) {
		a.Files = convertAll(files, func(f file) chat.Attachment {
			if f.Text != nil {
				f.Data = []byte(*f.Text)
			}
			return chat.Attachment{Name: f.Name, MIME: f.MIME, Data: f.Data}
		})
	}
	return a
}

// convertAll returns nil for no items.
func convertAll[From, To any](items []From, convert func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}
