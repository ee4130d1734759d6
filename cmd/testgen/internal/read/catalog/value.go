package catalog

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"daehwa/chat"
)

var (
	decimal = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$`)
	// grouped is a number with a comma between thousands, if it is not a decimal comma.
	grouped      = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	pointGrouped = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}\.\d{3}$`)
	spaceGrouped = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}( \d{3})+([.,]\d+)?$`)
	based        = regexp.MustCompile(`^[-+]?0[xXbB]`)
)

// parseNumber reads decimal, 0x and 0b numbers. A comma is a decimal point or
// stands between thousands; where it could be either, that is an error.
func parseNumber(text string) (float64, error) {
	plain := strings.Replace(text, "−", "-", 1)
	switch isDecimal, isGrouped := decimal.MatchString(plain), grouped.MatchString(plain); {
	case isDecimal && isGrouped:
		return 0, fmt.Errorf("%q can be read in two ways; write %s or %s", text, strings.Replace(plain, ",", "", 1), strings.Replace(plain, ",", ".", 1))
	case isDecimal:
		plain = strings.Replace(plain, ",", ".", 1)
	case isGrouped:
		plain = strings.ReplaceAll(plain, ",", "")
	case spaceGrouped.MatchString(plain):
		plain = strings.NewReplacer(" ", "", ",", ".").Replace(plain)
	case based.MatchString(plain):
		if n, err := strconv.ParseUint(strings.TrimLeft(plain, "+-"), 0, 64); err == nil {
			if plain[0] == '-' {
				return -float64(n), nil
			}
			return float64(n), nil
		}
		fallthrough
	default:
		plain = ""
	}
	n, err := strconv.ParseFloat(plain, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a number; write one such as -12.5 or 0xFF, or nothing", text)
	}
	return n, nil
}

// parseLabels reads OFF=0;ON=1. A pair may be turned round or joined by a colon.
func parseLabels(text string) (labels []Label, err error) {
	separators := ";|\n"
	if !strings.ContainsAny(text, separators) && countJoints(text) > 1 {
		separators = ","
	}
	for pair := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if pair = chat.OneLine(pair); pair == "" {
			continue
		}
		label, ok := parseLabel(strings.TrimSuffix(pair, ","))
		if !ok {
			return nil, fmt.Errorf("values holds %q, which is not one label with its number; write OFF=0;ON=1", pair)
		}
		labels = append(labels, label)
	}
	return labels, nil
}

// joint returns what stands between a label and its number in text.
func joint(text string) string {
	if strings.Contains(text, "=") {
		return "="
	}
	return ":"
}

func countJoints(text string) int { return strings.Count(text, joint(text)) }

func parseLabel(pair string) (Label, bool) {
	if countJoints(pair) != 1 {
		return Label{}, false
	}
	left, right, _ := strings.Cut(pair, joint(pair))
	left, right = strings.Trim(left, ` "`), strings.Trim(right, ` "`)
	if n, err := parseNumber(right); err == nil {
		return Label{left, n, n}, left != ""
	}
	n, err := parseNumber(left)
	return Label{right, n, n}, err == nil && right != ""
}
