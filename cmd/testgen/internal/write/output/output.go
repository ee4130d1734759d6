// Package output writes generated files, and protects the ones that people have edited.
package output

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"daehwa/chat/atomicfile"
	"daehwa/cmd/testgen/internal/symlink"
)

// Write replaces the file at path atomically, keeping its mode and following
// symbolic links. A device or a pipe is simply written.
//
// It knows what it wrote itself by a checksum: in a comment, or in a hidden side
// file if there is no commentPrefix. Any other file that is not empty is replaced
// only if force is set, and Write then returns the path of the copy that it keeps.
func Write(path string, content []byte, commentPrefix string, force bool) (kept string, err error) {
	kept, err = write(path, content, commentPrefix, force)
	return kept, describe(path, err)
}

// Check returns the error with which Write would protect the file at path, if it were not forced.
func Check(path string) error {
	if info, _ := os.Stat(path); info == nil || !info.Mode().IsRegular() || isDescriptor(path) {
		return nil
	}
	actual, err := symlink.Resolve(path)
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

func write(path string, content []byte, commentPrefix string, force bool) (kept string, err error) {
	parts := [][]byte{content, trailer(content, commentPrefix)}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return "", err
	case info.IsDir():
		return "", errors.New("it is a directory; name a file")
	case !info.Mode().IsRegular() || isDescriptor(path):
		return "", writeThrough(path, parts)
	}
	if path, err = symlink.Resolve(path); err != nil {
		return "", err
	}
	var vouched string
	if info != nil {
		if vouched, err = checkUnedited(path); err != nil && force {
			kept, err = keepCopy(path)
		}
		if err != nil {
			return "", err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return kept, err
	}
	if commentPrefix != "" {
		return kept, atomicfile.Write(path, 0o666, parts...)
	}
	return kept, writeWithSideFile(path, content, vouched)
}

// writeWithSideFile lets the side file vouch for the old content too until the file
// is replaced, so that a kill between the two does not look like an edit.
func writeWithSideFile(path string, content []byte, vouched string) error {
	fresh := record(content) + "\n"
	if err := atomicfile.Write(sidePath(path), 0o666, []byte(fresh+vouched)); err != nil {
		return err
	}
	if err := atomicfile.Write(path, 0o666, content); err != nil || vouched == "" {
		return err
	}
	return atomicfile.Write(sidePath(path), 0o666, []byte(fresh))
}

// keepCopy copies a file to the first free name of NAME.bak, NAME.2.bak and so on.
func keepCopy(path string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	name := path + ".bak"
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s.%d.bak", path, n)
	}
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	return name, atomicfile.Write(name, info.Mode().Perm(), content)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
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
		return "", errors.New("it was edited since it was generated; choose another name, or replace it with --force, which keeps a copy")
	case newer:
		return "", errors.New("a newer testgen generated it, and it may have been edited; replace it with --force")
	}
	return record(old) + "\n", nil
}

func writeThrough(path string, parts [][]byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	for _, part := range parts {
		if _, err := f.Write(part); err != nil {
			return err
		}
	}
	return f.Close()
}
