package main

import (
	"cmp"
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"

	"daehwa/chat"
	"daehwa/chat/agent"
	"daehwa/chat/files"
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

// idleLimit returns --idle as an agent.Config takes it. A server stops an idle
// REPL too.
func (v *viewFlags) idleLimit(cmd *cobra.Command) time.Duration {
	switch {
	case !cmd.Flags().Changed("idle") && !serving(cmd):
		return 0
	case v.idle == 0:
		return -1
	}
	return v.idle
}

// show runs a conversation with the Backend that open makes, or serves one
// to each user.
func (v *viewFlags) show(cmd *cobra.Command, open live.Open) (err error) {
	ctx := cmd.Context()
	if err := cmp.Or(v.server.check(cmd), v.askFirst.check(cmd)); err != nil {
		return cli.Usage(err)
	}
	v.screen.Locale = ui.Locale(os.Getenv)
	if serving(cmd) {
		return v.serve(ctx, open)
	}
	conv, err := live.Start(ctx, v.askFirst.wrap(open))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, conv.Close()) }()

	lines := line.Options{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, JSON: v.json}
	switch {
	case cmd.Flags().Changed("prompt"):
		err = line.Prompt(ctx, conv, v.prompt, lines)
	case v.plain || v.json || !cli.HasScreen():
		if cli.IsTerminal(os.Stdin) {
			cli.OnInterrupt(ctx, conv.Cancel)
		}
		err = line.Run(ctx, conv, lines)
	default:
		screen, err := ui.Terminal()
		if err != nil {
			return err
		}
		options := v.screen
		options.Files = files.New(".") // never under --serve, where they are the server's
		if cmd.HasParent() {           // bare chat starts no process
			options.Editor = editor.Default{}
		}
		return ui.Run(ctx, screen, conv, options)
	}
	switch {
	case errors.Is(err, line.ErrTurnFailed):
		return cli.Exit(cli.Failure)
	case errors.Is(err, chat.ErrBlank):
		return cli.Usage(errors.New("--prompt has nothing to send: give it text, or pipe some in"))
	}
	return err
}
