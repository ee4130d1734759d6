//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/ptytest"
)

func BenchmarkManyToolCalls(b *testing.B) {
	tools := fixture(b, "tools")
	key := func(calls int) func() time.Duration {
		p := firstFrame(b, tools())
		p.Type(fmt.Sprint("calls ", calls, "\r"))
		p.See("THE END")
		return func() time.Duration {
			before := restingCPU(b, p)
			p.Type("k")
			p.See("> k\n")
			p.Type("\x7f")
			p.See(ready)
			return restingCPU(b, p) - before
		}
	}
	bench.Ratio(b, "CPU for a key at 10,000 tool calls, against 10", 1.5, 31, key(10_000), key(10))
}

func BenchmarkLargeToolOutput(b *testing.B) {
	tools := fixture(b, "tools")
	for _, state := range []string{"folded", "unfolded"} {
		p := firstFrame(b, tools())
		p.Type(fmt.Sprint("output ", 16<<20, "\r"))
		p.See("passed")
		if state == "unfolded" {
			p.Type("\x0f") // Ctrl+O
		}
		slowest := slowestKeyUntil(p, "THE END")
		quitChat(p)
		bench.AtMost(b, "ms for the slowest key during 16 MiB of tool output, "+state, 100, slowest)
	}
}

func BenchmarkFileList(b *testing.B) {
	cmd := fixture(b, "tools")()
	cmd.Dir = b.TempDir()
	for folder := range 1000 {
		dir := filepath.Join(cmd.Dir, fmt.Sprintf("service%d/internal/package%d", folder/30, folder))
		err := os.MkdirAll(dir, 0o755)
		for file := 0; file < 100 && err == nil; file++ {
			err = os.WriteFile(filepath.Join(dir, fmt.Sprintf("handler_%d_test.go", folder*100+file)), nil, 0o644)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	p := firstFrame(b, cmd)
	first := milliseconds(func() {
		p.Type("@")
		p.See("❯ service0/")
	})
	bench.AtMost(b, "ms until the first @ in 100,000 files lists some", 100, first)
	p.Type("handler_99999")
	p.See("package999/handler_99999_test.go")
	bench.AtMost(b, "ms for the slowest key after @ in 100,000 files", 100, slowestFileKey(p))
}

// slowestFileKey types a name, and then loose letters that nearly every path has.
// A frame shows a letter together with its matches.
func slowestFileKey(p *ptytest.Terminal) (slowest float64) {
	for _, word := range []string{"@handler_99999", "@sipkgh77tg"} {
		p.Type("\x15") // Ctrl+U
		p.See(ready)
		for i := range word {
			slowest = max(slowest, milliseconds(func() {
				p.Type(word[i : i+1])
				p.See("> " + word[:i+1] + "\n")
			}))
		}
		p.See("❯ service")
	}
	return slowest
}
