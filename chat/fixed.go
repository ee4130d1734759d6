package chat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
)

var fixedReplies = [...]string{
	"안녕하세요! 무엇을 도와드릴까요?",
	"그것은 제가 처리하기 불가능합니다.",
	"맡겨만 주세요.",
	"지금 처리 중입니다.",
	"작업을 완료하였습니다.",
}

// Fixed is the Responder of the bare chat: it answers every message with one of
// five fixed replies. It fails rather than say anything else.
type Fixed struct {
	Replies []string                      // must be the five, in their order
	Pick    func(replies []string) string // called once a message, with the whole list
}

// NewFixed returns a Fixed that picks uniformly. The same seed gives the same
// sequence of replies.
func NewFixed(seed uint64) *Fixed {
	random := rand.New(rand.NewPCG(seed, seed))
	return &Fixed{
		Replies: slices.Clone(fixedReplies[:]),
		Pick:    func(replies []string) string { return replies[random.IntN(len(replies))] },
	}
}

// Respond writes one of the five replies.
func (f *Fixed) Respond(_ context.Context, w ReplyWriter, _ Request) error {
	if !slices.Equal(f.Replies, fixedReplies[:]) {
		return errors.New("the list of replies is not the five fixed ones")
	}
	reply := f.Pick(f.Replies)
	if !slices.Contains(fixedReplies[:], reply) {
		return fmt.Errorf("the pick %q is not one of the five fixed replies", reply)
	}
	_, err := io.WriteString(w, reply)
	return err
}
