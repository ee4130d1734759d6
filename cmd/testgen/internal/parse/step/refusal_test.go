package step_test

import (
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/step"
)

func TestARefusalPointsAtItsWords(t *testing.T) {
	r := step.NewReader(tailgate(t), builtIn())
	for text, want := range map[string]string{
		"Sweep the vehicle speed from 0 to 100 km/h": "incomplete: Sweep the vehicle speed from 0 to 100 km/h",
		"Set the vehicle speed to 5 slowly":          "uncovered: slowly",
		"차속을 서서히 50km/h로 올린다":                        "uncovered: 서서히",
		"Set the sunroof to 50":                      "unknown-signal: sunroof",
		"선루프를 연다":                                    "unknown-signal: 선루프",
		"RoadSped = 50":                              "unknown-signal: RoadSped",
		"Turn on the puddle lamp":                    "several-signals: puddle lamp",
		"Set the gear to SPORT":                      "unknown-value: SPORT",
		"차속을 400km/h로 설정한다":                          "bad-value: 400km/h",
		"Set the vehicle speed to 12 V":              "bad-value: 12 V",
		"RoadSpeed = 0x64":                           "bad-value: 0x64",
		"SupplyVolt = 12,6 V":                        "bad-value: 12,6 V",
		"IgnKey = ON, Calibrate(3)":                  "unknown-macro: Calibrate",
		"IgnKey = ON, warm up nicely, Wait(100)":     "uncovered: nicely",
		"RoadSpeed = 3 (not if the gear is in R)":    "uncovered: not if the gear is in R",
		"RoadSpeed = 3 (fog lamp)":                   "uncovered: fog lamp",
		"RoadSpeed = 3 (겨울철 한정)":                     "uncovered: 겨울철 한정",
		"At 80 percent: RoadSpeed = 3":               "uncovered: At 80 percent",
		"차속, 공급 전압 10, 12 설정":                        "unclear: 차속, 공급 전압 10, 12 설정",
		"If the gear is in P, turn the ignition on, and if the gear is in D, wait 1 s": "uncovered: if",
		"NOT (FogLamp = 1 AND GateChime = 1)":                                          "unclear: NOT (FogLamp = 1 AND GateChime = 1)",
		"Turn it off":                                                                  "unclear: it",
		"=A1":                                                                          "not-a-step: =A1",
		strings.Repeat("a ", 3000):                                                     "too-large: ",
	} {
		if got := meaning(r, text, ir.Procedure); got != want {
			t.Errorf("%.50q gives %q, want %q", text, got, want)
		}
	}
}

func TestNonsenseIsRefusedInEveryColumn(t *testing.T) {
	r := step.NewReader(tailgate(t), builtIn())
	for _, text := range []string{
		"Set tester ecu please macro the vehicle speed anything successfully to 10 km/h end if", "주행 중 래치 잠김",
		"기어가 P 또는 N이 아니어야 한다", "The fog lamp and the chime are not both on",
	} {
		for _, section := range []ir.Section{ir.Precondition, ir.Procedure, ir.Expected} {
			if reading := r.Read(text, section); reading.Understood() {
				t.Errorf("%q as %s gives %s", text, section, r.Notation(reading.Steps, section))
			}
		}
	}
}

func TestWhatCouldBeMisreadIsRefused(t *testing.T) {
	r := step.NewReader(tailgate(t), builtIn())
	for section, texts := range map[ir.Section][]string{
		ir.Procedure: {
			"Wait(5) (seconds)", "Wait(5) (초)", "RoadSpeed = 50 (mph)", "RoadSpeed = 50 (hex)", "화씨: CabinTemp = 68", "CabinTemp = 10 (영하)",
			"Ignore: IgnKey = ON", "GateOpenSw = 1 (long press)",
			"시동을 켜고 안개등 점등을 확인한 후 끈다", "시동을 켜고 차임이 울리면 끈다",
			"Set the gear to D after pressing BtnRaise and turning the ignition on", "Before pressing BtnRaise, turn the ignition off and wait 5 s",
			"Turn the ignition on, but set the gear to P first", "시동을 켜고 기어는 미리 P로 둔다", "BtnRaise = 1 and BtnDown = 1 for 2 s", "기어 P/N", "BtnRaise shall be pressed", "Shift to D, pressing BtnRaise first", "시동을 켤 때 BtnRaise ON",
			"Increase the vehicle speed from 0 to 100 km/h in 5 steps, 1 s each", "10초 동안 BtnRaise를 5회 누른다", "차속 +10km/h",
			"PowerUpBench, then turn the ignition on and off 3 times", "Turn the ignition off -> close all doors", "차속을 50으로 설정한 후 충돌을 모사한다",
			"CabinTemp = 10 (마이너스)", "WiperStalk = 1 (rear)", "하지 마: RoadSpeed = 200", "RoadSpeed = 200 (for diesel)",
			"Turn the ignition off, on", "시동 OFF, ON", "Set the ignition to ON, OFF, ON", "차속을 10초 동안 20km/h 증가시킨다",
		},
		ir.Expected: {
			"DriveAmps = 5 (mA)", "The tailgate latch will not be locking", "Forbidden: FogLamp = 1", "Upper limit: DriveAmps = 20", "안개등 ON (계속)", "The fog lamp is on (at night)",
			"DomeLamp != DIM, BRIGHT", "안개등과 차임이 모두 켜지지는 않는다", "안개등이 계속 켜져 있으면 안 된다", "The fog lamp does not turn on continuously",
			"차임이 3초 이상 울리면 안 된다", "The chime shall not sound for 5 s or longer", "안개등 점등 및 차임 작동 금지", "기어가 P일 때만 안개등이 켜진다", "안개등이 켜졌다가 꺼진다",
		},
	} {
		for _, text := range texts {
			if reading := r.Read(text, section); reading.Understood() {
				t.Errorf("%q gives %s", text, r.Notation(reading.Steps, section))
			}
		}
	}
}

func TestARefusalOffersWhatWouldConvert(t *testing.T) {
	r := step.NewReader(tailgate(t), builtIn())
	if got := r.Explain("Set the vehicle speed slowly to 5", ir.Procedure).Nearest; !slices.Equal(got, []string{"Set the vehicle speed to 5"}) {
		t.Errorf("the nearest are %q", got)
	}
	if got := r.Read("RoadSped = 5", ir.Procedure).Notes; got.Phrase != "RoadSped" || got.Candidates[0] != "RoadSpeed" {
		t.Errorf("the notes are %+v", got)
	}
}
