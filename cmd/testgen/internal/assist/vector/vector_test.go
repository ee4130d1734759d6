package vector_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/assist/store"
	"daehwa/cmd/testgen/internal/assist/vector"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// newIndex returns an index of 500 signals with equal vectors, but for S0, whose
// vector is zero. The store has every vector, so the provider is not called.
func newIndex(t *testing.T, phrase []float32) *vector.Index {
	config := llm.Config{Type: llm.Ollama, Model: "e", BaseURL: "http://127.0.0.1:1"}
	var signals []*catalog.Signal
	texts, vectors := []string{"phrase"}, [][]float32{phrase}
	for i := range 500 {
		signals = append(signals, &catalog.Signal{Name: fmt.Sprint("S", i)})
		texts, vectors = append(texts, signals[i].Name), append(vectors, []float32{float32(min(i, 1)), 0})
	}
	kept := store.New(t.TempDir())
	t.Cleanup(kept.Close)
	kept.KeepEmbeddings(store.ModelOf(config), texts, vectors)
	return vector.New(config, catalog.New(signals), kept, func(int, int) {})
}

func TestTiesKeepTheCataloguesOrder(t *testing.T) {
	x := newIndex(t, []float32{1, 1})
	if err := x.Search(t.Context(), []string{"phrase"}); err != nil || len(x.Near("phrase")) != vector.Depth {
		t.Fatal(x.Near("phrase"), err)
	}
	for i, c := range x.Near("phrase") {
		if c.Signal.Name != fmt.Sprint("S", i+1) {
			t.Errorf("place %d has %s", i, c.Signal.Name)
		}
	}
}

func TestVectorsDisplaceOnlyADoubtfulFirst(t *testing.T) {
	a, b := &catalog.Signal{Name: "A"}, &catalog.Signal{Name: "B"}
	for second, want := range map[float64]*catalog.Signal{0.4: a, 0.7: b} {
		lexical := []retrieve.Candidate{{Signal: a, Score: 0.8}, {Signal: b, Score: second}}
		if got := vector.Fuse(lexical, []retrieve.Candidate{{Signal: b}})[0].Signal; got != want {
			t.Errorf("with a second of %v, the first is %s", second, got.Name)
		}
	}
}

func TestVectorsOfTwoSizesAreRefused(t *testing.T) {
	if err := newIndex(t, []float32{1, 1, 1}).Search(t.Context(), []string{"phrase"}); err == nil || !strings.Contains(err.Error(), "differ in size") {
		t.Errorf("the error is %v", err)
	}
}

func TestAVectorThatAnotherRunStoredFirstIsUsed(t *testing.T) {
	config, dir := llm.Config{Type: llm.Ollama, Model: "e"}, t.TempDir()
	ours, theirs, model := store.New(dir), store.New(dir), store.ModelOf(config)
	t.Cleanup(ours.Close)
	t.Cleanup(theirs.Close)
	ours.KeepEmbeddings(model, []string{"A", "B"}, [][]float32{{1, 0}, {0, 1}})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		theirs.KeepEmbeddings(model, []string{"phrase"}, [][]float32{{0, 1}})
		fmt.Fprint(w, `{"embeddings":[[1,0]]}`)
	}))
	t.Cleanup(server.Close)
	config.BaseURL = server.URL
	x := vector.New(config, catalog.New([]*catalog.Signal{{Name: "A"}, {Name: "B"}}), ours, func(int, int) {})
	if err := x.Search(t.Context(), []string{"phrase"}); err != nil || len(x.Near("phrase")) != 1 || x.Near("phrase")[0].Signal.Name != "B" {
		t.Errorf("%v, error %v", x.Near("phrase"), err)
	}
}
