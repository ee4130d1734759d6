package markdown

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
)

// These are the terminal's own colours that read on both dark and light
// backgrounds, which its blue and yellow do not.
const (
	red     = tcell.ColorMaroon
	green   = tcell.ColorGreen
	magenta = tcell.ColorPurple
	cyan    = tcell.ColorTeal
)

func plain() tcell.Style                 { return tcell.StyleDefault }
func bold() tcell.Style                  { return plain().Bold(true) }
func dim() tcell.Style                   { return plain().Dim(true) }
func coloured(c tcell.Color) tcell.Style { return plain().Foreground(c) }

// A builder joins clean text in linear time, into spans that do not overlap.
type builder struct {
	s      strings.Builder
	spans  []layout.Span
	pieces []layout.Piece
}

func (b *builder) write(s string, style tcell.Style) {
	start := b.s.Len()
	b.s.WriteString(s)
	switch last := len(b.spans) - 1; {
	case s == "" || style == plain():
	case last >= 0 && b.spans[last].End == start && b.spans[last].Style == style:
		b.spans[last].End = b.s.Len()
	default:
		b.spans = append(b.spans, layout.Span{Start: start, End: b.s.Len(), Style: style})
	}
}

func (b *builder) writeText(t layout.Text) {
	for _, p := range t.Pieces {
		p.Start, p.End = p.Start+b.s.Len(), p.End+b.s.Len()
		b.pieces = append(b.pieces, p)
	}
	at := 0
	for _, span := range t.Spans {
		b.write(t.S[at:span.Start], plain())
		b.write(t.S[span.Start:span.End], span.Style)
		at = span.End
	}
	b.write(t.S[at:], plain())
}

// take returns the text so far, and starts another.
func (b *builder) take() layout.Text {
	t := layout.Text{S: b.s.String(), Spans: b.spans, Pieces: b.pieces}
	*b = builder{}
	return t
}
