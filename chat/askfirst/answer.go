package askfirst

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"daehwa/chat/askfirst/internal/detect"
)

// answerPatterns are matched against the result of compact.
type answerPatterns struct{ yes, no, whatever, puzzled, number *regexp.Regexp }

// patterns cover every language: users answer in any, whatever they asked in.
var patterns = sync.OnceValue(func() answerPatterns {
	anyOf := func(list func(phrases) string) string {
		var all []string
		for _, p := range []phrases{english(), korean(), chinese()} {
			for phrase := range strings.SplitSeq(list(p), ", ") {
				all = append(all, compact(phrase))
			}
		}
		return "(?:" + strings.Join(all, "|") + ")"
	}
	padding := anyOf(func(p phrases) string { return p.padding }) + "*"
	only := func(list func(phrases) string) *regexp.Regexp {
		return regexp.MustCompile("^" + padding + "(?:" + anyOf(list) + padding + ")+$")
	}
	aroundNumber := "(?:" + anyOf(func(p phrases) string { return p.numbering }) + "|" + padding + ")*"
	return answerPatterns{
		yes:      only(func(p phrases) string { return p.yes }),
		no:       only(func(p phrases) string { return p.no }),
		whatever: only(func(p phrases) string { return p.whatever }),
		puzzled:  regexp.MustCompile(anyOf(func(p phrases) string { return p.puzzled })),
		number:   regexp.MustCompile("^" + aroundNumber + "([1-9])" + aroundNumber + "$"),
	}
})

// compact returns the letters and digits of text, in lower case and with ASCII digits.
func compact(text string) string {
	return strings.Map(func(r rune) rune {
		if '０' <= r && r <= '９' {
			return r - '０' + '0'
		}
		return keepAlphanumeric(unicode.ToLower(r))
	}, text)
}

// optionNumber reads "2번", "option 2" or "2.", but not "2 columns".
func optionNumber(answer string) (n int, ok bool) {
	match := patterns().number.FindStringSubmatch(compact(answer))
	if match == nil || asksBack(answer) || strings.ContainsAny(answer, "%<>=+-$") {
		return 0, false
	}
	n, err := strconv.Atoi(match[1])
	return n, err == nil
}

func agrees(answer string) bool { return patterns().yes.MatchString(compact(answer)) }

func leavesItToUs(answer string) bool { return patterns().whatever.MatchString(compact(answer)) }

// asksBack reports a counter-question, with or without its mark.
func asksBack(answer string) bool {
	return strings.HasSuffix(answer, "?") || strings.HasSuffix(answer, "？") || patterns().puzzled.MatchString(compact(answer))
}

// settles reports free text that is not a stray number, a bare "no", or the vague
// request over again.
func settles(answer string) bool {
	_, isNumber := optionNumber(answer)
	if isNumber || !strings.ContainsFunc(answer, unicode.IsLetter) || patterns().no.MatchString(compact(answer)) {
		return false
	}
	f := detect.Read(answer, "")
	return !f.Wishes || f.SaysHow
}
