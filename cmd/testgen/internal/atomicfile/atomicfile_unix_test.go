//go:build unix

package atomicfile

import (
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
		{name: ".testgen-killed.tmp", content: "half"},
		{name: ".testgen-old.tmp", age: time.Hour},
		{name: ".testgen-new.tmp", stays: true},
		{name: ".testgen-writing.tmp", content: "half", locked: true, stays: true},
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
			if err := Write(path, []byte("a"), []byte("b")); err != nil {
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
