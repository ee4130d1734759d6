package llm_test

import (
	"slices"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
	"daehwa/chat/llm"
)

func wantThoughts(t *testing.T, w *chattest.Writer, reply string, want ...string) {
	t.Helper()
	var got []string
	for _, e := range w.Events() {
		got = append(got, e.(*chat.Thought).Text)
	}
	if w.Reply() != reply || !slices.Equal(got, want) || w.Notes() != "" {
		t.Errorf("reply %q, thoughts %q, notes %q; want %q and %q", w.Reply(), got, w.Notes(), reply, want)
	}
}

func TestThoughtsAreEventsAndNoHistory(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(stream(s.thought, s.thought, s.says("a"), s.stop), stream(s.says("<think>hmm</think>b"), s.stop))
		c := open(t, s.config)
		w, _ := c.say("1")
		wantThoughts(t, w, "a", "hmmhmm")
		w, _ = c.say("2")
		wantThoughts(t, w, "b", "hmm")
		if _, err := c.say("3"); err != nil || strings.Contains(s.requests()[2], "hmm") {
			t.Errorf("error %v; sent %s", err, s.requests()[2])
		}
	})
}

func TestThoughtTagsAreCutAnywhere(t *testing.T) {
	forVendor(t, llm.OpenAI, func(t *testing.T, s *standIn) {
		p := provider(t, s.config)
		for _, test := range []struct {
			text, reply string
			thoughts    []string
		}{
			{"\n<think>\n1 < 2 </th 음</think>\n\n답 <think>x</think>", "답 <think>x</think>", []string{"1 < 2 </th 음"}},
			{"<think>\n\n</think>\n\na", "a", nil},
			{"[THINK]a[0][/THINK]b", "b", []string{"a[0]"}},
			{"<think>never closed</thi", "", []string{"never closed</thi"}},
			{"<thinker> is a tag", "<thinker> is a tag", nil},
			{" <thi", " <thi", nil},
			{"Use <think>.", "Use <think>.", nil},
		} {
			runes := []rune(test.text)
			for size := 1; size <= len(runes); size++ {
				var events []string
				for piece := range slices.Chunk(runes, size) {
					events = append(events, s.says(string(piece)))
				}
				s.serve(stream(strings.Join(events, ""), s.stop))
				w := new(chattest.Writer)
				if _, err := p.Chat(t.Context(), w, hello); err != nil {
					t.Fatal(err)
				}
				wantThoughts(t, w, test.reply, test.thoughts...)
			}
		}
	})
}

func TestContentAsAListOfParts(t *testing.T) {
	forVendor(t, llm.OpenAI, func(t *testing.T, s *standIn) {
		s.serve(stream(
			s.text(`[{"type":"thinking","thinking":[{"type":"text","text":"음"}]}]`),
			s.text(`[{"type":"thinking","thinking":"…"},{"type":"text","text":"a"},{"type":"text","text":"b"}]`),
			s.text(`[]`), s.says("c"), s.stop))
		w, _ := open(t, s.config).say("1")
		wantThoughts(t, w, "abc", "음…")
	})
}

func TestARetryForgetsAnOpenThought(t *testing.T) {
	forVendor(t, llm.OpenAI, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("<think>hmm")), stream(s.says("a"), s.stop))
		w, _ := open(t, s.config).say("1")
		wantThoughts(t, w, "a", "hmm")
	})
}
