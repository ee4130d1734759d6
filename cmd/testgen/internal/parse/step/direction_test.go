package step_test

import (
	"testing"

	"daehwa/cmd/testgen/internal/ir"
)

// With no ECU under test, only the words tell a set from a check.
func TestAStepNeverSetsWhatItMeansToCheck(t *testing.T) {
	r := readerOf(t, sets+"dev")
	for text, want := range map[string]string{
		"HeadLampSta = On expected":                               "HeadLampSta == ON",
		"Verify HeadLampSta = On -> TailLampSta = On":             "HeadLampSta == ON; TailLampSta == ON",
		"확인: 전조등 ON, 미등 ON":                                       "HeadLampSta == ON and TailLampSta == ON",
		"Wait until HeadLampSta = On and TailLampSta = On":        "HeadLampSta == ON within 1s and TailLampSta == ON",
		"Check that the head lamp turns on and then off":          "HeadLampSta == ON within 1s; HeadLampSta == OFF within 1s",
		"Turn the ignition off after the head lamp is turned off": "HeadLampSta == OFF within 1s; IgnSw := OFF",
		"전조등 ON 후 미등 ON 확인":                                       "HeadLampSta == ON; TailLampSta == ON",
		"Open the driver door; the room lamp is raised to 100 %":  "unclear: 100 %",
		"The vehicle speed shall be held at 50 km/h for 3 s":      "ambiguous: The vehicle speed shall be held at 50 km/h for 3 s",
		"After the ignition is turned on, VehicleSpeed = 30":      "IgnSw := ON; VehicleSpeed := 30",
		"VehicleSpeed = 50, EngSpd = 900 for 10 s":                "VehicleSpeed := 50 and EngSpd := 900; Wait(10s)",
		"The ignition shall be turned off":                        "IgnSw := OFF",
		"The head lamp shall be turned off":                       "HeadLampSta == OFF within 1s",
		"차속은 19km/h로 조정되어야 한다":                                    "ambiguous: 차속은 19km/h로 조정되어야 한다",
		"Call RampSpeed with 1,000 and 2":                         "RampSpeed(1000, 2)",
	} {
		if got := meaning(r, text, ir.Procedure); got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}
