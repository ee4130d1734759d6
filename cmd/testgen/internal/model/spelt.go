package model

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"daehwa/cmd/testgen/internal/unit"
)

// numberWords gives the value of each word that a number is spelt with.
var numberWords = func() map[string]float64 {
	words := map[string]float64{"hundred": 100, "thousand": 1e3, "백": 100, "천": 1e3, "만": 1e4, "스무": 20, "once": 1, "twice": 2, "thrice": 3}
	for _, row := range []struct {
		first, step float64
		words       string
	}{
		{0, 1, "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"},
		{20, 10, "twenty thirty forty fifty sixty seventy eighty ninety"},
		{0, 1, "영 일 이 삼 사 오 육 칠 팔 구 십"},
		{1, 1, "한 두 세 네 다섯 여섯 일곱 여덟 아홉"},
		{10, 10, "열 스물 서른 마흔 쉰 예순 일흔 여든 아흔"},
	} {
		for i, word := range strings.Fields(row.words) {
			words[word] = row.first + row.step*float64(i)
		}
	}
	return words
}()

const (
	digitWord    = `one|two|three|four|five|six|seven|eight|nine`
	belowHundred = `(?:(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[- ](?:` + digitWord + `)\b)?|` +
		`ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|` + digitWord + `)\b`
	belowThousand = `(?:(?:(?:` + belowHundred + `|a) )?hundred\b(?:(?: and)? ` + belowHundred + `)?|` + belowHundred + `)`
	english       = `(?:(?:` + belowThousand + `|a) thousand\b(?:(?: and)? ` + belowThousand + `)?|` + belowThousand + `|(?:zero|once|twice|thrice)\b)`
	nativeDigit   = `(?:한|두|세|네|다섯|여섯|일곱|여덟|아홉)`
	native        = `(?:열|스물|서른|마흔|쉰|예순|일흔|여든|아흔)(?: ?` + nativeDigit + `)?|스무|` + nativeDigit
	sinoKorean    = `영|(?:[일이삼사오육칠팔구]?[십백천만] ?)*[일이삼사오육칠팔구]?[십백천만일이삼사오육칠팔구]`
)

var (
	// speltNumber has groups for an English number, an article that counts, and a Korean number.
	speltNumber = regexp.MustCompile(`\b(` + english + `)|\b(half an?|an?)\b|(?:^|[^\pL\pN])(` + native + `|` + sinoKorean + `)`)
	numberWord  = regexp.MustCompile(`[a-z]+|다섯|여섯|일곱|여덟|아홉|스물|스무|서른|마흔|예순|일흔|여든|아흔|\p{Hangul}`)
	counter     = regexp.MustCompile(`^(번|회|차례)`)
	negation    = regexp.MustCompile(`(minus|영하|마이너스) ?$`)
)

// speltIn returns the numbers that a text may give in words. An article, and a
// Korean syllable, is one only before a unit or a counter.
func speltIn(text string) (numbers []number) {
	text = strings.ToLower(norm.NFKC.String(foldSigns.Replace(text)))
	for _, at := range speltNumber.FindAllStringSubmatchIndex(text, -1) {
		start, end := max(at[2], at[4], at[6]), at[1]
		rest := strings.TrimLeft(text[end:], " -")
		n := number{value: speltValue(text[start:end]), unit: rest[:unit.Prefix(rest)]}
		suffix := n.unit + counter.FindString(rest)
		_, isTime := n.seconds()
		if at[4] >= 0 && !isTime || at[6] >= 0 && suffix == "" {
			continue
		}
		if at[6] >= 0 && text[start:end+1] == "이 " && !isTime { // "this", as in 이 도어
			continue
		}
		if suffix != "" {
			end = len(text) - len(rest) + len(suffix)
		}
		if sign := negation.FindStringIndex(text[:start]); sign != nil {
			start, n.value = sign[0], -n.value
		}
		if n.written = text[start:end]; !slices.Contains(numbers, n) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func speltValue(text string) float64 {
	switch text {
	case "a", "an":
		return 1
	case "half a", "half an":
		return 0.5
	}
	var total, group, last float64 // as 20000, 300 and 4 in 이만 삼백사
	for _, word := range numberWord.FindAllString(text, -1) {
		switch value := numberWords[word]; word {
		case "thousand", "만":
			total, group, last = max(1, total+group+last)*value, 0, 0
		case "hundred", "십", "백", "천":
			group, last = group+max(1, last)*value, 0
		default:
			last += value
		}
	}
	return total + group + last
}
