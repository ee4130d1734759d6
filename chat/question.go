package chat

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Question is put to the user in the middle of a turn.
type Question struct {
	Text     string
	Options  []string // shown numbered from 1
	Default  int      // the number of the option that Enter takes; 0 for none
	FreeText bool     // text that names no option is an answer too
	Secret   bool     // the answer is masked, and never recorded, recalled or printed

	// Tool is the call that the question asks permission for, or nil. Text holds
	// its details too, after the first line, for a view that knows no tools.
	Tool *Tool
	// SendsText says that free text refuses, and is then sent as the next message.
	SendsText bool
	// SoftDefault says that Enter gives the default's text but chooses no option, so
	// that the asker can tell it from typing the default's number.
	SoftDefault bool
}

// An Answer settles a Question.
type Answer struct {
	Text    string // the option's text, or the free text
	Choice  int    // the option's number; 0 for free text, or for Enter on a SoftDefault
	Assumed bool   // nobody answered, so the default was taken
}

// ErrNoAnswer reports a Question without a default and with nobody to answer it.
var ErrNoAnswer = errors.New("a question needs an answer, and there is no terminal to ask on")

// Parse reads what the user typed: nothing for the default, an option's number
// or text, or free text. A secret is kept exactly as typed.
func (q Question) Parse(input string) (Answer, error) {
	if q.Secret {
		return Answer{Text: input}, nil
	}
	text := Normalize(input)
	if text == "" && q.has(q.Default) {
		a := q.option(q.Default)
		if q.SoftDefault {
			a.Choice = 0
		}
		return a, nil
	}
	if n, err := strconv.Atoi(text); err == nil && q.has(n) {
		return q.option(n), nil
	}
	for i, option := range q.Options {
		if strings.EqualFold(text, option) {
			return q.option(i + 1), nil
		}
	}
	if q.FreeText || len(q.Options) == 0 {
		return Answer{Text: text}, nil
	}
	return Answer{}, fmt.Errorf("answer with a number from 1 to %d", len(q.Options))
}

// Assume returns the default, marked as assumed, or [ErrNoAnswer].
func (q Question) Assume() (Answer, error) {
	if !q.has(q.Default) {
		return Answer{}, ErrNoAnswer
	}
	a := q.option(q.Default)
	a.Assumed = true
	return a, nil
}

// String returns the question as it is shown: its text, then an option a line.
func (q Question) String() string {
	var b strings.Builder
	b.WriteString(q.Text)
	for i, option := range q.Options {
		// An option stays on one line, so that its text cannot pose as another.
		fmt.Fprintf(&b, "\n%d. %s", i+1, strings.ReplaceAll(option, "\n", " "))
		if i+1 == q.Default {
			b.WriteString(" (default)")
		}
	}
	return b.String()
}

// has reports whether n is an option's number.
func (q Question) has(n int) bool { return 1 <= n && n <= len(q.Options) }

func (q Question) option(n int) Answer { return Answer{Text: q.Options[n-1], Choice: n} }
