// Package line shows a live.Conversation without a screen: as labelled lines,
// as a reply alone, or as JSON Lines. It never moves the cursor.
package line

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
)

// ErrTurnFailed reports that some turn failed. Its cause was printed at the time.
var ErrTurnFailed = errors.New("a turn failed")

const answerPrompt = "answer: "

// Options say where line mode reads and writes.
type Options struct {
	In       io.Reader // only a terminal may answer a question
	Out, Err io.Writer
	JSON     bool
	// PipeHint, if set, is said once, before a second piped line is sent.
	PipeHint string
}

// Run submits each line of input in turn, until the input and the last reply
// have ended. A failed turn does not stop later ones. If ctx ends first, Run
// returns its cause, and may leave a blocked read or write behind.
func Run(ctx context.Context, conv *live.Conversation, options Options) error {
	r := newRunner(ctx, conv, options, true)
	r.submitsLines, r.pipeHint = true, options.PipeHint
	return r.run(ctx)
}

// Prompt runs one turn, of text and then any piped input, and prints the reply
// alone. It returns [chat.ErrBlank] if there is nothing to send.
func Prompt(ctx context.Context, conv *live.Conversation, text string, options Options) error {
	r := newRunner(ctx, conv, options, false)
	first := input{text: text}
	if r.keyboard == nil {
		var err error
		first, err = r.source.readAfter(ctx, text, func() {
			r.out.aside("status", "waiting for standard input to end; to send the prompt alone, add < "+os.DevNull)
		})
		if err != nil {
			return err
		}
	}
	if first.err == nil && !conv.Backend().Verbatim && chat.Normalize(first.text) == "" {
		return chat.ErrBlank
	}
	r.submit(first)
	return r.run(ctx)
}

const statusDelay = 750 * time.Millisecond

// A runner is the loop between the input, the conversation and a printer.
type runner struct {
	conv         *live.Conversation
	source       source
	keyboard     *keyboard // nil unless the input is a terminal
	out          *output
	printer      printer
	events       follower
	submitsLines bool
	pipeHint     string
	sent         int // lines

	next, offset int // the first entry, and byte of it, that is not printed yet
	status       string
	statusLasts  <-chan time.Time
	question     *live.OpenQuestion // put to the keyboard
	failed       bool
}

func newRunner(ctx context.Context, conv *live.Conversation, options Options, labelled bool) *runner {
	r := &runner{conv: conv, keyboard: keyboardOf(options.In), out: newOutput(ctx, options.Out, options.Err)}
	if r.keyboard == nil {
		r.source = source{in: options.In, trims: !conv.Backend().Verbatim}
	} else { // a line may be a password, which keeps its spaces
		r.source = source{in: options.In, cutsFrom: cutsFrom(r.keyboard.fd)}
	}
	switch {
	case options.JSON:
		r.printer = &jsonPrinter{out: r.out}
	case labelled:
		r.printer = &labelPrinter{textPrinter: textPrinter{r.out}, prompts: r.keyboard != nil && isTerminal(options.Out)}
	default:
		r.printer = &replyPrinter{textPrinter: textPrinter{r.out}, exact: !isTerminal(options.Out)}
	}
	r.events.printer, r.next = r.printer, conv.Earlier()
	return r
}

func (r *runner) run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer r.dropQuestion()

	var lines <-chan input
	if r.submitsLines {
		lines = r.source.readLines(ctx)
	}
	for ended := false; ; {
		changed := r.conv.Changed()
		now := r.conv.Snapshot()
		r.print(now)
		r.ask(now.Question, ended)
		finished := !now.Busy() && (ended || !r.submitsLines)
		if !now.Busy() && !finished {
			r.printer.ready()
		}
		if finished {
			r.out.endLine()
		}
		if err := r.out.flush(); err != nil {
			return err
		}
		if finished {
			return cmp.Or(context.Cause(ctx), r.result())
		}
		if lines == nil && r.question != nil {
			lines = r.source.readLines(ctx)
		}
		// A pipe waits for each reply. A keyboard is read at once, so that a line
		// typed ahead is a message and cannot answer a later question.
		listening := lines
		if ended || now.Busy() && r.keyboard == nil {
			listening = nil
		}
		select {
		case <-changed:
		case <-r.statusLasts:
			r.out.aside("status", r.status)
		case in, ok := <-listening:
			if ended = !ok; ok {
				r.take(in)
			}
		case <-ctx.Done():
			r.out.endLine()
			return errors.Join(context.Cause(ctx), r.out.flush())
		}
	}
}

func (r *runner) result() error {
	if r.failed {
		return ErrTurnFailed
	}
	return nil
}

// print passes on whatever is new since the last call.
func (r *runner) print(now live.Snapshot) {
	defer r.events.review(now)
	for ; r.next < now.Len(); r.next, r.offset = r.next+1, 0 {
		e := now.At(r.next)
		if e.Kind != live.Asked { // a call ends after its question, and before what follows
			r.events.review(now)
		}
		switch {
		case e.Role == chat.Agent:
			r.printer.reply(e.Text[r.offset:])
			if r.next == now.Len()-1 { // it may grow
				r.offset = len(e.Text)
				r.showStatus(now.Status)
				return
			}
		case e.Role == chat.User:
			r.printer.begin(e.Text)
		case isGrowingThought(now, r.next):
			r.showStatus(now.Status)
			return
		case e.Event != nil:
			r.events.add(now, r.next)
		case e.Kind == live.Note:
			r.printer.note(e.Text)
		case e.Kind == live.Asked:
			r.printer.asked(e.Exchange)
		case e.State == live.Done:
			r.printer.end(e.Text)
		default:
			r.fail(e.Text)
		}
	}
	r.showStatus(now.Status)
}

// showStatus prints a status if it lasts: a line cannot be taken back.
func (r *runner) showStatus(status string) {
	if status != r.status {
		r.status, r.statusLasts = status, nil
		if status != "" {
			r.statusLasts = time.After(statusDelay)
		}
	}
}

func (r *runner) fail(cause string) {
	r.failed = true
	r.printer.fail(cause)
}

func (r *runner) take(in input) {
	if r.keyboard != nil {
		r.out.sawEnter()
	}
	switch {
	case r.question != nil && in.err == nil:
		r.answer(in.text)
	case r.question != nil && !errors.Is(in.err, errUnreadable):
		r.out.aside("chat", in.err.Error())
		r.out.prompt(answerPrompt)
	case r.submitsLines:
		r.submit(in)
	}
}

func (r *runner) submit(in input) {
	err := in.err
	if err == nil {
		err = r.conv.Submit(in.text)
	}
	switch {
	case err == nil:
		if r.sent++; r.sent == 2 && r.keyboard == nil && r.pipeHint != "" {
			r.out.aside("note", r.pipeHint)
		}
	case errors.Is(err, chat.ErrBlank):
	case in.number > 0 && r.keyboard == nil:
		r.fail(fmt.Sprintf("line %d: %v", in.number, err))
	default:
		r.fail(err.Error())
	}
}

// ask puts a new question to the keyboard, or settles it if there is none.
func (r *runner) ask(q *live.OpenQuestion, inputEnded bool) {
	if r.question != nil && (q == nil || q.ID != r.question.ID || inputEnded) {
		r.dropQuestion()
	}
	switch {
	case q == nil || r.question != nil:
	case r.keyboard == nil || inputEnded:
		// Either call fails only if the question has just closed.
		if a, err := q.Assume(); err == nil {
			_ = r.conv.Answer(q.ID, a)
		} else {
			_ = r.conv.Decline(q.ID)
		}
	default:
		r.question = q
		r.keyboard.beginAnswer(q.Secret)
		r.out.aside("question", q.String())
		r.out.prompt(answerPrompt)
	}
}

func (r *runner) answer(text string) {
	a, err := r.question.Parse(text)
	if err != nil {
		r.out.prompt(err.Error() + ": ")
		return
	}
	_ = r.conv.Answer(r.question.ID, a) // fails only if it has just closed
	r.dropQuestion()
}

func (r *runner) dropQuestion() {
	if r.question != nil {
		r.question = nil
		r.keyboard.endAnswer()
	}
}
