//go:build linux

package main

import (
	"strings"
	"testing"
	"time"

	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/ptytest"
)

func BenchmarkLongDraft(b *testing.B) {
	const keys = 60
	empty, long := firstFrame(b, bareChat()), firstFrame(b, bareChat())
	for range 49 {
		long.Paste("- 로그인이 실패하면 retry the request, 그리고 결과를 알려 주세요.\n")
	}
	long.See("50 lines")
	perKey := func(p *ptytest.Terminal) func() time.Duration {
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
	bench.Ratio(b, "CPU for a key in a 50-line draft, against an empty one", 2, 21, perKey(long), perKey(empty))
}
