package model

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/unit"
)

// A vocabulary is all that an answer may say. A model can quote a number, and
// cannot write one, so a value out of range never comes back as another.
type vocabulary struct {
	numbers              []number // the step's
	spelt                []number // the step's words that may be numbers
	names, values, times []string
}

// implied are the numbers that words such as "stop" and "on" stand for.
var implied = []number{{written: "0"}, {written: "1", value: 1}}

// textArgument matches what a macro may take as text: "a b", or P0123.
var textArgument = regexp.MustCompile(`"([^"\\]{1,40})"|\b([A-Z]\w{0,39})\b`)

func (b Bench) vocabulary(q Question) vocabulary {
	v := vocabulary{numbers: numbersIn(q.Text), spelt: speltIn(q.Text), names: []string{unused}, times: []string{unused}}
	for _, n := range slices.Concat(v.numbers, v.spelt, implied) {
		v.values = append(v.values, n.written)
		if _, isTime := n.seconds(); isTime {
			v.times = append(v.times, n.written)
		}
	}
	for _, s := range q.Signals {
		v.names = append(v.names, b.Signals.ShortName(s))
		if s.ECU != "" {
			v.names = append(v.names, s.ECU)
		}
		for _, l := range offeredLabels(s) {
			v.values = append(v.values, l.Name)
		}
	}
	takesArguments := false
	for _, m := range q.Macros {
		v.names, takesArguments = append(v.names, m.Name), takesArguments || len(m.Params) > 0 || m.Variadic
	}
	if takesArguments {
		for _, s := range q.Signals {
			v.values = append(v.values, b.Signals.ShortName(s))
		}
		for _, match := range textArgument.FindAllStringSubmatch(q.Text, -1) {
			v.values = append(v.values, match[1]+match[2])
		}
	}
	return v
}

// offeredLabels keeps a long value table from filling the context.
func offeredLabels(s *catalog.Signal) []catalog.Label {
	const most = 24
	return s.Labels[:min(len(s.Labels), most)]
}

// A number is one that a text holds.
type number struct {
	written string // with its unit
	value   float64
	unit    string
}

func (n number) seconds() (float64, bool) { return unit.Seconds(n.value, n.unit) }

var (
	// numeral also matches a name, so that the digits in it are passed over.
	numeral   = regexp.MustCompile(`[A-Za-z_]\w*|(0[xX][[:xdigit:]]+|0[bB][01]+)|((?:[1-9]\d{0,2}(?:,\d{3})+\b|\d+)(?:\.\d+)?(?:[eE][-+]?\d+)?|\B\.\d+)`)
	minusSign = regexp.MustCompile(`(?i)(^|[^\w%])-$|(minus|영하|마이너스) ?$`)
	rangeWord = regexp.MustCompile(`^ *(~|-|to|and|or|에서|부터|과|와) *-?$`)
	foldSigns = strings.NewReplacer("−", "-", "º", "°", "˚", "°")
)

func numbersIn(text string) (numbers []number) {
	text = norm.NFKC.String(foldSigns.Replace(text))
	end := 0 // of the last number
	for _, at := range numeral.FindAllStringSubmatchIndex(text, -1) {
		n := number{written: text[at[0]:at[1]]}
		var err error
		switch {
		case at[0] < end: // the 2 of m/s^2
			continue
		case at[2] >= 0:
			var whole uint64
			whole, err = strconv.ParseUint(n.written, 0, 53)
			n.value = float64(whole)
		case at[4] >= 0:
			n.value, err = strconv.ParseFloat(strings.ReplaceAll(n.written, ",", ""), 64)
		default:
			continue
		}
		if err != nil {
			continue
		}
		before, rest := text[end:at[0]], strings.TrimLeft(text[at[1]:], " ")
		if minusSign.MatchString(before) && (end == 0 || before != "-") {
			n.written, n.value = "-"+n.written, -n.value
		}
		n.unit = rest[:unit.Prefix(rest)]
		n.written += n.unit
		if last := len(numbers) - 1; last >= 0 && numbers[last].unit == "" && rangeWord.MatchString(before) { // 58~62 km/h
			numbers[last].unit = n.unit
			numbers[last].written += n.unit
		}
		if numbers, end = append(numbers, n), at[1]; n.unit != "" {
			end = len(text) - len(rest) + len(n.unit)
		}
	}
	return numbers
}
