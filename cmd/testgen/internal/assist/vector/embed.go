package vector

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/assist/store"
)

const (
	batchSize = 256 // texts between two saves
	maxRunes  = 256 // of a text, since a provider refuses a whole batch for one long one
)

// An embedder asks its provider only for what the store lacks.
type embedder struct {
	config   llm.Config
	store    *store.Store
	progress func(done, total int)

	provider llm.Embedder
	size     int   // of every vector
	failure  error // after which the provider is not called again
}

// embed returns a vector for each text. After an error, some are nil.
func (e *embedder) embed(ctx context.Context, texts []string) ([][]float32, error) {
	texts = slices.Clone(texts)
	for i, text := range texts {
		texts[i] = fmt.Sprintf("%.*s", maxRunes, text)
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(texts)))
	known := e.store.Embeddings(store.ModelOf(e.config), distinct)
	err := e.fetch(ctx, slices.DeleteFunc(distinct, func(text string) bool { return known[text] != nil }), known)
	if err := e.checkSizes(slices.Collect(maps.Values(known))); err != nil {
		return nil, err
	}
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		vectors[i] = known[text]
	}
	return vectors, err
}

func (e *embedder) fetch(ctx context.Context, texts []string, into map[string][]float32) error {
	done := 0
	for batch := range slices.Chunk(texts, batchSize) {
		if e.provider == nil && e.failure == nil {
			e.provider, e.failure = llm.NewEmbedder(e.config)
		}
		if e.failure != nil {
			return e.failure
		}
		e.progress(done, len(texts))
		vectors, err := e.provider.Embed(ctx, batch)
		if err != nil && ctx.Err() != nil {
			return err
		} else if err == nil {
			err = e.checkSizes(vectors)
		}
		if e.failure = err; err != nil {
			return err
		}
		e.store.KeepEmbeddings(store.ModelOf(e.config), batch, vectors)
		for i, text := range batch {
			into[text] = vectors[i]
		}
		maps.Copy(into, e.store.Embeddings(store.ModelOf(e.config), batch)) // another run may have been first
		done += len(batch)
	}
	return nil
}

func (e *embedder) checkSizes(vectors [][]float32) error {
	for _, vector := range vectors {
		if e.size == 0 {
			e.size = len(vector)
		} else if len(vector) != e.size {
			return fmt.Errorf("its vectors differ in size, so the model has changed under its name: move %s away", store.Folder)
		}
	}
	return nil
}
