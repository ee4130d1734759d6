package sheet

import (
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

func TestEachKindOfColumnIsReadOrReported(t *testing.T) {
	for _, test := range []struct{ name, table, want string }{
		{"a description alone", "Scenario ID|설명|판정\nS1|시동을 켠 뒤 확인|", "S1 > M:시동을 켠 뒤 확인"},
		{"steps alone", "Test Steps\nset a and check b\nset c and check d", "ROW_2 > M:set a and check b; ROW_3 > M:set c and check d"},
		{"prose without IDs", "노드|기능명|기능 설명|Pass/Fail\nTGM|잠금|a = 1 설정 시 b = 1 확인|", "ROW_2 > M:a = 1 설정 시 b = 1 확인"},
		{"prose under a title's name", "ID|Test Objective\n1|Verify that b follows a", "1 > M:Verify that b follows a"},
		{"an ID in the title", "기능명|기능 설명\nUT_01 - 잠금|문이 잠기는지 확인", "UT_01 > M:문이 잠기는지 확인"},
		{"a guessed ID", "Scene. ID|설명|Pass / Fail\nS_1|시동을 켠 뒤 꺼진다|", "S_1 > M:시동을 켠 뒤 꺼진다"},
		{"results alone", "테스트 ID|테스트 목적|예상 결과\nG1|잠김|a = 1 입력 → b = 1 확인", "G1 > M:a = 1 입력 → b = 1 확인"},
		{"a scenario for steps", "TC ID|Test Scenario|Expected Result\nT1|open the door|b=1", "T1 open the door>b=1"},
		{"guessed names", "Ref ID|Detailed steps to run|Expected system reaction\nT1|a=1|b=1", "T1 a=1>b=1"},
		{"Chinese", "用例编号|前置条件|测试步骤|预期结果|是否自动化\nZ1|p|a|b|是\nZ2|p|a|b|否", "Z1 P:p a>b; Z2(manual)"},
		{"German", "Testfall-ID|Vorbedingung|Testschritte|Erwartetes Ergebnis|Ergebnis\nD1|p|a|b|i.O.", "D1 P:p a>b"},
		{"Japanese", "テストID|前提条件|テスト手順|期待結果\nJ1|なし|a|b", "J1 a>b"},
		{"manual under any header", "TC ID|Steps|Expected|How\nT1|a|b|Automated\nT2|a|b|Manual", "T1 a>b; T2(manual)"},

		{"data and times", "TC ID|Steps|Test Data|Wait (ms)|Expected|timeout_s\nT1|a|v = 1, 2|500|b|1,5\nT2|a|-|2 s|b|", "T1 a>b D:v = 1, 2 W:500 ms T:1.5 s; T2 a>b W:2 s"},
		{"inputs beside steps", "TC ID|Steps|Input|Expected\nT1|do it|v=1|b", "T1 do it>b D:v=1"},
		{"a row that only waits", "TC ID|Steps|대기 시간(초)|Expected\nT1|a||\n||2|\n|||b", "T1 a> > W:2 s >b"},
		{"times from the start", "TC ID|Time [ms]|Steps|Expected\nT1|0|a|\n|200||b", "T1 a> @0 ms >b @200 ms"},
		{"a time of unclear use", "TC ID|Steps|Expected|Time\nT1|a|b|5", "T1 a>b ?D2"},
		{"the time of a run", "TC ID|Steps|Expected|Time\nT1|a|b|10:42", "T1 a>b"},
		{"counts and tolerances", "TC ID|Steps|Expected|Repeat|Tolerance|Wait before\nT1|a|b|1|0|\nT2|a|b|3|5%|20", "T1 a>b; T2 a>b ?D3 ?E3 ?F3"},
		{"notation in an unknown column", "TC ID|Steps|Expected|Also|Actual\nT1|a|b|c = 1|b = 0", "T1 a>b ?D2"},
		{"past the header", "TC ID|Steps|Expected\nT1|a|b=12|4|c=1\nT2|a|b", "T1 a>b=12 ?D2 ?E2; T2 a>b"},

		{"times by a part of their names", "TC ID|Steps|Post-wait (s)|Expected|Max. latency [ms]\nT1|a|2|b|≤ 500", "T1 a>b W:2 s T:500 ms"},
		{"thousands beside decimal commas", "TC ID|Steps|Wait (ms)|Expected\nT1|a|0,5|b\nT2|a|1.500 ms|b\nT3|a|1,500|b", "T1 a>b W:0.5 ms; T2 a>b ?C3; T3 a>b ?C4"},
		{"a time without a unit", "TC ID|Steps|Wait|Expected\nT1|a|500|b\nT2|a|0|b", "T1 a>b ?C2; T2 a>b W:0 s"},
		{"measures in unknown columns", "TC ID|Steps|Expected|Supply (V)|Lag (ms)|Measured (ms)\nT1|a|b|9|5|4", "T1 a>b ?D2 ?E2"},
		{"a row with nothing but what is not read", "TC ID|Steps|Expected|Also\nT1|a|b|\n|||c = 1", "T1 a>b > ?D3"},
		{"numbered steps", "TC ID|Step 1|Step 2|Wait (s)|Expected\nT1|a|c|2|b\nT2|a|||b", "T1 a> c>b W:2 s; T2 a>b"},
		{"steps and results in turn", "TC ID|Action|Expected|Action 2|Expected 2\nT1|a|b|c|d", "T1 a>b c>d"},
		{"results left of the steps", "TC ID|Expected|Expected 2|Steps\nT1|b|d|a", "T1 a>b >d"},
		{"two kinds of results", "TC ID|Steps|Expected (CAN)|Expected (HW)|Timeout\nT1|a|b|c|1 s", "T1 a>b T:1 s >c T:1 s"},
		{"checks beside results", "TC ID|Steps|Expected|Verification|Result\nT1|a|it locks|b = 1|b = 0", "T1 a>it locks >b = 1"},
		{"conditions beside preconditions", "TC ID|Condition|Precondition|Steps|Expected\nT1|q = 1|p|a|b", "T1 P:q = 1 P:p a>b"},
		{"a list of preconditions", "TC ID|Precondition|Steps|Expected\nT1|p = 1|a|b\n|q = 1|c|d", "T1 P:p = 1 P:q = 1 a>b c>d"},
		{"a precondition a row", "TC ID|Precondition|Steps|Expected\nT1|p = 1|a|b\n|p = 0|c|d\n|p = 1|e|f", "T1 P:p = 1 a>b G:p = 0 c>d G:p = 1 e>f"},
		{"dittos", "No|前提条件|操作|期待値\n1|p|a|b\n2|同上|c|〃\n3|Same as above|d|상동", "1 P:p a>b; 2 P:p c>b; 3 P:p d>b"},
		{"IDs under Test Case", "Test Case|Description\nG-1|when a is on then b is off", "G-1 > M:when a is on then b is off"},
		{"prose without a header", "Set Ign to 1 and check Latch\nSet Ign to 0 and check Latch", "ROW_1 > M:Set Ign to 1 and check Latch; ROW_2 > M:Set Ign to 0 and check Latch"},
		{"forms", "Test Case ID|T_1\nTitle|x\nSteps|a\n|c\nExpected|b\n\nTest Case ID|T_2\nType|Manual\nSteps|a", "T_1 a¶c>b; T_2(manual)"},
		{
			"a form with a table", "TC ID:|T_1|Priority:|high\nPrecondition:|p = 1\n\nStep|Action|Expected|Pass/Fail\n1|a|b\n\n2|c|d\nCleanup:|z",
			"T_1 P:p = 1 a>b c>d C:z",
		},
		{"a document's ID over its cases", "Test ID|DOC-1\nNo|Steps|Expected\n1|a|b\n2|c|d", "1 a>b; 2 c>d"},

		{"units without a time", "TC ID|Ign|Speed\n||km/h\nM1|1|3", "M1 > Ign=1 Speed=3 km/h"},
		{"pairs in one cell", "TC ID|Input Signal|Input Value|Expected\nT1|Ign¶Speed|1¶30|b", "T1 >b in:Ign=1 in:Speed=30"},
		{"a timeline", "TC ID|Time (s)|Ign|Speed (km/h)|Latch\nM1|0|ON|0|\n|2,5||-|None", "M1 > @0 s Ign=ON Speed=0 km/h > @2.5 s Latch=None"},
		{"timelines without IDs", "No|t|Ign|Latch\n1|0|1|\n2|1||1\n3|0|0|0", "ROW_2 > @0 s Ign=1 > @1 s Latch=1; ROW_4 > @0 s Ign=0 Latch=0"},
		{"times that may be milliseconds", "TC ID|Time|Ign|Latch\nM1|0|1|\n|500||1", "M1 > @0 s Ign=1 > Latch=1 ?B3"},
		{"a row of units", "TC ID|Time|Ign (0/1)|Speed\n|[ms]||km/h\nM1|1e2|1|３", "M1 > @1e2 ms Ign=1 Speed=3 km/h"},
		{"a feature called History", "Feature|Steps|Expected\nMap|a|b\nHistory|open the list|c", "ROW_2 a>b; ROW_3 open the list>c"},
		{"a truth table", "Ign|State|Ltach\n1|2|1\n0|2|0", "ROW_2 > Ign=1 State=2 Ltach=1; ROW_3 > Ign=0 State=2 Ltach=0"},
		{"marked signals", "TC ID|Description|Input: Ign|In_Volt|Latch (expected)|Expected lamp\nT1|lock it now|1|2|3|ON", "T1 > in:Ign=1 In_Volt=2 out:Latch=3 out:lamp=ON"},
		{"signals in groups", "TC ID|Inputs||Expected outputs\n|Ign|WiperSw|Latch\nT1|1|2|3", "T1 > in:Ign=1 in:WiperSw=2 out:Latch=3"},
		{"a signal beside steps", "TC ID|Steps|Speed|Expected\nT1|a|30|b", "T1 a>b Speed=30"},
		{"pairs", "TC ID|Input Signal|Input Value|Unit|Output Signal|Expected Value\nT1|Speed|30|mph|Latch|1\n|Ign", "T1 > in:Speed=30 mph out:Latch=1 > ?B3"},
		{"keywords", "TC ID|Action|Signal|Value|Unit\nT1|Set|Ign|1|\n|Wait||2|s\n|Check|Latch|1|", "T1 > M:Set Ign = 1 > M:Wait 2 s > M:Check Latch = 1"},

		{"a history and signatures", "TC ID|Steps|Expected\nT1|a|b\n\n변경 이력\n판|일자|내용\n0.1|2025-03-04|처음\n\n결재\n구분|담당|확인란\n검토|품질팀|2025-03-05", "T1 a>b"},
		{"a history without a title", "TC ID|Steps|Expected\nT1|a|b\nVersion|Date|Description\nV1.0|2025-03-04|first", "T1 a>b"},
		{"a line of signatures", "ID|Steps|Expected\nT1|a|b\n\nTested by: Kim|Date: 2025-01-01|Signature: ____", "T1 a>b"},
		{"German signatures", "Nr|Aktion|Soll\n1|a|b\n\nErstellt|Geprüft|Freigegeben\nMüller|Schmidt|Weber", "1 a>b"},
		{"bookkeeping", "TC ID|Steps|Expected|Execution time (min)|Est. length (min)|Repeatable\nT1|a|b|5|3|Yes", "T1 a>b"},
		{"signals under another header", "TC ID|Steps|Parameter|Value|Expected\nT1|do it|Speed|30|b", "T1 do it>b Speed=30"},
		{"a history of unknown names", "TC ID|Steps|Expected\nT1|a|b\n\nIssue|When|What\nA|2025-01-01|first\n\nApproved by: Lee|2025-01-02", "T1 a>b"},
		{"an ID without a digit", "TC ID|Steps|Expected\nT1|a|b\n\nSmoke|open it|lamp on\nT2|c|d", "T1 a>b; Smoke open it>lamp on; T2 c>d"},
		{"steps under Step", "TC ID|Step|Input|Expected\nT1|turn on|v=1|b", "T1 turn on>b D:v=1"},
		{"prose under Test Case", "Test Case ID|Test Case\nT1|drive so that it locks", "T1 > M:drive so that it locks"},
		{"prose under Scenario", "번호|시나리오\n1|시동을 켜면 등이 꺼진다", "1 > M:시동을 켜면 등이 꺼진다"},
		{"cases after a history", "TC ID|Steps|Expected\nT1|a|b\nRevision history\nT1|reworded|Kim\nT2|c|d", "T1 a>b; T2 c>d"},
		{"an index beside the cases", "TC ID|Description\nT1|check that it locks\nTC ID|Steps|Expected\nT1|a|b", "T1 a>b"},
		{"prose beside the cases", "TC ID|Steps|Expected\nT1|a|b\nTC ID|Description\nT2|check that it locks", "T1 a>b; T2 > M:check that it locks"},
	} {
		t.Run(test.name, func(t *testing.T) { checkAsTextAndWorkbook(t, test.table, withSignals, test.want) })
	}
}

func TestAShiftedRowCannotPass(t *testing.T) {
	path := write(t, "a.csv", "TC ID,Steps,Expected,Result\nT1,a,b=12,4,\nT2,a,b,\n")
	if got := outline(Read(t.Context(), path, Columns{})); got != "T1 a>b=12 ?D2; T2 a>b" {
		t.Errorf("got %s", got)
	}
}

func TestCommasAndPointsInText(t *testing.T) {
	for text, want := range map[string]string{
		"Test\nset a, wait, and check b\nset c, and check d":         "ROW_2 > M:set a, wait, and check b; ROW_3 > M:set c, and check d",
		"TC ID;Steps;Wait (ms);Expected\nT1;a;1.500;b\nT2;a;0.500;b": "T1 a>b ?C2; T2 a>b W:0.500 ms",
		"TC ID,Steps,Wait (s),Expected\nT1,a,1.500,b":                "T1 a>b W:1.500 s",
	} {
		if got := outline(Read(t.Context(), write(t, "a.csv", text), withSignals)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTheSettingChoosesTheColumns(t *testing.T) {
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

func TestUnreadColumnsAreListedOnce(t *testing.T) {
	const table = "TC ID|Steps|Expected|Priority|Result|Also\nT1|a|b|high||c=1|d=1"
	path := save(t, book(t, table, table))
	cases, notices, err := Read(t.Context(), path, Columns{Ignore: []string{"also", "G", "absent"}})
	if got := outline(cases, notices, err); got != "T1 a>b; T1 a>b" {
		t.Errorf("got %s", got)
	}
	if len(notices) != 1 || notices[0].Text != `these columns were not read: "Priority" (D)` {
		t.Errorf("got %v", notices)
	}
}

func TestJunkMakesNoCases(t *testing.T) {
	for _, table := range []string{
		"Req ID|Description\nR1|The latch shall lock above 20 km/h",
		"Req. ID|설명\nR1|시스템은 잠금 상태를 확인해야 한다",
		"항목|기준\n연속성|같은 대역 안에서 연번으로 관리한다.",
		"Chassis CAN|0|Brake Status Check|Input of pedal\nBody CAN|1|Door Check|door",
		"ID|Description|Status\n1|The latch rattles at times|open",
		"Version|Date|Description\n1|2025-01-01|First draft of the tests",
		"Version|Datum|Beschreibung\n1.0|heute|Test für die Prüfung erstellt",
		"check Latch == 1 ok\ncheck State == 0 failed",
		"time|a|b\n0|1|2\n1|2|3",
		"name|description|unit\nSpeed|speed of the vehicle|km/h",
		"Dear all,\nplease find the cases attached.",
	} {
		if cases, _, err := Read(t.Context(), write(t, "a.tsv", tsv(table)), withSignals); err == nil {
			t.Errorf("%q gives %s", table, outline(cases, nil, nil))
		}
	}
}

func TestTheAdvisedSettingReadsTheSheet(t *testing.T) {
	for table, want := range map[string]string{
		"Essais\nRéf|Auteur|Faire|Voir\nT1|Kim|a=1|b=1":  "T1 a=1>b=1",
		"TC ID|Steps|\"Wanted \"\"now\"\"\"\nT1|a=1|b=1": "T1 a=1>b=1",
		"TC ID|Steps|Actions|Expected\nT1|a=1|c=1|b=1":   "T1 a=1>b=1",
		"Réf|Faire\nT1|mettre a et voir b":               "T1 > M:mettre a et voir b",
		"TC ID|Steps|Expected|Also\nT1|a|b|c=1":          "T1 a>b",
	} {
		path := write(t, "a.tsv", tsv(table))
		cases, _, err := Read(t.Context(), path, Columns{})
		var message string
		if err != nil {
			message = err.Error()
		} else {
			message = cases[0].Rows[0].Unread[0].Reason
		}
		var config struct{ Columns Columns }
		must(t, yaml.Unmarshal([]byte(regexp.MustCompile(`columns: \{.*`).FindString(message)), &config))
		if got := outline(Read(t.Context(), path, config.Columns)); got != want {
			t.Errorf("after %s:\n got %s\nwant %s", message, got, want)
		}
	}
}
