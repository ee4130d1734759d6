// Chat is a terminal chat. Bare, it answers from five fixed replies, in memory only.
package main

import (
	"context"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/cmd/internal/cli"
)

func main() {
	trimHeadroom()
	os.Exit(cli.Execute(rootCommand()))
}

func rootCommand() *cobra.Command {
	var (
		view viewFlags
		seed int64
	)
	root := &cobra.Command{
		Use:   "chat",
		Short: "A terminal chat",
		Long: `A terminal chat. Bare, it answers from five fixed Korean replies, offline and
in memory only. Enter sends; Escape or Ctrl+Q quits.

Without a terminal, each line of input is one message.`,
		Example: `  chat
  echo 안녕 | chat --json
  chat -p 안녕 --seed 1
  chat --serve :2222 --authorized-keys ~/.ssh/id_ed25519.pub`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return view.show(cmd, backend{open: func(context.Context, func(string)) (live.Backend, error) {
				if !cmd.Flags().Changed("seed") {
					return fixedReplies(rand.Int64()), nil
				}
				return fixedReplies(seed), nil
			}})
		},
	}
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(agentCommand(&view), llmCommand(&view), historyCommand(), cli.CompletionCommand())
	root.Flags().Int64Var(&seed, "seed", 0, "pick the same replies as any run with seed `N`")
	view.register(root)
	return root
}

func fixedReplies(seed int64) live.Backend {
	return live.Backend{Responder: chat.NewFixed(uint64(seed)), Name: "fixed replies"}
}
