package term

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

const (
	eraseRestOfRow = "\x1b[K"
	reverseIndex   = "\x1bM"
	wholeRegion    = "\x1b[r"
	// A terminal that knows these shows all that comes between them at once.
	beginUpdate, endUpdate = "\x1b[?2026h", "\x1b[?2026l"
)

var nowhere = point{-1, -1}

// A painter makes the bytes that turn what a terminal shows into a frame. It
// stands in for tcell's drawing, which cannot scroll, and which spends some
// fifteen bytes on placing each Korean syllable.
type painter struct {
	info    *terminfo.Terminfo
	colours int
	pens    map[styleID]string // the sequence that selects each style

	out     bytes.Buffer
	at      point // where the cursor is, or nowhere if that is unknown
	pen     styleID
	visible bool // the cursor
}

func newPainter(info *terminfo.Terminfo, colours int) *painter {
	return &painter{info: info, colours: min(colours, 256), pens: map[styleID]string{}, at: nowhere}
}

// paint returns bytes that hold until the next call. It may scroll f's shown rows.
func (p *painter) paint(f *frame) []byte {
	p.out.Reset()
	first := slices.Index(f.touched, true)
	manyRows := first >= 0 && slices.Contains(f.touched[first+1:], true)
	if manyRows && p.info.XTermLike {
		p.put(beginUpdate)
	}
	if f.stale {
		p.clearScreen(f)
	}
	if manyRows {
		p.showCursor(false)
		if s := findScroll(f); s.by != 0 && p.canScroll() {
			p.scroll(f, s)
		}
	}
	for y, touched := range f.touched {
		if touched {
			p.row(f, y)
		}
	}
	p.selectStyle(f, 0)
	if f.holds(f.cursor) {
		p.moveTo(f.cursor)
	}
	p.showCursor(f.holds(f.cursor))
	if manyRows && p.info.XTermLike {
		p.put(endUpdate)
	}
	return p.out.Bytes()
}

// clearScreen blanks the terminal, and the rows that it is known to show.
func (p *painter) clearScreen(f *frame) {
	p.put(p.info.AttrOff + p.info.HideCursor + p.info.Clear)
	p.at, p.pen, p.visible = nowhere, 0, false
	for _, r := range f.shown {
		r.erase()
	}
}

// canScroll is false for the few consoles that have no scrolling regions.
func (p *painter) canScroll() bool {
	return p.info.XTermLike || p.info.Mouse != "" || strings.HasPrefix(p.info.Name, "vt")
}

func (p *painter) scroll(f *frame, s scroll) {
	p.selectStyle(f, 0) // the new rows take the pen's background
	fmt.Fprintf(&p.out, "\x1b[%d;%dr", s.top+1, s.bottom+1)
	p.at = nowhere
	if s.by > 0 {
		p.moveTo(point{0, s.bottom})
		p.put(strings.Repeat("\n", s.by))
	} else {
		p.moveTo(point{0, s.top})
		p.put(strings.Repeat(reverseIndex, -s.by))
	}
	p.put(wholeRegion)
	p.at = nowhere
	s.apply(f.shown)
	for y := s.top; y <= s.bottom; y++ {
		f.touched[y] = true
	}
}

// row sends row y from its first change to its last.
func (p *painter) row(f *frame, y int) {
	now, was := f.rows[y], f.shown[y]
	from, to := 0, len(now)
	for from < to && now[from] == was[from] {
		from++
	}
	for from < to && now[to-1] == was[to-1] {
		to--
	}
	if from == to {
		return
	}
	to += max(was[to-1].width()-1, 0) // all that the last old character covered
	end, oldEnd := len(now.trimmed()), len(was.trimmed())
	if slices.ContainsFunc(was, cell.hasDisputedWidth) { // the terminal may have drawn anywhere in the row
		p.eraseFrom(f, point{0, y})
		from, to, oldEnd = 0, len(now), 0
	}
	x := 0
	for x < min(end, to) {
		width := now[x].width()
		if x+max(width, 1) > from {
			p.cell(f, point{x, y}, width)
		}
		x += max(width, 1)
	}
	oldTextRemains := oldEnd > 0 && x < oldEnd-1+was[oldEnd-1].width()
	if x >= end && x < len(now) && oldTextRemains {
		p.eraseFrom(f, point{x, y})
	}
}

func (p *painter) cell(f *frame, at point, width int) {
	c := f.rows[at.y][at.x]
	if width == 0 || at.x+width > f.width {
		c, width = cell{r: ' ', style: c.style}, 1
	}
	p.moveTo(at)
	p.selectStyle(f, c.style)
	unsure := c.hasDisputedWidth() || width > 1 && !c.hasKnownWidth()
	if unsure && width > 1 { // a terminal that draws it narrower would leave what was there
		p.put(strings.Repeat(" ", width))
		p.at = nowhere
		p.moveTo(at)
	}
	p.out.WriteRune(c.r)
	p.out.WriteString(c.marks)
	if p.at.x += width; unsure || p.at.x >= f.width {
		p.at = nowhere
	}
}

func (p *painter) eraseFrom(f *frame, at point) {
	p.moveTo(at)
	p.selectStyle(f, 0)
	p.put(eraseRestOfRow)
}

func (p *painter) moveTo(to point) {
	if p.at != to {
		fmt.Fprintf(&p.out, "\x1b[%d;%dH", to.y+1, to.x+1)
		p.at = to
	}
}

func (p *painter) showCursor(visible bool) {
	switch {
	case visible && !p.visible:
		p.put(p.info.ShowCursor)
	case !visible && p.visible:
		p.put(p.info.HideCursor)
	}
	p.visible = visible
}

// selectStyle selects a style for what follows.
func (p *painter) selectStyle(f *frame, id styleID) {
	if id == p.pen {
		return
	}
	if p.pen != 0 {
		p.put(p.info.AttrOff)
	}
	sequence, known := p.pens[id]
	if !known {
		sequence = p.sequence(f.styles.style(id))
		p.pens[id] = sequence
	}
	p.put(sequence)
	p.pen = id
}

// sequence returns what leads from the default style to style.
func (p *painter) sequence(style tcell.Style) string {
	fg, bg, attributes := style.Decompose()
	parts := []string{p.info.TColor(p.colourIndex(fg), p.colourIndex(bg))}
	for _, a := range []struct {
		attribute tcell.AttrMask
		sequence  string
	}{
		{tcell.AttrBold, p.info.Bold},
		{tcell.AttrDim, p.info.Dim},
		{tcell.AttrItalic, p.info.Italic},
		{tcell.AttrUnderline, p.info.Underline},
		{tcell.AttrReverse, p.info.Reverse},
		{tcell.AttrStrikeThrough, p.info.StrikeThrough},
	} {
		if attributes&a.attribute != 0 {
			parts = append(parts, a.sequence)
		}
	}
	return strings.Join(parts, "")
}

// colourIndex returns the nearest of the terminal's colours, or -1 for its default.
func (p *painter) colourIndex(colour tcell.Color) int {
	if !colour.Valid() || p.colours == 0 {
		return -1
	}
	palette := make([]tcell.Color, p.colours)
	for i := range palette {
		palette[i] = tcell.PaletteColor(i)
	}
	if !slices.Contains(palette, colour) {
		colour = tcell.FindColor(colour, palette)
	}
	return slices.Index(palette, colour)
}

// put writes a sequence, without the padding that a description may ask for.
func (p *painter) put(sequence string) { p.info.TPuts(&p.out, sequence) }
