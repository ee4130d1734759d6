package notation

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// NumberLength measures the digits with which text starts: 12, 1,500, 0.5, 3e-05,
// 0x1A or 0b10. It takes in a comma between digits, even one that is a fault.
func NumberLength(text string) int {
	if isBased(text) {
		return len("0x") + run(text[len("0x"):], isHexDigit)
	}
	size := run(text, isDigit)
	if size == 0 {
		return 0
	}
	digitsAfter := func(mark string) bool {
		rest, ok := strings.CutPrefix(text[size:], mark)
		if n := run(rest, isDigit); ok && n > 0 {
			size += len(mark) + n
			return true
		}
		return false
	}
	for digitsAfter(",") {
	}
	digitsAfter(".")
	for _, mark := range []string{"e-", "e+", "e", "E-", "E+"} { // 2E5 is more likely bytes
		if digitsAfter(mark) {
			break
		}
	}
	return size
}

func isHexDigit(b byte) bool { return isDigit(b) || 'a' <= b|0x20 && b|0x20 <= 'f' }

func isBased(text string) bool {
	return len(text) > len("0x") && text[0] == '0' && (text[1]|0x20 == 'x' && isHexDigit(text[2]) || text[1]|0x20 == 'b' && isDigit(text[2]))
}

// ReadNumber reads a sign and what NumberLength measures.
func ReadNumber(text string) (Number, error) {
	const exactBits = 53
	digits := strings.TrimLeft(text, "+-")
	if isBased(digits) {
		n, err := strconv.ParseInt(text, 0, exactBits+1)
		if err != nil {
			return Number{}, inexact(text)
		}
		return Number{Value: float64(n), Hex: true}, nil
	}
	if whole, _, _ := strings.Cut(digits, "."); !hasThousands(whole) {
		return Number{}, errors.New("a comma between digits is ambiguous: write a decimal point, or a space after the comma")
	}
	n, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	if err != nil || math.Abs(n) >= 1<<exactBits {
		return Number{}, inexact(text)
	}
	return Number{Value: n}, nil
}

func inexact(text string) error {
	return fmt.Errorf("%s is not a number that a signal can hold exactly", text)
}

// hasThousands reports that any commas in digits stand between thousands.
func hasThousands(digits string) bool {
	first, rest, grouped := strings.Cut(digits, ",")
	if !grouped {
		return true
	}
	for group := range strings.SplitSeq(rest, ",") {
		if len(group) != len("000") {
			return false
		}
	}
	return len(first) <= len("000") && first[0] != '0'
}

// Format writes a number as a person would.
func Format(n float64) string { return strconv.FormatFloat(n+0, 'f', -1, 64) }
