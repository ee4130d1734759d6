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
	temporaryPrefix = ".testgen-"
	temporarySuffix = ".tmp"

	maxLinks = 40
	// longestWrite is the age at which a temporary file is abandoned, where no lock tells.
	longestWrite = 10 * time.Minute
)

// Write replaces the file at path with parts, keeping its mode and following symbolic
// links. It also removes the temporary files that killed runs left in that folder.
func Write(path string, parts ...[]byte) error { return WriteLike(path, path, parts...) }

// WriteLike is Write with the mode of the file at model, if there is one.
func WriteLike(path, model string, parts ...[]byte) error {
	path, err := Resolve(path)
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	removeAbandoned(dir)

	mode := fs.FileMode(0o666)
	old, _ := os.Stat(model)
	if old != nil {
		mode = old.Mode().Perm()
	}
	temporary := filepath.Join(dir, temporaryPrefix+rand.Text()+temporarySuffix)
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer f.Close()
	if unlock, ok := tryLock(temporary); ok {
		defer unlock()
	}
	if old != nil {
		_ = f.Chmod(mode) // undoes the umask, where the file system has modes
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

// Resolve follows symbolic links, even to a file that does not exist yet.
func Resolve(path string) (string, error) {
	for range maxLinks {
		dir, name := filepath.Split(path)
		if actual, err := filepath.EvalSymlinks(dir + "."); err == nil {
			path = filepath.Join(actual, name)
		}
		link, err := os.Readlink(path)
		if err != nil {
			return path, nil //nolint:nilerr // it is not a link
		}
		if !filepath.IsAbs(link) {
			link = filepath.Dir(path) + string(filepath.Separator) + link
		}
		path = link
	}
	return "", errors.New("it goes through too many symbolic links")
}
