package sheet

import (
	"regexp"
	"strings"
)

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
		if isNothing(text) {
			continue
		}
		reason, known := readSwitch(c.role, text)
		if reason != "" {
			return reason
		}
		if !known && !b.doubted[text] {
			b.doubted[text] = true
			b.note(b.source(p), false, "%.40q under %.40q is neither on nor off, and is taken for on; write Y or N", text, c.header)
		}
	}
	return ""
}

func readSwitch(r role, text string) (reason string, known bool) {
	if i := strings.IndexAny(text, "(:,\n"); i > 0 { // a remark follows, as in "N (장비 없음)"
		text = text[:i]
	}
	word := fold(text)
	is := func(r role) bool { return cellWords[r][word] }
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

// "Deleted" and 삭제 need their context, because cases also test the deleting of things.
var (
	saysRetired = regexp.MustCompile(`(?i)폐기|폐지|구 ?버전|사용 ?(안 ?함|중지|하지 않)|(삭제된|제외된|미사용) ?(케이스|항목|시험|테스트|t/?c)|` +
		`^\PL*삭제 ?(\PL*$|케이스|항목|목록|t/?c)|[(\[](삭제됨?|미사용|deleted|removed|old)[)\]]|` +
		`retired|deprecated|obsolete|superseded|withdrawn|discontinued|no longer|do not (use|run)|` +
		`(deleted|removed|old) (test|case|tc|item)|^\PL*(deleted|removed|old)\PL*$`)
	saysLive  = regexp.MustCompile(`(?i)현행|현재|유효|신규|\b(active|current|live|valid)\b`)
	saysAside = regexp.MustCompile(`(?i)(폐기|삭제).*(제외함?\PL*$|없음|반영|별도)|excluding|without|\bnone\b`)
	namesCase = regexp.MustCompile(`[A-Za-z]{2}[_-]\d`)
)

// retires reports whether a title says that the cases under it are retired.
func retires(title string) bool {
	at := saysRetired.FindStringIndex(title)
	return at != nil && !saysLive.MatchString(title[:at[0]]) && !saysAside.MatchString(title) && !namesCase.MatchString(title)
}

func (g *grid) isRetiredSheet() bool { return retires(g.name) }

// isRetired reports whether the titles over the header that starts in a row retire its cases.
func (g *grid) isRetired(header int) bool {
	if g.isRetiredSheet() {
		return true
	}
	const reach = 5
	for row := header - 1; row >= max(header-reach, 0); row-- {
		switch texts := g.filled(row); {
		case len(texts) == 0:
		case len(texts) > 2 || looksLikeID(texts[0]):
			return false
		case retires(texts[0]):
			return true
		case len(texts) > 1 || saysLive.MatchString(texts[0]) || namesCase.MatchString(texts[0]):
			return false
		}
	}
	return false
}
