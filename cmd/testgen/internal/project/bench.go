package project

import (
	"fmt"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/read/catalog"
)

func (p *Project) bench(approved map[string]*catalog.Signal) *bind.Bench {
	return bind.NewBench(p.Index, p.Macros, bind.Options{Defaults: p.Defaults, Press: p.Timing.Press, Hex: p.Hex, DUT: p.DUT, Approved: approved})
}

// checkDUT refuses a misspelt ECU, whose outputs would be forced in silence.
func (p *Project) checkDUT() error {
	signals := p.Index.Catalog
	for _, name := range p.DUT {
		if _, known := signals.ECU(name); !known {
			return fmt.Errorf("dut: the signals have no ECU called %q; they have %s", name, strings.Join(signals.Nodes, ", "))
		}
	}
	return nil
}

// Explain is [Project.Read] by the rules alone, with its reasons.
func (p *Project) Explain(text string, section ir.Section) step.Account {
	return p.reader.Explain(text, section)
}

// Notation writes what a reading means.
func (p *Project) Notation(r bind.Reading, section ir.Section) string {
	return p.reader.Notation(r.Steps, section)
}

// Similar returns the examples of the rules that are most like a text.
func (p *Project) Similar(text string, n int) []string { return p.rules.Similar(text, n) }
