package askfirst

import (
	"context"
	"fmt"
	"slices"

	"daehwa/chat"
	"daehwa/chat/askfirst/internal/survey"
)

const (
	maxQuestions = 3
	maxOptions   = 4
)

// A draft is a first reading of a request, by the rules or by a model. A part whose
// text is a question's default is settled by the answer to that question. With no
// question, the request is sent as typed.
type draft struct {
	Goal        string     `json:"goal"`
	Target      string     `json:"target"`
	FirstSlice  string     `json:"first_slice"`
	Acceptance  []string   `json:"acceptance_criteria"`
	NonGoals    []string   `json:"non_goals"`
	Assumptions []string   `json:"assumptions"`
	Questions   []question `json:"questions"`
}

// A question is about something open that would change the work or its acceptance.
type question struct {
	Text     string   `json:"text"`
	Evidence string   `json:"evidence"`
	Options  []string `json:"options"`
	Default  int      `json:"default"` // an option's number, from 1
}

func (q question) defaultText() string { return q.Options[q.Default-1] }

// questionFor returns the index of the question that settles a part with text, or -1.
func (d draft) questionFor(text string) int {
	return slices.IndexFunc(d.Questions, func(q question) bool { return q.defaultText() == text })
}

// draft has the chosen drafter write one. The rules stand in for a model that fails.
func (r *responder) draft(ctx context.Context, w chat.ReplyWriter, s subject, report survey.Report, request chat.Request) draft {
	switch p := s.phrases(); {
	case r.options.Drafter == Rules:
	case r.cancelled != "" && r.cancelled == s.key:
		r.cancelled = ""
		w.Note(fmt.Sprintf(p.fellBack, "it was cancelled"))
	default:
		d, err := r.draftByModel(ctx, w, s, report, request)
		if ctx.Err() != nil {
			r.cancelled = s.key
			w.Note(p.draftCancelled)
			return draft{}
		}
		if err == nil {
			return d
		}
		w.Note(fmt.Sprintf(p.fellBack, quote(err.Error())))
	}
	return draftByRules(s, report, r.store.earlier())
}
