package script

import (
	"math"
	"regexp"
	"strconv"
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

var hexadecimal = regexp.MustCompile(`\b0[xX][0-9a-fA-F]+\b`)

// Number returns v as a literal of both Python and C, in hexadecimal if it was written so.
func Number(v float64, written string) string {
	if strings.Contains(written, "0x") || strings.Contains(written, "0X") {
		for _, literal := range hexadecimal.FindAllString(written, -1) {
			if n, err := strconv.ParseUint(literal[2:], 16, 53); err == nil && float64(n) == v {
				return "0x" + literal[2:]
			}
		}
	}
	switch size := math.Abs(v); {
	case size == 0:
		return "0"
	case size < 1e-9 || size > 1<<53:
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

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

// Milliseconds converts seconds, and reports whether the result is whole.
func Milliseconds(seconds float64) (ms int64, whole bool) {
	rounded := math.Round(seconds * 1000)
	return int64(rounded), math.Abs(seconds*1000-rounded) < 1e-6 && (rounded > 0 || seconds == 0)
}

// Polls splits a time into count equal waits of at most 10 ms, which are whole
// milliseconds if the time is.
func Polls(seconds float64) (count int64, each float64) {
	if ms, whole := Milliseconds(seconds); whole {
		for step := int64(10); ; step-- {
			if ms%step == 0 {
				return ms / step, float64(step) / 1000
			}
		}
	}
	polls := math.Ceil(seconds * 100)
	return int64(polls), seconds / polls
}

// Offset returns code for base plus v.
func Offset(base string, v float64) string {
	switch {
	case v > 0:
		return base + " + " + Number(v, "")
	case v < 0:
		return base + " - " + Number(-v, "")
	}
	return base
}
