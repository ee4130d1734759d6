package askfirst

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"daehwa/chat/askfirst/internal/detect"
	"daehwa/chat/askfirst/internal/survey"
)

// conversion is an aim that only a question suggests, for a landing page.
const conversion detect.Aim = "conversion"

// A ruleDrafter writes a draft from the request's own words and the survey. It
// suggests a goal only where the request has none, and no default narrows the request.
type ruleDrafter struct {
	draft
	subject subject
	phrases phrases
	report  survey.Report
	related *decision // the latest on the same area, or nil
}

func draftByRules(s subject, report survey.Report, earlier []*decision) draft {
	if s.Route != detect.Vague || s.follows != "" && !s.Outright {
		return draft{} // it, or the request before it, says more than rules could ask
	}
	d := ruleDrafter{subject: s, phrases: s.phrases(), report: report}
	for _, e := range earlier {
		isRelated := s.Area != "" && e.Area == s.Area && !s.Again
		if isRelated && (d.related == nil || e.Decided.After(d.related.Decided)) {
			d.related = e
		}
	}
	d.draftGoal()
	if s.Excludes { // any place or look that the rules propose might be the one ruled out
		d.draftAcceptance()
		return d.draft
	}
	d.draftTarget()
	targetIsAsked := d.questionFor(d.Target) >= 0
	if d.Target == "" || strings.HasSuffix(d.Target, "/") && !targetIsAsked { // the answer may be another folder
		d.draftFirstSlice()
	}
	if !d.draftLook() {
		d.draftAcceptance()
	}
	if d.Target != "" && !targetIsAsked {
		d.Questions[0].Evidence += fmt.Sprintf(" %s: %s", d.phrases.target, d.Target)
	}
	return d.draft
}

// ask adds a question if there is room, and returns its default: the first option.
func (d *ruleDrafter) ask(text, evidence string, options []string) string {
	if len(d.Questions) == 0 && d.report.Partial {
		evidence += " " + d.phrases.partial
	}
	if len(d.Questions) < maxQuestions {
		d.Questions = append(d.Questions, question{text, evidence, options[:min(len(options), maxOptions)], 1})
	}
	return options[0]
}

func (d *ruleDrafter) draftGoal() {
	p, s := d.phrases, d.subject
	if s.SaysHow || s.follows != "" {
		d.Goal = quote(cmp.Or(s.follows, s.request))
		return
	}
	var goals []string
	for _, aim := range d.usualAims() {
		goals = append(goals, p.aims[aim])
	}
	evidence := p.usualAim
	if d.report.Summary != "" {
		evidence = fmt.Sprintf(p.readme, d.report.Summary) + " " + evidence
	}
	favour := func(goal string) {
		goals = slices.Insert(slices.DeleteFunc(goals, func(g string) bool { return g == goal }), 0, goal)
	}
	hinted := slices.IndexFunc(d.report.Commits, func(commit string) bool { return slices.Contains(goals, p.aims[detect.AimOf(commit)]) })
	switch {
	case s.Aim != "" && !d.isAboutScreens():
		favour(p.aims[s.Aim])
	case d.related != nil && d.related.Goal.Source == fromUser && d.related.Goal.Text != quote(d.related.Request):
		favour(quote(d.related.Goal.Text))
		evidence = fmt.Sprintf(p.earlierDecision, quote(d.related.Request))
	case hinted >= 0:
		favour(p.aims[detect.AimOf(d.report.Commits[hinted])])
		evidence = fmt.Sprintf(p.recentCommit, d.report.Commits[hinted])
	}
	d.Goal = d.ask(fmt.Sprintf(p.askGoal, goals[0]), evidence, goals)
}

// usualAims returns the likeliest first.
func (d *ruleDrafter) usualAims() []detect.Aim {
	switch area := d.subject.Area; {
	case area == detect.Landing:
		return []detect.Aim{conversion, detect.Look, detect.Speed}
	case area == detect.UI:
		return []detect.Aim{detect.Look, detect.Usability, detect.Speed}
	case area == detect.Code:
		return []detect.Aim{detect.Structure, detect.Speed, detect.Reliability}
	case area == detect.Backend:
		return []detect.Aim{detect.Speed, detect.Reliability, detect.Structure}
	case area == detect.Docs:
		return []detect.Aim{detect.Usability, detect.Structure}
	case len(d.report.Pages()) > 0:
		return []detect.Aim{detect.Usability, detect.Look, detect.Speed, detect.Structure}
	}
	return []detect.Aim{detect.Usability, detect.Structure, detect.Speed, detect.Reliability}
}

func (d *ruleDrafter) isAboutScreens() bool {
	s := d.subject
	isUI := s.Area == detect.Landing || s.Area == detect.UI
	isSeen := s.Aim == detect.Look || s.Aim == detect.Usability
	return !s.OfCode && (isUI || isSeen && d.isAboutAnything())
}

func (d *ruleDrafter) isAboutAnything() bool {
	return d.subject.Area == "" || d.subject.Area == detect.Whole
}

func (d *ruleDrafter) draftTarget() {
	if own := slices.DeleteFunc(pathsIn(d.subject.request, d.report), func(name string) bool { return !d.report.Has(name) }); len(own) > 0 {
		d.Target = strings.Join(own, ", ")
		return
	}
	matches, evidence := d.changedFirst(matchingPaths(d.subject, d.report), d.phrases.namesMatch)
	switch {
	case d.subject.target != "":
		d.Target = d.subject.target
	case d.related != nil && d.related.Target.Source == fromUser && slices.Contains(matches, d.related.Target.Text):
		d.Target = d.related.Target.Text
	case len(matches) == 1:
		d.Target = matches[0]
	case len(matches) > 1:
		d.Target = d.ask(d.phrases.askTarget, evidence, matches)
	}
}

// matchingPaths returns what the request's nouns may name, the likeliest first.
func matchingPaths(s subject, report survey.Report) []string {
	if s.Area == detect.Landing {
		return report.Landing()
	}
	if named := report.Named(s.Nouns); len(named) > 0 {
		return named
	}
	return report.Folders(map[detect.Area][]string{
		detect.Backend: {"backend", "server", "api"},
		detect.Docs:    {"docs", "doc", "documentation"},
	}[s.Area]...)
}

// draftFirstSlice asks where to start. That narrows the first step, not the request.
func (d *ruleDrafter) draftFirstSlice() {
	p := d.phrases
	starts, evidence := d.report.Largest(d.Target), p.largest
	if d.subject.Area == detect.Docs {
		starts, evidence = d.report.Documents(), p.documents
	} else if pages := d.report.Pages(); len(pages) > 1 && d.mayStartAtAPage() {
		starts, evidence = pages, p.pages
	}
	starts = slices.DeleteFunc(starts, func(name string) bool { return !strings.HasPrefix(name, d.Target) })
	if starts, evidence = d.changedFirst(starts, evidence); len(starts) > 1 {
		d.FirstSlice = d.ask(p.askStart, evidence, starts)
	}
}

func (d *ruleDrafter) mayStartAtAPage() bool {
	return d.isAboutScreens() || d.isAboutAnything() && d.subject.Aim != detect.Structure
}

// changedFirst moves the paths that are not committed to the front, and adds them to
// evidence, which is a format that takes the number of paths.
func (d *ruleDrafter) changedFirst(paths []string, evidence string) ([]string, string) {
	evidence = fmt.Sprintf(evidence, len(paths))
	changed := slices.DeleteFunc(slices.Clone(paths), func(name string) bool { return !d.report.IsChanged(name) })
	if len(changed) == 0 || len(changed) == len(paths) {
		return paths, evidence
	}
	evidence += " " + fmt.Sprintf(d.phrases.uncommitted, listSome(changed))
	return append(changed, slices.DeleteFunc(paths, d.report.IsChanged)...), evidence
}

// draftLook asks how far a look may change, and reports whether that is in question.
func (d *ruleDrafter) draftLook() bool {
	p, aim := d.phrases, d.subject.Aim
	if !d.isAboutScreens() || d.subject.SaysHow && (aim == detect.Speed || aim == detect.Reliability) {
		return false
	}
	files, evidence := d.report.Styles(), p.styles
	if len(files) == 0 {
		files, evidence = d.report.Pages(), p.noStyles
	}
	if len(files) > 0 {
		d.ask(p.askLook, fmt.Sprintf(evidence, listSome(files)), p.looks)
	}
	return len(files) > 0
}

func (d *ruleDrafter) draftAcceptance() {
	p := d.phrases
	evidence := p.noChecks
	if checks := checksFor(d.Target, d.report, p); len(checks) > 0 {
		evidence = fmt.Sprintf(p.checksFound, strings.Join(checks, "; "))
	}
	criteria := p.criteria
	if d.subject.Measurable {
		criteria = append([]string{quote(d.subject.request)}, criteria...)
	}
	d.Acceptance = []string{d.ask(p.askAcceptance, evidence, criteria)}
}

// checksFor words, as criteria, the checks that bear on a target.
func checksFor(target string, report survey.Report, p phrases) (criteria []string) {
	isPath := slices.Contains(report.Paths, target)
	for _, check := range report.Checks {
		switch {
		case check.Folder == "":
			criteria = append(criteria, fmt.Sprintf(p.passes, check.Command))
		case !isPath || strings.HasPrefix(target, check.Folder) || strings.HasPrefix(check.Folder, target):
			criteria = append(criteria, fmt.Sprintf(p.passesIn, check.Command, check.Folder))
		}
	}
	return criteria
}
