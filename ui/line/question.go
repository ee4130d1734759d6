package line

import (
	"daehwa/chat/live"
)

const answerPrompt = "answer: "

// ask puts a new question to the keyboard, or settles it if there is none.
func (r *runner) ask(q *live.OpenQuestion, inputEnded bool) {
	if r.question != nil && (q == nil || q.ID != r.question.ID || inputEnded) {
		r.dropQuestion()
	}
	switch {
	case q == nil || r.question != nil:
	case r.keyboard == nil || inputEnded:
		// Either call fails only if the question has just closed.
		if a, err := q.Assume(); err == nil {
			_ = r.conv.Answer(q.ID, a)
		} else {
			_ = r.conv.Decline(q.ID)
		}
	default:
		r.question = q
		r.keyboard.beginAnswer(q.Secret)
		r.out.report("question", q.String())
		r.out.prompt(answerPrompt)
	}
}

func (r *runner) answer(text string) {
	a, err := r.question.Parse(text)
	if err != nil {
		r.out.prompt(err.Error() + ": ")
		return
	}
	_ = r.conv.Answer(r.question.ID, a) // fails only if it has just closed
	r.dropQuestion()
}

func (r *runner) dropQuestion() {
	if r.question != nil {
		r.question = nil
		r.keyboard.endAnswer()
	}
}
