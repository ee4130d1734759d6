package event

import (
	"strings"

	"daehwa/chat"
	"daehwa/ui/internal/words"
)

func thought(t *chat.Thought, open bool) document {
	if open {
		headline := func(p *page) { p.addRow(mark("∴", faint), words.Thought, faint) }
		return append(document{headline}, text(strings.TrimSpace(t.Text), faint.Italic(true))...)
	}
	return document{func(p *page) {
		p.addRow(mark("∴", faint), words.Thought+" · "+chat.OneLine(t.Text[:min(len(t.Text), maxRowBytes)]), faint)
	}}
}
