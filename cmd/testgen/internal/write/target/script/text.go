package script

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/ir"
)

// Plain returns text as one line of valid UTF-8, without the characters that
// could end a line, or hide or reorder it in an editor.
func Plain(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~' || isHangul(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return utf8.RuneError
		}
		return r
	}, text))
}

func isHangul(r rune) bool { return r >= '가' && r <= '힣' }

// Label returns a value as it was written, or "" if its literal says as much.
func Label(written, literal string) string {
	if strings.EqualFold(written, literal) {
		return ""
	}
	return written
}

// Labels returns the labels of the comparisons in c.
func Labels(c *ir.Condition) string {
	if c.Target != nil {
		return Label(c.Written, Number(*c.Target, c.Written))
	}
	var labels []string
	for i := range c.Operands {
		if label := Labels(&c.Operands[i]); label != "" {
			labels = append(labels, label)
		}
	}
	return strings.Join(labels, ", ")
}
