package main

import (
	"os"
	"runtime/debug"
)

// softMemoryLimit is far above ordinary use. Near it, Go collects garbage sooner, where it would
// otherwise let the heap double during a large import. SQLite's memory and the program's code are on top.
const softMemoryLimit = 64 << 20

// limitMemory leaves the choice to an operator who has set Go's own GOMEMLIMIT.
func limitMemory() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
}
