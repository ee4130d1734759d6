package askfirst

import (
	"fmt"
	"strings"
)

// brief is what the wrapped Responder is given behind the request.
func (d *decision) brief() string {
	var b strings.Builder
	b.WriteString(phrasesIn(d.Language).briefTitle)
	listed := map[string]bool{}
	d.parts(func(label string, i item) {
		listed[label+": "+i.Text] = true
		fmt.Fprintf(&b, "\n- %s: %s [%s]", label, safeLine(i.Text), i.Source)
	})
	for _, a := range d.Assumptions {
		if !listed[a.Text] { // added to the file by hand
			fmt.Fprintf(&b, "\n- %s [%s]", safeLine(a.Text), a.Source)
		}
	}
	return b.String()
}

// assumptionList is the text that is added to the end of the reply.
func (d *decision) assumptionList() string {
	p := phrasesIn(d.Language)
	if len(d.Assumptions) == 0 {
		return p.noAssumptions
	}
	var b strings.Builder
	b.WriteString(p.assumptionsTitle)
	for _, a := range d.Assumptions {
		b.WriteString("\n- " + safeLine(a.Text))
	}
	return b.String()
}
