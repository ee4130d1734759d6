//go:build unix && !linux

package proc

import "syscall"

// A family is one process group: there is no /proc to find the others in.
type family int

func newFamily(leader int) family { return family(leader) }

func (f family) groups() []int {
	if syscall.Kill(-int(f), 0) != nil {
		return nil
	}
	return []int{int(f)}
}
