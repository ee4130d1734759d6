// Package script holds what the built-in targets share: the layout of a script,
// its comments, its numbers and its identifiers.
package script

import (
	"context"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

// A Printer builds a script line by line.
type Printer struct {
	Indent string                   // one level
	Prefix string                   // starts a comment
	Escape func(text string) string // makes any text safe in a comment
	Bare   bool                     // leaves the comments out
	// Announce prints the text of a step, and the step's number. If it is nil, the text is a comment.
	Announce func(text string, id int)

	buf   []byte
	depth int
	fresh bool    // nothing has followed the start of the block
	last  ir.Meta // of the step that was last described
	flow  flow    // of the case
}

// Bytes returns what was printed.
func (p *Printer) Bytes() []byte { return p.buf }

// Insert puts text at an offset in what was printed.
func (p *Printer) Insert(at int, text []byte) { p.buf = slices.Insert(p.buf, at, text...) }

// Line prints its parts as one line of code.
func (p *Printer) Line(parts ...string) {
	p.start(parts)
	p.buf = append(p.buf, '\n')
}

// Labelled prints a line of code with label, if there is one, as a comment beside it.
func (p *Printer) Labelled(label string, parts ...string) {
	p.start(parts)
	if label != "" && !p.Bare {
		p.add("  ", p.Prefix, " ", p.Escape(label))
	}
	p.buf = append(p.buf, '\n')
}

// Comment prints any text as one line.
func (p *Printer) Comment(text string) {
	if !p.Bare {
		p.Line(p.Prefix, " ", p.Escape(text))
	}
}

// Blank prints an empty line.
func (p *Printer) Blank() { p.buf = append(p.buf, '\n') }

// Nested indents what body prints.
func (p *Printer) Nested(body func()) {
	p.depth++
	p.fresh = true
	body()
	p.depth--
}

func (p *Printer) start(parts []string) {
	p.fresh = false
	for range p.depth {
		p.add(p.Indent)
	}
	p.add(parts...)
}

func (p *Printer) add(parts ...string) {
	for _, part := range parts {
		p.buf = append(p.buf, part...)
	}
}

// Start tells the printer which case comes next.
func (p *Printer) Start(c *ir.Case) { p.last, p.flow = ir.Meta{}, flowOf(c) }

// Cases calls write for each case, until it fails or ctx ends. progress may be nil.
func (p *Printer) Cases(ctx context.Context, doc *ir.Document, progress func(done, total int), write func(i int) error) error {
	for i := range doc.Cases {
		if err := ctx.Err(); err != nil {
			return err
		}
		p.Start(&doc.Cases[i])
		if err := write(i); err != nil {
			return err
		}
		p.buf = Reserve(p.buf, i+1, len(doc.Cases))
		if progress != nil {
			progress(i+1, len(doc.Cases))
		}
	}
	return nil
}

// Reserve grows a nearly full buf towards the size that the cases so far
// predict, which spares a long script most of the copies that append would make.
func Reserve(buf []byte, done, total int) []byte {
	const maxGrowth = 16 // the first cases may be the longest
	perCase := len(buf) / done
	if done == total || cap(buf)-len(buf) > 4*perCase {
		return buf
	}
	rest := perCase * (total - done)
	return slices.Grow(buf, min(rest+rest/6, maxGrowth*len(buf)))
}
