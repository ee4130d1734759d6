package bind

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// weighty matches the words by which a remark could change a test: a number, a
// negation, a condition, a restriction, or a manner.
var weighty = sync.OnceValue(func() *regexp.Regexp {
	const spaced = `zero one two three four five six seven eight nine ten half once twice double several few
		no not non never none neither nor without cannot \w+n't nicht kein\w* nie ohne
		if when whenever while unless until till before after else otherwise or provided depending during since wenn falls bis nach vor oder
		only except but optional\w* ideal\w* prefer\w* usual\w* typical\w* normally mostly sometimes possib\w* applicable available equipped necessary needed may might about approx\w* around roughly at.least at.most min minimum max maximum above below over under more less
		each every all both any other again repeat\w* nur außer etwa ca
		slow\w* quick\w* fast rapid\w* gradual\w* brief\w* momentar\w* ramp\w* sweep\w* keep\w* hold\w* stay\w* blink\w* flash\w* toggl\w* puls\w* raw invert\w*
		check\w* verif\w* confirm\w* expect\w* result wait prüf\w* erwart\w* tbd todo skip\w* ignor\w* obsolete deleted
		forbid\w* prohibit\w* incorrect wrong invalid ng fail\w* previous\w* earlier later delay\w* intermittent\w* temporar\w* continu\w* long short at
		hex\w* binary minus negative fahrenheit kelvin`
	const unspaced = `않 없 아니 아닌 아닐 말고 금지 제외 이외 경우 만약 만일 때 단, 또는 혹은 이상 이하 미만 초과 최대 최소 정도 내외 대략 반복 유지 점멸 깜빡 깜박
		한정 전용 가급적 가능 권장 대체로 필요 해당 천천히 서서히 빠르게 잠시 잠깐 절반 확인 검증 기대 결과 대기 동안 이내 이전 이후 모두 생략 삭제 미정
		무시 불합격 불가 오동작 초기 기존 계속 지속 일시 간헐 지연 짧게 길게 영하 음수 화씨 진수
		不 没 无 非 未 勿 如果 若 当 时 除 仅 只 或 约 至少 最多 以上 以下 之前 之后 保持 重复 缓慢 逐渐 检查 确认 验证 预期 期望 等待 ない 場合 のみ 確認`
	const korean = `(^| )(안|못|약|단|미\pL+|한|두|세)( |$)|\p{Hangul}(면|만|시|후|전|뒤)( |,|$)| (시|후|전|뒤|중)( |,|$)`
	return regexp.MustCompile(`(?i)\b(` + strings.Join(strings.Fields(spaced), "|") + `)\b|` + strings.Join(strings.Fields(unspaced), "|") + "|" + korean + `|[=<>!?±~]`)
})

// leaveOutRemarks notes those of a clause, whose steps are given if it has any.
func (b *binder) leaveOutRemarks(c *clause, steps []Step) *refusal.Refusal {
	var subjects []subject
	if c.relation != nil {
		subjects = b.last
	}
	for _, remark := range c.remarks {
		if len(subjects) == 1 && len(steps) == 1 && b.repeatsValue(remark.Text, subjects[0], steps[0]) {
			continue
		}
		for _, s := range subjects {
			if _, isValue := b.word(s, remark.Text); isValue {
				return refusal.New(refusal.Unclear, remark.Where(), "%q is a value of %s, so it cannot be left out", remark.Text, s.Name)
			}
		}
		if (b.section == ir.Expected || c.mood == checked) && c.mood != forced && limits.MatchString(remark.Text) {
			return refusal.New(refusal.Unclear, remark.Where(), "%q may make the value a bound: write <= or >=, or leave the word out", remark.Text)
		}
		if fault := b.leaveOut(remark.Text, remark.Where(), subjects); fault != nil {
			return fault
		}
	}
	return nil
}

// repeatsValue reports a remark that only names the value of a step again: "The warning is cleared (NONE)".
func (b *binder) repeatsValue(text string, s subject, step Step) bool {
	r, fault := notation.Arg{Text: text}.Operand()
	if fault != nil || r.Form != notation.One || step.Value == nil || step.Base != nil {
		return false
	}
	v, fault := b.value(s, r.Values[0])
	if fault != nil || len(v.numbers) != 1 || v.except || v.base != nil {
		return false
	}
	if step.Condition != nil && step.Condition.Operator != ir.Equal {
		other, ok := otherValue(s, *step.Value)
		return ok && step.Condition.Operator == ir.NotEqual && other == v.numbers[0]
	}
	return *step.Value == v.numbers[0]
}

// limits matches the words that make the value of a check a bound.
var limits = regexp.MustCompile(`(?i)\b(limit|peak|threshold|bound|grenze)|상한|하한|한계|임계|피크|上限|下限|阈值`)

// leaveOut notes a caption or a remark, unless it could change the test.
func (b *binder) leaveOut(text string, at notation.Span, subjects []subject) *refusal.Refusal {
	if strings.ContainsFunc(text, unicode.IsNumber) || weighty().MatchString(text) || isUnit(text) || b.namesOtherSignal(text, subjects) {
		return refusal.New(refusal.Uncovered, at, "%q may change the test, so it cannot be left out: write it as a step, or move it to another column", text)
	}
	b.warn("%q is left out", text)
	return nil
}

func isUnit(text string) bool {
	text = strings.TrimSuffix(strings.TrimPrefix(text, "in "), " 단위")
	return unit.Prefix(text) == len(text)
}

func (b *binder) namesOtherSignal(text string, subjects []subject) bool {
	const longest = 4
	isSubject := func(f retrieve.Fit) bool {
		return slices.ContainsFunc(subjects, func(s subject) bool { return s.Entry == f.Entry })
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !isWordRune(r) })
	for start := range words {
		for end := start + 1; end <= min(start+longest, len(words)); end++ {
			phrase := strings.Join(words[start:end], " ")
			found := b.Find(phrase)
			if found.Best == nil {
				found = b.Find(strings.TrimRight(phrase, "은는이가을를도"))
			}
			if !IsState(strings.ToLower(phrase)) && found.Best != nil && !isSubject(*found.Best) && !slices.ContainsFunc(found.Fits, isSubject) {
				return true
			}
		}
	}
	return false
}
