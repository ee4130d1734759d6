package project

import (
	"context"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/retrieve"
	"daehwa/cmd/testgen/internal/step"
	"daehwa/cmd/testgen/internal/target"
)

type assistant struct{}

func (p *Project) openAssistant() error { return nil }

// Close releases the project's store.
func (p *Project) Close() {}

// assist improves the readings of the texts that are left, and reports whether it changed any.
func (p *Project) assist(context.Context, []Text, map[Text]step.Reading, []target.Target) bool {
	return false
}

func (p *Project) rank(_ context.Context, phrase string, n int) []retrieve.Candidate {
	return p.Index.Rank(phrase, n)
}

func (p *Project) recordGeneration(Job, *ir.Document, Outcome) {}

func (p *Project) recordApproval(_, _ string) {}
