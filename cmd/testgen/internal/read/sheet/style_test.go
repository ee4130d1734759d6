package sheet

import (
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func setStyle(t *testing.T, f *excelize.File, cells string, style excelize.Style) {
	t.Helper()
	id, err := f.NewStyle(&style)
	must(t, err)
	for cell := range strings.FieldsSeq(cells) {
		must(t, f.SetCellStyle(first, cell, cell, id))
	}
}

func TestStruckCellsAreLeftOut(t *testing.T) {
	const table = "TC ID|Enable|Steps|Expected\nT1|N|a|b\n||c|d"
	for cells, want := range map[string]string{
		"B2":                   "T1 a>b c>d",
		"B2 A2":                "T1(retired)",
		"B2 C2 D2 C3 D3":       "T1(retired)",
		"B2 C2 D2":             "T1 c>d",
		"B2 D3":                "T1 a>b c>",
		"B1":                   "T1 a>b c>d",
		"A1 B1 C1 D1 A2 C2 D2": "T1(retired)",
	} {
		f := book(t, table)
		setStyle(t, f, cells, excelize.Style{Font: &excelize.Font{Strike: true}})
		if got := outline(Read(t.Context(), save(t, f), Columns{})); got != want {
			t.Errorf("with %s struck: got %s, want %s", cells, got, want)
		}
	}
}

func TestStruckRaisedAndLoweredTextIsNotMisread(t *testing.T) {
	struck, raised, lowered := &excelize.Font{Strike: true}, &excelize.Font{VertAlign: "superscript"}, &excelize.Font{VertAlign: "subscript"}
	for _, test := range []struct {
		before, text, after string
		font                *excelize.Font
		want                string
	}{
		{"Wait(", "500", "300)", struck, "T1 Wait(300)>b"},
		{"a=1", "0\nc=", "d=1", struck, "T1 a=1¶d=1>b"},
		{"a=10", "3", "", raised, "T1 >b ?B2"},
		{"a=101", "2", "", lowered, "T1 >b ?B2"},
		{"a=3 m/s", "2", "", raised, "T1 a=3 m/s²>b"},
		{"V", "bat", "=12", lowered, "T1 Vbat=12>b"},
	} {
		f := book(t, "TC ID|Steps|Expected\nT1||b")
		must(t, f.SetCellRichText(first, "B2", []excelize.RichTextRun{{Text: test.before}, {Text: test.text, Font: test.font}, {Text: test.after}}))
		if got := outline(Read(t.Context(), save(t, f), Columns{})); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func TestTextWithItsOwnFontSurvivesAStruckCell(t *testing.T) {
	f := book(t, "TC ID|Steps|Expected\nT1||b")
	must(t, f.SetCellRichText(first, "B2", []excelize.RichTextRun{{Text: "a=1"}, {Text: "a=2", Font: &excelize.Font{Bold: true}}}))
	setStyle(t, f, "B2", excelize.Style{Font: &excelize.Font{Strike: true}})
	cases, notices, err := Read(t.Context(), save(t, f), Columns{})
	if got := outline(cases, notices, err); got != "T1 a=2>b" || len(notices) != 1 || notices[0].Text != "struck-through text was left out of B2" {
		t.Errorf("got %s, %v", got, notices)
	}
}

func TestANumberIsReadWithItsFormat(t *testing.T) {
	for _, test := range []struct {
		value   float64
		builtIn int
		code    string
		want    string
	}{
		{value: 0.07, builtIn: 9, want: "D:7%"},
		{value: 0.125, code: "0.0%", want: "D:12.5%"},
		{value: 45659, builtIn: 14, want: "?C2"},
		{value: 45659, code: `m"월" d"일"`, want: "?C2"},
		{value: 0.0625, builtIn: 20, want: "?C2"},
		{value: 90.0 / 86400, code: "mm:ss.0", want: "D:90 s"},
		{value: 500, code: `0" ms"`, want: "D:500 ms"},
		{value: 7, code: `"CH_"000`, want: "D:CH_007"},
		{value: 1234.56, code: `#,##0_);[Red](#,##0)`, want: "D:1234.56"},
	} {
		f := book(t, "TC ID|Steps|Test Data|Expected\nT1|a||b")
		style := excelize.Style{NumFmt: test.builtIn}
		if test.code != "" {
			style.CustomNumFmt = &test.code
		}
		must(t, f.SetCellValue(first, "C2", test.value))
		setStyle(t, f, "C2", style)
		if got := outline(Read(t.Context(), save(t, f), Columns{})); got != "T1 a>b "+test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestSignsInANumberFormat(t *testing.T) {
	for format, want := range map[string]string{`"<"0`: "T1 a><3000", `"-"0`: "T1 a>-3000", `#,##0`: "T1 a>3000", `0.0,`: "T1 a> ?C2"} {
		f := book(t, "TC ID|Steps|Expected\nT1|a")
		must(t, f.SetCellValue(first, "C2", 3000))
		setStyle(t, f, "C2", excelize.Style{CustomNumFmt: &format})
		if got := outline(Read(t.Context(), save(t, f), Columns{})); got != want {
			t.Errorf("%s: got %s, want %s", format, got, want)
		}
	}
}

func TestAStepMergedAcrossItsRow(t *testing.T) {
	for text, want := range map[string]string{"Wait 5 s": "T1 a>b > M:Wait 5 s c>d", "Second part": "T1 a>b c>d"} {
		f := book(t, "TC ID|Steps|Expected\nT1|a|b\n|"+text+"\n|c|d")
		must(t, f.MergeCell(first, "B3", "C3"))
		if got := outline(Read(t.Context(), save(t, f), Columns{})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnnotationsAreReported(t *testing.T) {
	f := book(t, "TC ID|Steps|Expected\nT1|a|b")
	rule, err := f.NewConditionalStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
	must(t, err)
	must(t, f.SetConditionalFormat(first, "A2:C2", []excelize.ConditionalFormatOptions{{Type: "no_blanks", Format: &rule}}))
	must(t, f.AddComment(first, excelize.Comment{Cell: "B2", Text: "wait first"}))
	must(t, f.AddShape(first, &excelize.Shape{Cell: "E1", Type: "rect", Paragraph: []excelize.RichTextRun{{Text: "p = 1"}}}))
	_, notices, err := Read(t.Context(), save(t, f), Columns{})
	must(t, err)
	for _, want := range []string{"conditional format", "comments were not read: B2", "boxes and shapes"} {
		if !slices.ContainsFunc(notices, func(n Notice) bool { return strings.Contains(n.Text, want) }) {
			t.Errorf("no %q in %v", want, notices)
		}
	}
}
