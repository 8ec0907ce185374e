//go:build !windows

package console

import "os"

// enableEscapes reports that a terminal obeys escape codes: only Windows must be asked.
func enableEscapes(*os.File) bool { return true }
