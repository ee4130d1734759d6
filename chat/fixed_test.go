package chat_test

import (
	"slices"
	"testing"

	"daehwa/chat"
)

func fixedReplies(t *testing.T, seed uint64, n int) (replies []string) {
	session := chat.Session{Responder: chat.NewFixed(seed)}
	for range n {
		reply, err := session.Submit(t.Context(), new(view), "x")
		if err != nil {
			t.Fatal(err)
		}
		replies = append(replies, reply)
	}
	return replies
}

func TestFixedPicksUniformly(t *testing.T) {
	const n = 50_000
	counts := map[string]float64{}
	for _, reply := range fixedReplies(t, 1, n) {
		counts[reply]++
	}
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += (count - n/5) * (count - n/5) / (n / 5)
	}
	if len(counts) != 5 || chiSquare > 18.47 { // p = 0.001 at 4 degrees of freedom
		t.Errorf("χ² = %.1f for %v", chiSquare, counts)
	}
}

func TestSeedRepeatsARun(t *testing.T) {
	if first := fixedReplies(t, 0, 40); !slices.Equal(first, fixedReplies(t, 0, 40)) || slices.Equal(first, fixedReplies(t, 1, 40)) {
		t.Error("the replies do not follow from the seed")
	}
}
