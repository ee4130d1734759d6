package project_test

import (
	"os"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/review"
)

func TestAMeaningIsKeptWithPlacesForItsNumbers(t *testing.T) {
	for _, c := range []struct{ text, meaning, line, other, code string }{
		{"Dawdle about 2 s", "wait 2 seconds", "Dawdle about {t:time} => Wait({t})", "Dawdle about 500ms", "simva.wait(0.5)"},
		{"Blip it for 1 s.", "IgnSw := 1; Wait(1s); IgnSw := 0", "Blip it for {t:time} => IgnSw := 1; Wait({t}); IgnSw := 0", "Blip it for 7 s", "(7)"},
		{"30km/h쯤으로 슬슬 달린다", "차속을 30km/h로 설정한다", "{n:number}km/h쯤으로 슬슬 달린다 => VehSpd := {n}", "45km/h쯤으로 슬슬 달린다", "VehSpd, 45"},
		{"Zoom 10 m/s on lane 3", "VehSpd := 10m/s", "Zoom {n:number} m/s on lane 3 => VehSpd := {n}m/s", "Zoom 20 m/s on lane 3", "VehSpd, 72"},
		{"Zoom 20 then 40", "VehSpd := 20; VehSpd := 40", "Zoom {n:number} then {n2:number} => VehSpd := {n}; VehSpd := {n2}", "Zoom 5 then 6", "VehSpd, 6"},
		{"Zoom 20 on lane 20", "VehSpd := 20", "Zoom 20 on lane 20 => VehSpd := 20", "zoom 20 on lane 20", "VehSpd, 20"},
		{`Go [a|b] (zip~) {x} \ => 9 knobs`, "VehSpd := 9", `Go \[a\|b\] \(zip\~\) \{x\} \\ =\> {n:number} knobs => VehSpd := {n}`, `Go [a|b] (zip~) {x} \ => 8 knobs`, "VehSpd, 8"},
		{"Frobnicate(12)", "VehSpd := 12", `Frobnicate\({n:number}\) => VehSpd := {n}`, "Frobnicate(13)", "VehSpd, 13"},
	} {
		t.Run(c.text, func(t *testing.T) {
			s := newStandIn(t, "", `"`+c.text+`"`, `"`+c.other+`"`)
			s.holds(s.review("simva", review.Opening, c.meaning, ""), "Other steps that it fits: 1.", "Cases completed: 2. 2 of 2 cases can run.", "Every step converts.")
			if got := s.read("phrases.txt"); got != step.PhrasesHeader+"\n"+c.line+"\n" {
				t.Errorf("the file holds %q", got)
			}
			s.holds(s.convert(s.open()), c.code)
		})
	}
}

func TestAListIsTaughtByItsClauses(t *testing.T) {
	s := newStandIn(t, "", `"Zoom at notch 3, then IgnSw = ON"`, `"IgnSw = OFF, zoom at notch 4"`, `"Zoom at notch 5, zip at pace 2"`)
	shown := s.review("simva", review.Opening, "VehSpd := 3", "Keep", "Wait(2s)", "Keep")
	s.holds(shown, "(in 3 cases, completes 2;", "It is part of: Zoom at notch 3, then IgnSw = ON", "Cases completed: 2.", "Every step converts.")
	s.holds(s.read("phrases.txt"), "\nZoom at notch {n:number} => VehSpd := {n}\nzip at pace {n:number} => Wait({n}s)\n")
}

func TestAListCanBeTaughtWholeOrMarkedManual(t *testing.T) {
	s := newStandIn(t, "", `"Zoom at notch 3, IgnSw = ON"`, `"IgnSw = ON, sniff about 2 vents"`, `"If it zips, zoom off"`)
	shown := s.review("simva", review.Opening, "Say what the whole step means", "IgnSw := ON; VehSpd := 3", "Keep", "Mark the step as manual")
	s.holds(shown, "Cases now skipped: 1.", "step: If it zips, zoom off\n")
	s.holds(s.read("phrases.txt"), "Zoom at notch {n:number}, IgnSw = ON => IgnSw := ON; VehSpd := {n}")
}

func TestAPhraseThatNamesNoSignalIsAskedAboutOnce(t *testing.T) {
	s := newStandIn(t, "", "set the whatsit to 5", "whatsit = 7")
	shown := s.review("simva", review.Opening, "None: say what the step means", "Skip", "Wait(7s)", "Keep")
	if s.holds(shown, "1 of 2 cases can run"); strings.Count(shown, "Which signal") != 1 {
		t.Error(shown)
	}
}

func TestAMeaningCanBeCorrectedAndKeptForItsOwnNumbers(t *testing.T) {
	s := newStandIn(t, "phrases: ours.txt\n", "Zoom at notch 3", "Zoom at notch 4")
	s.write("ours.txt", "# ours\r\nnap => Wait(1s)")
	shown := s.review("simva", review.Opening, "VehSpd := 999", "VehSpd := 2", "VehSpd := 3", "Keep it for these numbers only")
	s.holds(shown, "“VehSpd := 999” cannot be kept: 999 is outside", "VehSpd, 2", "Cases completed: 1.", "Still missing:")
	if got := s.read("ours.txt"); got != "# ours\r\nnap => Wait(1s)\r\nZoom at notch 3 => VehSpd := 3\r\n" || strings.Contains(shown, "Which signal") {
		t.Errorf("the file holds %q, after:\n%s", got, shown)
	}
}

func TestAPhraseThatChangesAConvertedStepIsNotKeptByEnter(t *testing.T) {
	s := newStandIn(t, "", "set VehSpd to 300", "set VehSpd to 5")
	s.holds(s.review("simva", review.Opening, "Wait(300ms)", ""), "(CHANGED from VehSpd := 5)")
	if _, err := os.Stat(s.path("phrases.txt")); err == nil {
		t.Errorf("the file holds %q", s.read("phrases.txt"))
	}
}

func TestAnotherFileWithTheDefaultNameIsLeftAlone(t *testing.T) {
	s := newStandIn(t, "", "IgnSw = ON")
	s.write("phrases.txt", "my notes\n")
	if err := s.open().Teach("nap => Wait(1s)"); err == nil || len(s.warnings()) != 1 || s.read("phrases.txt") != "my notes\n" {
		t.Errorf("error %v, warnings %q", err, s.warnings())
	}
}

func TestAManualStepSkipsItsCasesAndGoesToNoModel(t *testing.T) {
	s := newStandIn(t, "", "Sniff about 2 vents", "Sniff about 3 vents", "IgnSw = ON")
	s.holds(s.review("simva", review.Opening, "Mark the step as manual"), "Cases now skipped: 2. 1 of 1 case can run.")
	s.configure(withLLM)
	if outcome := s.outcome(); outcome.Skipped != 2 || outcome.Unconverted != 0 || s.calls() > 0 {
		t.Errorf("%v, with %d calls", outcome, s.calls())
	}
	s.holds(strings.Join(s.lines, "\n"), "T1 is skipped: manual")
}
