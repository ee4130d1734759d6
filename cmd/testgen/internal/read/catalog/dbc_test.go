package catalog

import (
	"fmt"
	"strings"
	"testing"
)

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

func TestADBCGivesItsSignals(t *testing.T) {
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
		{
			name: "block comments", files: dbc("/* BO_ 2 N: 8 E\n SG_ B : 0|1@1+ (1,0) [0|1] \"\" X */\n" + a + "CM_ SG_ 1 A \"a /* b\nc */ d\"; /* e */"),
			want: []string{"E.M.A <> 0 to 1 # a /* b c */ d"},
		},
		{
			name: "ranges beyond the bits", files: dbc(`BO_ 1 M: 8 E
 SG_ A : 0|4@1+ (1,0) [-1|255] "" X
 SG_ B : 0|1@1- (1,0) [0|1] "" X
 SG_ C : 0|8@1+ (0.392,0) [0|100] "" X
 SG_ D : 0|2@1+ (3e-05,0) [5|9] "" X
VAL_ 1 B 1 "On" 0 "Off";`),
			want: []string{"E.M.A <> 0 to 15", "E.M.B <> 0 to 1 On=1 Off=0", "E.M.C <> 0 to 100", "E.M.D <> 0 to 9e-05"},
		},
		{name: "labels in a comment", files: dbc(a + `CM_ SG_ 1 A "0=off 1=on";`), want: []string{"E.M.A <> 0 to 1 off=0 on=1 # 0=off 1=on"}},
		{name: "a table beats a comment", files: dbc(a + "CM_ SG_ 1 A \"0=a 1=b\";\nVAL_ 1 A 1 \"c\";"), want: []string{"E.M.A <> 0 to 1 c=1 # 0=a 1=b"}},
		{name: "a comment beyond the range", files: dbc(a + `CM_ SG_ 1 A "0=a 10=b";`), want: []string{"E.M.A <> 0 to 1 # 0=a 10=b"}},
		{name: "Windows-1252", files: dbc(a + "CM_ SG_ 1 A \"\xb0C Gr\xf6\xdfe\";"), want: []string{"E.M.A <> 0 to 1 # °C Größe"}},
		{name: "no-break spaces", files: dbc(a + "CM_\u00A0SG_\u00A01 A \"x\";"), want: []string{"E.M.A <> 0 to 1 # x"}},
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

func TestADBCGivesItsMessagesAndCodings(t *testing.T) {
	const text = `BU_: Short Idle
BO_ 2147483904 Cut: 8 Vector__XXX
 SG_ Mode M : 0|2@1+ (1,0) [0|0] "" X
 SG_ Sub m1M : 2|2@1+ (1,0) [0|0] "" X
 SG_ Temp m2 : 8|8@1- (0.5,10) [0|0] "" X
BO_ 2 Plain: 4 B
 SG_ Ratio : 0|32@1- (1,0) [0|0] "" X
BO_ 3 Empty: 0 B
BO_TX_BU_ 2147483904 : Short,B;
BA_DEF_DEF_ "GenMsgCycleTime" 100;
BA_DEF_DEF_ "GenSigStartValue" 0;
BA_DEF_DEF_ "SystemMessageLongSymbol" "";
BA_ "GenMsgCycleTime" BO_ 2147483904 20;
BA_ "GenMsgCycleTime" BO_ 3 0;
BA_ "GenSigStartValue" SG_ 2147483904 Temp 254;
BA_ "SystemMessageLongSymbol" BO_ 2147483904 "Whole";
BA_ "SystemNodeLongSymbol" BU_ Short "Long";
VAL_ 2147483904 Temp 6 "2" 0 "off" 1 "off" 2 "< 10m";
SIG_VALTYPE_ 2 Ratio : 1;
SG_MUL_VAL_ 2147483904 Temp Sub 0-0, 2-3;`
	c, warnings, err := Load(write(t, file{"a.dbc", text}, file{"again.dbc", text})...)
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	got := fmt.Sprintln(c.Nodes)
	for _, m := range c.Messages {
		got += fmt.Sprintln(m.Name, m.ID, m.Extended, m.Length, m.Cycle, m.Senders)
		for _, s := range m.Signals {
			got += fmt.Sprintln("", s.FullName(), *s.Coding, *s.Start, s.Multiplex, s.Labels)
		}
	}
	const want = `[Long B Idle]
Whole 256 true 8 20ms [Long B]
 Long.Whole.Mode {2 false false 1 0} 0 {true  []} []
 Long.Whole.Sub {2 false false 1 0} 0 {true Mode [1 to 1]} []
 Long.Whole.Temp {8 true false 0.5 10} 9 {false Sub [0 to 0 2 to 3]} [{2 13 6} {off 10 0} {off 10.5 1} {< 10m 11 2}]
Plain 2 false 4 100ms [B]
 B.Plain.Ratio {32 true true 1 0} 0 {false  []} []
Empty 3 false 0 0s [B]
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestOnlyAClearListInACommentGivesLabels(t *testing.T) {
	for comment, want := range map[string]string{
		"Lock: 0 = open / 1 = shut":             "open=0 shut=1",
		"1=Right turn, 0=Left turn. As it goes": "Right turn=1 Left turn=0",
		"state (0x0:Off\n0xA:On)":               "Off=0 On=10",
		"0=P 1=R (not the motion)":              "P=0 R=1",
		"-1=unknown 0=clear":                    "unknown=-1 clear=0",
		"1 = pressed":                           "",
		"01 = a, 10 = b":                        "",
		"0=a, 1,2=b, 3=c":                       "",
		"1, 2=a 3=b":                            "",
		"bit 0: left, 1: right":                 "",
		"0=a 1=b; or else 0=c 1=d":              "",
		"0 = 0 V, 255 = 5 V":                    "",
	} {
		if got := strings.TrimSpace(show(&Signal{Labels: listedLabels(comment)})); got != want {
			t.Errorf("%q gives %q, want %q", comment, got, want)
		}
	}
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
