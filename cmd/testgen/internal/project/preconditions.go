package project

import (
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/plan/ontology"
	"daehwa/cmd/testgen/internal/read/sheet"
)

func (p *Project) loadOntology() (*ontology.Ontology, error) {
	files := make([]ontology.File, len(p.Ontology))
	for i, path := range p.Ontology {
		text, err := readText(path)
		if err != nil {
			return nil, err
		}
		files[i] = ontology.File{Name: path, Text: sheet.Normalize(text)}
	}
	o, warnings, err := ontology.Load(p.Index, files...)
	if p.Preconditions != Off {
		for _, warning := range warnings {
			p.log.Line(warning)
		}
	}
	return o, err
}

func (p *Project) checkPreconditions(doc *ir.Document) error {
	if p.Preconditions == Off {
		return nil
	}
	o, err := p.ontology()
	if err != nil {
		return err
	}
	if p.Preconditions == Fix {
		o.Fix(doc)
	} else {
		o.Warn(doc)
	}
	return nil
}

// ontologyRules returns the ontology's, a sentence each, that bear on any of the signals.
func (p *Project) ontologyRules(signals []ir.Signal) []string {
	o, err := p.ontology()
	if err != nil {
		return nil // Survey reports it
	}
	return o.Rules(signals)
}
