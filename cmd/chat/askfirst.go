package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"daehwa/chat/askfirst"
	"daehwa/chat/live"
	"daehwa/cmd/internal/cli"
)

// The values of --ask-with.
const (
	withModel = "model"
	withRules = "rules"
)

// askFirstFlags say whether Ask-First stands between the user and whoever answers.
type askFirstFlags struct {
	on   bool
	with string
	// available is the best drafter that the backend offers. Its subcommand sets it.
	available askfirst.Drafter
	askfirst.Options
}

func (a *askFirstFlags) register(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.BoolVar(&a.on, "ask-first", false, "clarify a vague request before it is sent")
	flags.StringVar(&a.with, "ask-with", "", "`WHO` drafts Ask-First's questions: model or rules (default model, at a terminal)")
	flags.StringVar(&a.Decisions, "decisions", askfirst.DefaultDecisions, "keep Ask-First's decisions in `DIR`")
	flags.DurationVar(&a.Timeout, "ask-timeout", 0, "take Ask-First's defaults when a question has waited for `D`")
	flags.DurationVar(&a.DraftTimeout, "draft-timeout", askfirst.DefaultDraftTimeout, "use Ask-First's rules when a model's draft has taken `D`")
	_ = root.RegisterFlagCompletionFunc("ask-with", cobra.FixedCompletions([]string{withModel, withRules}, cobra.ShellCompDirectiveNoFileComp))
}

// check refuses flags that conflict, and sets the Drafter.
func (a *askFirstFlags) check(cmd *cobra.Command) error {
	changed := cmd.Flags().Changed
	switch {
	case !a.on && (changed("decisions") || changed("ask-timeout")):
		return errors.New("--decisions and --ask-timeout need --ask-first")
	case !a.on && (changed("ask-with") || changed("draft-timeout")):
		return errors.New("--ask-with and --draft-timeout need --ask-first")
	case a.Timeout < 0:
		return errors.New("--ask-timeout cannot be negative")
	case a.DraftTimeout <= 0:
		return errors.New("--draft-timeout must be more than 0: for no draft, use --ask-with rules")
	case changed("ask-with") && a.with != withModel && a.with != withRules:
		return fmt.Errorf("--ask-with takes model or rules, not %q", a.with)
	case a.with == withModel && a.available == askfirst.Rules:
		return errors.New("--ask-with model needs chat llm, or an agent over acp that is started with no tool approved: use --ask-with rules")
	}
	if a.with == withModel || a.with == "" && a.draftsByDefault(cmd) {
		a.Drafter = a.available
	}
	return nil
}

// draftsByDefault reports whether a model drafts without --ask-with, which needs someone
// to answer. Under --serve only an agent does: a bare model would show users the server's files.
func (a *askFirstFlags) draftsByDefault(cmd *cobra.Command) bool {
	if serving(cmd) {
		return a.available == askfirst.Agent
	}
	return cli.IsTerminal(os.Stdin)
}

func (a askFirstFlags) wrap(open live.Open) live.Open {
	if !a.on {
		return open
	}
	return func(ctx context.Context, note func(string)) (live.Backend, error) {
		backend, err := open(ctx, note)
		if err != nil {
			return backend, err
		}
		backend.Name += " · ask first"
		return askfirst.WrapBackend(backend, a.Options), nil
	}
}
