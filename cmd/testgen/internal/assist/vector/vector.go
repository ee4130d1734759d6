// Package vector finds the signals that are near a phrase in meaning. It only
// ranks them: nothing is converted on its word.
package vector

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/philippgille/chromem-go"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/assist/store"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// Depth is how many of each ranking are fused.
const Depth = 20

// An Index embeds the catalogue when it is first searched. It remembers what it
// has found, and a provider's failure. It is not safe for concurrent use.
type Index struct {
	signals    []*catalog.Signal
	embedder   embedder
	collection *chromem.Collection
	found      map[string][]retrieve.Candidate
}

// New makes no request. The store may be nil.
func New(config llm.Config, signals *catalog.Catalog, kept *store.Store, progress func(done, total int)) *Index {
	return &Index{
		signals:  signals.Signals,
		embedder: embedder{config: config, store: kept, progress: progress},
		found:    map[string][]retrieve.Candidate{},
	}
}

// Search finds the signals near each phrase, for [Index.Near]. After an error,
// that still has those of the phrases whose vectors were at hand.
func (x *Index) Search(ctx context.Context, phrases []string) error {
	phrases = slices.DeleteFunc(slices.Clone(phrases), func(phrase string) bool {
		_, known := x.found[phrase]
		return known || strings.TrimSpace(phrase) == ""
	})
	if len(phrases) == 0 || len(x.signals) == 0 {
		return nil
	}
	if err := x.build(ctx); err != nil {
		return err
	}
	vectors, failure := x.embedder.embed(ctx, phrases)
	for i, vector := range vectors {
		if _, known := x.found[phrases[i]]; known || vector == nil {
			continue
		}
		near, err := x.nearest(ctx, vector)
		if err = cmp.Or(ctx.Err(), err); err != nil { // a cancelled query may be incomplete
			return err
		}
		x.found[phrases[i]] = near
	}
	return failure
}

// Near returns the signals near a phrase that was searched for, the nearest first.
func (x *Index) Near(phrase string) []retrieve.Candidate { return x.found[phrase] }

func (x *Index) build(ctx context.Context) error {
	if x.collection != nil {
		return nil
	}
	texts := make([]string, len(x.signals))
	for i, s := range x.signals {
		texts[i] = strings.TrimSpace(s.Name + " " + s.Description)
	}
	vectors, err := x.embedder.embed(ctx, texts)
	if err != nil {
		return err
	}
	collection, err := chromem.NewDB().CreateCollection("signals", nil, refuse)
	for i, vector := range vectors {
		if err == nil && hasDirection(vector) {
			err = collection.AddDocument(ctx, chromem.Document{ID: strconv.Itoa(i), Embedding: vector})
		}
	}
	if err == nil {
		x.collection = collection
	}
	return err
}

// refuse stands in for chromem's default embedder, which calls OpenAI.
func refuse(_ context.Context, text string) ([]float32, error) {
	return nil, fmt.Errorf("%q has no vector", text)
}

func hasDirection(vector []float32) bool {
	return slices.ContainsFunc(vector, func(x float32) bool { return x != 0 })
}

func (x *Index) nearest(ctx context.Context, vector []float32) (near []retrieve.Candidate, err error) {
	total := x.collection.Count()
	if total == 0 || !hasDirection(vector) {
		return nil, nil
	}
	// chromem breaks ties by chance, so all that tie for the last place are fetched.
	var results []chromem.Result
	for n := 2 * Depth; ; n *= 4 {
		if results, err = x.collection.QueryEmbedding(ctx, vector, min(n, total), nil, nil); err != nil {
			return nil, err
		}
		if len(results) < n || results[n-1].Similarity < results[Depth-1].Similarity {
			break
		}
	}
	order := func(r chromem.Result) int {
		i, _ := strconv.Atoi(r.ID) // build wrote it
		return i
	}
	slices.SortFunc(results, func(a, b chromem.Result) int {
		return cmp.Or(cmp.Compare(b.Similarity, a.Similarity), order(a)-order(b))
	})
	for _, r := range results[:min(Depth, len(results))] {
		if r.Similarity > 0 {
			reason := fmt.Sprintf("near in meaning by vector search (%.2f)", r.Similarity)
			near = append(near, retrieve.Candidate{Signal: x.signals[order(r)], Score: float64(r.Similarity), Reason: reason})
		}
	}
	return near, nil
}
