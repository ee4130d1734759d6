package markdown

import (
	"slices"

	"daehwa/ui/internal/layout"
)

// comfortableWidth is what margins leave to the text, or half the width if that is less.
const comfortableWidth = 20

// A page collects lines behind the margins of the containers they are in.
type page struct {
	width    int
	margins  []margin // outermost first
	out      []layout.Line
	passages layout.Passages
}

// A margin is what one container puts before its lines.
type margin struct {
	marker  layout.Text // before the next line, if pending
	pending bool
	hang    layout.Text // this and the outer margins, before any other row
	width   int         // of hang
	fits    bool        // if not, it takes no room, and its marker joins the text
}

// push starts a container. Its marker and its hang are equally wide.
func (p *page) push(marker, hang layout.Text, pending bool) {
	outer := p.innermost()
	m := margin{marker: marker, pending: pending, hang: outer.hang, width: outer.width}
	if used := outer.width + layout.Width(hang.S); outer.fits && used <= max(p.width/2, p.width-comfortableWidth) {
		m.hang, m.width, m.fits = layout.Join(outer.hang, hang), used, true
	}
	p.margins = append(p.margins, m)
}

// indent starts a container that hangs under its marker.
func (p *page) indent(marker layout.Text, pending bool) {
	p.push(marker, layout.Text{S: spaces(layout.Width(marker.S))}, pending)
}

// pop ends a container, showing its marker even if it was empty.
func (p *page) pop() {
	if p.innermost().pending {
		p.add(layout.Text{})
	}
	p.margins = p.margins[:len(p.margins)-1]
}

func (p *page) innermost() margin {
	if len(p.margins) == 0 {
		return margin{fits: true}
	}
	return p.margins[len(p.margins)-1]
}

// room returns the width that the margins leave.
func (p *page) room() int { return p.width - p.innermost().width }

// add places each body as a passage.
func (p *page) add(bodies ...layout.Text) {
	for _, body := range bodies {
		p.place(p.passages.Add(body))
	}
}

func (p *page) place(bodies ...layout.Text) {
	for _, body := range bodies {
		hang := p.innermost().hang
		line := layout.Line{Lead: hang, Hang: hang, Body: body}
		if first := slices.IndexFunc(p.margins, func(m margin) bool { return m.pending }); first >= 0 {
			p.placeMarkers(&line, first)
		}
		p.out = append(p.out, line)
	}
}

// placeMarkers puts on line the markers of the first pending margin, and
// of the margins within it.
func (p *page) placeMarkers(line *layout.Line, first int) {
	var lead, body builder
	if first > 0 {
		lead.writeText(p.margins[first-1].hang)
	}
	for i := first; i < len(p.margins); i++ {
		switch m := p.margins[i]; {
		case m.fits:
			lead.writeText(m.marker)
		case m.pending:
			body.writeText(m.marker)
		}
		p.margins[i].pending = false
	}
	body.writeText(line.Body)
	line.Lead, line.Body = lead.take(), body.take()
}
