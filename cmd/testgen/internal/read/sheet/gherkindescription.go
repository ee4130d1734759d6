package sheet

import (
	"fmt"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// Gherkin takes any lines between a title and the first step for a description. So a
// mistyped keyword there is no error, and its step or its whole scenario would vanish.

// stepKeywords returns those of the kinds that are given, without the "*" that fits all.
func stepKeywords(dialect *gherkin.Dialect, kinds ...string) (keywords []string) {
	for _, kind := range kinds {
		keywords = append(keywords, dialect.Keywords[kind]...)
	}
	return slices.DeleteFunc(keywords, func(keyword string) bool { return keyword == "* " })
}

// resemblesStep reports a line that starts with a keyword but for its case, its blank or the order of its letters.
func resemblesStep(line string, keywords []string) bool {
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(fold(word)))) }
	first, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	return slices.ContainsFunc(keywords, func(keyword string) bool {
		return slices.Equal(letters(first), letters(keyword)) || strings.HasPrefix(strings.TrimSpace(line), keyword)
	})
}

// checkOverview tells of steps in the description of a feature or of a rule.
func (f *feature) checkOverview(description string, at *messages.Location) {
	has := func(kinds ...string) bool {
		keywords := stepKeywords(f.dialect, kinds...)
		return slices.ContainsFunc(strings.Split(description, "\n"), func(line string) bool { return resemblesStep(line, keywords) })
	}
	if has("given") || has("when") && has("then") {
		f.notices = append(f.notices, Notice{f.source(int(at.Line)), "the description holds steps, which were not read; check the keyword of their scenario", true})
	}
}

// mistypedSteps returns the lines of a scenario's or a background's description that were meant for steps.
func (f *feature) mistypedSteps(description string, at *messages.Location) (unread []Unread) {
	keywords := stepKeywords(f.dialect, "given", "when", "then", "and", "but")
	for line := range strings.Lines(description) {
		if resemblesStep(line, keywords) {
			unread = append(unread, Unread{Cell{tidy(line), new(f.source(int(at.Line)))}, "Gherkin takes this line for a description; check its keyword"})
		}
	}
	if description != "" && unread == nil {
		f.described = append(f.described, point{row: int(at.Line) - 1})
	}
	return unread
}

// checkExamples tells of the columns that no step uses.
func (f *feature) checkExamples(s *messages.Scenario) {
	for _, examples := range s.Examples {
		if examples.TableHeader == nil {
			continue
		}
		var unused []string
		for _, header := range examples.TableHeader.Cells {
			place := "<" + header.Value + ">"
			uses := func(step *messages.Step) bool {
				return strings.Contains(step.Text, place) || step.DataTable != nil || step.DocString != nil
			}
			if !strings.Contains(s.Name, place) && !slices.ContainsFunc(s.Steps, uses) {
				unused = append(unused, fmt.Sprintf("%.40q", header.Value))
			}
		}
		if unused != nil {
			at := f.source(int(examples.TableHeader.Location.Line))
			f.notices = append(f.notices, Notice{Source: at, Text: "no step uses these columns, so they were not read: " + strings.Join(unused, ", ")})
		}
	}
}
