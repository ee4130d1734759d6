package askfirst

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"daehwa/chat"
)

// maxRounds bounds the questions for one request, whatever the answers are.
const maxRounds = 3

// An interview puts a draft's questions to the user.
type interview struct {
	w       chat.ReplyWriter
	phrases phrases
	timeout time.Duration
}

// run asks until nothing is open, the rounds are spent, or nobody answers. It returns
// an answer for each question: the default, as an assumption, unless the user said more.
func (v interview) run(ctx context.Context, questions []question) (answers []item, rounds int, err error) {
	for _, q := range questions {
		answers = append(answers, item{q.defaultText(), assumed})
	}
	for next := 0; next < len(questions) && rounds < maxRounds; {
		q, total := questions[next], min(rounds+len(questions)-next, maxRounds)
		rounds++
		answer, err := v.ask(ctx, q, rounds, total)
		allDefaults, asTyped := len(q.Options)+1, len(q.Options)+2 // the options that ask adds
		switch {
		case ctx.Err() != nil:
			return nil, 0, context.Cause(ctx)
		case errors.Is(err, context.DeadlineExceeded):
			v.w.Note(fmt.Sprintf(v.phrases.timedOut, v.timeout))
			return answers, rounds, nil
		case errors.Is(err, chat.ErrNoAnswer), err == nil && answer.Assumed, answer.Choice == allDefaults:
			return answers, rounds, nil
		case err != nil:
			return nil, 0, err
		case answer.Choice == asTyped:
			return nil, 0, errAsTyped
		case answer.Choice > 0:
			answers[next] = item{q.Options[answer.Choice-1], fromUser}
		case answer.Text == safeLine(q.defaultText()): // Enter, perhaps unread, leaves it an assumption
		case agrees(answer.Text):
			answers[next].Source = fromUser
		case leavesItToUs(answer.Text):
			return answers, rounds, nil
		case asksBack(answer.Text):
			v.w.Note(v.phrases.explanation)
			continue
		case settles(answer.Text):
			answers[next] = item{answer.Text, fromUser}
		default:
			v.w.Note(v.phrases.notAnAnswer)
			continue
		}
		next++
	}
	return answers, rounds, nil
}

func (v interview) ask(ctx context.Context, q question, round, total int) (chat.Answer, error) {
	if v.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, v.timeout)
		defer cancel()
	}
	text := safeLine(q.Text) + "\n" + v.phrases.evidence + ": " + safeLine(q.Evidence)
	if total > 1 {
		text = fmt.Sprintf("(%d/%d) %s", round, total, text)
	}
	var options []string
	for _, option := range q.Options {
		options = append(options, safeLine(option))
	}
	options = append(options, v.phrases.allDefaults, v.phrases.asTyped)
	answer, err := v.w.Ask(ctx, chat.Question{Text: text, Options: options, Default: q.Default, SoftDefault: true, FreeText: true})
	if n, ok := optionNumber(answer.Text); ok && n <= len(options) && !slices.Contains(options, answer.Text) {
		answer.Choice = n
	}
	return answer, err
}
