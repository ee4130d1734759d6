package sheet

import (
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"daehwa/cmd/testgen/internal/ir"
)

// featureLanguage returns the language of a feature file that does not state one, and false for any other file.
func featureLanguage(path, text string) (string, bool) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' || line[0] == '@' {
			continue
		}
		keyword, rest, found := strings.Cut(line, ":")
		for _, language := range []string{"en", "ko", "de", "ja", "zh-CN"} {
			isFeature := found && slices.Contains(gherkin.DialectsBuiltin().GetDialect(language).FeatureKeywords(), keyword)
			if isFeature && (hasExtension(path, ".feature") || !hasExtension(path, ".csv", ".tsv", ".md") && !strings.Contains(rest, "\t")) {
				return language, true
			}
		}
		break
	}
	return gherkin.DefaultDialect, hasExtension(path, ".feature")
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// A feature is a Gherkin file while it is read.
type feature struct {
	path      string
	lines     map[string]int // of steps, by their IDs
	scenarios []*messages.Scenario
}

// parserFault is an error that lists the tokens which the parser expected.
var parserFault = regexp.MustCompile(`^\((\d+):\d+\): expected: .*, got (.*)`)

// readFeature makes a case of each scenario, and of each example of an outline.
func readFeature(path, text, language string) (cases []Case, notices []Notice, err error) {
	newID := (&messages.Incrementing{}).NewId
	document, err := gherkin.ParseGherkinDocumentForLanguage(strings.NewReader(text), language, newID)
	if err != nil {
		first, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "Parser errors:\n"), "\n")
		return nil, nil, errors.New("this is not valid Gherkin: " + parserFault.ReplaceAllString(first, "line $1: $2 cannot stand here; check its keyword"))
	}
	f := feature{path: path, lines: map[string]int{}}
	if document.Feature != nil {
		for _, child := range document.Feature.Children {
			if f.index(child.Background, child.Scenario); child.Rule != nil {
				for _, child := range child.Rule.Children {
					f.index(child.Background, child.Scenario)
				}
			}
		}
	}
	examples := map[string][]*messages.Pickle{} // by scenario
	for _, p := range gherkin.Pickles(*document, path, newID) {
		examples[p.AstNodeIds[0]] = append(examples[p.AstNodeIds[0]], p)
	}
	for _, s := range f.scenarios {
		if len(examples[s.Id]) == 0 {
			notices = append(notices, Notice{f.source(int(s.Location.Line)), "the outline has no example, and was not read; add a row under Examples", true})
		}
		for i, p := range examples[s.Id] {
			c := f.newCase(s, p)
			if len(s.Examples) > 0 {
				c.ID += "_" + strconv.Itoa(i+1)
			}
			cases = append(cases, c)
		}
	}
	if len(cases) == 0 {
		return nil, nil, errors.New("the feature has no scenario, or no example; add one")
	}
	return cases, notices, nil
}

// index takes a background or a scenario; the other is nil.
func (f *feature) index(background *messages.Background, scenario *messages.Scenario) {
	var steps []*messages.Step
	if background != nil {
		steps = background.Steps
	} else if scenario != nil {
		steps, f.scenarios = scenario.Steps, append(f.scenarios, scenario)
	}
	for _, s := range steps {
		f.lines[s.Id] = int(s.Location.Line)
	}
}

func (f *feature) source(line int) ir.Source {
	return ir.Source{File: f.path, Cell: point{line - 1, 0}.String()}
}

var requirementTag = regexp.MustCompile(`(?i)^(req|srs|swr|sys)[a-z]*[-_:=]?.*\d`)

func (f *feature) newCase(s *messages.Scenario, p *messages.Pickle) Case {
	c := Case{Title: tidy(p.Name), Source: f.source(int(p.Location.Line))}
	if c.ID, _ = splitTitle(tidy(s.Name)); c.ID == "" {
		c.ID = scenarioID(s)
	}
	for _, tag := range p.Tags {
		name := strings.TrimPrefix(tag.Name, "@")
		if requirementTag.MatchString(name) {
			c.Requirement = strings.TrimPrefix(c.Requirement+", "+name, ", ")
		}
		if means(name, wordSkipTag) {
			c.Skip, _ = readSwitch(roleType, name)
		}
	}
	for _, step := range p.Steps {
		cell := Cell{tidy(step.Text), new(f.source(f.lines[step.AstNodeIds[0]]))}
		var row Row
		switch {
		case step.Argument != nil:
			row.Unread = []Unread{{cell, "the table or text under this step is not read; write it as steps of their own"}}
		case step.Type == messages.PickleStepType_CONTEXT && len(c.Rows) == 0:
			c.Preconditions = append(c.Preconditions, cell)
			continue
		case step.Type == messages.PickleStepType_CONTEXT, step.Type == messages.PickleStepType_ACTION:
			row.Steps = cell
		case step.Type == messages.PickleStepType_OUTCOME:
			row.Expected = cell
		default:
			row.Mixed = cell
		}
		c.Rows = append(c.Rows, row)
	}
	return c
}

// scenarioID returns a tag that is an ID, or else the scenario's name or line.
func scenarioID(s *messages.Scenario) string {
	for _, tag := range s.Tags {
		if name := strings.TrimPrefix(tag.Name, "@"); caseTag.MatchString(name) {
			return name
		}
	}
	if s.Name == "" {
		return "ROW_" + strconv.Itoa(int(s.Location.Line))
	}
	return tidy(s.Name)
}

var caseTag = regexp.MustCompile(`(?i)^(tc|test|case|id)[-_:=]?[\w.-]*\d\w*$`)
