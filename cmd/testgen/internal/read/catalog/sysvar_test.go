package catalog

import "testing"

const sampleVariables = `<?xml version="1.0" encoding="utf-16"?>
<systemvariables version="4"><namespace name=""><namespace name="Plant">
<variable name="load" type="float" unit="Nm" minValue="0" maxValue="40" startValue="2.5" comment="load torque"/>
<variable name="text" type="string"/>
<variable name="bad" type="int" minValue="low"/>
<variable name="pose" type="struct" structDefinition="Plant::Pose"/>
<struct name="Pose"><structMember name="x" type="int" bitcount="8" isSigned="false" comment="0=in 1=out"/></struct>
<namespace name="Motor"><variable name="mode" type="int">
<valuetable><valuetableentry value="0" description="Off"/><valuetableentry value="2" displayString="Fast"/></valuetable>
</variable></namespace>
</namespace></namespace></systemvariables>`

func TestSystemVariablesAreSignals(t *testing.T) {
	bus := file{"b.dbc", "BO_ 1 M: 8 Plant\n SG_ load : 0|1@1+ (1,0) [0|1] \"\" X\nBO_ 2 N: 8 XXX\n SG_ mode : 0|1@1+ (1,0) [0|1] \"\" X"}
	c := checkLoad(t, write(t, file{"p.vsysvar", sampleVariables}, bus), loadTest{
		want: []string{
			"Plant.load <Nm> 0 to 40 # load torque", "Plant.pose.x <> 0 to 255 in=0 out=1 # 0=in 1=out", "Plant_Motor.mode <> Off=0 Fast=2",
			"Plant.M.load <> 0 to 1", "N.mode <> 0 to 1",
		},
		warnings: []string{"p.vsysvar:5: bad is left out", "p.vsysvar:2: texts, arrays and data are left out"},
	})
	if load := c.Signals[0]; *load.Start != 2.5 || !load.Coding.Float || load.Senders() != nil {
		t.Errorf("got %+v", load)
	}
	for name, want := range map[string]int{"sysvar::Plant::load": 0, "@Plant::load": 0, "Plant::pose.x": 1, "@sysvar::Plant::Motor::mode": 2, "M::load": 3} {
		if found := c.Named(name); len(found) != 1 || found[0] != c.Signals[want] {
			t.Errorf("%s gives %v", name, found)
		}
	}
	checkShortNames(t, c)
}

func TestAFaultyFileOfSystemVariablesIsAnError(t *testing.T) {
	runLoadTests(t, []loadTest{
		{name: "cut short", files: []file{{"p.vsysvar", sampleVariables[:300]}}, err: "p.vsysvar: XML syntax error on line"},
		{name: "other XML", files: []file{{"p.xml", "<AUTOSAR/>"}}, err: "p.xml: this is no file of system variables"},
		{
			name: "a struct that holds itself", err: "p.xml:1: v is left out: its struct holds itself",
			files: []file{{"p.xml", `<systemvariables><namespace name="N"><variable name="v" type="struct" structDefinition="N::S"/>` +
				`<struct name="S"><structMember name="m" type="struct" structDefinition="N::S"/></struct></namespace></systemvariables>`}},
		},
	})
}

func FuzzVariables(f *testing.F) {
	f.Add(sampleVariables)
	f.Fuzz(func(t *testing.T, text string) {
		var l loader
		if l.readVariables("f", []byte(text)) == nil {
			checkSound(t, &l)
		}
	})
}
