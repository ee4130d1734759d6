package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"daehwa/chat"
	"daehwa/chat/agent"
	"daehwa/chat/files"
	"daehwa/chat/history"
	"daehwa/chat/live"
	"daehwa/cmd/internal/cli"
	"daehwa/cmd/internal/editor"
	"daehwa/ui"
	"daehwa/ui/line"
)

// viewFlags say where the conversation is shown, whoever answers.
type viewFlags struct {
	plain, json bool
	prompt      string
	idle        time.Duration
	screen      ui.Options
	askFirst    askFirstFlags
	server      serverFlags
	save        saveFlags

	// A command may set these.
	attachments []chat.Attachment
	pipeHint    string
}

func (v *viewFlags) register(root *cobra.Command) {
	v.askFirst.register(root)
	v.server.register(root)
	flags := root.PersistentFlags()
	flags.BoolVar(&v.plain, "plain", false, "print labelled lines instead of a full screen")
	flags.BoolVar(&v.json, "json", false, "print JSON Lines instead of a full screen")
	flags.StringVarP(&v.prompt, "prompt", "p", "", "send `TEXT`, then any piped input, and print the reply alone")
	flags.BoolVar(&v.screen.NoMouse, "no-mouse", false, "leave the mouse to the terminal")
	flags.DurationVar(&v.idle, "idle", agent.DefaultIdle, "stop an agent's process when unused for `D`; 0 for never")
}

// idleLimit returns --idle as an agent.Config takes it: 0 for the default, which
// spares a REPL, and -1 for never. A server stops an idle REPL too.
func (v *viewFlags) idleLimit(cmd *cobra.Command) time.Duration {
	switch {
	case !cmd.Flags().Changed("idle") && !serving(cmd):
		return 0
	case v.idle == 0:
		return -1
	}
	return v.idle
}

// onScreen reports that the conversation is on this terminal's full screen.
func (v *viewFlags) onScreen(cmd *cobra.Command) bool {
	inLines := v.plain || v.json || cmd.Flags().Changed("prompt")
	return !inLines && !serving(cmd) && cli.HasScreen()
}

// show runs a conversation with b, and then each saved one that the user chooses
// in the palette. Under --serve it gives one to each user instead.
func (v *viewFlags) show(cmd *cobra.Command, b backend) error {
	if err := cmp.Or(v.server.check(cmd), v.askFirst.check(cmd), v.save.check(cmd, b)); err != nil {
		return cli.Usage(err)
	}
	v.screen.Locale = ui.Locale(os.Getenv)
	if serving(cmd) {
		return v.serve(cmd.Context(), b.open)
	}
	store, next, err := v.save.openFirst(b, v.onScreen(cmd))
	for err == nil {
		if err = v.runConversation(cmd, b, next, store); store == nil || store.chosen == nil {
			break
		}
		next, store.chosen = *store.chosen, nil
	}
	return err
}

// runConversation shows one conversation until it ends. store may be nil.
func (v *viewFlags) runConversation(cmd *cobra.Command, b backend, c conversation, store *archive) error {
	ctx, onScreen, open := cmd.Context(), v.onScreen(cmd), b.open
	if c.saved.ID != "" {
		open = b.reopen(c.saved.State)
	}
	conv, err := live.Resume(ctx, v.askFirst.wrap(open), c.saved.Entries)
	if err != nil {
		return err
	}
	for _, text := range c.notes {
		conv.Note(text)
	}
	if err := v.attach(conv, onScreen); err != nil {
		return errors.Join(err, conv.Close())
	}
	var saver *history.Saver
	if c.log != nil {
		saver = history.Follow(conv, c.log, onScreen)
	}
	draft := c.saved.Draft
	if onScreen {
		options := v.screen
		options.Files, options.Draft = files.New("."), &draft // never under --serve, where they are the server's
		if cmd.HasParent() {                                  // bare chat starts no process
			options.Editor = editor.Default{}
		}
		if saver != nil {
			store.currentID, options.Saved = saver.ID, store
		}
		trimLargeHeap()
		err = showScreen(ctx, conv, options)
	} else {
		err = v.showLines(cmd, conv)
	}
	err = errors.Join(err, conv.Close())
	if saver == nil {
		return err
	}
	if id, unsaved := saver.Finish(draft); unsaved != nil {
		fmt.Fprintf(os.Stderr, "chat: not all of the conversation was saved: %v\n", unsaved)
	} else if id != "" && onScreen && store.chosen == nil {
		fmt.Fprintf(os.Stderr, "To come back: %s\n", commandLine(b.resumeArgs(id, conv)))
	}
	return err
}

// attach gives the first conversation the files that the command line names.
func (v *viewFlags) attach(conv *live.Conversation, onScreen bool) error {
	attachments := v.attachments
	v.attachments = nil
	for _, a := range attachments {
		if onScreen {
			conv.Note(a.Name + " goes with your next message.")
		}
	}
	return conv.Attach(attachments)
}

func showScreen(ctx context.Context, conv *live.Conversation, options ui.Options) error {
	screen, err := ui.Terminal()
	if err != nil {
		return err
	}
	if err = ui.Run(ctx, screen, conv, options); err != nil {
		// A terminal that is closed can fail a read before its SIGHUP comes, which gives the exit status.
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
	return err
}

func (v *viewFlags) showLines(cmd *cobra.Command, conv *live.Conversation) (err error) {
	ctx := cmd.Context()
	lines := line.Options{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, JSON: v.json, PipeHint: v.pipeHint}
	if cmd.Flags().Changed("prompt") {
		err = line.Prompt(ctx, conv, v.prompt, lines)
	} else {
		if cli.IsTerminal(os.Stdin) {
			cli.OnInterrupt(ctx, conv.Cancel)
		}
		err = line.Run(ctx, conv, lines)
	}
	switch {
	case errors.Is(err, line.ErrTurnFailed):
		return cli.Exit(cli.Failure)
	case errors.Is(err, chat.ErrBlank):
		return cli.Usage(errors.New("--prompt has nothing to send: give it text, or pipe some in"))
	}
	return err
}
