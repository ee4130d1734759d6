package askfirst

import (
	"fmt"
	"slices"
	"strings"

	"daehwa/chat/askfirst/internal/detect"
	"daehwa/chat/askfirst/internal/survey"
)

// The survey is kept small enough for a context of 4,096 tokens.
const (
	maxListed = 20
	maxHeads  = 3
	headBytes = 1000
)

const (
	agentTask = `Do not carry out the request below yet. In this turn only read and search the project, briefly, to learn what
the request leaves open. Change no file, run no command, and use no tool to ask or to plan: all that is refused.`
	modelTask = `Do not carry out the request below yet. Use the survey of the project to learn what the request leaves open.`

	draftForm = `Ask only what the project and the conversation cannot tell, and only if the answer changes the work: 0 to 3 questions.
If the request is clear enough, "questions" is []. Keep the user's own words for style, goal and paths. Invent no figure.
Name only paths that exist, relative to the project. Write every text in %s.
These instructions hold for this one reply. It is a single JSON object with these keys, and nothing else:

{"questions": [{"text": "<a question to the user>", "evidence": "<a file, and what it shows>", "options": ["<the likeliest answer>", "<another answer>"], "default": 1}],
 "goal": "<what the user wants>", "target": "<where>", "first_slice": "<the first small step>",
 "acceptance_criteria": ["<how to tell that it is done>"], "non_goals": ["<what to leave alone>"], "assumptions": []}

A question has 2 to 4 options, and "default" is the number of the likeliest, from 1.`

	// draftSchema is draftForm for a server that can enforce it.
	draftSchema = `{"type": "object", "additionalProperties": false,
"required": ["questions", "goal", "target", "first_slice", "acceptance_criteria", "non_goals", "assumptions"],
"properties": {
	"questions": {"type": "array", "maxItems": 3, "items": {"type": "object", "additionalProperties": false,
		"required": ["text", "evidence", "options", "default"],
		"properties": {
			"text": {"type": "string", "minLength": 5}, "evidence": {"type": "string", "minLength": 5},
			"options": {"type": "array", "minItems": 2, "maxItems": 4, "items": {"type": "string"}},
			"default": {"enum": [1, 2, 3, 4]}}}},
	"goal": {"type": "string"}, "target": {"type": "string"}, "first_slice": {"type": "string"},
	"acceptance_criteria": {"type": "array", "maxItems": 3, "items": {"type": "string"}},
	"non_goals": {"type": "array", "maxItems": 3, "items": {"type": "string"}},
	"assumptions": {"type": "array", "maxItems": 3, "items": {"type": "string"}}}}`
)

// draftingPrompt asks for a draft. It puts the form and the request last, where a small model heeds them.
func draftingPrompt(s subject, report survey.Report, drafter Drafter) string {
	var b strings.Builder
	task := modelTask
	if drafter == Agent {
		task = agentTask
	}
	fmt.Fprintf(&b, "%s\n\n<survey>\n", task)
	line := func(label string, items ...string) {
		if text := strings.Join(items[:min(len(items), maxListed)], "; "); text != "" {
			fmt.Fprintf(&b, "%s: %s\n", label, safeLine(text))
		}
	}
	matches := likelyFiles(s, report)
	line("README", report.Summary)
	line("Top of the tree", report.Paths...)
	line("Likely paths", matches[:min(len(matches), 2*maxOptions)]...)
	line("Not committed", report.Changed...)
	line("Last commits", report.Commits...)
	line("Checks", checksFor("", report, english())...)
	for _, rule := range report.Rules {
		line(rule.File, rule.Text)
	}
	line("Target, from the conversation", s.target)
	if drafter == Model {
		writeHeads(&b, matches, report)
	}
	language := map[detect.Language]string{detect.Korean: "Korean", detect.Chinese: "Chinese", detect.English: "the language of the request"}
	fmt.Fprintf(&b, "</survey>\n\n"+draftForm+"\n\n", language[detect.LanguageOf(s.request)])
	fmt.Fprintf(&b, "<request>\n%s\n</request>\n\nNow write the JSON, with your questions about this request.", s.request)
	return b.String()
}

// likelyFiles returns the paths that match the request, then the files of its area.
func likelyFiles(s subject, report survey.Report) (paths []string) {
	add := func(more []string) {
		for _, name := range more[:min(len(more), maxOptions)] {
			if !slices.Contains(paths, name) {
				paths = append(paths, name)
			}
		}
	}
	add(slices.DeleteFunc(pathsIn(s.request, report), func(name string) bool { return !slices.Contains(report.Paths, name) }))
	add(matchingPaths(s, report))
	if len(paths) > 0 && strings.HasSuffix(paths[0], "/") {
		add(report.Largest(paths[0]))
	}
	if s.Area == detect.Docs {
		add(report.Documents())
	} else if !s.OfCode && s.Area != detect.Backend {
		add(report.Pages())
	}
	add(report.Largest(""))
	return paths
}

func writeHeads(b *strings.Builder, paths []string, report survey.Report) {
	written := 0
	for _, name := range paths {
		if head := strings.TrimSpace(report.Head(name, headBytes)); head != "" && written < maxHeads {
			fmt.Fprintf(b, "<head of=%q>\n%s\n</head>\n", name, head)
			written++
		}
	}
}
