package bind

import (
	_ "embed"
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

//go:embed weighty.txt
var weightyWords string

// weighty matches the words by which a remark could change a test.
var weighty = sync.OnceValue(func() *regexp.Regexp {
	var whole, anywhere []string
	for line := range strings.Lines(weightyWords) {
		words, _, _ := strings.Cut(line, "#")
		for word := range strings.FieldsSeq(words) {
			if isLatin := 'a' <= word[0] && word[0] <= 'z' || strings.HasPrefix(word, `\w`); isLatin {
				whole = append(whole, word)
			} else {
				anywhere = append(anywhere, word)
			}
		}
	}
	return regexp.MustCompile(`(?i)\b(` + strings.Join(whole, "|") + `)\b|` + strings.Join(anywhere, "|"))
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
	const longest = 200 // bytes; more is a text of its own
	hasNumber := strings.ContainsFunc(text, unicode.IsNumber) || isUnit(text)
	if len(text) > longest || hasNumber || retrieve.AreSides(b.Words(text)) || weighty().MatchString(text) || b.namesOtherSignal(text, subjects) {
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
