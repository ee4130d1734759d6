package script

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// NumberSize returns the length of the number that starts code, or 0 if Python
// and C would not both read it as a decimal or hexadecimal literal.
func NumberSize(code []byte) int {
	at := 0
	accept := func(a, b byte) bool {
		if at < len(code) && (code[at] == a || code[at] == b) {
			at++
			return true
		}
		return false
	}
	const decimal, hex = "0123456789", "0123456789abcdefABCDEF"
	digits := func(set string) bool {
		start := at
		for at < len(code) && strings.IndexByte(set, code[at]) >= 0 {
			at++
		}
		return at > start
	}
	zero := accept('0', '0') // no digit may follow, since C would read octal
	var ok bool
	if zero && accept('x', 'X') {
		ok = digits(hex)
	} else {
		ok = (zero || digits(decimal)) && (!accept('.', '.') || digits(decimal))
		if ok && accept('e', 'E') {
			accept('+', '-')
			ok = digits(decimal)
		}
	}
	if !ok || at < len(code) && (code[at] == '.' || IsWord(rune(code[at]))) {
		return 0
	}
	return at
}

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
