package llm

import (
	"context"
	"fmt"
	"io"
	"slices"
)

const (
	// maxBatchBytes keeps within OpenAI's 300,000 tokens a request: a token is a byte or more.
	maxBatchBytes = 300_000
	// localBatch keeps a request to a slow CPU within the time-out.
	localBatch       = 64
	maxResponseBytes = 512 << 20
)

type embeddingDialect interface {
	batchSize() int
	embedCall(texts []string) call
	vectors(body []byte) ([][]float32, error)
}

type embedder struct {
	*client
	dialect embeddingDialect
}

func (e embedder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	if i := slices.Index(texts, ""); i >= 0 {
		return nil, fmt.Errorf("text %d is empty, and has no embedding", i+1)
	}
	all := make([][]float32, 0, len(texts))
	for len(all) < len(texts) {
		batch := e.nextBatch(texts[len(all):])
		var vectors [][]float32
		err := e.do(ctx, e.dialect.embedCall(batch), func(string) {}, func(body io.Reader) error {
			data, err := io.ReadAll(io.LimitReader(body, maxResponseBytes))
			if err == nil {
				vectors, err = e.dialect.vectors(data)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		all = append(all, vectors...)
		hasWrongSize := func(v []float32) bool { return len(v) == 0 || len(v) != len(all[0]) }
		if len(vectors) != len(batch) || slices.ContainsFunc(vectors, hasWrongSize) {
			return nil, fmt.Errorf("%s did not give %d vectors of one size: check that %q is an embedding model", e.name, len(batch), e.Model)
		}
	}
	return all, nil
}

func (e embedder) nextBatch(texts []string) []string {
	maxTexts, room := e.dialect.batchSize(), maxBatchBytes
	for i, text := range texts {
		if room -= len(text); i == maxTexts || room < 0 && i > 0 {
			return texts[:i]
		}
	}
	return texts
}
