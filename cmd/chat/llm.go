package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"daehwa/chat/askfirst"
	"daehwa/chat/llm"
	"daehwa/cmd/internal/cli"
)

func llmCommand(view *viewFlags) *cobra.Command {
	var c llm.Chat
	cmd := &cobra.Command{
		Use:   "llm PROVIDER:MODEL",
		Short: "Talk to a language model",
		Long: `Talk to a language model, local or in the cloud.

  PROVIDER   KEY                               SERVER, UNLESS --base-url IS GIVEN
  ollama                                       OLLAMA_HOST, else port 11434 here
  llamacpp                                     port 8080 here
  openai     OPENAI_API_KEY                    OPENAI_BASE_URL, else OpenAI
  gemini     GOOGLE_API_KEY or GEMINI_API_KEY  GOOGLE_GEMINI_BASE_URL, else Google
  anthropic  ANTHROPIC_API_KEY                 ANTHROPIC_BASE_URL, else Anthropic`,
		Example: `  chat llm ollama:qwen3
  chat llm openai:my-model --base-url http://localhost:8000/v1
  git diff | chat llm ollama:qwen3 -p '이 변경을 요약해줘'`,
		ValidArgsFunction: cobra.FixedCompletions(
			[]string{"ollama:", "llamacpp:", "openai:", "gemini:", "anthropic:"},
			cobra.ShellCompDirectiveNoSpace|cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return cli.Usage(errors.New("name one model, as in: chat llm ollama:qwen3"))
			}
			provider, model, _ := strings.Cut(args[0], ":")
			c.Type, c.Model = llm.Type(strings.ToLower(provider)), model
			if err := c.Validate(); err != nil {
				return cli.Usage(err)
			}
			view.askFirst.able = askfirst.Model
			return view.show(cmd, c.Open)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&c.BaseURL, "base-url", "", "the server's `URL`")
	flags.StringVar(&c.System, "system", "", "the system prompt's `TEXT`")
	flags.IntVar(&c.MaxTokens, "max-tokens", 0, "end a reply at `N` tokens")
	flags.IntVar(&c.ContextTokens, "context-tokens", 0, "keep the conversation within `N` tokens; also sets Ollama's context")
	flags.IntVar(&c.Threads, "threads", 0, "have Ollama use `N` CPU threads")
	flags.DurationVar(&c.Timeout, "timeout", 0, "give up after silence of `D` (default 5m for the first byte, then 2m)")
	return cmd
}
