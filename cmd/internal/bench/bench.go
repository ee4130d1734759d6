// Package bench reports the figures of "make bench" beside their targets. A
// missed target fails the benchmark.
package bench

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// Median returns the middle one of times.
func Median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// Ratio measures subject and baseline in turns, so that both meet the same
// noise, and reports the ratio of their medians.
func Ratio(b *testing.B, what string, target float64, runs int, subject, baseline func() time.Duration) {
	b.Helper()
	var subjects, baselines []time.Duration
	for range runs {
		subjects, baselines = append(subjects, subject()), append(baselines, baseline())
	}
	s, base := Median(subjects), Median(baselines)
	what = fmt.Sprintf("%s (%v / %v)", what, s.Round(time.Microsecond), base.Round(time.Microsecond))
	AtMost(b, what, target, float64(s)/float64(base))
}

// AtMost reports a figure that must not exceed target.
func AtMost(b *testing.B, what string, target, figure float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	verdict := "ok    "
	if figure > target {
		verdict = "MISSED"
		b.Fail()
	}
	fmt.Printf("%s %8.2f  at most %-5g %s\n", verdict, figure, target, what)
}
