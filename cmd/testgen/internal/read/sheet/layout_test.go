package sheet

import "testing"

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

func TestCasesAreFoundInEachLayout(t *testing.T) {
	for _, test := range layouts {
		t.Run(test.name, func(t *testing.T) { checkAsTextAndWorkbook(t, test.table, Columns{}, test.want) })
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

func FuzzLayout(f *testing.F) {
	for _, test := range layouts {
		f.Add([]byte(tsv(test.table)))
	}
	f.Add([]byte(tsv("TC ID|T_1\nSetup:|p\nStep|Action|Action 2|Expected\n1|a|〃|b\nTC ID|T_2\nSteps|c")))
	f.Add([]byte("\nSet Ign to 1, and check Latch"))
	f.Fuzz(func(t *testing.T, data []byte) {
		names := newNamer(withSignals)
		if grids, err := (source{text: string(data)}).tables("a.csv", names); err == nil {
			cases, _, _ := readGrids(t.Context(), "a", grids, names)
			checkSound(t, cases)
		}
	})
}
