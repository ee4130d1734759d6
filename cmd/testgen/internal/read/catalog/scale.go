package catalog

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"daehwa/chat"
)

// scale makes the labels and the start value physical, and holds the range to what the bits can carry.
func (e *entry) scale() {
	c := e.Coding
	if isFlag := c.Bits == 1 && e.Range != nil && *e.Range == (Range{0, 1}); isFlag && c.Factor > 0 {
		c.Signed = false // it would hold -1 and 0
	}
	for _, labels := range [][]Label{e.Labels, e.listed} {
		for i := range labels {
			labels[i].Raw = c.signedValue(labels[i].Raw)
			labels[i].Value = c.Physical(labels[i].Raw)
		}
	}
	if e.Start != nil {
		e.Start = new(c.Physical(c.signedValue(*e.Start)))
	}
	bits := c.Range()
	switch {
	case bits == nil:
	case e.Range == nil, e.Range.Min > bits.Max, e.Range.Max < bits.Min:
		e.Range, e.bitRange = bits, true
	default:
		r, slack := *e.Range, math.Abs(c.Factor)/2 // within which a value rounds to one that fits
		if r.Min < bits.Min-slack {
			r.Min = bits.Min
		}
		if r.Max > bits.Max+slack {
			r.Max = bits.Max
		}
		e.Range = &r
	}
}

// signedValue reads a raw value that is written as its bits, such as 255 for -1.
func (c *Coding) signedValue(raw float64) float64 {
	isSignedInteger := c.Signed && !c.Float && c.Bits > 0
	if count := math.Ldexp(1, c.Bits); isSignedInteger && count/2 <= raw && raw < count {
		return raw - count
	}
	return raw
}

var (
	listedNumber = regexp.MustCompile(`(?:^|[\s,;/|(:])(0[xX][[:xdigit:]]+|-?\d+)\s*[=:]\s*`)
	// listedName is a few words, which a remark in brackets or a further sentence may follow.
	listedName = regexp.MustCompile(`^(\pL[\pL\w/-]*(?: [\pL\w/-]+){0,3})\s*(?:$|[()]|\.(?:\s|$))`)
	// endsInNumber is what stands before the last number of "3,4=a" or "1-3=a".
	endsInNumber = regexp.MustCompile(`(?:^|\s)\d+\s*(?:[,/~-]|to|or|and)?\s*$`)
	listsBits    = regexp.MustCompile(`(?i)\b(bits?|bytes?)\b|비트`)
)

// listedLabels returns the labels in a comment such as "Lock: 0 = open, 1 = shut". It returns none
// unless the whole list is plain: a wrong label would give a wrong script.
func listedLabels(comment string) (labels []Label) {
	if !strings.ContainsAny(comment, "=:") {
		return nil
	}
	comment = chat.OneLine(comment)
	items := listedNumber.FindAllStringSubmatchIndex(comment, -1)
	if len(items) < 2 || listsBits.MatchString(comment) || endsInNumber.MatchString(comment[:items[0][2]]) {
		return nil
	}
	for i, at := range items {
		number, text := comment[at[2]:at[3]], comment[at[1]:]
		if i+1 < len(items) {
			text = comment[at[1]:max(items[i+1][0], at[1])]
		}
		raw, err := parseNumber(number)
		name := listedName.FindStringSubmatch(strings.TrimRight(text, " ,;/|"))
		isBinary := len(number) > 1 && number[0] == '0' && number[1] <= '9'
		if err != nil || name == nil || isBinary || slices.ContainsFunc(labels, func(l Label) bool { return l.Raw == raw }) {
			return nil
		}
		labels = append(labels, Label{name[1], raw, raw})
	}
	return labels
}

// adoptListed gives a plain number without labels those in its comment, if they are in its range.
func (e *entry) adoptListed() {
	isOutside := func(l Label) bool {
		return l.Raw != l.Value || e.Range != nil && (l.Value < e.Range.Min || l.Value > e.Range.Max)
	}
	if len(e.Labels) == 0 && e.Unit == "" && !slices.ContainsFunc(e.listed, isOutside) {
		e.Labels = e.listed
	}
}

// findRawValues corrects those of the labels that a table gave to a signal of a DBC file.
func (e *entry) findRawValues() {
	c := e.Coding
	if c == nil || c.Factor == 0 || c.Factor == 1 && c.Offset == 0 {
		return
	}
	e.Labels = slices.Clone(e.Labels) // the signals of several messages may share them
	for i, l := range e.Labels {
		if c.Physical(l.Raw) != l.Value {
			e.Labels[i].Raw = math.Round((l.Value - c.Offset) / c.Factor)
		}
	}
}
