package askfirst

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"daehwa/chat"
	"daehwa/chat/askfirst/internal/detect"
)

// maxRounds bounds the questions for one request, whatever the answers are.
const maxRounds = 3

// errAsTyped is the user's choice to send the request as it stands.
var errAsTyped = errors.New("send it as typed")

// A topic is something open that would change the work or its acceptance.
type topic struct {
	question, evidence string
	options            []string // the first is the hypothesis
	settle             func(choice int, text string)
}

// nextTopic returns nil when nothing is worth a question.
func (d *draft) nextTopic() *topic {
	p := d.phrases
	switch {
	case d.subject.follows != "" && !d.subject.Outright:
		return nil // the request before it has said enough
	case d.Goal.Source == assumed:
		t := &topic{question: p.askGoal, evidence: d.aimEvidence, settle: d.settleGoal}
		for _, aim := range d.aims {
			t.options = append(t.options, p.aims[aim].goal)
		}
		return t
	case d.Target.Source == assumed && len(d.targets) > 1:
		evidence := fmt.Sprintf(p.severalPaths, len(d.report.Matches))
		if len(d.report.Matches) == 0 || d.untouched(d.targets[0]) == 0 {
			evidence = fmt.Sprintf(p.uncommitted, listSome(d.report.Changed))
		}
		return &topic{p.askTarget, evidence, d.targets, func(_ int, text string) { d.Target = item{text, fromUser} }}
	case d.Direction.blank() && d.wantsDirection():
		return &topic{p.askDirection, p.noDirection, p.directions[:], func(_ int, text string) { d.Direction = item{text, fromUser} }}
	case d.criterion.blank() && d.Direction.blank():
		evidence := p.noTests
		if d.report.TestCommand != "" {
			evidence = fmt.Sprintf(p.testsFound, d.report.TestSource, d.report.TestCommand)
		}
		criteria := p.aims[d.Aim].criteria
		return &topic{p.askAcceptance, evidence, criteria[:], func(_ int, text string) { d.criterion = item{text, fromUser} }}
	}
	return nil
}

func (d *draft) settleGoal(choice int, text string) {
	if choice > 0 {
		d.setAim(d.aims[choice-1], fromUser)
		return
	}
	d.Aim, d.Goal = detect.AimOf(text), item{text, fromUser}
	if detect.Read(text).Measurable {
		d.criterion = d.Goal
	}
}

// interview asks until nothing is open, the rounds are spent, or nobody answers.
func (d *draft) interview(ctx context.Context, w chat.ReplyWriter, timeout time.Duration) error {
	p := d.phrases
	for t := d.nextTopic(); t != nil && d.Rounds < maxRounds; t = d.nextTopic() {
		d.Rounds++
		answer, err := ask(ctx, w, timeout, chat.Question{
			Text:    fmt.Sprintf("(%d/%d) %s\n%s", d.Rounds, maxRounds, fmt.Sprintf(t.question, t.options[0]), d.evidence(t)),
			Options: append(slices.Clip(t.options), p.allDefaults, p.asTyped), Default: 1, FreeText: true,
		})
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case errors.Is(err, context.DeadlineExceeded):
			w.Note(fmt.Sprintf(p.timedOut, timeout))
			return nil
		case errors.Is(err, chat.ErrNoAnswer), err == nil && answer.Assumed, answer.Choice == len(t.options)+1:
			return nil
		case err != nil:
			return err
		case answer.Choice == len(t.options)+2:
			return errAsTyped
		case answer.Choice > 0:
			t.settle(answer.Choice, t.options[answer.Choice-1])
		case agrees(answer.Text):
			t.settle(1, t.options[0])
		case leavesItToUs(answer.Text):
			return nil
		case says(answer.Text):
			t.settle(0, answer.Text)
		default:
			w.Note(p.notAnAnswer)
		}
	}
	return nil
}

func (d *draft) evidence(t *topic) string {
	text := d.phrases.evidence + ": " + t.evidence
	if d.Target.Source != assumed && d.Rounds == 1 {
		text += "\n" + d.phrases.target + ": " + d.Target.Text
	}
	if d.report.Partial && d.Rounds == 1 {
		text += "\n" + d.phrases.partial
	}
	return text
}

func ask(ctx context.Context, w chat.ReplyWriter, timeout time.Duration, q chat.Question) (chat.Answer, error) {
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	return w.Ask(ctx, q)
}

// Users answer in any language, whatever they asked in.
func anyLanguageHas(words func(phrases) string, answer string) bool {
	answer = strings.ToLower(strings.TrimFunc(strings.ReplaceAll(answer, "'", ""), func(r rune) bool { return !unicode.IsLetter(r) }))
	return slices.ContainsFunc([]phrases{english(), korean(), chinese()}, func(p phrases) bool {
		return slices.Contains(strings.Split(words(p), ", "), answer)
	})
}

func agrees(answer string) bool {
	return anyLanguageHas(func(p phrases) string { return p.yes }, answer)
}

func leavesItToUs(answer string) bool {
	return anyLanguageHas(func(p phrases) string { return p.whatever }, answer)
}

// says reports free text that settles something: not a stray number, a bare
// "no", or the vague request over again.
func says(answer string) bool {
	f := detect.Read(answer)
	return strings.ContainsFunc(answer, unicode.IsLetter) && (!f.Vague || f.Aim != "") && !anyLanguageHas(func(p phrases) string { return p.no }, answer)
}
