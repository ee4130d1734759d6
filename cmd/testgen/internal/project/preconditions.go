package project

import "daehwa/cmd/testgen/internal/ir"

func (p *Project) checkPreconditions(*ir.Document) error { return nil }

// rules returns the ontology's, a sentence each, that bear on any of the signals.
func (p *Project) rules([]ir.Signal) []string { return nil }
