package project

import (
	"context"
	"fmt"
	"slices"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/model"
	"daehwa/cmd/testgen/internal/retrieve"
	"daehwa/cmd/testgen/internal/step"
	"daehwa/cmd/testgen/internal/store"
	"daehwa/cmd/testgen/internal/target"
	"daehwa/cmd/testgen/internal/vector"
)

// An assistant is what a conversion can do without. Each part is nil unless it
// is configured, and its failure is one warning.
type assistant struct {
	store   *store.Store
	vectors *vector.Index
	reader  *model.Reader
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
		p.reader = model.New(llm.Config(*p.LLM), model.Bench{Signals: p.Index.Catalog, Macros: p.Macros, Defaults: p.Defaults}, p.store)
	}
	p.warned = map[string]bool{}
	return nil
}

// Close releases the project's store.
func (p *Project) Close() { p.store.Close() }

// assist improves the readings of the texts that are left, and reports whether it changed any.
func (p *Project) assist(ctx context.Context, left []Text, readings map[Text]step.Reading, targets []target.Target) bool {
	var phrases []string
	var asked []Text
	for _, text := range left {
		notes := readings[text].Notes
		phrases = append(phrases, notes.Phrase)
		if p.reader != nil && model.MayMend(notes.Reason) {
			phrases, asked = append(phrases, text.Text), append(asked, text)
		}
	}
	p.embed(ctx, phrases...)
	reranked := p.rerank(left, readings)
	read := p.askModel(ctx, asked, readings, targets)
	return reranked || read || ctx.Err() != nil // an interrupted run must not pass for a whole one
}

// Assist is [Project.Read] with the model and the embeddings, as in a conversion.
func (p *Project) Assist(ctx context.Context, text string, section ir.Section, targets []target.Target) step.Reading {
	key := textOf(text, section)
	readings := map[Text]step.Reading{key: p.Read(text, section)}
	if !readings[key].Understood() {
		p.assist(ctx, []Text{key}, readings, targets)
	}
	return readings[key]
}

// rerank lets vector search join in the candidates of each phrase.
func (p *Project) rerank(left []Text, readings map[Text]step.Reading) (changed bool) {
	const shown = 5
	for _, text := range left {
		notes := *readings[text].Notes
		if p.vectors == nil || p.vectors.Near(notes.Phrase) == nil {
			continue
		}
		notes.Candidates = nil
		for _, c := range p.fused(notes.Phrase, shown) {
			notes.Candidates = append(notes.Candidates, p.Index.Catalog.ShortName(c.Signal))
		}
		readings[text], changed = step.Unknown(notes), true
	}
	return changed
}

func (p *Project) askModel(ctx context.Context, texts []Text, readings map[Text]step.Reading, targets []target.Target) (changed bool) {
	if len(texts) == 0 {
		return false
	}
	questions, macros := make([]model.Question, len(texts)), p.macroWords()
	for i, text := range texts {
		if p.log.Progress("finding candidates", i, len(texts)); ctx.Err() != nil {
			return false
		}
		questions[i] = p.question(text, readings[text].Notes, macros, targets)
	}
	answers, err := p.reader.Read(ctx, questions, func(done, total int) { p.log.Progress("asking the model", done, total) })
	if ctx.Err() == nil {
		p.warnOnce("steps are left without the model's reading", err)
	}
	p.warnOfStore()
	for i, reading := range answers {
		if reading != nil {
			readings[texts[i]], changed = *reading, true
		}
	}
	return changed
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
