package sheet

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// tsv lets a test write | for a tab and ¶ for a line break in a cell.
func tsv(table string) string {
	var lines []string
	for line := range strings.SplitSeq(table, "\n") {
		fields := strings.Split(line, "|")
		for i, field := range fields {
			if strings.Contains(field, "¶") {
				fields[i] = `"` + strings.ReplaceAll(field, "¶", "\n") + `"`
			}
		}
		lines = append(lines, strings.Join(fields, "\t"))
	}
	return strings.Join(lines, "\n")
}

// outline writes cases as "ID(skip) I:initial P:precondition step>result C:cleanup; …",
// and then the cell of each notice of a loss.
func outline(cases []Case, notices []Notice, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	var all []string
	for _, c := range cases {
		text := c.ID
		if c.Skip != "" {
			all = append(all, text+"("+c.Skip+")")
			continue
		}
		add := func(prefix string, cells []Cell) {
			for _, cell := range cells {
				text += prefix + cell.Text
			}
		}
		add(" I:", c.Initial)
		add(" P:", c.Preconditions)
		for _, row := range c.Rows {
			text += outlineRow(row)
		}
		add(" C:", c.Cleanup)
		if c.Prose.Text != "" {
			text += " prose:" + c.Prose.Text
		}
		all = append(all, strings.ReplaceAll(text, "\n", "¶"))
	}
	for _, n := range notices {
		if n.Lost {
			all = append(all, "lost "+n.Source.Cell)
		}
	}
	return strings.Join(all, "; ")
}

// outlineRow writes " G:given step>result M:mixed D:data @at W:wait T:timeout signal=value ?cell".
func outlineRow(row Row) string {
	var text string
	for _, cell := range row.Given {
		text += " G:" + cell.Text
	}
	text += " " + row.Steps.Text + ">" + row.Expected.Text
	for i, cell := range []Cell{row.Mixed, row.Data, row.At, row.Wait, row.Timeout} {
		if cell.Text != "" {
			text += []string{" M:", " D:", " @", " W:", " T:"}[i] + cell.Text
		}
	}
	for _, v := range row.Values {
		text += " " + map[Direction]string{Input: "in:", Expected: "out:"}[v.Direction] + v.Signal + "=" + v.Text
	}
	for _, u := range row.Unread {
		text += " ?" + u.Source.Cell
	}
	return text
}

var layouts = []struct{ name, table, want string }{
	{"title rows", "DTC 삭제 시험\n작성|김\n\nTC ID|Actions|예상 결과\nT1|a=1|b=1", "T1 a=1>b=1"},
	{"words for nothing", "TC ID|사전 조건|Steps|Expected|사후 조건\nT1|N/A|a=1|-|없음\n-|-|c=1|#N/A|z=0", "T1 a=1> c=1>#N/A C:z=0"},
	{"pasted text", "TC ID|Steps|Expected\nT1\u200B| a\u00A0=1|\u1112\u1161\u11AB", "T1 a =1>한"},
	{"retired table", "폐기된 케이스\nTC ID|Steps|Expected\nT0|a=0|b=0\n\nTC ID|Steps|Expected\nT1|a=1|b=1", "T0(retired); T1 a=1>b=1"},
	{"retired list", "삭제된 케이스\nTC ID|사유\nT0|중복\n\nTC ID|Steps|Expected\nT1|a=1|b=1", "T1 a=1>b=1"},
	{"retired by a column", "TC ID|Steps|Expected|삭제 사유\nT0|a=0|b=0|중복\nTC ID|Steps|Expected\nT1|a=1|b=1", "T0(retired); T1 a=1>b=1"},
	{"retired section", "TC ID|Steps|Expected\nDeprecated\nT0|a=0|b=0\nDoors\nT1|a=1|b=1", "T0(retired); T1 a=1>b=1"},
	{"a note on retired cases", "폐기: TC_00\nTC ID|Steps|Expected\nT1|a=1|b=1", "T1 a=1>b=1"},
	{"two-row header", "TC ID|시험 내용||결과|\n|사전 조건|절차|기대|실제\nT1|p=1|a=1|b=1|b=0", "T1 P:p=1 a=1>b=1"},
	{"groups over a header", "기본 정보|수동||자동화|\nTC ID|시험 방법|판정 조건|시험 방법|판정 조건\nT1|켠다|켜진다|a=1|b=1", "T1 a=1>b=1"},
	{"numbers under steps", "TC ID|Test Step||Expected\n|No.|Description|\nT1|1|a=1|\nT1|2|c=1|b=1", "T1 a=1> c=1>b=1"},
	{"header in two languages", "시험 ID (Test ID)|시험 절차¶(Procedure)|결과(예상)|결과(실제)\nT1|a=1|b=1|b=0", "T1 a=1>b=1"},
	{"repeated header", "TC ID|Steps|Expected\nT1|a=1|\nTC ID|Steps|Expected\n|c=1|b=1", "T1 a=1> c=1>b=1"},
	{"another header", "TC ID|Steps|Expected\nT1|a=1|b=1\nExpected|Steps|TC ID\nb=2|a=2|T2", "T1 a=1>b=1; T2 a=2>b=2"},
	{"headings", "TC ID|Steps|Expected\n1. 도어\nT1|a=1|b=1\n2. 창문\nT2|a=2|b=2\n합계|2", "T1 a=1>b=1; T2 a=2>b=2"},
	{"ID on its own row", "TC ID|Steps|Expected\nT1\n|a=1|b=1\nT2", "T1 a=1>b=1; T2 >"},
	{"ID on every row", "TC ID|Precondition|Steps|Expected\nT1|p=1|a=1|b=1\nT1|p=1|a=2|b=2\nT2||a=3|b=3", "T1 P:p=1 a=1>b=1 a=2>b=2; T2 a=3>b=3"},
	{"shared ID, two titles", "TC ID|Title|Steps|Expected\nT1|x|a=1|b=1\nT1|y|a=2|b=2", "T1 a=1>b=1; T1 a=2>b=2"},
	{"shared ID, two lists", "TC ID|Steps|Expected\nT1|1. a¶2. c|b\nT1|1. d|e", "T1 1. a¶2. c>b; T1 1. d>e"},
	{"shared ID, two first steps", "TC ID|Step|Action|Expected\nT1|1|a=1|b=1\nT1|1|a=2|b=2", "T1 a=1>b=1; T1 a=2>b=2"},
	{"substeps", "TC ID|Step|Description|Expected\nT1|1-1|a|\n|1-2|b|\n|2-1|c|d", "T1 a> b> c>d"},
	{"a case without an ID", "TC ID|Title|Steps|Expected\nT1|x|a=1|b=1\n|y|a=2|b=2", "T1 a=1>b=1; ROW_3 a=2>b=2"},
	{"no ID column", "Steps|Expected\na=1|b=1\na=2|b=2", "ROW_2 a=1>b=1; ROW_3 a=2>b=2"},
	{
		"switches", "TC ID|ENABLE|TC Type|Steps|Expected\nT1|FALSE||a|b\nT2|×||a|b\nT3|O|수동 (육안)|a|b\nT4||Auto|a|b\nT5|미사용||a|b",
		"T1(disabled); T2(disabled); T3(manual); T4 a>b; T5(disabled)",
	},
	{"a manual step", "TC ID|Type|Steps|Expected\nT1|Auto|a|b\n|Manual|c|d", "T1(manual)"},
	{
		"twins", "TC ID|시험 전 조건|시험 방법|판정 조건|시험 전 조건(RB/자동화)|시험 방법(RB/자동화)|판정 조건(RB/자동화)\nT1|준비|켠다|켜진다||a=1|b=1\nT2||끈다|꺼진다",
		"T1 a=1>b=1; T2 > prose:끈다",
	},
	{"empty twins", "TC ID|시험 방법|판정 조건|시험 방법(RB/자동화)|판정 조건(RB/자동화)\nT1|a=1|b=1", "T1 a=1>b=1"},
	{"method", "TC ID|시험 방법|Test Step|결과|Expected Result\nT1|탐색적|켠다|꺼짐|켜진다", "T1 켠다>켜진다"},
	{"verdicts", "TC ID|Steps|결과\nT1|a=1|PASS", "T1 > M:a=1"},
	{
		"sections", "TC ID|Steps|Expected|초기화(Clean up)\nT1|a|b|[Initial]¶i¶[Clean up]¶z\nT2|a|b|z\nT3|a|b|[Initial] -[Cleanup]",
		"T1 I:i a>b C:z; T2 a>b C:z; T3 a>b",
	},
	{"초기화 before the steps", "TC ID|초기화|Steps|Expected\nT1|i|a|b", "T1 I:i a>b"},
	{"headings like IDs", "TC ID|Steps|Expected\nPart1\nT_1|a|b\nREQ_02\nT_2\nT_3|a|b", "T_1 a>b; T_2 >; T_3 a>b"},
	{"cases without steps", "TC ID|Title|Steps|Expected\n도어_1|x\n7|y|-|-\n8|도어\nT1||a|b", "도어_1 >; 7 >; T1 a>b"},
	{"footers", "No|TC ID|Steps|Expected\n1|T1|a|b\n합계||1\n|Total cases|1건\n\n||※ 상온\n\n|작성자|김|이", "T1 a>b"},
	{"choices in a header", "TC ID|Enable Y/N|Type|Steps|Expected\nT1|N||a|b\nT2|Y|Manual - visual|a|b", "T1(disabled); T2(manual)"},
	{"a cover like a header", "시험 방법|HIL|판정 기준|전 항목 만족\n작성|김철수|버전|1.0\nTC ID|Steps|Expected\nT1|a|b", "T1 a>b"},
	{"a vague header alone", "Input|Output\n켠다|켜진다", "ROW_2 켠다>켜진다"},
	{"a count of retired cases", "Retired|3\nTC ID|Steps|Expected\nT1|a|b", "T1 a>b"},
	{"retired IDs", "폐기 TC ID|Steps|Expected\nT0|a|b\nTC ID|Old TC ID|Steps|Expected\nT1|T0|a|b", "T0(retired); T1 a>b"},
	{"retired by a remark", "TC ID|Steps|Expected|비고\nT0|a|b|폐기 (중복)\nT1|a|b|폐기 예정\nT2|a|b|수동", "T0(retired); T1 a>b; T2 a>b"},
	{"terse steps beside a method", "TC ID|시험 방법|Test Step|Expected\nT1|경계값 3점|시동 ON|b", "T1 시동 ON>b"},
	{"checks alone", "TC ID|Precondition|Steps|Expected\nT1|p|-|b", "T1 P:p >b"},
	{"a table without steps", "TC ID|Steps|Expected\nT1|a|b\nTC ID|Doing|Expected\nT2|a=2|b", "T1 a>b; lost A3"},
}

func TestLayouts(t *testing.T) {
	for _, test := range layouts {
		t.Run(test.name, func(t *testing.T) {
			for _, path := range []string{write(t, "a.tsv", tsv(test.table)), save(t, book(t, test.table))} {
				if got := outline(Read(t.Context(), path, Columns{})); got != test.want {
					t.Errorf("%s:\n got %s\nwant %s", filepath.Base(path), got, test.want)
				}
			}
		})
	}
}

func TestTitlesThatRetire(t *testing.T) {
	const table = "\nTC ID|Steps|Expected\nT1|a|b"
	for want, titles := range map[string][]string{
		"T1(retired)": {
			"Retired cases (replaced by TC_01)", "Archived cases", "Legacy test cases", "Cancelled", "Deleted in rev. 3",
			"Cases removed in v2", "Retired without replacement", "제외 TC 목록", "삭제 이력", "[참고] 이전 버전 케이스",
			"현재 사용하지 않는 케이스", "폐기 케이스 (변환 대상에서 제외)", "List of deleted cases", "사용 안 함",
			"※ 아래 케이스는 폐기됨, 별도 보관",
		},
		"T1 a>b": {
			"※ 위 케이스는 폐기되었음", "폐기된 케이스는 위 표 참조", "The cases above are retired. Use the table below.",
			"ENABLE: Y = 사용, N = 사용 안 함", "Note: retired cases are on another sheet", "시험 케이스 (폐기 항목 제외)",
			"폐기 케이스: 없음", "Retired cases: none", "Cases, excluding retired ones", "Cold test", "DTC 삭제",
			"Key removed test", "스마트키를 사용하지 않는 경우", "오토 라이트 사용 안 함", "이전 버전 대비 변경", "Wiper no longer moves",
		},
	} {
		for _, title := range titles {
			if got := outline(Read(t.Context(), write(t, "a.tsv", tsv(title+table)), Columns{})); got != want {
				t.Errorf("under %q: got %s, want %s", title, got, want)
			}
		}
	}
}

func TestASwitchWithoutItsValueIsReported(t *testing.T) {
	path := save(t, book(t, "ENABLE|TC ID|Steps|Expected\n=VLOOKUP(1,F:G,2)|=\"T\"&ROW(A1)|a|b"))
	if got := outline(Read(t.Context(), path, Columns{})); got != "T1 a>b; lost A2" {
		t.Errorf("got %s", got)
	}
}

func TestColumns(t *testing.T) {
	path := write(t, "a.tsv", tsv("Tag|Steps|Actions|Wanted\nT1|a=1|c=1|b=1"))
	for columns, want := range map[*Columns]string{
		{ID: "tag", Steps: "Actions", Expected: "Wanted"}:     "T1 c=1>b=1",
		{ID: "tag", Expected: "Wanted"}:                       `each of "Steps" (B), "Actions" (C) may hold the steps`,
		{ID: "tag", Steps: "Actions"}:                         `expected: "Wanted"`,
		{Steps: "Actions", Expected: "Wanted", Cleanup: "Zz"}: `no header is "Zz"`,
		{}: `"Steps" (B), "Actions" (C)`,
	} {
		if got := outline(Read(t.Context(), path, *columns)); !strings.Contains(got, want) {
			t.Errorf("%+v:\n got %s\nwant %s", columns, got, want)
		}
	}
}

func TestSamples(t *testing.T) {
	for name, want := range map[string]string{
		"cover_merged.xlsx":      "3 SEC_03 시험 항목!E10",
		"cp949_title_rows.csv":   "3 WRN_03 !E7",
		"quoted_multiline.tsv":   "4 EXT_LMP_04 !E5",
		"step_per_row.csv":       "4 LOCK_04 !F9",
		"utf16_unicode_text.txt": "3 ENG_03 !D5",
		"wide_korean.tsv":        "7 WPR_AUTO_11 !Y8",
	} {
		cases, _, err := Read(t.Context(), "../../../../../testdata/testgen/dev/sheets/"+name, Columns{})
		if err != nil {
			t.Fatal(err)
		}
		last := cases[len(cases)-1]
		at := last.Rows[0].Steps.Source
		if got := fmt.Sprintf("%d %s %s!%s", len(cases), last.ID, at.Sheet, at.Cell); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	huge := write(t, "huge.csv", "")
	if err := os.Truncate(huge, maxFileSize+1); err != nil {
		t.Fatal(err)
	}
	for want, path := range map[string]string{
		"folder":       t.TempDir(),
		"check the":    filepath.Join(t.TempDir(), "absent"),
		"empty":        write(t, "a.csv", "\n"),
		"old .xls":     write(t, "a.xlsx", "\xD0\xCF\x11\xE0"),
		"password":     write(t, "a.xlsx", "\xD0\xCF\x11\xE0E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00"),
		"nor text":     write(t, "a.csv", "\x89PNG\x01\x02\x03"),
		"damaged":      write(t, "a.xlsx", "PK\x03\x04"),
		"no case":      write(t, "a.csv", "TC ID,Steps,Expected"),
		"not closed":   write(t, "a.csv", "TC ID,Steps,Expected\nT1,\"a,b"),
		"128 MB":       huge,
		"1024 columns": write(t, "a.csv", "TC ID,Steps\n"+strings.Repeat("a,", maxColumns+1)),
		"128 KB":       write(t, "a.csv", strings.Repeat("a", maxCellSize+1)),
	} {
		_, _, err := Read(t.Context(), path, Columns{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one line with %q", err, want)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Read(ctx, save(t, book(t, layouts[0].table)), Columns{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzLayout(f *testing.F) {
	for _, test := range layouts {
		f.Add([]byte(tsv(test.table)))
	}
	f.Add([]byte(tsv("TC ID|T_1\nSetup:|p\nStep|Action|Action 2|Expected\n1|a|〃|b\nTC ID|T_2\nSteps|c")))
	f.Add([]byte("\nSet Ign to 1, and check Latch"))
	f.Fuzz(func(t *testing.T, data []byte) {
		names := newNamer(bench)
		if grids, err := (source{text: string(data)}).tables("a.csv", names); err == nil {
			cases, _, _ := readGrids(t.Context(), "a", grids, names)
			checkSound(t, cases)
		}
	})
}

// checkSound checks that each case has an ID, and each text its place.
func checkSound(t *testing.T, cases []Case) {
	t.Helper()
	for _, c := range cases {
		if c.ID == "" {
			t.Errorf("no ID: %+v", c)
		}
		for _, row := range c.Rows {
			for _, cell := range []Cell{row.Steps, row.Expected, row.Mixed, row.Data, row.At, row.Wait, row.Timeout} {
				if (cell.Text == "") != (cell.Source == nil) {
					t.Errorf("unsound cell %+v", cell)
				}
			}
		}
	}
}
