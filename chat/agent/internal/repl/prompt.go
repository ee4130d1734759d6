package repl

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"daehwa/chat/internal/lazy"
)

const (
	maxPromptBytes  = 512
	maxKnownPrompts = 16

	zshConstruct = `(\w*quote|for|foreach|select|if|then|elif|elif-then|else|while|until|repeat|case|function|heredocd?|\w*pipe|cmd\w+|cursh|subsh|brace\w*|array|cond|math\w*)`
)

var (
	continuationPrompt = lazy.Regexp(`^(` + strings.Join([]string{
		`.{0,6}\.\.\.+[>:]? +`,                          // python, node, sqlite3
		`>|([>|+]|:::) `,                                // bash, gdb, R, nu
		`[\pL\w.-]*[-('"$][*!?]?[>#] `,                  // psql
		`(` + zshConstruct + ` ?)+> `,                   // zsh
		`(irb\(.*\):[\d:]+([*"'/\]]|:[1-9]\d*>)|\?>) +`, // irb
	}, "|") + `)$`)
	numberedPrompt = lazy.Regexp(`^In \[\d+\]: $`)
	usualPrompt    = lazy.Regexp(`^(\S{0,60}[>$#%❯]|\(\w+\)|In \[\d+\]:) $`)
	passwordPrompt = lazy.Regexp(`(?i)(password|passphrase|passcode|\bPIN\b|비밀\s?번호|암호|패스워드)[^:：]*([:：]|: '.*':)\s*$`)
	digits         = lazy.Regexp(`\d+`)
)

// prompts learns what a program's prompts look like.
type prompts struct {
	given    *regexp.Regexp // by the user, anchored at the end
	sawFirst bool           // the first prompt has been seen
	first    string         // empty if the program has none
	placed   bool           // the first one was drawn by a line editor
	asked    bool           // the first one may have been a question, asked once
	known    []string
}

// learnFirst learns the first prompt. If none was recognized, the whole last line is taken for it.
func (p *prompts) learnFirst(prompt, lastLine string, placed bool) {
	p.asked = prompt == "" && p.asks(lastLine)
	p.sawFirst, p.first, p.placed = true, cmp.Or(prompt, lastLine), placed
	p.learn(p.first)
}

// replacesFirst reports the prompt that follows a question at the start.
func (p *prompts) replacesFirst(prompt string) bool {
	return p.asked && prompt != "" && prompt != p.first
}

// isUnfamiliar reports a prompt that has a usual shape, but is like none seen before.
func (p *prompts) isUnfamiliar(prompt string) bool {
	return p.given == nil && usualPrompt().MatchString(prompt) &&
		!slices.Contains(p.known, prompt) && !p.resemblesFirst(prompt) && !p.continues(prompt)
}

func (p *prompts) learn(prompt string) {
	if prompt != "" && !slices.Contains(p.known, prompt) && !p.continues(prompt) {
		p.known = append(p.known[max(len(p.known)-maxKnownPrompts, 0):], prompt)
	}
}

// continues reports a prompt for the rest of a statement.
func (p *prompts) continues(prompt string) bool {
	return p.sawFirst && prompt != p.first && continuationPrompt().MatchString(prompt)
}

// suffix returns the prompt with which an unfinished line ends, if any. Output
// with no line feed of its own may stand before it.
func (p *prompts) suffix(text string) (prompt string) {
	whole := len(text) <= maxPromptBytes
	if p.given != nil {
		if prompt := p.given.FindString(text[max(len(text)-maxPromptBytes, 0):]); prompt != "" {
			return prompt
		}
	}
	if whole && p.continues(text) {
		return text
	}
	for _, known := range p.known {
		if len(known) > len(prompt) && strings.HasSuffix(text, known) {
			prompt = known
		}
	}
	if prompt == "" && whole && (usualPrompt().MatchString(text) || p.resemblesFirst(text)) {
		return text
	}
	return prompt
}

// resemblesFirst reports the first prompt with another count or folder in it.
func (p *prompts) resemblesFirst(text string) bool {
	for _, ending := range []string{"$ ", "# ", "% "} {
		if strings.HasSuffix(p.first, ending) && strings.HasSuffix(text, ending) {
			return true
		}
	}
	return p.first != "" && digits().ReplaceAllString(text, "") == digits().ReplaceAllString(p.first, "")
}

// asks reports a program's own question, which belongs to its reply.
func (p *prompts) asks(text string) bool {
	end := strings.TrimRight(text, " ")
	return p.suffix(text) != text && (strings.HasSuffix(end, ":") || strings.HasSuffix(end, "?"))
}

// split divides the text on e, once the program waits, into output and a prompt.
func (p *prompts) split(e *emulator) (output, prompt string) {
	last, start := e.lastLine(), e.promptStart()
	promptless := p.sawFirst && p.first == ""
	switch {
	case promptless && e.signs.announced && e.signs.pending != nil: // its prompt is empty, as before
	case start != nil && !p.asks(last):
		output, prompt = e.text(e.top, start.y)+start.output, last
		if start.y >= e.lineStart() {
			prompt = e.textFrom(start.position)
		}
		return withoutSeparator(output, prompt), prompt
	default:
		prompt = p.suffix(last)
		if byEditor := e.signs.placed || e.signs.announced; prompt == "" && byEditor && !p.asks(last) {
			prompt = last
		}
	}
	if prompt != "" {
		return withoutSeparator(e.text(e.top, e.lineStart())+strings.TrimSuffix(last, prompt), prompt), prompt
	}
	end := e.bottom() // the cursor may have been left above it
	for end >= max(e.y, e.top) && e.at(end).String() == "" {
		end--
	}
	return e.text(e.top, max(end+1, e.y)), ""
}

// withoutSeparator drops the line feed that IPython writes before each prompt.
func withoutSeparator(output, prompt string) string {
	if numberedPrompt().MatchString(prompt) {
		return strings.TrimSuffix(output, "\n")
	}
	return output
}
