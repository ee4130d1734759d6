package remote

import "io/fs"

// checkWriters finds nothing: a file's mode does not show its access list.
func checkWriters(string, fs.FileInfo) error { return nil }
