//go:build unix

package remote

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// checkWriters says how someone other than we or root could change a file.
func checkWriters(path string, info fs.FileInfo) error {
	if info.Mode().Perm()&0o022 != 0 {
		return fmt.Errorf("run chmod go-w %s", path)
	}
	if stat, ok := info.Sys().(*syscall.Stat_t); ok && stat.Uid != 0 && int(stat.Uid) != os.Geteuid() {
		return errors.New("it belongs to another user, so use a copy of your own")
	}
	path, _ = filepath.Abs(path)
	target, _ := filepath.EvalSymlinks(path)
	for _, name := range []string{path, target} {
		for dir := filepath.Dir(name); filepath.IsAbs(dir) && dir != name; name, dir = dir, filepath.Dir(dir) {
			if info, err := os.Stat(dir); err == nil && info.Mode()&(0o002|fs.ModeSticky) == 0o002 {
				return fmt.Errorf("they can replace it, so run chmod o-w %s", dir)
			}
		}
	}
	return nil
}
