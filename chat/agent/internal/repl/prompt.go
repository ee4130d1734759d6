package repl

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

const (
	maxPromptBytes  = 512
	maxKnownPrompts = 16
)

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	continuationPrompt = lazily(`^(.{0,6}\.\.\.+[>:]?|[>|+]|\w*[-('"][>#]|(\w*quote|for|if|then|else|while|function|heredoc|pipe)>) $|^>$|^irb\(.*\):[\d:]+[*"'] +$`)
	usualPrompt        = lazily(`^(\S{0,60}[>$#%❯]|\(\w+\)|In \[\d+\]:) $`)
	passwordPrompt     = lazily(`(?i)(password|passphrase|passcode|\bPIN\b|비밀\s?번호|암호|패스워드)[^:：]*([:：]|: '.*':)\s*$`)
	digits             = lazily(`\d+`)
)

// prompts learns what a program's prompts look like.
type prompts struct {
	given  *regexp.Regexp // by the user, anchored at the end
	met    bool           // the first prompt has been seen
	first  string         // empty if the program has none
	placed bool           // the first one was drawn by a line editor
	asked  bool           // the first one may have been a question, asked once
	known  []string
}

// meet takes the last line for the first prompt, if none was recognized in it.
func (p *prompts) meet(prompt, lastLine string, placed bool) {
	p.asked = prompt == "" && p.asks(lastLine)
	p.met, p.first, p.placed = true, cmp.Or(prompt, lastLine), placed
	p.learn(p.first)
}

// replacesFirst reports the prompt that follows a question at the start.
func (p *prompts) replacesFirst(prompt string) bool {
	return p.asked && prompt != "" && prompt != p.first
}

// strange reports a prompt that only its shape tells from output.
func (p *prompts) strange(prompt string) bool {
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
	return p.met && prompt != p.first && continuationPrompt().MatchString(prompt)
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

// split parts the text on e, once the program waits, into output and a prompt.
func (p *prompts) split(e *emulator) (output []string, prompt string) {
	last := e.current().text(0, e.col)
	from := position{e.row, 0}
	switch at := e.announced; {
	case at == nil || at.row > e.row || p.asks(last):
		if prompt = p.suffix(last); prompt == "" && e.placed && !p.asks(last) {
			prompt = last
		}
		if prompt == "" {
			last = e.current().String()
		}
		last = strings.TrimSuffix(last, prompt)
	case *at == position{e.row, e.col} && (p.first != "" || !p.met):
		// zsh announces a prompt after it, and moves it below an unfinished
		// line with a mark and a row of spaces.
		prompt, last = e.current().text(e.rowStart(), e.col), strings.TrimRight(e.current().text(0, e.rowStart()), " ")
		last = strings.TrimSuffix(strings.TrimSuffix(last, "%"), "#")
	case at.row == e.row:
		prompt, last = e.current().text(min(at.col, e.col), e.col), e.current().text(0, at.col)
	default:
		from, prompt, last = *at, last, e.lines[at.row].text(0, at.col)
	}
	for _, l := range e.lines[:from.row] {
		output = append(output, l.String())
	}
	if last != "" {
		output = append(output, last)
	}
	if prompt == "" { // the cursor may have been left above the end
		for _, l := range e.lines[e.row+1:] {
			if len(l.cells) > 0 {
				output = append(output, l.String())
			}
		}
	}
	return output, prompt
}
