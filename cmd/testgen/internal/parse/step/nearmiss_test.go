package step_test

import (
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/step"
)

// Each text is close to a form that means something else. It gives its notation, or a refusal's code.
func TestATextIsNotTakenForItsNeighbour(t *testing.T) {
	r := step.NewReader(tailgate(t), builtIn())
	for _, tc := range []struct {
		name    string
		section ir.Section
		texts   map[string]string
	}{
		{"an input with a time is no check", ir.Procedure, map[string]string{
			"시동 OFF 후 2초 이내 시동 ON":                "unclear",
			"The gear is shifted to D within 3 s": "unclear",
			"Check IgnKey = ON within 2 s":        "IgnKey == ON within 2s",
			"차속 30km/h 이상 10초 유지":                 "RoadSpeed := 30; Wait(10s)",
			"RIG_Inputs is not sent for 1 s":      "unclear",
			"TGM_Status is not sent for 1 s":      "Silent(TGM_Status, 1s)",
		}},
		{"a Korean delay counts from the words before it", ir.Procedure, map[string]string{
			"시동 ON 3초 후, 기어 D": "IgnKey := ON; Wait(3s); ShiftLever := D",
			"시동 ON (3초 후)":     "Wait(3s); IgnKey := ON",
		}},
		{"a rate is no moment", ir.Procedure, map[string]string{
			"1초에 BtnRaise를 2회 누른다": "unclear",
			"1초에 차속을 10km/h 올린다":   "unclear",
			"2초에 BtnRaise를 누른다":    "At(2s); BtnRaise := 1",
		}},
		{"order and overlap count", ir.Procedure, map[string]string{
			"BtnRaise와 BtnDown을 차례로 1초간 누른다": "BtnRaise := 1; Wait(1s); BtnRaise := 0; BtnDown := 1; Wait(1s); BtnDown := 0",
			"BtnRaise를 3초간 누르면서 시동을 켠다":      "unclear",
			"BtnRaise를 3초간 누른 채로 시동을 켠다":     "unclear",
			"BtnRaise를 누른 채로 시동을 켠다":         "BtnRaise := 1; IgnKey := ON",
			"안개등이 꺼진 후 BtnRaise를 누른다":        "FogLamp == 0 within 1s; BtnRaise := 1",
			"안개등 소등을 확인한 후 BtnRaise를 누른다":    "FogLamp == 0; BtnRaise := 1",
		}},
		{"a fall has no sign", ir.Procedure, map[string]string{
			"실내 온도 -20도 하강":                        "uncovered",
			"Lower the cabin temperature by -5 °C": "uncovered",
			"차속 0km/h 감속":                          "uncovered",
		}},
		{"a value is no difference", ir.Expected, map[string]string{
			"RollCount +1": "unclear",
			"구동 전류가 20A 이상 올라가지 않는다": "ambiguous",
			"테일게이트 위치 ±1% 이내 유지":     "bad-value",
			"실내 온도 ±5도 이내":           "CabinTemp == -5 ~ 5",
			"실내 온도가 영하 10도~20도이다":    "ambiguous",
			"실내 온도가 영하 10도~영상 20도이다": "CabinTemp == -10 ~ 20",
		}},
		{"a state depends on its signal", ir.Expected, map[string]string{
			"The seat heater level is not on":     "SeatHeatLevel == 0",
			"RollCount is stored":                 "unknown-value",
			"The blind spot warning is displayed": "unknown-value",
			"BSW_Status is on":                    "BSW_Status == Active",
			"The tailgate motor does not move":    "(GateDrive == Stop for 1s)",
			"The tailgate position does not move": "(GatePos == before for 1s)",
		}},
		{"a denial or a time has one scope", ir.Expected, map[string]string{
			"The fog lamp and the chime do not turn on at the same time": "unclear",
			"The fog lamp and the chime are on at the same time":         "FogLamp == 1 and GateChime == 1",
			"The fog lamp must not be on or the chime on":                "unclear",
			"The chime does not stop immediately":                        "unclear",
			"안개등이 즉시 꺼지지 않는다":                                            "unclear",
			"The chime sounds twice for 200 ms":                          "unclear",
			"The chime sounds twice during 3 s":                          "Count(GateChime == 1, 2, 3s)",
		}},
		{"what still holds is no change", ir.Expected, map[string]string{
			"3초 후에도 차임이 울린다":                   "Wait(3s); GateChime == 1",
			"2초 후 안개등 점등 상태":                   "Wait(2s); FogLamp == 1",
			"The chime still sounds after 3 s": "Wait(3s); GateChime == 1",
			"The chime sounds after 3 s":       "GateChime == 1 newly after 3s",
			"The fog lamp still turns on":      "FogLamp == 1 within 1s",
		}},
		{"two clauses that become one lose nothing", ir.Expected, map[string]string{
			"The tailgate position does not fall below 20 and stays so for 6 s":            "(GatePos >= 20 for 6s)",
			"The tailgate position does not fall below 20 and stays so for 6 s (at night)": "uncovered",
			"The fog lamp does not turn on and stays so within 6 s":                        "(FogLamp != 1 for 1s) and (FogLamp != 1 for 6s)",
		}},
	} {
		for text, want := range tc.texts {
			if got, _, _ := strings.Cut(meaning(r, text, tc.section), ": "); got != want {
				t.Errorf("%s: %q gives %s, want %s", tc.name, text, got, want)
			}
		}
	}
}

func TestADoubtfulValueIsWarnedOf(t *testing.T) {
	r := step.NewReader(tailgate(t), builtIn())
	for text, want := range map[string][]string{
		"Wait 1.500 ms":                          {"the point in 1.500 is read as a decimal point: remove it if it stands between thousands"},
		"Wait 0.500 s":                           nil,
		"SupplyVolt = 1.5":                       nil,
		"공급 전압 +1V":                              {"+1V is taken for the value of SupplyVolt, and not for a rise"},
		"Check that the seat heater level is on": {`"on" is taken for 1, though SeatHeatLevel has more values: write the number, or > 0`},
	} {
		var got []string
		reading := r.Read(text, ir.Procedure)
		if reading.Notes != nil {
			got = reading.Notes.Warnings
		}
		if !reading.Understood() || !slices.Equal(got, want) {
			t.Errorf("%s has the notes %+v, want the warnings %q", text, reading.Notes, want)
		}
	}
}
