package catalog

import (
	"fmt"
	"strings"
	"testing"
)

func TestASignalInSeveralFilesIsMerged(t *testing.T) {
	py := file{"s.py", "class Ems:\n A = 1 # 회전수"}
	csv := func(rows string) file { return file{"s.csv", "ecu,name,unit,min,max,values\n" + rows} }
	dbc := func(ecus ...string) file {
		var text strings.Builder
		for i, ecu := range ecus {
			fmt.Fprintf(&text, "BO_ %d M%[1]d: 8 %s\n SG_ A : 0|8@1+ (1,0) [0|0] \"rpm\" X\n", i, ecu)
		}
		return file{"b.dbc", text.String()}
	}
	runLoadTests(t, []loadTest{
		{name: "the class spells the ECU", files: []file{csv("EMS,A,rpm,0,9,"), py}, want: []string{"Ems.A <rpm> 0 to 9 # 회전수"}},
		{name: "the class gives the ECU", files: []file{py, dbc("Vector__XXX")}, want: []string{"Ems.M0.A <rpm> 0 to 255 # 회전수"}},
		{name: "every message", files: []file{dbc("EMS", "EMS"), py}, want: []string{"Ems.M0.A <rpm> 0 to 255 # 회전수", "Ems.M1.A <rpm> 0 to 255 # 회전수"}},
		{name: "messages stay apart", files: []file{dbc("EMS", "Vector__XXX")}, want: []string{"EMS.M0.A <rpm> 0 to 255", "M1.A <rpm> 0 to 255"}},
		{name: "a stated range beats the bits", files: []file{dbc("EMS"), csv(",A,,0,9,OFF=0")}, want: []string{"EMS.M0.A <rpm> 0 to 9 OFF=0"}},
		{
			name: "another ECU", files: []file{py, dbc("CGW")},
			want: []string{"Ems.A # 회전수", "CGW.M0.A <rpm> 0 to 255"}, warnings: []string{"s.py:2: Ems.A and CGW.M0.A (b.dbc:2) stay two"},
		},
		{
			name: "two ECUs to choose from", files: []file{csv("E,A\nF,A\n,A")},
			want: []string{"E.A <>", "F.A <>", "A <>"}, warnings: []string{"s.csv:4: A has no ECU"},
		},
		{
			name: "conflicts", files: []file{csv("E,A,V,0,1,OFF=0;ON=1\nE,A,mV,0,2,off=0;ON=2;ERR=3")},
			want:     []string{"E.A <V> 0 to 1 OFF=0 ON=1 ERR=3"},
			warnings: []string{"s.csv:3: E.A has the unit mV", "s.csv:3: E.A has the range 0 to 2", "s.csv:3: E.A has ON = 2"},
		},
	})
}

// BenchmarkLoad merges three files, in which each name stands in many ECUs.
func BenchmarkLoad(b *testing.B) {
	for _, n := range []int{2_000, 20_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var py, csv, dbc strings.Builder
			csv.WriteString("ecu,name,values\n")
			for i := range n {
				ecu, name := i/4, i%4
				fmt.Fprintf(&py, "class E%d:\n S%d = 1 # text\n", ecu, name)
				fmt.Fprintf(&csv, "E%d,S%d,OFF=0;ON=1\n", ecu, name)
				fmt.Fprintf(&dbc, "BO_ %d M%[1]d: 8 E%[1]d\n SG_ S%d : 0|8@1+ (1,0) [0|0] \"\" X\nVAL_ %[1]d S%[2]d 0 \"OFF\";\n", ecu, name)
			}
			paths := write(b, file{"s.py", py.String()}, file{"s.csv", csv.String()}, file{"b.dbc", dbc.String()})
			for b.Loop() {
				if c, warnings, err := Load(paths...); err != nil || warnings != nil || len(c.Signals) != n {
					b.Fatal(err, warnings)
				}
			}
		})
	}
}
