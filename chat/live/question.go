package live

import (
	"context"
	"errors"

	"daehwa/chat"
)

var errQuestionClosed = errors.New("that question is no longer open")

type question struct {
	OpenQuestion
	closed chan struct{}
	answer *chat.Answer // set before closed is, unless nobody answered
}

// Answer settles the open question, if it is still the one that id names. Free
// text for a question that SendsText becomes the next message.
func (c *Conversation) Answer(id QuestionID, a chat.Answer) error {
	return c.resolve(id, &a)
}

// Decline makes the open question fail with [chat.ErrNoAnswer].
func (c *Conversation) Decline(id QuestionID) error {
	return c.resolve(id, nil)
}

func (c *Conversation) resolve(id QuestionID, a *chat.Answer) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	t := c.turn
	if t == nil || t.ctx.Err() != nil || t.question == nil || t.question.ID != id {
		return errQuestionClosed
	}
	isFreeText := a != nil && a.Choice == 0
	if isFreeText && t.question.SendsText && !t.question.Secret {
		if err := c.sendNext(a.Text); err != nil {
			return err
		}
	}
	t.closeQuestion(a)
	c.markBusy()
	c.notify()
	return nil
}

// sendNext puts input, unless it is blank, before the submissions that wait.
func (c *Conversation) sendNext(input string) error {
	text, err := c.session.Accept(input)
	switch {
	case errors.Is(err, chat.ErrBlank):
		return nil
	case err != nil:
		return err
	}
	return c.queue.pushFront(submission{text: text}, c.limits)
}

func (t *turn) Ask(ctx context.Context, q chat.Question) (chat.Answer, error) {
	select {
	case t.asking <- struct{}{}:
		defer func() { <-t.asking }()
	case <-ctx.Done():
		return chat.Answer{}, ctx.Err()
	}

	open := &question{closed: make(chan struct{})}
	t.update(func() {
		if t.ctx.Err() == nil {
			t.c.lastQuestion++
			open.OpenQuestion = OpenQuestion{Question: q, ID: t.c.lastQuestion}
			t.question = open
			t.c.markIdle()
		}
	})
	select {
	case <-open.closed:
	case <-ctx.Done():
	case <-t.ctx.Done():
	}
	t.update(func() { t.closeQuestion(nil) })

	switch {
	case t.ctx.Err() != nil:
		return chat.Answer{}, t.ctx.Err()
	case open.answer != nil:
		return *open.answer, nil
	case ctx.Err() != nil:
		return chat.Answer{}, ctx.Err()
	}
	return chat.Answer{}, chat.ErrNoAnswer
}

// closeQuestion moves the open question, if any, into the entries.
func (t *turn) closeQuestion(a *chat.Answer) {
	q := t.question
	if q == nil {
		return
	}
	exchange := &Exchange{Question: q.Question, Answered: a != nil}
	if a != nil && !q.Secret {
		exchange.Answer = *a
	}
	t.add(Entry{Kind: Asked, Text: q.String(), Exchange: exchange})
	t.c.size += entryBytes + len(q.Text) + len(exchange.Answer.Text)
	t.question, q.answer = nil, a
	close(q.closed)
}
