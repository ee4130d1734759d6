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

// trimHeadroom lowers the headroom after the first collection. Lowering it at once
// would start a collection before the first frame.
func trimHeadroom() {
	afterCollection(func() { debug.SetGCPercent(headroom) })
}

// trimLargeHeap lowers the headroom again once the heap is large. Call it after a
// saved conversation is loaded, since more collections would slow the loading.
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

// afterCollection calls do after the next collection, unless the user has set GOGC.
func afterCollection(do func()) {
	if os.Getenv("GOGC") == "" {
		runtime.AddCleanup(new(*int), func(do func()) { do() }, do)
	}
}
