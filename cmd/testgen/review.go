package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync/atomic"

	"github.com/spf13/cobra"

	"daehwa/chat/live"
	"daehwa/cmd/internal/cli"
	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/review"
	"daehwa/ui"
	"daehwa/ui/line"
)

func reviewCommand(bench *benchFlags) *cobra.Command {
	var (
		language string
		plain    bool
	)
	cmd := &cobra.Command{
		Use:   "review SHEET...",
		Short: "Settle unconverted steps in the chat",
		Long: `Settle unconverted steps in the chat, first those that complete the most cases.
Name a signal, say what a step means, or mark it manual. Each answer is saved at
once, and every later run uses it. Afterwards, type any step to see its code.`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return cli.Usage(errors.New("name a sheet to review"))
			} else if !slices.Contains(project.BuiltinTargets, language) {
				return cli.Usage(errors.New("the code that is shown can be that of simva, capl, pytest or ir"))
			}
			log := &noteLog{stderrLog: newLog()}
			p, err := bench.open(log)
			if err != nil {
				return err
			}
			defer p.Close()
			shown, err := p.Target(language)
			if err != nil {
				return err
			}
			sheets, err := p.ReadSheets(cmd.Context(), paths)
			if log.clear(); err != nil {
				return err
			}
			return converse(cmd.Context(), plain, func(_ context.Context, note func(string)) (live.Backend, error) {
				log.note.Store(&note)
				return live.Backend{Responder: &review.Responder{Project: p, Sheets: sheets, Target: shown}, Name: "testgen review"}, nil
			})
		},
	}
	cmd.Flags().StringVar(&language, "target", "simva", "show the code of `TARGET`: simva, capl, pytest or ir")
	cmd.Flags().BoolVar(&plain, "plain", false, "print labelled lines instead of a full screen")
	return cmd
}

func converse(ctx context.Context, plain bool, open live.Open) error {
	conv, err := live.Start(ctx, open)
	if err != nil {
		return err
	}
	defer conv.Close()
	if err := conv.Submit(review.Opening); err != nil {
		return err
	}
	if plain || !cli.HasScreen() {
		err := line.Run(ctx, conv, line.Options{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
		if errors.Is(err, line.ErrTurnFailed) {
			return cli.Exit(cli.Failure)
		}
		return err
	}
	screen, err := ui.Terminal()
	if err != nil {
		return err
	}
	return ui.Run(ctx, screen, conv, ui.Options{})
}

// A noteLog is a project.Log that keeps off standard error once the chat has it.
type noteLog struct {
	*stderrLog
	note atomic.Pointer[func(string)]
}

func (l *noteLog) Line(text string) {
	if note := l.note.Load(); note != nil {
		(*note)(text)
	} else {
		l.stderrLog.Line(text)
	}
}

func (l *noteLog) Progress(stage string, done, total int) {
	if l.note.Load() == nil {
		l.stderrLog.Progress(stage, done, total)
	}
}
