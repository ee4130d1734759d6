package catalog

import "testing"

const sampleDBC = `VERSION ""
NS_ :
	NS_DESC_
	CM_
	VAL_
BS_:
BU_: EMS
	TCU
VAL_TABLE_ OnOff 1 "On" 0 "Off" ;
BO_ 1 Engine: 8 EMS
 SG_ Mode M : 0|2@1+ (1,0) [0|0] "" TCU
 SG_ Temp m0 : 8|8@1+ (0.1,-0.2) [0|0] "degC" TCU,EMS
 SG_ Torque m1M: 8|8@0- (-2,0) [0|0] "Nm"
 SG_ Ratio : 32|32@1- (1,0) [0|0] "" TCU
BO_ 2147483650 Other : 8 Vector__XXX
 SG_ Mode : 0|8@1+ (1.0,0.0) [ 1 | 1E+002 ] "" Vector__XXX
CM_ "no semicolon"
CM_ SG_ 1 Temp "Coolant; see

BO_ 3 Fake: 8 EMS
and \"this\"";
CM_ SG_ 1 Torque "5" gauge";
BA_ "SystemSignalLongSymbol" SG_ 1 Ratio "RatioInFull";
VAL_ 1 Mode OnOff;
VAL_ 1 Temp 2 "Zero"
  5 "Warm";
VAL_ 1 Torque 255 "Invalid"
SIG_VALTYPE_ 1 Ratio : 1;
`

func TestDBC(t *testing.T) {
	const a = "BO_ 1 M: 8 E\n SG_ A : 0|1@1+ (1,0) [0|1] \"\" X\n"
	dbc := func(text string) []file { return []file{{"b.dbc", text}} }
	onlyA := []string{"E.M.A <> 0 to 1"}
	runLoadTests(t, []loadTest{
		{name: "sample", files: dbc(sampleDBC), want: []string{
			"EMS.Engine.Mode <> 0 to 3 On=1 Off=0",
			`EMS.Engine.Temp <degC> -0.2 to 25.3 Zero=0 Warm=0.3 # Coolant; see BO_ 3 Fake: 8 EMS and "this"`,
			`EMS.Engine.Torque <Nm> -254 to 256 Invalid=2 # 5" gauge`,
			"EMS.Engine.RatioInFull <>",
			"Other.Mode <> 1 to 100",
		}},
		{name: "Windows-1252", files: dbc(a + "CM_ SG_ 1 A \"\xb0C Gr\xf6\xdfe\";"), want: []string{"E.M.A <> 0 to 1 # °C Größe"}},
		{name: "CP949", files: dbc(a + "CM_ SG_ 1 A \"\xc2\xf7\xbc\xd3 \xa1\xc9\";"), want: []string{"E.M.A <> 0 to 1 # 차속 ℃"}},
		{name: "unclosed string", files: dbc("CM_ \"open\n" + a), want: onlyA, warnings: []string{"b.dbc:1: this line is left out: its string"}},
		{name: "bad signal", files: dbc(a + " SG_ B : 0|1@1+ (x,0) [0|1] \"\" X"), want: onlyA, warnings: []string{"b.dbc:3: "}},
		{name: "bad message", files: dbc(a + "BO_ N\n SG_ B : 0|1@1+ (1,0) [0|1] \"\" X"), want: onlyA, warnings: []string{"b.dbc:3: ", "b.dbc:4: "}},
		{name: "two on a line", files: dbc(a + "BO_ 2 N: 8 E SG_ B : 0|1@1+ (1,0) [0|1] \"\" X"), want: onlyA, warnings: []string{"b.dbc:3: "}},
		{name: "twice in a message", files: dbc(a + a), want: onlyA, warnings: []string{"b.dbc:4: "}},
		{name: "bad notes", files: dbc(a + "VAL_ 2 A 0 \"x\";\nVAL_ 1 A 0 x;\nwhat"), want: onlyA, warnings: []string{"b.dbc:5: ", "b.dbc:3: ", "b.dbc:4: "}},
		{name: "signal behind a note", files: dbc("CM_ \"x\"\nsg_ B : 0|1@1+ (1,0) [0|1] \"\" X\n" + a), want: onlyA, warnings: []string{"b.dbc:2: "}},
		{
			name: "inverted range", files: dbc("BO_ 1 M: 8 E\n SG_ A : 0|1@1+ (1,0) [5|1] \"\" X"),
			want: onlyA, warnings: []string{"b.dbc:2: the range of A"},
		},
	})
}

func FuzzDBC(f *testing.F) {
	f.Add(sampleDBC)
	f.Fuzz(func(t *testing.T, text string) {
		var l loader
		if l.readDBC("f", []byte(text)) == nil {
			checkSound(t, &l)
		}
	})
}
