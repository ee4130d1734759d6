package event

import (
	"fmt"

	"daehwa/chat"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

// plan is a checklist, which is never folded.
func plan(pl *chat.Plan) document {
	done := 0
	d := document{func(p *page) {
		p.add(mark("≡", teal), p.passage(words.Plan, strong), layout.Styled(" · "+fmt.Sprintf(words.NthOf, done, len(pl.Items)), faint))
	}}
	for _, item := range pl.Items {
		box, style := layout.Styled("[ ] ", faint), plain
		switch item.State {
		case chat.Done:
			box, style = layout.Styled("[✓] ", green), faint
			done++
		case chat.Running:
			box, style = layout.Styled("[▸] ", teal), strong
		}
		d = append(d, func(p *page) { p.add(layout.Join(gutter(), box), p.passage(chat.OneLine(item.Text), style)) })
	}
	return d
}
