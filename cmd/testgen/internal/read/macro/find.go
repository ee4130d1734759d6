package macro

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const maxFiles = 10_000 // in one folder and those below it

var languages = map[string]Language{".py": Python, ".cin": CAPL, ".can": CAPL}

// A module is a file as a script knows it.
type module struct {
	language Language
	name     string
}

// A source is a file that may hold macros.
type source struct {
	module
	path  string
	parts []string // of a Python module's name
}

// find returns the file at path, or the files below it.
func find(path string) ([]source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	if info.IsDir() {
		return walk(path)
	}
	var packages []string
	if info.Name() == "__init__.py" {
		packages = packagesOf(filepath.Dir(path))
	}
	src, ok := newSource(path, filepath.Base(path), packages)
	if !ok {
		return nil, fmt.Errorf("%s: macros are not read from this kind of file; give a .py, .cin or .can file, or a folder", path)
	}
	return []source{src}, nil
}

func walk(root string) (sources []source, err error) {
	packages := packagesOf(root)
	// The separator makes WalkDir enter a root that is a symbolic link.
	start := root + string(filepath.Separator)
	err = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
		switch hidden := entry != nil && strings.HasPrefix(entry.Name(), "."); {
		case err != nil:
			return unreadable(path, err)
		case path == start:
			return nil
		case entry.IsDir() && (hidden || holds(path, "pyvenv.cfg")):
			return fs.SkipDir
		case entry.IsDir() || hidden:
			return nil
		}
		below, err := filepath.Rel(root, path)
		if src, ok := newSource(path, filepath.ToSlash(below), packages); ok {
			sources = append(sources, src)
		}
		if len(sources) > maxFiles {
			return fmt.Errorf("%s: this folder holds more than %d source files; give the one with the macros", root, maxFiles)
		}
		return err
	})
	return sources, err
}

// newSource names a file by its slash-separated path below a folder, and that
// folder's packages. It reports false for a file in another language.
func newSource(path, below string, packages []string) (source, bool) {
	ext := filepath.Ext(below)
	src := source{module: module{languages[strings.ToLower(ext)], below}, path: path}
	if src.language == Python {
		src.parts = slices.Concat(packages, strings.Split(strings.TrimSuffix(below, ext), "/"))
		if last := len(src.parts) - 1; last > 0 && src.parts[last] == "__init__" {
			src.parts = src.parts[:last]
		}
		src.name = strings.Join(src.parts, ".")
	}
	return src, src.language != ""
}

// ImportRoot returns the folder from which Python imports the modules at a path that Load was given.
func ImportRoot(path string) string {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		if path = filepath.Dir(path); info.Name() != "__init__.py" {
			return path
		}
	}
	for range packagesOf(path) {
		path = filepath.Join(path, "..")
	}
	return path
}

// packagesOf returns the parts of dir's dotted name, if it is a Python package.
func packagesOf(dir string) []string {
	dir, err := filepath.Abs(dir)
	if err != nil || dir == filepath.Dir(dir) || !holds(dir, "__init__.py") {
		return nil
	}
	return append(packagesOf(filepath.Dir(dir)), filepath.Base(dir))
}

func holds(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

func unreadable(path string, err error) error {
	return fmt.Errorf("%s: %w; check the path of the macros", path, cmp.Or(errors.Unwrap(err), err))
}
