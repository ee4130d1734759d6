package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"daehwa/chat"
)

const (
	trustTitle = "Confirm folder trust"
	maxOptions = 9 // an option is chosen by its digit
)

// A dialog is a box that ends in numbered options, and that Esc refuses.
type dialog struct {
	text    string
	options []option // without the one that Esc stands for
	clipped bool     // its top is above the window
}

type option struct{ key, label string }

// readDialog also returns the dialog's first row.
func readDialog(rows []row) (d dialog, top int, ok bool) {
	bottom := len(rows) - 1
	if !strings.HasPrefix(rows[bottom].text, "╰─") {
		return d, 0, false
	}
	top = bottom
	for top > 0 && strings.HasPrefix(rows[top-1].text, "│") {
		top--
	}
	var lines []string
	for _, r := range rows[top:bottom] {
		lines = append(lines, unframe(r.text))
	}
	d.clipped = top == 0 || !strings.HasPrefix(rows[top-1].text, "╭─")
	if !d.clipped {
		top--
	}

	// It is read from the bottom, since the model's text above could imitate a menu.
	lines, hint := cutLastBlock(lines)
	lines, menu := cutLastBlock(lines)
	d.text = readBody(lines)
	d.options, ok = readOptions(menu)
	return d, top, ok && len(hint) == 1 && strings.Contains(hint[0], "esc to cancel")
}

func unframe(line string) string {
	return strings.TrimRight(strings.TrimSuffix(strings.TrimPrefix(line, "│ "), "│"), " ")
}

func cutLastBlock(lines []string) (before, block []string) {
	start := len(lines)
	for start > 0 && lines[start-1] != "" {
		start--
	}
	return lines[:max(start-1, 0)], lines[start:]
}

// readBody drops rules, and indents what an inner box holds.
func readBody(lines []string) string {
	var body []string
	for _, line := range lines {
		switch {
		case strings.HasPrefix(line, "│ "):
			body = append(body, "  "+unframe(line))
		case line == "" || strings.Trim(line, "╭─╮╰╯") != "":
			body = append(body, line)
		}
	}
	return strings.Join(body, "\n")
}

func readOptions(lines []string) (options []option, ok bool) {
	for _, line := range lines {
		key := strconv.Itoa(len(options) + 1)
		if label, ok := strings.CutPrefix(strings.Replace(line, "❯", " ", 1), "  "+key+". "); ok {
			options = append(options, option{key, label})
		} else if len(options) > 0 {
			options[len(options)-1].label += " " + strings.TrimSpace(line)
		} else {
			return nil, false
		}
	}
	if len(options) == 0 || len(options) > maxOptions {
		return nil, false
	}
	if last := len(options) - 1; strings.Contains(options[last].label, "(Esc") {
		options = options[:last]
	}
	return options, true
}

func (d dialog) equal(other dialog) bool {
	return d.text == other.text && slices.Equal(d.options, other.options)
}

func (d dialog) question() chat.Question {
	var labels []string
	for _, o := range d.options {
		labels = append(labels, o.label)
	}
	return permission(d.text, labels...)
}

// permission returns a question with options and then "No", which is the default.
func permission(text string, options ...string) chat.Question {
	return chat.Question{Text: text, Options: append(options, "No"), Default: len(options) + 1, FreeText: true}
}

// granted reports whether a is an explicit choice of one of q's options but "No".
func granted(q chat.Question, a chat.Answer) bool {
	return !a.Assumed && 1 <= a.Choice && a.Choice < q.Default
}

func untrusted(name string) error {
	return fmt.Errorf("%s does not run in a folder that is not trusted: send the message again at a terminal, and answer Yes", name)
}
