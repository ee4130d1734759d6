package project

import (
	"fmt"
	"os"
	"slices"

	"daehwa/cmd/testgen/internal/report"
)

func (p *Project) writeReport(job Job, sheets Sheets, scripts []script) error {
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
	kept, err := report.New(job.Sheets, notices, written).Write(job.Report, job.Force)
	noteCopy(p.log, job.Report, kept)
	return err
}
