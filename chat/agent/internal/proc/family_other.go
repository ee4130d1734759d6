//go:build unix && !linux

package proc

import (
	"os"
	"syscall"
)

// A family is one process group: there is no /proc to find the others in.
type family int

func newFamily(leader int) family { return family(leader) }

func orphans(leader int, _ string) family { return family(leader) }

func ownProgram() (string, error) { return os.Executable() }

func (f family) groups() []int {
	if f <= 1 || syscall.Kill(-int(f), 0) != nil {
		return nil
	}
	return []int{int(f)}
}
