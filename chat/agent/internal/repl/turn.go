package repl

import (
	"context"
	"fmt"
	"strings"

	"daehwa/chat"
)

// A turn types one message.
type turn struct {
	*session
	w       chat.ReplyWriter
	out     *reply
	typed   bool // the program has had some of it
	guessed bool
}

func (t *turn) run(ctx context.Context, message string) error {
	if t.secretPrompt != "" {
		if err := t.giveSecrets(ctx); err != nil || message == "" {
			return err
		}
	}
	lines := strings.Split(message, "\n")
	multiline := len(lines) > 1
	if multiline && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	if multiline && t.prompt == pythonPrompt {
		lines = forPython(lines)
	}
	for _, line := range lines {
		if err := t.typeable(line); err != nil {
			return err
		}
	}
	for _, line := range lines {
		if err := t.say(ctx, line); err != nil {
			return err
		}
	}
	if multiline && t.prompts.continues(t.prompt) {
		if err := t.say(ctx, closer(t.prompt)); err != nil {
			return err
		}
	}
	t.explain()
	return nil
}

// closer returns the line that ends the statement begun at a continuation prompt.
func closer(prompt string) string {
	if prompt == "   ...> " || strings.HasSuffix(prompt, "-> ") || strings.HasSuffix(prompt, "-# ") { // sqlite3, mysql, psql
		return ";"
	}
	return ""
}

func (t *turn) say(ctx context.Context, line string) error {
	if err := t.exchange(ctx, line); err != nil {
		return err
	}
	return t.giveSecrets(ctx)
}

func (t *turn) exchange(ctx context.Context, line string) error {
	t.typed = true
	if err := t.enter(ctx, line); err != nil {
		return err
	}
	end, err := t.await(ctx, t.out, t.replyEnded)
	if err != nil {
		return err
	}
	t.out.lines(t.finish())
	t.guessed = t.guessed || end == guessed
	return nil
}

func (t *turn) giveSecrets(ctx context.Context) error {
	for t.secretPrompt != "" {
		answer, err := t.w.Ask(ctx, chat.Question{Text: t.secretPrompt, Secret: true})
		if err != nil {
			return fmt.Errorf("%s asked for a password: %w", t.terminal.Name(), err)
		}
		if err := t.exchange(ctx, answer.Text); err != nil {
			return err
		}
	}
	return nil
}

// explain says what the reply alone does not show.
func (t *turn) explain() {
	switch name := t.terminal.Name(); {
	case t.screen.full != nil:
		t.w.Note("This is the screen of a full-screen program. A message is typed into it as keys, then Enter.")
	case t.guessed:
		t.w.Note(fmt.Sprintf("The end of this reply is a guess: %s went quiet without a prompt. --prompt-pattern or --quiet can help.", name))
	case t.prompts.continues(t.prompt):
		t.w.Note(fmt.Sprintf("%s waits for the rest of the statement (%s).", name, strings.TrimSpace(t.prompt)))
	}
}
