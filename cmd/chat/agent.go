package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"daehwa/chat/agent"
	"daehwa/chat/askfirst"
	"daehwa/chat/history"
	"daehwa/chat/live"
	"daehwa/cmd/internal/cli"
)

func agentCommand(view *viewFlags) *cobra.Command {
	var (
		config  agent.Config
		pattern string
	)
	cmd := &cobra.Command{
		Use:   "agent [flags] -- PROGRAM [ARG...]",
		Short: "Talk to a CLI agent or a REPL",
		Long: `Talk to a CLI agent or a REPL, which keeps its context between turns.

Copilot CLI, Gemini CLI, opencode, Qwen Code, an adapter such as codex-acp, and a
command with an acp or --acp argument are driven over the Agent Client Protocol
(acp). Any other program runs on a pseudo-terminal (pty). With exec, each turn
runs the program once, with the prompt on standard input or in place of a {}.`,
		Example: `  chat agent -- copilot
  chat agent --continue -- copilot
  chat agent -- sqlite3 app.db
  chat agent --serve :2222 --authorized-keys team.pub -- python3
  chat agent --via exec -- my-agent --prompt {}`,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			config.Command, config.Idle, config.QuestionsIdle = args, view.idleLimit(cmd), serving(cmd)
			if pattern != "" {
				if config.PromptPattern, err = regexp.Compile(pattern); err != nil {
					return cli.Usage(fmt.Errorf("--prompt-pattern: %w", err))
				}
			}
			if err := config.Validate(); err != nil {
				return cli.Usage(err)
			}
			if view.askFirst.on && config.IsREPL() {
				return cli.Usage(errors.New("--ask-first cannot stand before a REPL, which would run its brief as commands: leave it out, or use --via acp or exec"))
			}
			if config.AsksPermission() {
				view.askFirst.available = askfirst.Agent
			}
			if config.ContextBytes == 0 {
				config.ContextBytes = 1 // fits no exchange, as asked
			}
			// Exec looks for the program, and does not run it before a turn.
			view.server.trial = agent.Config{Command: args, Via: agent.Exec}.Open
			return view.show(cmd, agentBackend(cmd, config))
		},
	}
	view.save.register(cmd)
	flags := cmd.Flags()
	flags.SetInterspersed(false) // what follows the program is the program's
	flags.StringVar((*string)(&config.Via), "via", "", "drive it this `WAY`: acp, pty or exec")
	flags.StringVar(&pattern, "prompt-pattern", "", "a REPL's prompt, as a regular expression `RE`")
	flags.DurationVar(&config.Quiet, "quiet", 0, "with no other sign, end a REPL's reply after silence of `D` (default 2s)")
	flags.IntVar(&config.ContextBytes, "context-bytes", agent.DefaultContextBytes, "repeat at most `N` bytes of earlier exchanges in a prompt")
	_ = cmd.RegisterFlagCompletionFunc("via", cobra.FixedCompletions([]string{"acp", "pty", "exec"}, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func agentBackend(cmd *cobra.Command, config agent.Config) backend {
	if !config.Resumable() {
		return backend{open: config.Open}
	}
	return backend{
		open:     config.Open,
		identity: "agent " + config.Identity(),
		reopen: func(saved history.State) live.Open {
			resumed := config
			resumed.Earlier = &agent.Earlier{Session: saved.Session, Model: saved.Model}
			return resumed.Open
		},
		command: func(live.Info) []string {
			return slices.Concat([]string{"agent"}, givenFlags(cmd), []string{"--"}, config.Command)
		},
	}
}
