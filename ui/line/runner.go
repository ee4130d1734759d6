package line

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
)

// statusDelay is how long a status must last to be printed.
const statusDelay = 750 * time.Millisecond

// A runner is the loop between the input, the conversation and a printer.
type runner struct {
	conv         *live.Conversation
	source       source
	keyboard     *keyboard // nil unless the input is a terminal
	out          *output
	printer      printer
	events       eventTracker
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
		r.source = source{in: options.In, truncationSize: truncationSize(r.keyboard.fd)}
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
			r.out.report("status", r.status)
		case in, ok := <-listening:
			if ended = !ok; ok {
				r.handleInput(in)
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
	defer r.events.update(now)
	for ; r.next < now.Len(); r.next, r.offset = r.next+1, 0 {
		e := now.At(r.next)
		if e.Kind != live.Asked { // a call ends after its question, and before what follows
			r.events.update(now)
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

func (r *runner) handleInput(in input) {
	if r.keyboard != nil {
		r.out.sawEnter()
	}
	switch {
	case r.question != nil && in.err == nil:
		r.answer(in.text)
	case r.question != nil && !errors.Is(in.err, errUnreadable):
		r.out.report("chat", in.err.Error())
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
			r.out.report("note", r.pipeHint)
		}
	case errors.Is(err, chat.ErrBlank):
	case in.number > 0 && r.keyboard == nil:
		r.fail(fmt.Sprintf("line %d: %v", in.number, err))
	default:
		r.fail(err.Error())
	}
}
