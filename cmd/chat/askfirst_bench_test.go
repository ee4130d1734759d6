package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/askfirst"
	"daehwa/cmd/internal/bench"
)

// unattended takes every default.
type unattended struct{ io.Writer }

func (unattended) Status(string) {}
func (unattended) Note(string)   {}

func (unattended) Ask(_ context.Context, q chat.Question) (chat.Answer, error) { return q.Assume() }

func BenchmarkAskFirst(b *testing.B) {
	dir := b.TempDir()
	turn := func(text string) func() time.Duration {
		return func() time.Duration {
			r, began := askfirst.Wrap(chat.NewFixed(1), askfirst.Options{Dir: dir, Decisions: b.TempDir()}), time.Now()
			if err := r.Respond(b.Context(), unattended{io.Discard}, chat.Request{Text: text}); err != nil {
				b.Fatal(err)
			}
			return time.Since(began)
		}
	}
	for _, unit := range []string{"improve the ‘site ", "화면좀개선", "优化一下 'a"} {
		of := func(size int) string { return "Fix the login. " + strings.Repeat(unit, size/len(unit)) }
		bench.Ratio(b, fmt.Sprintf("time to judge 1 MB of %q, against 100 KB", unit), 12, 5, turn(of(1_000_000)), turn(of(100_000)))
	}
	for i := range 100_000 {
		path := filepath.Join(dir, fmt.Sprint("a", i%50), fmt.Sprint("b", i%2000), fmt.Sprint(i, ".tsx"))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, nil, 0o644) != nil {
			b.Fatal("cannot make the tree")
		}
	}
	bench.AtMost(b, "seconds to investigate a tree of 100,000 files", 1, turn("Improve the landing page")().Seconds())
}
