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
	dialect   *gherkin.Dialect
	mistyped  map[string][]Unread // by the ID of their scenario
	described []point             // the titles that have a description
	notices   []Notice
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
	if document.Feature == nil {
		return nil, nil, errNoScenario
	}
	f := feature{path: path, dialect: gherkin.DialectsBuiltin().GetDialect(document.Feature.Language), lines: map[string]int{}, mistyped: map[string][]Unread{}}
	f.indexFeature(document.Feature)
	examples := map[string][]*messages.Pickle{} // by scenario
	for _, p := range gherkin.Pickles(*document, path, newID) {
		examples[p.AstNodeIds[0]] = append(examples[p.AstNodeIds[0]], p)
	}
	for _, s := range f.scenarios {
		if len(examples[s.Id]) == 0 {
			f.notices = append(f.notices, Notice{f.source(int(s.Location.Line)), "the outline has no example, and was not read; add a row under Examples", true})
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
		return nil, nil, errNoScenario
	}
	return cases, f.notices, nil
}

var errNoScenario = errors.New("the feature has no scenario, or no example; add one")

func (f *feature) indexFeature(document *messages.Feature) {
	f.checkOverview(document.Description, document.Location)
	var common []Unread
	for _, child := range document.Children {
		if common = f.index(child.Background, child.Scenario, common); child.Rule == nil {
			continue
		}
		f.checkOverview(child.Rule.Description, child.Rule.Location)
		ofRule := common
		for _, child := range child.Rule.Children {
			ofRule = f.index(child.Background, child.Scenario, ofRule)
		}
	}
	if len(f.described) > 0 {
		text := "descriptions were not read: under line " + new(grid).placeList(f.described, rowNumber)
		f.notices = append(f.notices, Notice{Source: f.source(f.described[0].row + 1), Text: text})
	}
}

// index takes a background or a scenario; the other is nil. It takes and returns the mistyped steps of the backgrounds in force.
func (f *feature) index(background *messages.Background, scenario *messages.Scenario, common []Unread) []Unread {
	var steps []*messages.Step
	if background != nil {
		steps, common = background.Steps, slices.Concat(common, f.mistypedSteps(background.Description, background.Location))
	} else if scenario != nil {
		steps, f.scenarios = scenario.Steps, append(f.scenarios, scenario)
		f.mistyped[scenario.Id] = slices.Concat(common, f.mistypedSteps(scenario.Description, scenario.Location))
		f.checkExamples(scenario)
	}
	for _, s := range steps {
		f.lines[s.Id] = int(s.Location.Line)
	}
	return common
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
	if mistyped := f.mistyped[s.Id]; len(mistyped) > 0 {
		c.Rows = slices.Insert(c.Rows, 0, Row{Unread: mistyped})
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
