package line

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/internal/layout"
)

type recordType string

const (
	messageRecord  recordType = "message"
	questionRecord recordType = "question"
	noteRecord     recordType = "note"
	errorRecord    recordType = "error"
	planRecord     recordType = "plan"
	thoughtRecord  recordType = "thought"
)

// A record is one line of JSON output. Fields may be added, never changed.
type record struct {
	Type    recordType   `json:"type"`
	Role    string       `json:"role,omitempty"`
	Text    string       `json:"text"`
	Options []string     `json:"options,omitzero"`
	Answer  *string      `json:"answer,omitempty"`
	Assumed *bool        `json:"assumed,omitempty"`
	Tool    *toolRecord  `json:"tool,omitempty"`
	Steps   []stepRecord `json:"steps,omitzero"`
}

// A jsonPrinter prints each thing as it completes, so a turn's two messages
// come together, or not at all.
type jsonPrinter struct {
	out     *output
	message string
}

func (p *jsonPrinter) ready()               {}
func (p *jsonPrinter) begin(message string) { p.message = message }
func (p *jsonPrinter) reply(string)         {}
func (p *jsonPrinter) note(text string)     { p.print(record{Type: noteRecord, Text: text}) }
func (p *jsonPrinter) fail(cause string)    { p.print(record{Type: errorRecord, Text: cause}) }

func (p *jsonPrinter) end(reply string) {
	p.print(record{Type: messageRecord, Role: chat.User.String(), Text: p.message})
	p.print(record{Type: messageRecord, Role: chat.Agent.String(), Text: reply})
}

func (p *jsonPrinter) asked(x *live.Exchange) {
	r := record{
		Type: questionRecord, Text: x.Question.Text,
		Options: append([]string{}, x.Question.Options...), Assumed: &x.Answer.Assumed, Tool: newToolRecord(x.Question.Tool),
	}
	if x.Answered && !x.Question.Secret {
		r.Answer = &x.Answer.Text
	}
	p.print(r)
}

func (p *jsonPrinter) print(r record) {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil {
		panic(err) // a record holds nothing that JSON cannot
	}
	// JSON lets DEL, C1 and bidi controls through, and a terminal would obey them.
	rest := line.String()
	for {
		at := strings.IndexFunc(rest, func(r rune) bool { return r != '\n' && layout.Visible(r) != r })
		if at < 0 {
			p.out.write(rest)
			return
		}
		control, size := utf8.DecodeRuneInString(rest[at:])
		p.out.write(fmt.Sprintf(`%s\u%04x`, rest[:at], control))
		rest = rest[at+size:]
	}
}
