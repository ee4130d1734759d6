//go:build unix

package atomicfile

import (
	"os"
	"syscall"
)

// tryLock takes a lock that a kill releases. It fails if another holds it, or the file system has no locks.
func tryLock(path string) (unlock func(), ok bool) {
	f, err := os.Open(path)
	if err != nil {
		return nil, false
	}
	unlock = func() { _ = f.Close() }
	if syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil {
		unlock()
		return nil, false
	}
	return unlock, true
}
