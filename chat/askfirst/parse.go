package askfirst

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"daehwa/chat/askfirst/internal/survey"
)

const (
	maxListItems = 5
	maxBraces    = 200 // how many opening braces of a reply are tried as the start of a draft
)

// parseDraft finds and checks the draft in a reply. pruned reports that parts
// were left out for naming a path that is not in the project, nor in the request.
func parseDraft(reply, request string, report survey.Report) (d draft, pruned bool, err error) {
	if d, err = findDraft(reply); err != nil {
		return draft{}, false, err
	}
	// clean makes text safe to show. It returns "" if text is blank or names a missing path.
	clean := func(text string) string {
		if text = quote(report.Relative(text)); isBlank(text) {
			return ""
		}
		for _, name := range pathsIn(text, report) {
			if !report.Has(name) && !strings.Contains(request, name) {
				pruned = true
				return ""
			}
		}
		return text
	}
	d.Goal, d.Target, d.FirstSlice = clean(d.Goal), clean(d.Target), clean(d.FirstSlice)
	for _, list := range []*[]string{&d.Acceptance, &d.NonGoals, &d.Assumptions} {
		*list = cleanList(*list, maxListItems, clean)
	}

	written := d.Questions[:min(len(d.Questions), maxQuestions)]
	d.Questions = nil
	for i, q := range written {
		if err := q.check(); err != nil {
			return draft{}, false, fmt.Errorf("question %d %w", i+1, err)
		}
		options := cleanList(q.Options, maxOptions+1, clean)
		q = question{clean(q.Text), clean(q.Evidence), options, max(slices.Index(options, clean(q.defaultText())), 0) + 1}
		if q.Text != "" && q.Evidence != "" && len(options) > 0 {
			d.Questions = append(d.Questions, q)
		}
	}
	if len(written) > 0 && len(d.Questions) == 0 {
		return draft{}, false, errors.New("its questions name paths that are not in the project")
	}
	return d, pruned, nil
}

func (q question) check() error {
	switch {
	case isBlank(q.Text):
		return errors.New("has no text")
	case isBlank(q.Evidence):
		return errors.New("has no evidence")
	case len(q.Options) < 2 || slices.ContainsFunc(q.Options, isBlank):
		return errors.New("lacks options")
	case q.Default < 1 || q.Default > len(q.Options):
		return errors.New("has a default that is no option")
	}
	return nil
}

// isBlank reports no text, or a placeholder that was copied from the prompt.
func isBlank(text string) bool {
	text = safeLine(text)
	return text == "" || strings.HasPrefix(text, "<") && strings.Contains(draftForm, `"`+text+`"`)
}

func cleanList(texts []string, limit int, clean func(string) string) (kept []string) {
	for _, text := range texts[:min(len(texts), limit)] {
		if text = clean(text); text != "" && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}

// findDraft returns the last object with "questions". An agent talks before it, and
// a model may fence it.
func findDraft(reply string) (draft, error) {
	end, problem := len(reply), errors.New("the answer holds no JSON object with questions")
	for range maxBraces {
		if end = strings.LastIndexByte(reply[:end], '{'); end < 0 {
			break
		}
		var d draft
		err := json.NewDecoder(strings.NewReader(reply[end:])).Decode(&d)
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			problem = fmt.Errorf("its %q is of the wrong type", wrong.Field)
		} else if err == nil && d.Questions != nil {
			return d, nil
		}
	}
	return draft{}, problem
}
