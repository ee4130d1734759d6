// Package line shows a live.Conversation without a screen: as labelled lines,
// as a reply alone, or as JSON Lines. It never moves the cursor.
package line

import (
	"context"
	"errors"
	"io"
	"os"

	"daehwa/chat"
	"daehwa/chat/live"
)

// ErrTurnFailed reports that some turn failed. Its cause was printed at the time.
var ErrTurnFailed = errors.New("a turn failed")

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
			r.out.report("status", "waiting for standard input to end; to send the prompt alone, add < "+os.DevNull)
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
