package project

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/write/target"
)

// A Job is one conversion.
type Job struct {
	Sheets  []string
	Targets []string
	Output  string // a file or a folder; "" or "-" for Stdout
	Report  string // a .html or .json file, or none
	Force   bool
	Stdout  io.Writer
}

// Validate reports what is wrong with the job itself.
func (j Job) Validate() error {
	for i, name := range j.Targets {
		if err := CheckTarget(name); err != nil {
			return err
		} else if slices.Contains(j.Targets[:i], name) {
			return fmt.Errorf("the target %s is named twice", name)
		}
	}
	if ext := strings.ToLower(filepath.Ext(j.Report)); j.Report != "" && ext != ".html" && ext != ".json" {
		return errors.New("the report's name must end in .html or .json")
	}
	if len(j.Targets) > 1 && j.toStdout() {
		return errors.New("several targets need a folder: give one with -o")
	}
	return nil
}

func (j Job) toStdout() bool { return j.Output == "" || j.Output == "-" }

// A script is what one target made of the cases.
type script struct {
	target.Target
	name string
	doc  *ir.Document // with what it refuses made Unknown
	code []byte
}

// Convert writes no file unless every target has succeeded.
func (p *Project) Convert(ctx context.Context, job Job) (outcome Outcome, err error) {
	scripts := make([]script, len(job.Targets))
	targets := make([]target.Target, len(job.Targets))
	for i, name := range job.Targets {
		if targets[i], err = p.Target(name); err != nil {
			return outcome, err
		}
		scripts[i] = script{Target: targets[i], name: name}
	}
	sheets, err := p.ReadSheets(ctx, job.Sheets)
	if err != nil {
		return outcome, err
	}
	survey, err := p.Survey(ctx, sheets.Cases, targets)
	if err != nil {
		return outcome, err
	}
	sheets.Cases = nil // they take much memory, and the IR has all of them
	if err := p.check(survey); err != nil {
		return outcome, err
	}
	docs := make([]*ir.Document, len(scripts))
	for i, s := range scripts {
		docs[i] = compile.For(survey.Document, s.Refuses)
	}
	outcome = Outcome{Coverage: p.Coverage(survey, docs...), Skipped: len(survey.Skipped), ToReview: toReview(survey.Document)}
	for i := range scripts {
		s := &scripts[i]
		s.doc = docs[i]
		if s.code, err = s.Write(ctx, s.doc, func(done, total int) { p.log.Progress("writing "+s.name, done, total) }); err != nil {
			return outcome, err
		}
	}
	outcome.Unconverted = p.diagnose(sheets, scripts)
	if outcome.Written, err = job.write(scripts, p.log); err != nil {
		return outcome, err
	}
	if job.Report != "" {
		outcome.Written, err = append(outcome.Written, job.Report), p.writeReport(job, sheets, outcome.Gaps, scripts)
	}
	return outcome, err
}

func toReview(doc *ir.Document) int {
	texts := map[string]bool{}
	for _, c := range doc.Cases {
		for _, steps := range [][]ir.Step{c.Steps, c.Cleanup} {
			ir.Walk(steps, func(s *ir.Step) {
				if s.Meta.Notes != nil && s.Meta.Review {
					texts[s.Meta.OriginalText] = true
				}
			})
		}
	}
	return len(texts)
}

// diagnose tells each thing once, and counts what is not converted.
func (p *Project) diagnose(sheets Sheets, scripts []script) (unconverted int) {
	told := map[compile.Diagnostic]bool{}
	tell := func(d compile.Diagnostic) {
		if !told[d] {
			told[d] = true
			if p.log.Line(d.String()); d.Unconverted {
				unconverted++
			}
		}
	}
	for _, notice := range sheets.Notices {
		tell(compile.Diagnostic{Source: notice.Source, Text: notice.Text, Unconverted: notice.Lost})
	}
	for _, skipped := range scripts[0].doc.Skipped {
		p.log.Line(fmt.Sprintf("%s: note: %s is skipped: %s", skipped.Source, skipped.ID, skipped.Reason))
	}
	for _, s := range scripts {
		compile.Diagnose(s.doc, tell)
	}
	return unconverted
}
