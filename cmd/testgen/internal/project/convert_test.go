package project_test

import (
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/project"
)

func TestWhatIsMissingIsOrderedByTheCasesThatItCompletes(t *testing.T) {
	const both = "\"Frobnicate()\nset the whatsit to 5\""
	s := newStandIn(t, "", "IgnSw = ON", both, both, both, "Reset()", "Zoom at notch 3", "zoom at notch 4.", "set the whatsit to 9")
	var got []string
	outcome := s.outcome()
	for _, g := range outcome.Gaps {
		got = append(got, string(g.Cause)+" "+g.Subject+": "+g.Reach())
	}
	want := []string{
		"step Zoom at notch {number}: in 2 cases, completes 2", "signal whatsit: in 4 cases, completes 1",
		"case : in 1 case, completes 1", "macro Frobnicate: in 3 cases, completes 0",
	}
	if !slices.Equal(got, want) || !strings.HasPrefix(outcome.Summary()[0], "1 of 8 cases can run") {
		t.Errorf("the gaps are %q, and the summary %q", got, outcome.Summary())
	}
}

func TestAnApprovalInIRStillHolds(t *testing.T) {
	s := newStandIn(t, "", "1초쯤 쉰다")
	s.write("approved.txt", "# testgen approvals, version 1\nstep\t1초쯤 쉰다\t"+`[{"type":"WAIT","value":7,"unit":"sec"}]`+"\n")
	s.holds(s.convert(s.open()), "(7)")
}

func TestHeadersMayDescribeTheirSignals(t *testing.T) {
	s := newStandIn(t, "")
	s.write("cases.csv", "ID,차속 (km/h),기대: 시동\nA,30,ON\n")
	s.holds(s.convert(s.open()), "VehSpd, 30", "is_eq(signals.BCM.IgnSw, 1")
}

func TestACycleIsAnErrorBeforeAnyRequest(t *testing.T) {
	s := newStandIn(t, withLLM+"ontology: rules.jsonld\n", oddStep) // with preconditions off
	s.write("rules.jsonld", `{"version":1,"@graph":[{"@id":"back","@type":"Rule","when":"ignition-on","requires":"moving"}]}`)
	_, err := s.open().Convert(t.Context(), project.Job{Sheets: []string{s.path("cases.csv")}, Targets: []string{"simva"}, Stdout: new(strings.Builder)})
	if err == nil || !strings.Contains(err.Error(), "cycle") || s.calls() > 0 {
		t.Errorf("%d calls, error %v", s.calls(), err)
	}
}
