package catalog

import (
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

func TestATableGivesItsSignals(t *testing.T) {
	csv := func(text string) []file { return []file{{"s.csv", text}} }
	runLoadTests(t, []loadTest{
		{
			name: "every column", files: csv("ecu,name,description,unit,min,max,values\nESC,Speed,차속,km/h,0,260,\nBCM,Ign,,-,0,1,OFF=0;ON=1\n"),
			want: []string{"ESC.Speed <km/h> 0 to 260 # 차속", "BCM.Ign <> 0 to 1 OFF=0 ON=1"},
		},
		{name: "titles, order and case", files: csv("Name,Body bench\n\nMAX,Signal Name,ECU\n0xFF,Code,BCM\n"), want: []string{"BCM.Code -Inf to 255"}},
		{name: "names alone", files: csv("name\nBattery+\n"), want: []string{"Battery+"}},
		{name: "tabs", files: []file{{"s.tsv", "name\tmin\nA\t-1e3\n"}}, want: []string{"A -1000 to +Inf"}},
		{name: "decimal commas", files: csv("name;min;max;values\nV;-0,5;13,5;\"LOW=0,25;HIGH=1\"\n"), want: []string{"V -0.5 to 13.5 LOW=0.25 HIGH=1"}},
		{name: "unknown column", files: csv("name,rnage\nA,1\n"), want: []string{"A"}, warnings: []string{`s.csv:1: these columns were not read: "rnage"`}},
		{name: "no name", files: csv("ecu,name\nE,\n,\nE,A\necu,name\n"), want: []string{"E.A"}, warnings: []string{"s.csv:2: this row is left out"}},
		{name: "no header", files: csv("E,A\n"), err: "s.csv:1: no column is headed name"},
		{name: "twin columns", files: csv("name,signal\nA,B\n"), err: "s.csv:1: both"},
		{name: "unquoted delimiter", files: csv("name;values\nA;OFF=0;ON=1\n"), err: "s.csv:2: this row has more cells"},
		{name: "thousands or decimals", files: csv("name;max\nA;8,000\n"), err: `s.csv:2: max "8,000" can be read in two ways`},
		{name: "points or decimals", files: csv("name;max\nA;8.000\n"), want: []string{"A -Inf to 8"}, warnings: []string{"s.csv:2: the point in 8.000"}},
		{name: "plainly decimals", files: csv("name,min,max\nA,0.5,7.875\n"), want: []string{"A 0.5 to 7.875"}},
		{name: "typed otherwise", files: csv("name,min,max\nＡ,N/A,８ 000\n"), want: []string{"A -Inf to 8000"}},
		{name: "no number", files: csv("name,min\nA,NaN\n"), err: `s.csv:2: min "NaN" is not a number`},
		{name: "inverted", files: csv("name,min,max\nA,2,1\n"), err: "s.csv:2: min 2 is above max 1"},
	})
}

func TestAWorkbookGivesTheSignalsOfItsWorksheets(t *testing.T) {
	t.Chdir(t.TempDir())
	book := excelize.NewFile()
	for _, sheet := range []struct{ name, rows string }{
		{"Cases", "TC ID|Name|Description|Steps|Expected\nT1|locks|x|a|b"},
		{"List", "Body signals\nSignal Name|Unit|Max\nDuty|%|100%\nBad||high"},
		{"Matrix", "Msg Name|Msg ID|Cycle Time (ms)|Signal Name|Signal Length (Bit)|Resolution|Max (phys)|Max (Hex)|Value Description|BCM|EMS\n" +
			"Body|0x120|20|||||||r|s\n|||Temp|8|0.5|100|0xC8|0x2: Low¶0x3~0x7: Reserved|r|s\n|||Door|1||||1 \"Open\""},
		{"Variables", "Namespace|Name|Min\nPlant|load|0"},
		{"German", "Name|Min|Max\nRpm|0,5|8.000"},
	} {
		if _, err := book.NewSheet(sheet.name); err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(sheet.rows, "\n") {
			cell, _ := excelize.CoordinatesToCellName(1, i+1)
			if err := book.SetSheetRow(sheet.name, cell, new(strings.Split(strings.ReplaceAll(line, "¶", "\n"), "|"))); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := book.SaveAs("s.xlsx"); err != nil {
		t.Fatal(err)
	}
	c := checkLoad(t, []string{"s.xlsx"}, loadTest{
		want:     []string{"Duty <%> -Inf to 100", "EMS.Body.Temp 0 to 100 Low=1", "EMS.Body.Door 0 to 1 Open=1", "Plant.load 0 to +Inf", "Rpm 0.5 to 8"},
		warnings: []string{"s.xlsx:List:4: Bad is left out", `s.xlsx:Matrix:1: these columns were not read: "Max (Hex)";`, "s.xlsx:German:2: the point in 8.000"},
	})
	if m := c.Messages[0]; m.ID != 0x120 || m.Cycle != 20*time.Millisecond || len(m.Signals) != 2 || !c.Signals[3].IsSystemVariable() {
		t.Errorf("got %+v and %+v", m, c.Signals[3])
	}
}

func TestLabelsAreReadInEachNotation(t *testing.T) {
	for text, want := range map[string]string{
		"OFF=0;ON=1;":           " OFF=0 ON=1",
		"OFF = 0, ON = 1":       " OFF=0 ON=1",
		"0x0:Off\n0x1F:Not set": " Off=0 Not set=31",
		"0=열림|-1=닫힘":            " 열림=0 닫힘=-1",
		"1=0b10;2=010":          " 1=2 2=10",
		"HALF=0,5":              " HALF=0.5",
		"OFF=0 ON=1":            "error",
		"OFF;ON":                "error",
		"=1":                    "error",
	} {
		labels, err := parseLabels(text)
		got := show(&Signal{Labels: labels})
		if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("parseLabels(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzTable(f *testing.F) {
	f.Add("title\necu\tname\tmin\tmax\tvalues\nE\tA\t-0x1\t1,5\tOFF=0;1:ON\n\tA")
	f.Fuzz(func(t *testing.T, text string) {
		var rows [][]string
		for line := range strings.Lines(text) {
			rows = append(rows, strings.Split(line, "\t"))
		}
		var l loader
		if l.addRows("f", rows, true) == nil {
			checkSound(t, &l)
		}
	})
}
