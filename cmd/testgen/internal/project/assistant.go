package project

import (
	"context"
	"fmt"
	"slices"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/assist/model"
	"daehwa/cmd/testgen/internal/assist/store"
	"daehwa/cmd/testgen/internal/assist/vector"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/write/target"
)

// An assistant is what a conversion can do without. Each part is nil unless it
// is configured, and its failure is one warning.
type assistant struct {
	store   *store.Store
	vectors *vector.Index
	model   *model.Reader
	warned  map[string]bool
}

func (p *Project) openAssistant() error {
	if p.Dir != "" {
		p.store = store.New(p.Dir)
	}
	if p.Embedding != nil {
		if p.Embedding.Type == llm.Anthropic {
			return fmt.Errorf("%s has no embeddings: use ollama, llamacpp, openai or gemini", p.Embedding.Type)
		}
		p.vectors = vector.New(llm.Config(*p.Embedding), p.Index.Catalog, p.store, func(done, total int) { p.log.Progress("embedding", done, total) })
	}
	if p.LLM != nil {
		p.model = model.New(llm.Config(*p.LLM), p.store)
	}
	p.warned = map[string]bool{}
	return nil
}

// Close releases the project's store.
func (p *Project) Close() { p.store.Close() }

// assist returns readings with what the embeddings and the model add to those that are in use and refused.
func (p *Project) assist(ctx context.Context, texts []compile.Text, inUse []bool, readings []bind.Reading, targets []target.Target) []bind.Reading {
	if p.vectors == nil && p.model == nil {
		return readings
	}
	var phrases []string
	var asked []int
	for i, r := range readings {
		if r.Understood() || !inUse[i] {
			continue
		}
		if phrases = append(phrases, r.Notes.Phrase); p.model != nil && !r.Code().NeedsAuthor() {
			phrases, asked = append(phrases, texts[i].Text), append(asked, i)
		}
	}
	p.embed(ctx, phrases...)
	assisted := make([]bind.Reading, len(readings))
	for i, r := range readings {
		assisted[i] = p.reranked(r)
	}
	for n, answer := range p.askModel(ctx, asked, texts, assisted, targets) {
		if answer != nil {
			assisted[asked[n]] = *answer
		}
	}
	return assisted
}

// Assist is [Project.Read] with the model and the embeddings, as in a conversion.
func (p *Project) Assist(ctx context.Context, text string, section ir.Section, targets []target.Target) bind.Reading {
	return p.assist(ctx, []compile.Text{compile.TextOf(text, section)}, []bool{true}, []bind.Reading{p.Read(text, section)}, targets)[0]
}

// reranked lets vector search join in the candidates of a phrase.
func (p *Project) reranked(r bind.Reading) bind.Reading {
	const shown = 5
	if r.Understood() || p.vectors == nil || p.vectors.Near(r.Notes.Phrase) == nil {
		return r
	}
	r.Notes = new(*r.Notes)
	r.Notes.Candidates = nil
	for _, c := range p.fused(r.Notes.Phrase, shown) {
		r.Notes.Candidates = append(r.Notes.Candidates, p.Index.Catalog.ShortName(c.Signal))
	}
	return r
}

// askModel returns an answer, or nil, for each index of texts that is asked.
func (p *Project) askModel(ctx context.Context, asked []int, texts []compile.Text, readings []bind.Reading, targets []target.Target) []*bind.Reading {
	if len(asked) == 0 {
		return nil
	}
	questions, macros := make([]model.Question, len(asked)), p.macroWords()
	for n, i := range asked {
		if p.log.Progress("finding candidates", n, len(asked)); ctx.Err() != nil {
			return nil
		}
		questions[n] = p.question(texts[i], readings[i].Notes, macros, targets)
	}
	answers, err := p.model.Read(ctx, p.reader, questions, func(done, total int) { p.log.Progress("asking the model", done, total) })
	if ctx.Err() == nil {
		p.warnOnce("steps are left without the model's reading", err)
	}
	p.warnOfStore()
	return answers
}

// rank returns at most n signals that a phrase may mean, the likeliest first.
func (p *Project) rank(ctx context.Context, phrase string, n int) []retrieve.Candidate {
	p.embed(ctx, phrase)
	return p.fused(phrase, n)
}

// embed prepares phrases for fused, all at once.
func (p *Project) embed(ctx context.Context, phrases ...string) {
	if p.vectors == nil {
		return
	}
	if err := p.vectors.Search(ctx, phrases); ctx.Err() == nil {
		p.warnOnce("signals are ranked without embeddings", err)
	}
	p.warnOfStore()
}

func (p *Project) fused(phrase string, n int) []retrieve.Candidate {
	if p.vectors == nil {
		return p.Index.Rank(phrase, n)
	}
	ranked := vector.Fuse(p.Index.Rank(phrase, max(n, vector.Depth)), p.vectors.Near(phrase))
	return slices.Clip(ranked[:min(n, len(ranked))])
}

func (p *Project) warnOfStore() { p.warnOnce("the store", p.store.Err()) }

func (p *Project) warnOnce(subject string, err error) {
	if err != nil && !p.warned[subject] {
		p.warned[subject] = true
		p.log.Line(fmt.Sprintf("warning: %s: %v", subject, err))
	}
}
