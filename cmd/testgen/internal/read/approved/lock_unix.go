//go:build unix

package approved

import (
	"os"
	"syscall"
)

// lock makes two reviews of one folder take turns to save. A kill releases it.
func lock(dir string) (unlock func(), err error) {
	folder, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	_ = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX) // some network file systems have no locks
	return func() { _ = folder.Close() }, nil
}
