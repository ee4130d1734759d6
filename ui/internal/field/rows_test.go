package field

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestPropertyRowsAfterAnEditEqualFreshOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	pieces := []string{"a", "word ", "   ", "한글", "\n", "\n\n", "x\ny", "\t", "👍🏽"}
	for range 100 {
		f, width := NewMultiline(""), 3+random.IntN(12)
		for range 60 {
			switch random.IntN(4) {
			case 0:
				press(f, editingKeys[random.IntN(12)], 0, tcell.ModNone)
			case 1:
				wantMove(t, f, width, random.IntN(2)*2-1)
			default:
				f.Paste(pieces[random.IntN(len(pieces))])
			}
			if f.Wrap(width); !slices.Equal(f.wrapping.rows, wrap(f.GetText(), 0, width)) {
				t.Fatalf("%q at width %d has the rows %v", f.GetText(), width, f.wrapping.rows)
			}
		}
	}
}

func wantMove(t *testing.T, f *Field, width, by int) {
	t.Helper()
	rows := f.Wrap(width)
	from, _ := f.caret()
	want := min(max(from+by, 0), rows-1)
	moved := f.MoveRows(by)
	if to, _ := f.caret(); to != want || moved != (want != from) {
		t.Fatalf("in %q at width %d the caret went from row %d to %d (%t), want %d", f.GetText(), width, from, to, moved, want)
	}
}
