package compile

import (
	"slices"
	"strings"
)

// referenceWords may stand beside a case's ID in a precondition.
var referenceWords = slices.Sorted(strings.FieldsSeq(`run running execute executing perform after first test case testcase tc is has
	been was done complete completed finished executed performed pass passed and then && -> →
	수행 실행 완료 종료 후 상태 선행 통과 진행 이후 먼저 및 케이스 테스트 시험 수행한다 실행한다 완료된 수행된 수행한 실행한 완료한
	수행이 실행이 수행완료 수행후 완료후`))

// joints may stand between the cases that a precondition names and a step that follows them.
var joints = []string{",", " and ", " AND ", " && ", " 및 ", " 후 ", " -> ", " → "}

// A reference is the cases that a precondition starts with, and what it says after them.
type reference struct {
	ids  []string
	rest string
}

func idKey(id string) string { return strings.ToLower(strings.TrimSpace(id)) }

func (o *outliner) reference(text string) reference {
	const longest = 4 << 10 // that of a line, which the reader refuses
	if len(text) > longest {
		return reference{rest: text}
	}
	if ids := o.named(text); ids != nil {
		return reference{ids: ids}
	}
	inner := text
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") && strings.Count(text, "(") == 1 {
		inner = text[1 : len(text)-1]
	}
	for _, joint := range joints {
		if before, after, ok := strings.Cut(inner, joint); ok {
			if ids := o.named(before); ids != nil {
				next := o.reference(strings.TrimSpace(after))
				return reference{append(ids, next.ids...), next.rest}
			}
		}
	}
	return reference{rest: text}
}

// named returns the IDs of the cases that a text names, if it says no more.
func (o *outliner) named(text string) (ids []string) {
	if whole := idKey(strings.Trim(text, "()[]. ")); o.byID[whole] != nil {
		return []string{whole}
	}
	words := strings.FieldsFunc(idKey(text), func(r rune) bool { return strings.ContainsRune(" \n,()[]\"'", r) })
	for len(words) > 0 {
		id, size := o.leadingID(words)
		if size > 0 {
			ids = append(ids, id)
		} else if _, ok := slices.BinarySearch(referenceWords, strings.TrimRight(words[0], ".:")); !ok {
			return nil
		}
		words = words[max(size, 1):]
	}
	return ids
}

// leadingID returns the ID that words start with, and how many of them it takes: "TC 5" takes two.
func (o *outliner) leadingID(words []string) (id string, size int) {
	for size = min(len(words), 2); size > 0; size-- {
		if id = strings.TrimRight(strings.Join(words[:size], " "), ".을를이가의와과"); o.byID[id] != nil {
			return id, size
		}
	}
	return "", 0
}
