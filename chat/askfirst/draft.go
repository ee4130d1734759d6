package askfirst

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"daehwa/chat/askfirst/internal/detect"
	"daehwa/chat/askfirst/internal/survey"
)

const (
	maxOptions    = 4
	maxQuoteRunes = 200
	// conversion is an aim that only a question suggests, for a landing page.
	conversion detect.Aim = "conversion"
)

// A subject is a request to clarify, and what the conversation says of it.
type subject struct {
	request string
	detect.Finding
	follows string // the precise request that its "it" stands for
	target  item   // if the conversation settles it
	gist    string
}

// A draft is a decision that is whole at every moment: what is still open holds
// its default, marked as assumed.
type draft struct {
	decision
	phrases phrases
	subject subject
	report  survey.Report

	aims        []detect.Aim // the likeliest first
	aimEvidence string
	targets     []string // likewise
	criterion   item
}

func newDraft(s subject, report survey.Report, earlier []*decision) *draft {
	language := detect.LanguageOf(s.request)
	d := &draft{phrases: phrasesIn(language), subject: s, report: report}
	d.decision = decision{Version: formatVersion, Request: s.request, Language: language, Area: s.Area}

	var related *decision // the latest on the same area
	for _, e := range earlier {
		if e.Area == s.Area && s.Area != "" && (related == nil || e.Decided.After(related.Decided)) {
			related = e
		}
	}
	d.findTarget(related)
	d.findAim(related)
	if s.Measurable {
		d.criterion = item{quote(s.request), fromUser}
	}
	return d
}

func (d *draft) findTarget(related *decision) {
	p, s := d.phrases, d.subject
	d.targets = slices.Clone(d.report.Matches)
	slices.SortStableFunc(d.targets, func(a, b string) int { return d.untouched(a) - d.untouched(b) })
	named := p.areas[cmp.Or(s.Area, detect.Whole)]
	switch {
	case !s.target.blank():
		d.Target, d.targets = s.target, nil
	case s.Outright && s.Specific:
		d.Target, d.targets = item{fmt.Sprintf(p.sameAs, quote(s.request)), fromUser}, nil
	case len(d.targets) == 1:
		d.Target = item{d.targets[0], investigated}
	case related != nil && related.Target.Source == fromUser && !s.Again && (len(d.targets) == 0 || slices.Contains(d.targets, related.Target.Text)):
		d.Target, d.targets = item{related.Target.Text, inferred}, nil
	case len(d.targets) > 1:
		d.Target, d.targets = item{d.targets[0], assumed}, d.targets[:min(len(d.targets), maxOptions)]
	case len(d.report.Changed) > 0 && (s.Area == detect.Code || s.Area == ""):
		d.targets = []string{fmt.Sprintf(p.changedFiles, listSome(d.report.Changed)), named}
		d.Target = item{d.targets[0], assumed}
	case s.Area == "":
		d.Target = item{named, assumed}
	default:
		d.Target = item{named, fromUser}
	}
}

// untouched is 0 for a path with changes that are not committed, and else 1.
func (d *draft) untouched(path string) int {
	if slices.ContainsFunc(d.report.Changed, func(changed string) bool { return changed == path || strings.HasPrefix(changed, path+"/") }) {
		return 0
	}
	return 1
}

func (d *draft) isUI() bool {
	return d.Area == detect.Landing || d.Area == detect.UI || d.Aim == detect.Look && d.Area != detect.Code && d.Area != detect.Backend && d.Area != detect.Docs
}

func (d *draft) findAim(related *decision) {
	p := d.phrases
	d.aims = map[detect.Area][]detect.Aim{
		detect.Landing: {conversion, detect.Look, detect.Speed},
		detect.UI:      {detect.Look, detect.Usability, detect.Speed},
		detect.Code:    {detect.Structure, detect.Speed, detect.Reliability},
		detect.Backend: {detect.Speed, detect.Reliability, detect.Structure},
		detect.Docs:    {detect.Usability, detect.Structure},
	}[d.Area]
	if d.aims == nil {
		d.aims = []detect.Aim{detect.Usability, detect.Structure, detect.Speed, detect.Look}
	}
	if aim := d.subject.Aim; aim != "" {
		// "Prettier code" is about its structure, and "a cleaner page" about its look.
		if aim == detect.Look && (d.Area == detect.Code || d.Area == detect.Backend || d.Area == detect.Docs) {
			aim = detect.Structure
		} else if aim == detect.Structure && d.isUI() && !d.subject.OfCode {
			aim = detect.Look
		}
		d.aims = nil
		d.setAim(aim, inferred)
		return
	}
	favour := func(aim detect.Aim, evidence string) {
		if i := slices.Index(d.aims, aim); i >= 0 && d.aimEvidence == "" {
			d.aims, d.aimEvidence = slices.Insert(slices.Delete(d.aims, i, i+1), 0, aim), evidence
		}
	}
	if related != nil && related.Goal.Source != assumed { // a guess is no evidence for the next
		favour(related.Aim, fmt.Sprintf(p.earlierDecision, quote(related.Request)))
	}
	for _, commit := range d.report.Commits {
		favour(detect.AimOf(commit), fmt.Sprintf(p.recentCommit, commit))
	}
	if d.report.Summary != "" {
		d.aimEvidence = cmp.Or(d.aimEvidence, fmt.Sprintf(p.readme, d.report.Summary)+" "+p.usualAim)
	}
	d.aimEvidence = cmp.Or(d.aimEvidence, p.usualAim)
	d.setAim(d.aims[0], assumed)
}

func (d *draft) setAim(aim detect.Aim, from source) {
	d.Aim, d.Goal = aim, item{d.phrases.aims[aim].goal, from}
}

// finish fills in what follows from the rest.
func (d *draft) finish(now time.Time) *decision {
	p, aim := d.phrases, d.phrases.aims[d.Aim]
	d.Decided = now.UTC().Truncate(time.Second)
	if d.Direction.blank() && d.wantsDirection() {
		d.Direction = item{p.directions[0], assumed}
	}
	if d.criterion.blank() {
		d.criterion = item{aim.criteria[0], assumed}
	}
	d.Acceptance = []item{d.criterion}
	if command := d.report.TestCommand; command != "" {
		d.Acceptance = append(d.Acceptance, item{fmt.Sprintf(p.testsPass, command), investigated})
	}
	d.NonGoals = []item{{p.nothingElse, assumed}}
	for _, rule := range d.report.Rules {
		d.NonGoals = append(d.NonGoals, item{"AGENTS.md: " + rule, investigated})
	}
	d.FirstSlice = item{aim.firstSlice, assumed}
	d.listAssumptions()
	return &d.decision
}

func (d *draft) wantsDirection() bool {
	return d.isUI() && d.Aim != detect.Speed && d.Aim != detect.Structure && d.Aim != detect.Reliability
}

func quote(text string) string {
	const enough = 4 * maxQuoteRunes
	runes := []rune(oneLine(strings.ToValidUTF8(text[:min(len(text), enough)], "")))
	if len(runes) > maxQuoteRunes || len(text) > enough {
		return string(runes[:min(len(runes), maxQuoteRunes)]) + "…"
	}
	return string(runes)
}

func listSome(names []string) string {
	if len(names) > maxOptions {
		return strings.Join(names[:maxOptions], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}
