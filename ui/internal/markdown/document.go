// Package markdown lays out a streamed Markdown reply.
//
// The text is cut into blocks as it grows. Each block is parsed on its own,
// behind a few made-up lines that reopen whatever the cut went through.
package markdown

import "daehwa/ui/internal/layout"

// A block is a run of the text, with what it needs from the text before it.
type block struct {
	start int
	carry carry
}

type document struct {
	text   string
	blocks []block // the last is still growing
	window int     // the next size at which to try cutting the last
}

// New returns an empty document.
func New() layout.Document { return newDocument() }

func newDocument() *document {
	return &document{blocks: []block{{}}, window: firstWindow}
}

// Update implements [layout.Document].
func (d *document) Update(text string) int {
	unchanged := len(d.blocks) - 1
	d.text = text
	for {
		last := d.blocks[len(d.blocks)-1]
		rest := text[last.start:]
		if len(rest) <= d.window {
			return unchanged
		}
		if size, next := cut(last.carry, rest, d.window); size > 0 {
			d.blocks, d.window = append(d.blocks, block{last.start + size, next}), firstWindow
		} else {
			d.window *= 2
		}
	}
}

// Len implements [layout.Document].
func (d *document) Len() int { return len(d.blocks) }

// Lines implements [layout.Document].
func (d *document) Lines(block, width int) []layout.Line {
	return render(parse(d.blocks[block].carry, d.source(block)), width).out
}

// Passages implements [layout.Document].
func (d *document) Passages(block int) []string {
	return render(parse(d.blocks[block].carry, d.source(block)), maxDrawnWidth).passages
}

func (d *document) source(block int) string {
	if block == len(d.blocks)-1 {
		return d.text[d.blocks[block].start:]
	}
	return d.text[d.blocks[block].start:d.blocks[block+1].start]
}
