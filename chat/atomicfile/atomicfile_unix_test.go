//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestWriteRemovesOnlyAbandonedFiles(t *testing.T) {
	for _, test := range []struct {
		name, content string
		age           time.Duration
		locked, stays bool
	}{
		{name: ".daehwa-killed.tmp", content: "half"},
		{name: ".daehwa-old.tmp", age: time.Hour},
		{name: ".daehwa-new.tmp", stays: true},
		{name: ".daehwa-writing.tmp", content: "half", locked: true, stays: true},
		{name: "mine.tmp", content: "notes", age: time.Hour, stays: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := t.TempDir()
			other, path := filepath.Join(dir, test.name), filepath.Join(dir, "out")
			if err := os.WriteFile(other, []byte(test.content), 0o600); err != nil {
				t.Fatal(err)
			}
			if err := os.Chtimes(other, time.Time{}, time.Now().Add(-test.age)); err != nil {
				t.Fatal(err)
			}
			if test.locked {
				unlock, ok := tryLock(other)
				if !ok {
					t.Fatal("no lock")
				}
				defer unlock()
			}
			if err := Write(path, 0o666, []byte("a"), []byte("b")); err != nil {
				t.Fatal(err)
			}
			if got, err := os.ReadFile(path); string(got) != "ab" {
				t.Errorf("the file holds %q, %v", got, err)
			}
			if _, err := os.Stat(other); (err == nil) != test.stays {
				t.Errorf("got %v; want it to stay: %v", err, test.stays)
			}
		})
	}
}

func TestAFileKeepsItsModeAndALinkIsNotFollowed(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(file, nil, 0o600), os.Chmod(file, 0o767), os.Symlink(file, link)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(Write(file, 0o600, []byte("file")), Write(link, 0o600, []byte("link"))); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]fs.FileMode{file: 0o767, link: 0o600} {
		info, err := os.Lstat(path)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(path); string(got) != filepath.Base(path) || info.Mode() != want {
			t.Errorf("%s holds %q and has the mode %v, want %v", path, got, info.Mode(), want)
		}
	}
}
