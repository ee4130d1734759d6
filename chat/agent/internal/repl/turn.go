package repl

import (
	"context"
	"fmt"
	"strings"

	"daehwa/chat"
	"daehwa/chat/internal/lazy"
)

// gdbPager is the question of gdb's own pager, which heeds no PAGER.
const gdbPager = "--Type <RET> for more, q to quit, c to continue without paging--"

// sqlPrompt is that of sqlite3, mysql or psql, where a statement lacks its semicolon.
var sqlPrompt = lazy.Regexp(`(^   \.\.\.>|-[*!?]?[>#]) $`)

// A turn types one message.
type turn struct {
	*session
	w       chat.ReplyWriter
	out     *reply
	typed   bool // the program has had some of it
	guessed bool // the end of some line's output was a guess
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
	if multiline && pythonPrompt().MatchString(t.prompt) {
		lines = forPython(lines)
	}
	for _, line := range lines {
		if err := t.checkTypeable(line); err != nil {
			return err
		}
	}
	for _, line := range lines {
		if err := t.say(ctx, line); err != nil {
			return err
		}
	}
	if multiline && t.unfinished {
		if err := t.say(ctx, closingLine(t.prompt)); err != nil {
			return err
		}
	}
	t.explain()
	return nil
}

// closingLine returns the line that ends the statement begun at a continuation prompt.
func closingLine(prompt string) string {
	if sqlPrompt().MatchString(prompt) {
		return ";"
	}
	return ""
}

// say sends a line, and then any password that the program asks for.
func (t *turn) say(ctx context.Context, line string) error {
	if err := t.exchange(ctx, line); err != nil {
		return err
	}
	return t.giveSecrets(ctx)
}

// exchange types a line, and passes on its output.
func (t *turn) exchange(ctx context.Context, line string) error {
	t.typed = true
	if err := t.enter(ctx, line); err != nil {
		return err
	}
	return t.collect(ctx, line)
}

// collect passes on the output, up to where the program waits again after line.
func (t *turn) collect(ctx context.Context, line string) error {
	end, err := t.await(ctx, t.out, t.replyEnded)
	if err != nil {
		return err
	}
	if t.screen.lastLine() == gdbPager {
		t.out.write(t.screen.takeOutput(t.screen.y))
		return t.exchange(ctx, "c")
	}
	refused := t.screen.offersAgain(line)
	t.out.end(t.finish())
	t.guessed = t.guessed || end == guessed
	if refused { // or the next line would be added to it
		t.interrupt(t.w)
	}
	return nil
}

func (t *turn) giveSecrets(ctx context.Context) error {
	for t.secretPrompt != "" {
		modes := t.terminal.Modes()
		answer, err := t.w.Ask(ctx, chat.Question{Text: t.secretPrompt, Secret: true})
		if err != nil {
			return fmt.Errorf("%s asked for a password: %w", t.terminal.Name(), err)
		}
		// The program may have stopped asking meanwhile. A shell would then run the password, and show it.
		if got, err := t.read(ctx, 0); got || err != nil || modes != t.terminal.Modes() {
			if err := t.collect(ctx, ""); err != nil {
				return err
			}
		}
		if t.secretPrompt == "" {
			t.w.Note(t.terminal.Name() + " no longer waits for the password, so it was not typed.")
			break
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
	case t.unfinished && t.prompt == "":
		t.w.Note(name + " waits for the rest of the statement.")
	case t.unfinished:
		t.w.Note(fmt.Sprintf("%s waits for the rest of the statement (%s).", name, strings.TrimSpace(t.prompt)))
	case t.unfamiliar:
		t.w.Note(fmt.Sprintf("%s waits at a new prompt (%s).", name, strings.TrimSpace(t.prompt)))
	}
}
