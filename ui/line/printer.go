package line

import (
	"strings"

	"daehwa/chat"
	"daehwa/chat/live"
)

// A printer is one format. A turn is begin, any number of reply, note, event
// and asked, then end or fail.
type printer interface {
	eventPrinter
	ready() // the next line of input will start a turn
	begin(message string)
	reply(chunk string)
	note(text string)
	asked(*live.Exchange)
	end(reply string)
	fail(cause string)
}

// A textPrinter sends all but the messages to standard error.
type textPrinter struct{ out *output }

func (p textPrinter) note(text string) { p.out.report("note", text) }

func (p textPrinter) asked(x *live.Exchange) {
	if !x.Answered || x.Answer.Assumed { // else the user has just seen it
		p.out.report("question", x.Question.String()+"\n→ "+x.Summary())
	}
}

func (p textPrinter) fail(cause string) {
	p.out.endLine()
	p.out.report("chat", cause)
}

// A replyPrinter prints the reply alone.
type replyPrinter struct {
	textPrinter
	exact bool // byte for byte, as a file or a program wants it
	sanitizer
}

func (p *replyPrinter) ready()       {}
func (p *replyPrinter) begin(string) {}
func (p *replyPrinter) end(string)   { p.out.endLine() }

func (p *replyPrinter) reply(chunk string) {
	if !p.exact {
		chunk = p.sanitize(chunk)
	}
	p.out.write(chunk)
}

// A labelPrinter prints each message after its role's label.
type labelPrinter struct {
	textPrinter
	prompts  bool // the user's label is a prompt, and the terminal echoes the message
	labelled bool // the reply's label has been printed
	sanitizer
}

func (p *labelPrinter) ready() {
	if p.prompts && !p.out.midLine {
		p.out.write(chat.User.Label() + ": ")
	}
}

func (p *labelPrinter) begin(message string) {
	if !p.prompts {
		p.out.write(chat.User.Label() + ": ")
		p.indented(sanitize(message))
	}
	p.out.endLine()
	p.labelled, p.sanitizer = false, sanitizer{}
}

func (p *labelPrinter) reply(chunk string) {
	chunk = p.sanitize(chunk)
	if !p.labelled {
		if chunk = strings.TrimLeft(chunk, "\n"); chunk == "" {
			return
		}
		p.out.write(chat.Agent.Label() + ": ")
		p.labelled = true
	}
	p.indented(chunk)
}

func (p *labelPrinter) end(string) { p.out.endLine() }

func (p *labelPrinter) indented(text string) {
	for line := range strings.Lines(text) {
		if !p.out.midLine && line != "\n" {
			p.out.write(indent)
		}
		p.out.write(line)
	}
}
