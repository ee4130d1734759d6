package plugin

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// splitCommand cuts a command at spaces outside '…' and "…". A backslash is an ordinary
// character, so that Windows paths need no care.
func splitCommand(command string) ([]string, error) {
	var (
		words   []string
		word    strings.Builder
		quote   rune
		started bool
	)
	for _, r := range command + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, started = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			started = true
		case started:
			words = append(words, word.String())
			word.Reset()
			started = false
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("the plugin's command %q opens a %c and does not close it", command, quote)
	}
	if len(words) == 0 || words[0] == "" {
		return nil, errors.New("the plugin has no command; write it as in exec:python3 gherkin.py")
	}
	return words, nil
}
