package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"daehwa/chat/askfirst"
	"daehwa/chat/files"
	"daehwa/chat/history"
	"daehwa/chat/live"
	"daehwa/chat/llm"
	"daehwa/cmd/internal/cli"
)

// modelVar holds the default for PROVIDER:MODEL.
const modelVar = "CHAT_MODEL"

// A modelChat is what the command line says of a conversation with a model.
type modelChat struct {
	llm.Chat
	view            *viewFlags
	paths           []string // of the files to attach
	modelIsArgument bool     // and not from CHAT_MODEL
}

func llmCommand(view *viewFlags) *cobra.Command {
	c := modelChat{view: view}
	var temperature float64
	cmd := &cobra.Command{
		Use:   "llm [PROVIDER:MODEL]",
		Short: "Talk to a language model",
		Long: `Talk to a language model, local or in the cloud. CHAT_MODEL is the default for
PROVIDER:MODEL, and "PROVIDER:" alone lists the server's models.

  PROVIDER   KEY                               SERVER, UNLESS --base-url IS GIVEN
  ollama                                       OLLAMA_HOST, else port 11434 here
  llamacpp                                     port 8080 here
  openai     OPENAI_API_KEY                    OPENAI_BASE_URL, else OpenAI
  gemini     GOOGLE_API_KEY or GEMINI_API_KEY  GOOGLE_GEMINI_BASE_URL, else Google
  anthropic  ANTHROPIC_API_KEY                 ANTHROPIC_BASE_URL, else Anthropic`,
		Example: `  chat llm ollama:qwen3
  chat llm ollama:qwen3 --continue
  chat llm ollama:gemma3 -f screen.png -f main.go
  chat llm openai:my-model --base-url http://localhost:8000/v1
  git diff | chat llm ollama:qwen3 -p '이 변경을 요약해줘'`,
		ValidArgsFunction: cobra.FixedCompletions(
			[]string{"ollama:", "llamacpp:", "openai:", "gemini:", "anthropic:"},
			cobra.ShellCompDirectiveNoSpace|cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("temperature") {
				c.Temperature = &temperature
			}
			if err := llm.CheckTemperature(c.Temperature); err != nil {
				return cli.Usage(err)
			}
			return c.run(cmd, args)
		},
	}
	view.save.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.BaseURL, "base-url", "", "the server's `URL`")
	flags.StringVar(&c.System, "system", "", "the system prompt's `TEXT`")
	flags.StringArrayVarP(&c.paths, "file", "f", nil, "attach a text `FILE` or an image to the first message; repeat for more")
	flags.Float64Var(&temperature, "temperature", 0, "sample at temperature `T` (default the server's)")
	flags.IntVar(&c.MaxTokens, "max-tokens", 0, "end a reply at `N` tokens")
	flags.IntVar(&c.ContextTokens, "context-tokens", 0, "keep the conversation within `N` tokens; also sets Ollama's context")
	flags.IntVar(&c.Threads, "threads", 0, "have Ollama use `N` CPU threads")
	flags.DurationVar(&c.Timeout, "timeout", 0, "give up after silence of `D` (default 5m for the first byte, then 2m)")
	return cmd
}

func (c *modelChat) run(cmd *cobra.Command, args []string) error {
	target := strings.TrimSpace(os.Getenv(modelVar))
	if len(args) == 1 {
		target = args[0]
	}
	if target == "" && c.view.save.continues() {
		// The provider is not taken from the saved file: that lacks --base-url, so it may mean another server.
		return cli.Usage(errors.New("name the conversation's provider, which chat history shows, as in: chat llm ollama: --continue"))
	}
	if len(args) > 1 || target == "" {
		return cli.Usage(errors.New("name one model, as in: chat llm ollama:qwen3; or set " + modelVar))
	}
	provider, model, hasColon := strings.Cut(target, ":")
	c.Type, c.Model, c.modelIsArgument = llm.Type(strings.ToLower(provider)), model, len(args) == 1 && model != ""

	// llama-server has one model, and a saved conversation knows its own.
	lacksModel := model == "" && c.Type != llm.LlamaCpp && !c.view.save.continues()
	lists := lacksModel && hasColon && !c.asksForATurn(cmd)
	validate := c.ValidateServer
	if lacksModel && !lists {
		validate = c.Validate
	}
	switch err := validate(); {
	case err != nil && len(args) == 0:
		return cli.Usage(fmt.Errorf("%w (%s is %q)", err, modelVar, target))
	case err != nil:
		return cli.Usage(err)
	case lists:
		return c.listModels(cmd.Context())
	case len(c.paths) > 0 && serving(cmd):
		return cli.Usage(errors.New("--serve attaches no file: leave out --file"))
	}
	for _, path := range c.paths {
		file, err := files.ReadFile(path)
		if err != nil {
			return fmt.Errorf("cannot attach %s: %w", path, err)
		}
		c.view.attachments = append(c.view.attachments, file)
	}
	c.Switches = c.view.onScreen(cmd)
	c.view.askFirst.available = askfirst.Model
	if !c.view.json { // a program that reads JSON sends separate lines on purpose
		c.view.pipeHint = "Each line of input is a message of its own. To send them as one, use -p TEXT."
	}
	return c.view.show(cmd, c.backend(cmd))
}

func (c *modelChat) asksForATurn(cmd *cobra.Command) bool {
	return slices.ContainsFunc([]string{"prompt", "plain", "json", "serve", "file"}, cmd.Flags().Changed)
}

func (c *modelChat) backend(cmd *cobra.Command) backend {
	// A model that is an argument replaces the saved one, but not in a conversation from the palette.
	overrides := c.modelIsArgument && c.view.save.continues()
	return backend{
		open:     c.Open,
		identity: "llm " + string(c.Type),
		reopen: func(saved history.State) live.Open {
			resumed := c.Chat
			if !overrides {
				resumed.Model = cmp.Or(saved.Model, c.Model)
			}
			overrides = false
			return resumed.Open
		},
		command: func(info live.Info) []string {
			model, _ := info.Setting(live.Model)
			return slices.Concat([]string{"llm"}, givenFlags(cmd), []string{string(c.Type) + ":" + model.Value})
		},
	}
}

func (c *modelChat) listModels(ctx context.Context) error {
	models, err := llm.Models(ctx, c.Config)
	switch {
	case err != nil:
		return err
	case len(models) == 0 && c.Type == llm.Ollama:
		return errors.New(`the server has no model yet: run "ollama pull MODEL"`)
	case len(models) == 0:
		return errors.New("the server lists no model: name one after the colon")
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, m := range models {
		fmt.Fprintln(table, strings.TrimSuffix(fmt.Sprintf("%s:%s\t%s", c.Type, tableCell(m.Name), tableCell(m.Description)), "\t"))
	}
	return table.Flush()
}
