package term

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
)

// A stage is a screen of the fakeTty's size, and an emulator that reads its output.
type stage struct {
	*Screen
	tty      *fakeTty
	emulator *vt.Emulator
}

func newStage(t *testing.T, name string) stage {
	in, _ := io.Pipe()
	tty := &fakeTty{PipeReader: in}
	s := stage{Screen: start(t, tty, name), tty: tty}
	s.emulator = vt.NewEmulator(s.Size())
	s.Fit()
	return s
}

var testStyles = []tcell.Style{{}, tcell.StyleDefault.Foreground(tcell.ColorGreen), tcell.StyleDefault.Background(tcell.ColorMaroon)}

// A glyph is a grapheme cluster, and an index of testStyles.
type glyph struct {
	text  string
	style int
}

// draw shows lines as tview would, and returns what was written.
func (s stage) draw(lines [][]glyph) string {
	for y, line := range lines {
		for x := range s.width {
			s.SetContent(x, y, ' ', nil, tcell.StyleDefault)
		}
		x := 0
		for _, g := range line {
			runes := []rune(g.text)
			s.SetContent(x+layout.Width(g.text)-1, y, ' ', nil, testStyles[g.style])
			s.SetContent(x, y, runes[0], runes[1:], testStyles[g.style])
			x += layout.Width(g.text)
		}
	}
	s.Show()
	written := s.tty.written.String()
	s.tty.written.Reset()
	_, _ = s.emulator.WriteString(written)
	return written
}

// mismatch says where the emulator does not show lines, or returns "".
func (s stage) mismatch(lines [][]glyph) string {
	for y, line := range lines {
		for x, i := 0, 0; x < s.width; i++ {
			want := glyph{text: " "}
			if i < len(line) {
				want = line[i]
			}
			c := s.emulator.CellAt(x, y)
			got := glyph{text: c.Content}
			if c.Style.Fg == ansi.Green {
				got.style++
			}
			if c.Style.Bg == ansi.Red {
				got.style += 2
			}
			if got != want {
				return fmt.Sprintf("at %d,%d: got %v, want %v", x, y, got, want)
			}
			x += layout.Width(want.text)
		}
	}
	return ""
}

// randomLine returns start, and then more up to some width.
func randomLine(random *rand.Rand, start []glyph, width int) []glyph {
	texts := []string{"a", "b", "c", " ", " ", "│", "한", "글", "漢", "😀"}
	line := slices.Clone(start)
	for range random.IntN(width) {
		line = append(line, glyph{texts[random.IntN(len(texts))], random.IntN(6) % 4 % 3})
	}
	for i, g := range line {
		if width -= layout.Width(g.text); width < 0 {
			return line[:i]
		}
	}
	return line
}

func TestTheTerminalShowsEachFrame(t *testing.T) {
	for seed, name := range []string{"xterm-256color", "tmux-256color", "screen", "linux"} {
		s, random := newStage(t, name), rand.New(rand.NewPCG(uint64(seed), 0))
		lines, all := make([][]glyph, len(s.rows)), ""
		for step := range 1000 {
			top := random.IntN(len(lines))
			region := lines[top : top+1+random.IntN(len(lines)-top)]
			switch old := lines[top]; random.IntN(6) {
			case 0, 1:
				copy(region, append(slices.Clone(region[1:]), randomLine(random, nil, s.width)))
			case 2:
				copy(region, append([][]glyph{nil, randomLine(random, nil, s.width)}, region...))
			case 3:
				lines[top] = randomLine(random, old[:random.IntN(len(old)+1)], s.width)
			case 4: // a change in the middle
				at := random.IntN(len(old) + 1)
				edited := slices.Concat(old[:at], randomLine(random, nil, 4), old[min(at+random.IntN(3), len(old)):])
				lines[top] = randomLine(random, edited, s.width)
			case 5:
				s.ShowCursor(random.IntN(s.width), top)
			}
			written := s.draw(lines)
			if fault := s.mismatch(lines); fault != "" {
				t.Fatalf("%s, step %d, %s after %q", name, step, fault, written)
			}
			if at := s.emulator.CursorPosition(); (point{at.X, at.Y}) != s.cursor {
				t.Fatalf("%s, step %d: the cursor is at %v, not %v", name, step, at, s.cursor)
			}
			all += written
		}
		if !strings.Contains(all, "\n"+wholeRegion) || !strings.Contains(all, reverseIndex) {
			t.Errorf("%s did not scroll both ways", name)
		}
	}
}

func TestRowsThatOnlyMoveAreNotSentAgain(t *testing.T) {
	s := newStage(t, "xterm")
	lines := func(letters string) (lines [][]glyph) {
		for _, letter := range letters {
			lines = append(lines, slices.Repeat([]glyph{{text: string(letter)}}, 9))
		}
		return lines
	}
	s.draw(lines("가나다라하"))
	for _, step := range [][2]string{{"나다라마하", "마"}, {"라마바사하", "바사"}, {"다라마바하", "다"}} {
		sent := slices.Compact([]rune(ansi.Strip(s.draw(lines(step[0])))))
		if got := strings.TrimSpace(string(sent)); got != step[1] {
			t.Errorf("for %s, sent %s", step[0], got)
		}
	}
}
