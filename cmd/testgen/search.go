package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"daehwa/cmd/internal/cli"
)

func searchCommand(bench *benchFlags) *cobra.Command {
	const shown = 10
	return &cobra.Command{
		Use:     "search PHRASE",
		Short:   "List the signals that a phrase may mean",
		Long:    "List the signals that a phrase may mean. A * marks the one that convert would take.",
		Example: "  testgen search 차량 속도 --signals signals.csv",
		RunE: func(cmd *cobra.Command, words []string) error {
			phrase := strings.TrimSpace(strings.Join(words, " "))
			if phrase == "" {
				return cli.Usage(errors.New("give a phrase to search for"))
			}
			log := newLog()
			p, err := bench.open(log)
			if err != nil {
				return err
			}
			defer p.Close()
			if len(p.Signals) == 0 {
				return cli.Usage(errors.New("there are no signals to search: give --signals"))
			}
			hits := p.Search(cmd.Context(), phrase, shown)
			if log.clear(); cmd.Context().Err() != nil {
				return context.Cause(cmd.Context())
			} else if len(hits) == 0 {
				return fmt.Errorf("no signal is like %q: add its words to a glossary", phrase)
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, hit := range hits {
				mark, about := " ", hit.Reason
				if hit.Accepted {
					mark = "*"
				}
				if hit.Signal.Description != "" {
					about += " (" + hit.Signal.Description + ")"
				}
				fmt.Fprintf(table, "%s %.2f\t%s\t%s\n", mark, hit.Score, printable(hit.Signal.FullName()), printable(about))
			}
			return table.Flush()
		},
	}
}
