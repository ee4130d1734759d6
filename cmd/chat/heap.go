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
	if os.Getenv("GOGC") == "" {
		afterCollection(func() {
			debug.SetGCPercent(headroom)
			awaitLargeHeap()
		})
	}
}

func awaitLargeHeap() {
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.HeapAlloc < largeHeap {
		afterCollection(awaitLargeHeap)
	} else {
		debug.SetGCPercent(largeHeapHeadroom)
	}
}

func afterCollection(do func()) { runtime.AddCleanup(new(*int), func(do func()) { do() }, do) }
