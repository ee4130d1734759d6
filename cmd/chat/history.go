package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"daehwa/chat/history"
	"daehwa/cmd/internal/cli"
)

func historyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "history [ID]",
		Short: "List the saved conversations, or print one as Markdown",
		Long: `List the conversations that chat agent and chat llm have saved, the latest first,
or print one as Markdown. Each is a file in $XDG_STATE_HOME/daehwa, by default
~/.local/state/daehwa on Linux: delete the file to forget it.`,
		Example: `  chat history
  chat history 3f9a1c07 > review.md
  chat agent --resume 3f9a1c07 -- copilot`,
		Args:                  cobra.MaximumNArgs(1),
		ValidArgsFunction:     completeIDs,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if flags := givenFlags(cmd); flags != nil {
				return cli.Usage(fmt.Errorf("%s is for a conversation: leave it out", flags[0]))
			}
			folder, err := history.UserFolder()
			if err != nil {
				return err
			}
			if len(args) == 0 {
				return listHistory(folder)
			}
			saved, err := folder.Read(args[0])
			if err != nil {
				return err
			}
			return saved.WriteMarkdown(os.Stdout)
		},
	}
}

// listHistory lists what it can, and then reports the files that it cannot read.
func listHistory(folder history.Folder) error {
	all, err := folder.List()
	if len(all) == 0 {
		if err == nil {
			fmt.Fprintf(os.Stderr, "There is no saved conversation in %s.\n", folder)
		}
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tCHANGED\tWITH\tDIRECTORY\tFIRST MESSAGE")
	for _, c := range all {
		if err = errors.Join(err, c.Err); c.Err == nil {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", tableCell(c.ID), formatTime(c.Changed), tableCell(c.With), tableCell(abbreviateHome(c.Dir)), tableCell(c.Title))
		}
	}
	return errors.Join(table.Flush(), err)
}

// tableCell makes text safe for one cell of a table.
func tableCell(text string) string {
	return history.ReplaceControls(strings.Join(strings.Fields(text), " "))
}

func abbreviateHome(dir string) string {
	home, _ := os.UserHomeDir() // without one, no path is shortened
	if rel, err := filepath.Rel(home, dir); err == nil && filepath.IsLocal(rel) {
		return filepath.Join("~", rel)
	}
	return dir
}

func completeIDs(*cobra.Command, []string, string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
	if folder, err := history.UserFolder(); err == nil {
		all, _ := folder.List() // a shell has no place for an error
		for _, c := range all {
			ids = append(ids, cobra.CompletionWithDesc(tableCell(c.ID), tableCell(c.With+": "+c.Title)))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
