//go:build unix

package output_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestLinksAndModesAreKept(t *testing.T) {
	dir := t.TempDir()
	link, file := filepath.Join(dir, "link"), filepath.Join(dir, "file")
	must(t, os.Symlink("file", link))
	must(t, write(link, []byte("one"), "", false))
	must(t, os.Chmod(file, 0o773))
	must(t, write(link, []byte("two"), "", false))
	info, err := os.Stat(file)
	must(t, err)
	if _, err := os.Readlink(link); err != nil || read(t, file) != "two" || info.Mode() != 0o773 {
		t.Errorf("got %v, %q and %v", err, read(t, file), info.Mode())
	}
}

func TestAPipeIsSimplyWritten(t *testing.T) {
	r, w, err := os.Pipe()
	must(t, err)
	defer r.Close()
	must(t, write(fmt.Sprint("/dev/fd/", w.Fd()), []byte("code"), "", false))
	w.Close()
	if got, _ := io.ReadAll(r); string(got) != "code" {
		t.Errorf("got %q", got)
	}
}
