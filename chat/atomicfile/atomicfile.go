// Package atomicfile replaces a file so that a reader, or a kill, finds either the
// old content or the new.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	temporaryPrefix = ".daehwa-"
	temporarySuffix = ".tmp"

	// longestWrite is the age at which a temporary file is abandoned, where no lock tells.
	longestWrite = 10 * time.Minute
)

// Write replaces the file at path with parts. A regular file keeps its mode, and a new one gets
// perm, less the umask. A symbolic link is replaced, and not followed. Write also removes
// the temporary files that killed runs left in that folder.
func Write(path string, perm fs.FileMode, parts ...[]byte) error {
	dir := filepath.Dir(path)
	removeAbandoned(dir)

	old, err := os.Lstat(path)
	keepsMode := err == nil && old.Mode().IsRegular()
	if keepsMode {
		perm = old.Mode().Perm()
	}
	temporary := filepath.Join(dir, temporaryPrefix+rand.Text()+temporarySuffix)
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer f.Close()
	if unlock, ok := tryLock(temporary); ok {
		defer unlock()
	}
	if keepsMode {
		_ = f.Chmod(perm) // undoes the umask, where the file system has modes
	}
	for _, part := range parts {
		if _, err := f.Write(part); err != nil {
			return err
		}
	}
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

// removeAbandoned does what it can: a file that stays does no harm.
func removeAbandoned(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), temporaryPrefix) || !strings.HasSuffix(e.Name(), temporarySuffix) {
			continue
		}
		if path := filepath.Join(dir, e.Name()); isAbandoned(path) {
			_ = os.Remove(path)
		}
	}
}

func isAbandoned(path string) bool {
	info, err := os.Lstat(path)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return false
	case time.Since(info.ModTime()) > longestWrite:
		return true
	case info.Size() == 0: // its writer may be about to lock it
		return false
	}
	unlock, ok := tryLock(path)
	if ok {
		unlock()
	}
	return ok
}
