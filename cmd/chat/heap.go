package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// The collector's headroom, in percent as for GOGC. The heap is mostly a
// conversation that is kept, so it needs less than Go's 100. A large one gets
// less again: while its slice of entries grows, both copies count as live.
const (
	headroom, largeHeapHeadroom = 50, 25
	largeHeap                   = 12 << 20
)

// trimHeadroom waits for the first collection, which it would otherwise bring
// before the first frame.
func trimHeadroom() {
	afterCollection(func() { debug.SetGCPercent(headroom) })
}

// trimLargeHeap is for after a saved conversation is loaded, which more
// collections would only slow.
func trimLargeHeap() {
	afterCollection(func() {
		var stats runtime.MemStats
		if runtime.ReadMemStats(&stats); stats.HeapAlloc < largeHeap {
			trimLargeHeap()
		} else {
			debug.SetGCPercent(largeHeapHeadroom)
		}
	})
}

// afterCollection does nothing if the user has tuned the collector.
func afterCollection(do func()) {
	if os.Getenv("GOGC") == "" {
		runtime.AddCleanup(new(*int), func(do func()) { do() }, do)
	}
}
