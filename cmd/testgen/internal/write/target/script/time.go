package script

import (
	"math"
)

// Milliseconds converts seconds, and reports whether the result is whole.
func Milliseconds(seconds float64) (ms int64, whole bool) {
	rounded := math.Round(seconds * 1000)
	return int64(rounded), math.Abs(seconds*1000-rounded) < 1e-6 && (rounded > 0 || seconds == 0)
}

// Polls splits a time into count equal waits of at most 10 ms, which are whole
// milliseconds if the time is.
func Polls(seconds float64) (count int64, each float64) {
	if ms, whole := Milliseconds(seconds); whole {
		for step := int64(10); ; step-- {
			if ms%step == 0 {
				return ms / step, float64(step) / 1000
			}
		}
	}
	polls := math.Ceil(seconds * 100)
	return int64(polls), seconds / polls
}
