package sheet

import "strings"

// The values of Case.Skip.
const (
	skipManual   = "manual"
	skipDisabled = "disabled"
	skipRetired  = "retired"
)

// skip returns why the switches of a row keep it from being converted, or "".
func (b *builder) skip(row int) string {
	for _, c := range b.switches {
		p := b.extent(point{row, c.index}).first
		text := b.text(p)
		if isNothing(text) || b.marks[p].struck {
			continue
		}
		b.checkFormula(p)
		reason, known := readSwitch(c.role, text)
		if reason != "" {
			return reason
		}
		if !known && !b.doubted[text] && b.marks[p].doubt == "" {
			b.doubted[text] = true
			b.note(b.source(p), false, "%.40q under %.40q is neither on nor off, and is taken for on; write Y or N", text, c.header)
		}
	}
	return ""
}

func readSwitch(r role, text string) (reason string, known bool) {
	if r == roleOther { // a remark
		if retiredRemark.MatchString(text) {
			return skipRetired, true
		}
		return "", true
	}
	if i := strings.IndexAny(text, "(:,\n"); i > 0 { // a remark follows, as in "N (장비 없음)"
		text = text[:i]
	}
	text, _, _ = strings.Cut(text, " - ")
	word := fold(text)
	is := func(r role) bool { return words().cells[r][word] }
	switch {
	case is(wordRetired), r == roleRetirement && !is(wordNo):
		return skipRetired, true
	case is(wordManual), r == roleType && word == "m", r == roleAutomated && is(wordNo), r == roleManual && is(wordYes):
		return skipManual, true
	case is(wordOff), r == roleEnable && is(wordNo), r == roleDisable && is(wordYes):
		return skipDisabled, true
	}
	return "", r == roleType || is(wordYes) || is(wordNo)
}
