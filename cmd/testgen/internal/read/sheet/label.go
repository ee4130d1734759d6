package sheet

import (
	"regexp"
	"strings"
)

var (
	listMarker = regexp.MustCompile(`^(?:[-*+]|(\d{1,3}[.)]))\s+(?:\[[ xX]\]\s+)?`)
	// The forms of a label: **Steps**: text, **Steps:** text, **Steps** alone, **When** text, and Steps: text.
	boldLabel    = regexp.MustCompile(`^(?:\*\*?|__?)([^*:：]+?)\s*(?:[:：]\s*(?:\*\*?|__?)|(?:\*\*?|__?)\s*(?:[:：]|$))\s*(.*)`)
	keywordLabel = regexp.MustCompile(`^\*\*(Given|When|Then|And|But)\*\*\s+(.*)`)
	plainLabel   = regexp.MustCompile(`^([^:：=]+)[:：](?:\s*([^=:].*))?$`)
	numberedStep = regexp.MustCompile(`^(?i:step|단계|스텝|schritt|步骤|手順) ?\d+[\s:：.)–-]*(.*)`)
	// titledID is a heading such as "3.1 TC-01: title", "[TC_01] title" or "Test Case 2 - title".
	titledID = regexp.MustCompile(`^(?:[\d.]+\s+)?(?i:(?:test ?case|tc|test)(?: ID)?\s*[:：]?\s+)??\[?` +
		`((?i:test ?case|test|tc|case|scenario|testfall|테스트 케이스|테스트|测试用例|用例|テストケース) ?#?\d[\w.]*|[A-Za-z][\w.-]*\d[A-Za-z]?)\]?(?:[\s:：.–—-]+(.*))?$`)
)

// splitTitle parts a heading into the ID that it starts with, if any, and the rest.
func splitTitle(heading string) (id, title string) {
	if m := titledID.FindStringSubmatch(heading); m != nil {
		return strings.TrimRight(m[1], "."), m[2]
	}
	return "", heading
}

// startsWithCaseID reports a heading whose ID says that it is a case's, as TC-1 and "Test 2" do and REQ-3 does not.
func startsWithCaseID(heading string) bool {
	id, _ := splitTitle(heading)
	return caseTag.MatchString(strings.ReplaceAll(id, " ", ""))
}

// cutLabel takes any label in bold, and a known one that is not.
func (s *section) cutLabel(text string) (f field, rest string, ok bool) {
	if m := keywordLabel.FindStringSubmatch(text); m != nil {
		if f = (field{label: m[1], role: meaningOf(m[1]).role}); f.role == "" { // And, But
			f = s.field
		}
		return f, m[2], true
	}
	if m := boldLabel.FindStringSubmatch(text); m != nil {
		f = field{label: plain(m[1]).text, role: s.names.meaning(m[1]).role}
		if numberedStep.MatchString(m[1]) && f.role == "" {
			return field{label: stepsHeader, role: roleSteps}, numberedStep.FindStringSubmatch(m[1])[1] + " " + m[2], true
		}
		isEmphasis := strings.Contains(m[1], "=") || !strings.ContainsAny(text, ":：") && s.field.role.isContent() || s.names.isSignal(f.label)
		return f, m[2], f.role != "" || !isEmphasis
	}
	if m := plainLabel.FindStringSubmatch(text); m != nil {
		f = field{label: plain(m[1]).text, role: s.names.meaning(m[1]).role}
		return f, m[2], f.role != ""
	}
	return f, "", false
}
