package sheet

import (
	"fmt"
	"strings"
	"testing"
)

const markdownHeader = "| TC ID | Steps | Expected |\n|---|:-:|---|\n"

// In these documents, ' stands for a backtick.
var documents = []struct{ name, text, want string }{
	{"marks", markdownHeader + "| T1 | 1. 'a_b = 1' <br/> 2. [c](x.md) &gt; 2 | **b** = _on_ \\| off |", "T1 1. a_b = 1 ¶ 2. c > 2>b = on | off"},
	{"what only looks like a mark", markdownHeader + "| T1 | a = 2*3*4, x_y_z = <v> <S> | 40~60 and 1~2 |", "T1 a = 2*3*4, x_y_z = <v> <S>>40~60 and 1~2"},
	{"struck text", markdownHeader + "| T1 | Wait(~~500~~300) | b |\n| ~~T2~~ | a | b |\n| T3 | a = 10<sup>3</sup> | b |", "T1 Wait(300)>b; T2(retired); T3 >b ?B5"},
	{"past the header", markdownHeader + "| T1 | a | b | c |", "T1 a>b ?D3"},
	{"no outer pipes", "TC ID | Steps | Expected\n--- | --- | ---\nT1 | a | b", "T1 a>b"},
	{"a gap in a table", markdownHeader + "| T1 | a | b |\n\n| T2 | c | d |", "T1 a>b; T2 c>d"},
	{
		"other tables", "# Spec\n" + markdownHeader + "| T1 | a | b |\n\n| Code | Reason |\n|-|-|\n| x | y |\n## Deprecated\n" + markdownHeader + "| T0 | a | b |\n" +
			"## History\n| Version | Description |\n|-|-|\n| 1 | Verify more of it |\n<!--\n" + markdownHeader + "| T9 | a | b |\n-->",
		"T1 a>b; T0(retired)",
	},
	{
		"a heading for each case", "# Spec\nIntro.\n### TC-L1: Locks\n**Precondition**:\n- p = 1\n\n**Test Steps**:\n1. a = 1\n2. Wait: 1 s\n\n" +
			"**Expected Result:**\n- **Lamp**: on\n\n**Priority**: high\n\n---\n### 2.1 TC-L2 Opens\n- **Steps:** c\n- **Expected:**\n  - d\n- **Type:** Manual",
		"TC-L1 P:p = 1 1. a = 1¶2. Wait: 1 s>Lamp: on; TC-L2(manual)",
	},
	{"subheadings", "## Locks\n### 시험 절차\n'''\na = 2*b*c\n'''\n**Then let go**\n### 예상 결과\nb\n## Notes\nNone.", "Locks a = 2*b*c¶Then let go>b"},
	{"results under their steps", "## TC1\nSteps:\n1. a\n   - Expected: b\n2. c\n   - Expected: d", "TC1 1. a>b 2. c>d"},
	{"a heading for each step", "## TC1\n### Step 1: a\nExpected: b\n### Step 2\nc\n\nExpected: d", "TC1 a>b c>d"},
	{"a struck step", "## TC1\nSteps:\n1. ~~a~~\n2. c\n\nExpected: d\n## ~~TC2~~\nSteps: a\nExpected: b", "TC1 2. c>d; TC2(retired)"},
	{"a form", "## Locks\n| Item | Content |\n|-|-|\n| TC ID | T1 |\n| Steps | a |\n| Timeout | 1 s |\n| Expected | b |", "T1 a>b T:1 s"},
	{"a table of steps", "## TC_1 Locks\nPrecondition: p\n\n| Step | Action | Expected |\n|-|-|-|\n| 1 | a | b |\n| 2 | c | d |", "TC_1 P:p a>b c>d"},
	{"bold for a heading", "**TC-1: Locks**\n\n*Steps:* a\n\n_Expected_: b\n\n**TC-2**\n- **Given** p\n- **When** c\n- **And** d\n- **Then** e", "TC-1 a>b; TC-2 P:p c¶d>e"},
	{"a list without labels", "## Locks\n1. Set Ign to 1\n2. Check Latch\n## Scope\n1. Check the wiring", "Locks > M:1. Set Ign to 1¶2. Check Latch"},
	{"steps outside the labels", "## TC_1\nSet p = 1 first.\n\n| Step | Action | Expected |\n|-|-|-|\n| 1 | a | b |\n\nThen c = 1.", "TC_1 > ?A2 a>b > ?A8"},
	{"further results", "## TC_1\nSteps: a\nExpected: b\nPass criteria: c\n**Additional check**: d = 1", "TC_1 a>b >c >d = 1"},
	{"a quoted table", "> | TC ID | Steps | Expected |\n> |-|-|-|\n> | T1 | a | b |", "T1 a>b"},
	{"cases in other languages", markdownHeader + "| T1 | a | b |\n\n<table><tr><td>T2\n\n'''\nScenario: x\n'''", "T1 a>b; lost A5; lost A8"},
	{"prose under an ID", "## TC_1 Locks\nSet a and check b.", "TC_1 > M:Set a and check b."},
}

func TestMarkdownGivesItsCases(t *testing.T) {
	for _, test := range documents {
		t.Run(test.name, func(t *testing.T) {
			path := write(t, "a.md", strings.ReplaceAll(test.text, "'", "`"))
			if got := outline(Read(t.Context(), path, withSignals)); got != test.want {
				t.Errorf("\n got %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestColourCodesShiftNoColumn(t *testing.T) {
	const text = "\x1b[31m| TC ID | Test Step | Expected Result |\x1b[0m\n|---|---|---|\n| T1 | a | b |\n"
	cases, _, err := Read(t.Context(), write(t, "a.md", text), Columns{})
	must(t, err)
	if c := cases[0]; c.ID != "T1" || c.Rows[0].Steps.Text != "a" || c.Rows[0].Expected.Text != "b" {
		t.Errorf("got %+v", c)
	}
}

func TestAPlaceInADocumentHasItsLine(t *testing.T) {
	cases, _, err := Read(t.Context(), write(t, "a.md", "# Spec\n\n## TC-1: Locks\n\nSteps:\n- a\n\nExpected: b\n"), Columns{})
	must(t, err)
	c := cases[0]
	if got := fmt.Sprint(c.Title, " ", c.Source.Cell, " ", c.Rows[0].Steps.Source.Cell, " ", c.Rows[0].Expected.Source.Cell); got != "Locks A3 A6 A8" {
		t.Errorf("got %s", got)
	}
}

func TestTextOutsideTheCasesIsReported(t *testing.T) {
	const text = "# Spec\nIntro.\n\n**Precondition**: p\n## Common\n- a = 1\n- b = 1\n## TC-1\nSteps: a\n## TC-2"
	_, notices, err := Read(t.Context(), write(t, "a.md", text), Columns{})
	must(t, err)
	var cells []string
	for _, n := range notices {
		cells = append(cells, n.Source.Cell)
	}
	if got := strings.Join(cells, " "); got != "A4 A6 A10" {
		t.Errorf("got %v", notices)
	}
}

func TestGherkinGivesItsCases(t *testing.T) {
	for text, want := range map[string]string{
		"Feature: F\nBackground:\n Given p\nScenario Outline: lock\n Given q\n When a is <v>\n Then b is <w>\n And c\n Given d\n" +
			"Examples:\n |v|w|\n |1|2|\n@manual\nExamples:\n |v|w|\n |3|4|": "lock_1 P:p P:q a is 1> >b is 2 >c d>; lock_2(manual)",
		"Feature: F\nRule: R\n@TC-7 @REQ-1\nScenario: x\n * a\n When these\n |a|1|":         "TC-7 > M:a > ?A6",
		"기능: 잠금\n시나리오: T_1: 주행\n 조건 p\n 만일 a\n 그러면 b":                                       "T_1 P:p a> >b",
		"Feature: F\nBackground:\n given p\nScenario: x\n Whne a\n Then b":                  "x > ?A2 ?A4 >b",
		"Feature: F\nSenario: x\n When a\n Then b\nScenario: y\n The latch holds.\n Then c": "y >c; lost A1",
		"# language: fr\nFonctionnalité: F\nScénario: x\n Quand a\n Alors b":                "x a> >b",
		"Feature: F\nScenario: x\n Then b\nScenario: y\n Then <b>\nExamples:\n |b|":         "x >b; lost A4",
	} {
		if got := outline(Read(t.Context(), write(t, "a.feature", text), Columns{})); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	_, _, err := Read(t.Context(), write(t, "a.feature", "Feature: F\nScenario: x\n When a\n Next b\n"), Columns{})
	if err == nil || !strings.Contains(err.Error(), "line 4") || !strings.Contains(err.Error(), "Next b") {
		t.Errorf("got %v, want the line at fault", err)
	}
}

func TestWhatAFeatureLeavesOutIsReported(t *testing.T) {
	const text = "Feature: F\n As a driver\nScenario Outline: x\n It locks.\n Then <b>\nExamples:\n |b|limit|\n |1|2 s|"
	_, notices, err := Read(t.Context(), write(t, "a.feature", text), Columns{})
	must(t, err)
	if len(notices) != 2 || !strings.HasSuffix(notices[0].Text, `: "limit"`) || !strings.HasSuffix(notices[1].Text, "line 3") {
		t.Errorf("got %v", notices)
	}
}

func FuzzMarkdown(f *testing.F) {
	for _, test := range documents {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		names := newNamer(withSignals)
		if grids, err := readMarkdown(text, names); err == nil {
			cases, _, _ := readGrids(t.Context(), "a", grids, names)
			checkSound(t, cases)
		}
	})
}
