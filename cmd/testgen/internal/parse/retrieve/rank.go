package retrieve

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// The shares of a score.
const (
	wordsShare    = 0.6  // of the phrase's words, weighted by rarity, that the signal has
	spellingShare = 0.25 // of character n-grams in common
	brevityShare  = 0.15 // of the signal's words that the phrase has
	minScore      = 0.1
)

// A Candidate is a signal that a phrase may mean.
type Candidate struct {
	Signal *catalog.Signal
	Score  float64 // from 0 to 1
	Reason string
}

// Rank returns at most n candidates, the likeliest first.
func (x *Index) Rank(phrase string, n int) []Candidate {
	words := x.phraseWords(phrase)
	said := glossary.SetOf(words)
	scores, weights := map[*Entry]float64{}, 0.0
	holders := make([][]*Entry, len(words))
	for i, w := range words {
		holders[i] = slices.DeleteFunc(slices.Clone(x.candidates(words[i:i+1])), func(e *Entry) bool { return !w.Within(e.has) })
		weights += x.rarity(holders[i])
	}
	for _, entries := range holders {
		for _, e := range entries {
			scores[e] += wordsShare * x.rarity(entries) / weights
		}
	}
	shared, grams := map[*Entry]int{}, gramsOf(phrase)
	for _, gram := range grams {
		for _, e := range x.grams()[gram] {
			shared[e]++
		}
	}
	for e, count := range shared {
		overlap := float64(count) / float64(len(grams))
		scores[e] += spellingShare * overlap * (1 + float64(count)/float64(e.gramCount)) / 2
	}

	ranked := make([]Candidate, 0, len(scores))
	for e, score := range scores {
		if score >= minScore {
			ranked = append(ranked, Candidate{Signal: e.Signal, Score: score + brevityShare*e.shareSaid(said)})
		}
	}
	slices.SortFunc(ranked, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), x.Of(a.Signal).order-x.Of(b.Signal).order)
	})
	ranked = ranked[:min(n, len(ranked))]
	for i, c := range ranked {
		ranked[i].Reason = x.Of(c.Signal).reason(words)
	}
	return ranked
}

// phraseWords leaves out a Korean particle that no signal has.
func (x *Index) phraseWords(phrase string) []glossary.Word {
	return slices.DeleteFunc(x.Glossary.Words(phrase), func(w glossary.Word) bool {
		return slices.Contains([]string{"은", "는", "이", "가", "을", "를", "에", "로", "으로"}, w.Text)
	})
}

func (x *Index) rarity(holders []*Entry) float64 {
	return math.Log(1 + float64(len(x.entries))/float64(max(len(holders), 1)))
}

func (e *Entry) shareSaid(said glossary.Set) (best float64) {
	for _, reading := range e.readings {
		count := 0
		for _, w := range reading {
			if w.Within(said.Has) {
				count++
			}
		}
		best = max(best, float64(count)/float64(max(len(reading), 1)))
	}
	return best
}

func (e *Entry) reason(words []glossary.Word) string {
	var has, lacks []string
	for _, w := range words {
		if w.Within(e.has) {
			has = append(has, w.Text)
		} else {
			lacks = append(lacks, w.Text)
		}
	}
	switch {
	case has == nil:
		return "spelt alike"
	case lacks == nil:
		return "has every word"
	}
	return "has " + strings.Join(has, ", ") + "; lacks " + strings.Join(lacks, ", ")
}

func (x *Index) indexGrams() map[string][]*Entry {
	index := map[string][]*Entry{}
	for _, e := range x.entries {
		grams := gramsOf(e.Name, e.Description)
		e.gramCount = len(grams)
		for _, gram := range grams {
			index[gram] = append(index[gram], e)
		}
	}
	return index
}

// gramsOf returns distinct runs of three letters, or of two syllables: many
// Korean words have no more.
func gramsOf(texts ...string) (grams []string) {
	for _, text := range texts {
		runes := []rune(Key(text))
		for i, r := range runes {
			size := 3
			if glossary.IsHangul(r) {
				size = 2
			}
			if i+size <= len(runes) {
				grams = append(grams, string(runes[i:i+size]))
			}
		}
	}
	slices.Sort(grams)
	return slices.Compact(grams)
}
