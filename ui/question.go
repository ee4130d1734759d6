package ui

import (
	"time"

	"daehwa/chat/live"
	"daehwa/ui/internal/field"
	"daehwa/ui/internal/words"
)

// A question is an open one that the user has been shown. It has a field of its
// own, so the draft stays as it was.
type question struct {
	*live.OpenQuestion
	field   *field.Field
	shownAt time.Time
}

// syncQuestion drops a question that has closed, and takes up a new one with
// the first frame that shows it.
func (a *app) syncQuestion() {
	open := a.now.Question
	if a.question != nil && (open == nil || open.ID != a.question.ID) {
		a.question = nil
	}
	covered := a.query != nil || a.picker != nil || a.help.open
	inSight := a.transcript.Following() && !covered
	if open == nil || a.question != nil || !inSight || a.screen.Behind() {
		return
	}
	a.question = &question{OpenQuestion: open, shownAt: time.Now()}
	if open.Secret {
		a.question.field = field.NewSecret(a.say(words.TypeSecret))
	} else {
		a.question.field = field.NewMultiline(a.howToAnswer(open))
	}
}

func (a *app) howToAnswer(q *live.OpenQuestion) string {
	how := a.say(words.TypeNumber)
	switch {
	case len(q.Options) == 0:
		return a.say(words.TypeAnswer)
	case q.SendsText:
		how = a.say(words.TypeInstead)
	case q.FreeText:
		how = a.say(words.TypeNumberOrAny)
	}
	if q.Default > 0 {
		how += a.say(words.EnterTakes, q.Default)
	}
	return how
}

func (a *app) answer() {
	answer, err := a.question.Parse(a.question.field.Text())
	if err == nil {
		err = a.conv.Answer(a.question.ID, answer)
	}
	if err != nil {
		a.notice = errorNotice(a.say(words.NotAnswered, err))
		a.question.field.Reset()
		return
	}
	a.question, a.notice = nil, notice{}
	a.transcript.Follow()
}
