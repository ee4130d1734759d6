package project

import (
	"fmt"
	"os"
	"slices"

	"daehwa/cmd/testgen/internal/write/report"
)

func (p *Project) writeReport(job Job, sheets Sheets, gaps []Gap, scripts []script) error {
	taken := slices.Clone(job.Sheets)
	written := make([]report.Script, len(scripts))
	for i, s := range scripts {
		written[i] = report.Script{Target: s.name, Doc: s.doc, Preview: s.Preview}
		if !job.toStdout() {
			taken = append(taken, job.path(i))
		}
	}
	for _, path := range taken {
		if a, b := stat(job.Report), stat(path); a != nil && b != nil && os.SameFile(a, b) {
			return fmt.Errorf("%s is a sheet or a script of this run: give --report another path", job.Report)
		}
	}
	notices := make([]report.Notice, len(sheets.Notices))
	for i, n := range sheets.Notices {
		notices[i] = report.Notice(n)
	}
	missing := make([]report.Gap, len(gaps))
	for i, g := range gaps {
		missing[i] = report.Gap{Cause: string(g.Cause), Subject: g.Subject, Text: g.Title(), Cases: g.Cases, Completes: g.Completes, Source: g.Source}
		for _, s := range g.Steps {
			missing[i].Steps = append(missing[i].Steps, s.Text.Text)
		}
		missing[i].Steps = distinct(missing[i].Steps)
	}
	kept, err := report.New(job.Sheets, notices, missing, written).Write(job.Report, job.Force)
	noteCopy(p.log, job.Report, kept)
	return err
}

// distinct keeps the first of equal texts.
func distinct(texts []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(texts, func(text string) bool {
		isRepeat := seen[text]
		seen[text] = true
		return isRepeat
	})
}
