package acp

import (
	"path/filepath"
)

// A folder is the agent's working directory.
type folder string

func (f folder) resolve(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(string(f), path)
}

// shorten makes a path relative, if it is inside f.
func (f folder) shorten(path string) string {
	path = f.resolve(path)
	if inside, err := filepath.Rel(string(f), path); err == nil && filepath.IsLocal(inside) {
		return inside
	}
	return path
}
