package main

import (
	"os"
	"runtime/debug"
)

const (
	// heapGrowth is half of Go's usual. Much of the heap is cached pictures, which are cheap to
	// collect around and would otherwise count twice. docs/performance.md says what it costs.
	heapGrowth = 50 // per cent
	// softMemoryLimit is far above ordinary use. Near it, as in a large import, Go collects
	// garbage sooner still. SQLite's memory and the program's code are on top.
	softMemoryLimit = 64 << 20
)

// limitMemory leaves each choice to an operator who has made it with Go's own variable.
func limitMemory() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(heapGrowth)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
}
