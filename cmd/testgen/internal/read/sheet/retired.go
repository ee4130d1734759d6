package sheet

import (
	"regexp"
	"slices"
)

// Words such as "deleted" and 삭제 need their context, because cases also test the deleting of things.
const (
	goneEnglish = `deleted|removed|old|unused|legacy|archived?|cancell?ed|dropped|discarded|excluded|not used`
	goneKorean  = `삭제됨?|미사용|제외`
	casesKorean = `(케이스|항목|시험|테스트|t/?c)`
)

var (
	saysRetired = regexp.MustCompile(`(?i)폐기|폐지|은퇴|废弃|作废|廃止|veraltet|entfallen|구 ?버전|(^\PL*|[(\[:] ?|` + casesKorean + `\PL*)(현재 ?)?사용 ?(안 ?함|중지|중단|하지 않음)|` +
		`((삭제|제외|취소)[된한]|미사용|이전 ?버전|(현재 ?)?(사용하지|쓰지) 않[는은]) ?` + casesKorean + `|` +
		`^\PL*(삭제|제외) ?(\PL*$|대상|목록|이력|내역|케이스|항목|t/?c)|[(\[](` + goneKorean + `|` + goneEnglish + `)[)\]]|` +
		`retired|deprecated|obsolete|superseded|withdrawn|discontinued|do not (use|run)|` +
		`no longer (used|in use|valid|run|executed|needed|maintained|appl)|` +
		`(^|[^\pL ]|\bof)\PL*(` + goneEnglish + `) (test|case|t/?c|item)|^\PL*(test )?cases (` + goneEnglish + `)\b|` +
		`^\PL*(` + goneEnglish + `)(\PL*$| \(| (in|since) (rev|v|\d))`)
	saysLive  = regexp.MustCompile(`(?i)현행|현재|유효|신규|\b(active|current|live|valid)\b`)
	saysNot   = regexp.MustCompile(`(?i)=|\b(excluding|except|without|no)\s`) // = is that of a legend
	saysAside = regexp.MustCompile(`(?i)^[^(\[:-]*(제외함?\PL*$|반영)|(^[^(\[]*|[(\[])(없음|\bnone\b)`)
	saysAbove = regexp.MustCompile(`(?i)(^|\PL)(위|상기|상단|앞)(의|에|\PL)|별도|다른 시트|시트[를에]? ?(참조|참고|이동)|` +
		`\b(above|elsewhere|separate|(another|other) (work)?sheet)`)
	saysBelow     = regexp.MustCompile(`(?i)아래|하기|이하|다음|\b(below|following)\b`)
	saysID        = regexp.MustCompile(`(?i)\bID\b`)
	retiredRemark = regexp.MustCompile(`(?i)^(폐기됨?|폐지|retired|deprecated|obsolete) ?($|[^\pL ])`)
	namesCase     = regexp.MustCompile(`[A-Za-z]{2}[_-]\d`)
	successor     = regexp.MustCompile(`(?i)\(.*\)|(replaced|superseded) by.*|\S+로 대체`)
)

// retires reports whether a title says that the cases under it are retired. A note
// about other cases does not: those that it names, those above it or on another sheet.
func retires(title string) bool {
	at := saysRetired.FindStringIndex(title)
	if at == nil {
		return false
	}
	before := title[:at[0]]
	isDenied := saysLive.MatchString(before) || saysNot.MatchString(before) || saysAside.MatchString(title[at[1]:])
	pointsDown := saysBelow.MatchString(before) && !saysAbove.MatchString(before)
	isAboutOthers := saysAbove.MatchString(title) && !pointsDown || namesCase.MatchString(successor.ReplaceAllString(title, ""))
	return !isDenied && !isAboutOthers
}

func (g *grid) isRetiredSheet() bool { return retires(g.name) || retires(g.heading) }

// hasRetiredIDs reports whether the only IDs under a header are those of "폐기 TC ID" or the like.
func hasRetiredIDs(header []string) bool {
	return slices.ContainsFunc(header, func(name string) bool { return saysID.MatchString(name) && saysRetired.MatchString(name) }) &&
		!slices.ContainsFunc(header, func(name string) bool { return meaningOf(name).role == roleID && !saysRetired.MatchString(name) })
}

// isRetired reports whether the header that starts in a row, or a title over it, retires its cases.
func (g *grid) isRetired(header int) bool {
	if g.isRetiredSheet() || hasRetiredIDs(g.rows[header]) {
		return true
	}
	const reach = 5
	for row := header - 1; row >= max(header-reach, 0); row-- {
		switch texts := g.filled(row); {
		case len(texts) == 0:
		case len(texts) > 2 || looksLikeID(texts[0]):
			return false
		case len(texts) == 2 && isCount(texts[1]): // a line of a summary
			return false
		case retires(texts[0]):
			return true
		case len(texts) > 1 || saysLive.MatchString(texts[0]) || namesCase.MatchString(texts[0]) || saysAbove.MatchString(texts[0]):
			return false
		}
	}
	return false
}
