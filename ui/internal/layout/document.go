package layout

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// MaxBlockBytes bounds the source of one block, and so the work of one frame.
// A longer line is cut in two, which shows as one short row.
const MaxBlockBytes = 16 << 10

// A Document is a text that only grows, cut into blocks that are laid out one
// at a time and only when seen. Its blocks depend on the text alone, not on
// the steps in which it grew.
type Document interface {
	// Update sets the text, of which the last one must be a prefix, at a cost
	// that depends on what was added. It returns how many blocks are unchanged.
	Update(text string) (unchanged int)
	// Len counts the blocks.
	Len() int
	// Lines lays out one block for the given width. They need wrapping still.
	Lines(block, width int) []Line
	// Passages returns a block's text apart from any width: its lines and its
	// table cells, without margins or rules. The Pieces of Lines refer to them.
	Passages(block int) []string
}

// Plain is the Document of text that is shown as it is.
type Plain struct {
	Style tcell.Style

	text string
	ends []int // of the blocks that are full
}

// Update implements [Document].
func (p *Plain) Update(text string) int {
	unchanged := len(p.ends)
	p.text = text
	for start := p.start(len(p.ends)); len(text)-start > MaxBlockBytes; {
		start += Cut(text[start:])
		p.ends = append(p.ends, start)
	}
	return unchanged
}

// Len implements [Document].
func (p *Plain) Len() int { return len(p.ends) + 1 }

// Lines implements [Document].
func (p *Plain) Lines(block, _ int) []Line {
	lines, _ := p.layOut(block)
	return lines
}

// Passages implements [Document].
func (p *Plain) Passages(block int) []string {
	_, passages := p.layOut(block)
	return passages
}

func (p *Plain) layOut(block int) (lines []Line, passages Passages) {
	source := p.text[p.start(block):]
	if block < len(p.ends) {
		source = trimLineEnd(p.text[p.start(block):p.ends[block]])
	}
	lines = make([]Line, 0, strings.Count(source, "\n")+1)
	for {
		n := strings.IndexByte(source, '\n') + 1
		if n == 0 {
			return append(lines, Line{Body: passages.Add(Styled(Clean(source), p.Style))}), passages
		}
		lines = append(lines, Line{Body: passages.Add(Styled(Clean(trimLineEnd(source[:n])), p.Style))})
		source = source[n:]
	}
}

func (p *Plain) start(block int) int {
	if block == 0 {
		return 0
	}
	return p.ends[block-1]
}

func trimLineEnd(s string) string {
	if line, ok := strings.CutSuffix(s, "\n"); ok {
		return strings.TrimSuffix(line, "\r")
	}
	return s
}

// Cut returns where to end a block of s, which is longer than MaxBlockBytes:
// after a line if it can, else after a space, else between grapheme clusters.
func Cut(s string) int {
	end := MaxBlockBytes
	for end > MaxBlockBytes-utf8.UTFMax && !utf8.RuneStart(s[end]) {
		end--
	}
	head := s[:end]
	if n := strings.LastIndexByte(head, '\n'); n >= 0 {
		return n + 1
	}
	if n := strings.LastIndexByte(head, ' '); n >= end/2 {
		return n + 1
	}
	for last := 0; ; {
		size, _ := Cluster(head[last:])
		switch {
		case last+size < end:
			last += size
		case last == 0:
			return end
		default:
			return last // the final cluster may go on past head
		}
	}
}
