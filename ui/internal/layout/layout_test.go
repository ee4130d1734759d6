package layout

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
)

func wrap(text string, width int) (rows []string) {
	for _, row := range Rows([]Line{{Body: Text{S: text}}}, width) {
		rows = append(rows, row.Body.S)
	}
	return rows
}

func TestTextWrapsAtSpacesOrBetweenCharacters(t *testing.T) {
	for text, want := range map[string][]string{
		"":                {""},
		"안녕 하세요 여러분":      {"안녕 ", "하세요 ", "여러분"},
		"가나다라마바":          {"가나다라", "마바"},
		"a가나다라":           {"a가나다", "라"},
		"12345678 next":   {"12345678 ", "next"},
		"  indented_word": {"  indent", "ed_word"},
		"1234567👩‍👩‍👧":    {"1234567", "👩‍👩‍👧"},
	} {
		if got := wrap(text, 8); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}

func FuzzWrap(f *testing.F) {
	f.Add("안녕 e\u0301 🇰🇷🇰🇷 각\u11a8 1\ufe0f\u20e3 \x1b\t.", uint8(5))
	f.Fuzz(func(t *testing.T, raw string, n uint8) {
		text, width := Clean(raw), int(n)+minBodyWidth
		if strings.ContainsFunc(text, func(r rune) bool { return Visible(r) != r }) {
			t.Fatalf("Clean left a control in %q", text)
		}
		if got, want := Width(text), uniseg.StringWidth(text); got != want {
			t.Fatalf("Width(%q) = %d, want %d", text, got, want)
		}
		rows := wrap(text, width)
		if strings.Join(rows, "") != text {
			t.Fatalf("%q wraps as %q", text, rows)
		}
		for _, row := range rows {
			if row = strings.TrimSuffix(row, " "); Width(row) > width && uniseg.GraphemeClusterCount(row) > 1 {
				t.Fatalf("%q is wider than %d", row, width)
			}
		}
	})
}

func TestPlainDoesNotDependOnHowItGrew(t *testing.T) {
	all := func(p *Plain) (lines []string) {
		for block := range p.Len() {
			for _, line := range p.Lines(block, 80) {
				lines = append(lines, line.Body.S)
			}
		}
		return lines
	}
	random := rand.New(rand.NewPCG(5, 6))
	for _, unit := range []string{"한 줄\r\n", "낱말 ", "가e\u0301", "\u0301", "\n"} {
		text := strings.Repeat(unit, 3*MaxBlockBytes/len(unit)) + "끝"
		var whole, grown Plain
		whole.Update(text)
		for n := 0; n < len(text); n += random.IntN(500) {
			grown.Update(text[:n])
		}
		grown.Update(text)
		lines := all(&whole)
		if !slices.Equal(lines, all(&grown)) || whole.Len() < 3 {
			t.Errorf("%q: the blocks differ", unit)
		}
		if want := strings.NewReplacer("\r", "", "\n", "").Replace(text); strings.Join(lines, "") != want {
			t.Errorf("%q: text was lost", unit)
		}
		if breaks := strings.Count(text, "\n"); breaks > 0 && len(lines) != breaks+1 {
			t.Errorf("%q: %d lines for %d breaks", unit, len(lines), breaks)
		}
	}
}
