// Package output writes generated files, and protects the ones that people have edited.
package output

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// maxLinks is how many symbolic links a path may go through.
const maxLinks = 40

// Write replaces the file at path atomically, keeping its mode and following
// symbolic links. Unless force is set, it replaces only an empty file or what it
// wrote itself, which it knows by a checksum: in a comment, or in a hidden side
// file if there is no commentPrefix. A device or a pipe is simply written.
func Write(path string, content []byte, commentPrefix string, force bool) error {
	return describe(path, write(path, content, commentPrefix, force))
}

// Check returns the error with which Write would protect the file at path, if it were not forced.
func Check(path string) error {
	if info, _ := os.Stat(path); info == nil || !info.Mode().IsRegular() || isDescriptor(path) {
		return nil
	}
	actual, err := resolve(path)
	if err == nil {
		_, err = checkUnedited(actual)
	}
	return describe(path, err)
}

func describe(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // its path may be that of a temporary file
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(path string, content []byte, commentPrefix string, force bool) error {
	parts := [][]byte{content, trailer(content, commentPrefix)}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a directory; name a file")
	case !info.Mode().IsRegular() || isDescriptor(path):
		return writeThrough(path, parts)
	}
	if path, err = resolve(path); err != nil {
		return err
	}
	var vouched string
	if info != nil && !force {
		if vouched, err = checkUnedited(path); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if commentPrefix != "" {
		return replace(path, info, parts...)
	}
	// Until the file is replaced, its side file vouches for the old content too,
	// so that a kill between the two does not look like an edit.
	fresh := record(content) + "\n"
	if err := replace(sidePath(path), nil, []byte(fresh+vouched)); err != nil {
		return err
	}
	if err := replace(path, info, content); err != nil || vouched == "" {
		return err
	}
	return replace(sidePath(path), nil, []byte(fresh))
}

// isDescriptor reports whether path names an open file, which is a regular one
// if a shell has redirected it.
func isDescriptor(path string) bool {
	return path == "/dev/stdout" || path == "/dev/stderr" ||
		strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/self/fd/")
}

func sidePath(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".testgen")
}

// checkUnedited returns a side file's line for the file, if it may be replaced.
func checkUnedited(path string) (line string, err error) {
	old, err := os.ReadFile(path)
	if err != nil || len(bytes.TrimSpace(old)) == 0 {
		return "", err
	}
	s := judgeStamped(old)
	if s != pristine {
		side, _ := os.ReadFile(sidePath(path)) // without one, nothing vouches for the file
		s = max(s, judgeBeside(old, side))
	}
	switch s {
	case foreign:
		return "", errors.New("it exists, and testgen did not generate it; choose another name, or replace it with --force")
	case edited:
		return "", errors.New("it was edited since it was generated; choose another name, or discard the edits with --force")
	case newer:
		return "", errors.New("a newer testgen generated it, and it may have been edited; replace it with --force")
	}
	return record(old) + "\n", nil
}

// resolve follows symbolic links, even to a file that does not exist yet.
func resolve(path string) (string, error) {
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

// replace renames a new file over path, with the mode of old if there is one.
func replace(path string, old fs.FileInfo, parts ...[]byte) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(path), ".testgen-"+rand.Text()+".tmp")
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer f.Close()
	if old != nil {
		_ = f.Chmod(mode) // undoes the umask, where the file system has modes
	}
	if err := writeAll(f, parts); err != nil {
		return err
	}
	if err := f.Sync(); err != nil {
		return err
	}
	if err := f.Close(); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

func writeThrough(path string, parts [][]byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	if err := writeAll(f, parts); err != nil {
		return err
	}
	return f.Close()
}

func writeAll(f *os.File, parts [][]byte) error {
	for _, part := range parts {
		if _, err := f.Write(part); err != nil {
			return err
		}
	}
	return nil
}
