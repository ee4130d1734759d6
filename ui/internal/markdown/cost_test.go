package markdown

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// A shape is a reply that can be made any size.
type shape struct{ name, start, unit string }

var shapes = []shape{
	{"mixed", "", "## 제목\n\nSome **bold** text, 그리고 `code`.\n\n- one\n- two\n\n```go\nreturn f(1)\n```\n\n"},
	{"code", "```python\n", "def f(x):\n    return g(x, 'text') + 1  # 설명\n"},
	{"list", "", "1. an item, 항목 *하나*\n"},
	{"table", "|a|b|\n|-|-|\n", "| 사과 | some **text** here |\n"},
	{"paragraph", "", "한 문단의 *words* go on "},
}

func (s shape) text(size int) string { return s.start + strings.Repeat(s.unit, size/len(s.unit)) }

// stream feeds text in 20-byte chunks, and calls frame now and then.
func stream(text string, frame func(*document)) {
	d := newDocument()
	for end := 0; end < len(text); end += 20 {
		d.Update(text[:end])
		if end%2500 == 0 {
			frame(d)
		}
	}
}

// Allocation stands in for time, which a test cannot measure reliably.
func TestCostIsLinear(t *testing.T) {
	allocated := func(text string) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		stream(text, func(d *document) { d.Lines(d.Len()-1, 80) })
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	for _, s := range shapes {
		if ratio := allocated(s.text(250_000)) / allocated(s.text(50_000)); ratio > 6 {
			t.Errorf("%s: 5 times the text costs %.1f times as much", s.name, ratio)
		}
	}
}

func BenchmarkStream(b *testing.B) {
	for _, s := range shapes {
		for _, size := range []int{100_000, 1_000_000} {
			text := s.text(size)
			b.Run(fmt.Sprint(s.name, "/", size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					stream(text, func(d *document) { d.Lines(d.Len()-1, 80) })
				}
			})
		}
	}
}
