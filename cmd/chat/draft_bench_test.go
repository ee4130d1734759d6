//go:build linux

package main

import (
	"strings"
	"testing"
	"time"

	"daehwa/cmd/internal/bench"
)

func BenchmarkLongDraft(b *testing.B) {
	const (
		keys = 60
		line = "- 로그인이 실패하면 retry the request, 그리고 결과를 알려 주세요.\n"
	)
	// perKey types a line of its own between the given numbers of others.
	perKey := func(above, below int) func() time.Duration {
		p := firstFrame(b, bareChat())
		for range above {
			p.Paste(line)
		}
		for range below {
			p.Paste("\n" + strings.TrimSpace(line))
		}
		p.Type(strings.Repeat("\x1b[A", below)) // Up
		return func() time.Duration {
			before := restingCPU(b, p)
			for i := range keys {
				p.Type("k")
				p.See(" " + strings.Repeat("k", i+1) + "\n")
			}
			cpu := restingCPU(b, p) - before
			p.Type("\x15") // Ctrl+U
			return cpu / keys
		}
	}
	empty := perKey(0, 0)
	bench.Ratio(b, "CPU for a key at the end of a 50-line draft, against an empty one", 2, 21, perKey(49, 0), empty)
	bench.Ratio(b, "CPU for a key in its middle", 2, 21, perKey(25, 24), empty)
}
