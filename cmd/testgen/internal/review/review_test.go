package review_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat/live"
	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/review"
	"daehwa/ui/uitest"
)

type silentLog struct{}

func (silentLog) Line(string)               {}
func (silentLog) Progress(string, int, int) {}

func TestFromAnUnconvertedStepToACleanConversion(t *testing.T) {
	dir := t.TempDir()
	sheet := filepath.Join(dir, "cases.tsv")
	err := os.WriteFile(sheet, []byte("TC ID\tTest Step\tExpected Result\n"+
		"T1\t빵빵이를 켠다\t안개등이 켜져 있어야 한다\nT2\tIgnSw = On\t안개등이 꺼져 있고 빵빵이가 꺼져 있다\nT3\tIgnSw = Off\t안개등 OFF\n"), 0o644)
	config, configErr := project.LoadConfig("")
	if err := errors.Join(err, configErr); err != nil {
		t.Fatal(err)
	}
	config.Signals, config.Approved = []string{"../../../../testdata/testgen/dev/signals.csv"}, filepath.Join(dir, "approved.txt")
	open := func() *project.Project {
		p, err := project.Open(config, silentLog{})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(p.Close)
		return p
	}
	convert := func(unconverted int) string {
		var script strings.Builder
		outcome, err := open().Convert(t.Context(), project.Job{Sheets: []string{sheet}, Targets: []string{"simva"}, Stdout: &script})
		if err != nil || outcome.Unconverted != unconverted {
			t.Fatalf("%v, error %v:\n%s", outcome, err, &script)
		}
		return script.String()
	}
	convert(4)

	p := open()
	sheets, err := p.ReadSheets(t.Context(), []string{sheet})
	simva, targetErr := p.Target("simva")
	if err := errors.Join(err, targetErr); err != nil {
		t.Fatal(err)
	}
	backend := live.Backend{Responder: &review.Responder{Project: p, Sheets: sheets, Target: simva}}
	uitest.Run(t, backend.Open, func(t *testing.T, s *uitest.Screen) {
		s.Resize(160, 60)
		s.Send(review.Opening)
		s.See("Which signal is “안개등”? (in 3 cases, completes 2;", "2. LCU.RrFogLampSta (후방 안개등 상태) → simva.is_eq(signals.LCU.RrFogLampSta, 1)")
		s.Send("2")
		s.See("Saved: 안개등 means LCU.RrFogLampSta.", "Cases completed: 1.", "Which signal is “빵빵이”? (in 2 cases, completes 2;")
		if saved, _ := os.ReadFile(config.Approved); !strings.HasSuffix(string(saved), "phrase\t안개등\tLCU.RrFogLampSta\n") {
			t.Errorf("the file holds %q", saved)
		}
		s.Send("horn")
		s.See("1. BCM.HornOut (경음기 출력) → simva.set_signal(signals.BCM.HornOut, 1)")
		s.Send("1")
		s.See("Every step converts.")
		s.Send("빵빵이가 2초 동안 꺼져 있어야 한다")
		s.See("simva.keep_eq(signals.BCM.HornOut, 0, 2)")
		s.Press(tcell.KeyEscape)
	})
	if script := convert(0); !strings.Contains(script, "simva.is_eq(signals.BCM.HornOut, 0)") {
		t.Errorf("the script is\n%s", script)
	}
}
