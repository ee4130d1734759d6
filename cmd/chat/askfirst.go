package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"daehwa/chat/askfirst"
	"daehwa/chat/live"
)

// askFirstFlags say whether Ask-First stands between the user and whoever answers.
type askFirstFlags struct {
	on bool
	askfirst.Options
}

func (a *askFirstFlags) register(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.BoolVar(&a.on, "ask-first", false, "clarify a vague request before it is sent")
	flags.StringVar(&a.Decisions, "decisions", askfirst.DefaultDecisions, "keep Ask-First's decisions in `DIR`")
	flags.DurationVar(&a.Timeout, "ask-timeout", 0, "take Ask-First's defaults when a question has waited for `D`")
}

func (a *askFirstFlags) check(cmd *cobra.Command) error {
	switch {
	case !a.on && (cmd.Flags().Changed("decisions") || cmd.Flags().Changed("ask-timeout")):
		return errors.New("--decisions and --ask-timeout need --ask-first")
	case a.Timeout < 0:
		return errors.New("--ask-timeout cannot be negative")
	}
	return nil
}

func (a askFirstFlags) wrap(open live.Open) live.Open {
	if !a.on {
		return open
	}
	return func(ctx context.Context, note func(string)) (live.Backend, error) {
		backend, err := open(ctx, note)
		backend.Responder = askfirst.Wrap(backend.Responder, a.Options)
		backend.Name += " · ask first"
		return backend, err
	}
}
