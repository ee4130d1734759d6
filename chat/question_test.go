package chat_test

import (
	"errors"
	"testing"

	"daehwa/chat"
)

func TestInputIsParsedAsAChoiceOrFreeText(t *testing.T) {
	closed := chat.Question{Options: []string{"Allow", "Refuse"}, Default: 2}
	free := closed
	free.FreeText = true
	soft := closed
	soft.SoftDefault = true
	for _, test := range []struct {
		q     chat.Question
		input string
		want  chat.Answer
		fails bool
	}{
		{q: closed, input: " ", want: chat.Answer{Text: "Refuse", Choice: 2}},
		{q: soft, input: "", want: chat.Answer{Text: "Refuse"}},
		{q: soft, input: "2", want: chat.Answer{Text: "Refuse", Choice: 2}},
		{q: closed, input: " 1 ", want: chat.Answer{Text: "Allow", Choice: 1}},
		{q: closed, input: "allow", want: chat.Answer{Text: "Allow", Choice: 1}},
		{q: closed, input: "3", fails: true},
		{q: closed, input: "do not allow", fails: true},
		{q: free, input: "1 more thing", want: chat.Answer{Text: "1 more thing"}},
		{q: chat.Question{Options: []string{"a"}}, input: "", fails: true},
		{q: chat.Question{Secret: true}, input: " 1 ", want: chat.Answer{Text: " 1 "}},
	} {
		if got, err := test.q.Parse(test.input); got != test.want || (err != nil) != test.fails {
			t.Errorf("%+v: Parse(%q) = %+v, %v", test.q, test.input, got, err)
		}
	}
}

func TestOnlyADefaultCanBeAssumed(t *testing.T) {
	q := chat.Question{Options: []string{"a", "b"}}
	if _, err := q.Assume(); !errors.Is(err, chat.ErrNoAnswer) {
		t.Errorf("without a default: %v", err)
	}
	q.Default = 2
	if got, err := q.Assume(); err != nil || got != (chat.Answer{Text: "b", Choice: 2, Assumed: true}) {
		t.Errorf("with a default: %+v, %v", got, err)
	}
}
