// Package symlink finds the file that a path leads to, so that replacing it keeps the links.
package symlink

import (
	"errors"
	"os"
	"path/filepath"
)

const maxLinks = 40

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
