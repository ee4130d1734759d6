package review

import (
	"fmt"
	"io"
	"strings"

	"daehwa/cmd/testgen/internal/project"
)

// gain says what an answer has changed.
func gain(before, after project.Coverage, cause project.Cause) string {
	switch skipped := before.Cases - after.Cases; {
	case skipped > 0:
		return fmt.Sprintf("Cases now skipped: %d. %v.", skipped, after)
	case cause == project.Unreviewed && after.Runnable == before.Runnable:
		return after.String() + "."
	}
	return fmt.Sprintf("Cases completed: %d. %v.", after.Runnable-before.Runnable, after)
}

func (w *walk) summarize(reply io.Writer) {
	const maxListed = 10
	var lines, lost []string
	if len(w.coverage.Gaps) > 0 {
		lines = append([]string{"Still missing:"}, w.coverage.Missing(maxListed)...)
	}
	for _, notice := range w.Sheets.Notices {
		if notice.Lost {
			lost = append(lost, fmt.Sprintf("  %s: %s", notice.Source, notice.Text))
		}
	}
	if lost != nil {
		lines = append(append(lines, fmt.Sprintf("Parts of the sheets that were not read: %d.", len(lost))), lost[:min(len(lost), maxListed)]...)
	}
	drafts := 0
	for _, g := range w.coverage.Drafts {
		drafts += len(g.Steps)
	}
	if drafts > 0 {
		lines = append(lines, fmt.Sprintf("Steps still marked REVIEW: %d.", drafts))
	}
	if lines == nil {
		lines = []string{"Every step converts."}
	}
	fmt.Fprintf(reply, "%v. %s\nType any step to see its code, or “%s” to go through the rest again.", w.coverage, strings.Join(lines, "\n"), Opening)
}
