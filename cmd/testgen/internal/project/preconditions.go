package project

import (
	"runtime"
	"sync"
	"weak"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/ontology"
)

// ontologies holds a *lazyOntology for each live Project that has asked for one.
var ontologies sync.Map

type lazyOntology struct {
	once sync.Once
	*ontology.Ontology
	err error
}

// ontology loads the project's on first use, so that a run without need of it reads no file.
func (p *Project) ontology() (*ontology.Ontology, error) {
	key := weak.Make(p)
	entry, _ := ontologies.LoadOrStore(key, new(lazyOntology))
	lazy, _ := entry.(*lazyOntology)
	lazy.once.Do(func() {
		runtime.AddCleanup(p, ontologies.Delete, any(key))
		lazy.Ontology, lazy.err = p.loadOntology()
	})
	return lazy.Ontology, lazy.err
}

func (p *Project) loadOntology() (*ontology.Ontology, error) {
	files := make([]ontology.File, len(p.Ontology))
	for i, path := range p.Ontology {
		text, err := readText(path)
		if err != nil {
			return nil, err
		}
		files[i] = ontology.File{Name: path, Text: text}
	}
	o, warnings, err := ontology.Load(p.Index, files...)
	for _, warning := range warnings {
		p.log.Line(warning)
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

// rules returns the ontology's, a sentence each, that bear on any of the signals.
func (p *Project) rules(signals []ir.Signal) []string {
	o, err := p.ontology()
	if err != nil {
		return nil // checkPreconditions reports it
	}
	return o.Rules(signals)
}
