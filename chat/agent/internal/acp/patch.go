package acp

import (
	"strconv"
	"strings"

	"daehwa/chat"
	"daehwa/chat/internal/lazy"
)

// parsePatch reads the hunks of one file's unified diff. A patch of several
// files gives none, and nor does one with more changes than its headers count.
func parsePatch(patch string) (hunks []chat.Hunk) {
	var before, after span
	for line := range strings.Lines(patch) {
		if line[0] == '\\' && len(hunks) > 0 { // "No newline at end of file"
			if lines := hunks[len(hunks)-1].Lines; len(lines) > 0 {
				lines[len(lines)-1].End = "no newline"
			}
			continue
		}
		if before.left <= 0 && after.left <= 0 {
			if m := hunkHeader().FindStringSubmatch(line); m != nil {
				before, after = newSpan(m[1], m[2]), newSpan(m[3], m[4])
				hunks = append(hunks, chat.Hunk{})
			} else if len(hunks) > 0 && (line[0] == '+' || line[0] == '-') {
				return nil
			}
			continue
		}
		l := chat.DiffLine{Text: strings.Clone(strings.TrimRight(line[1:], "\r\n")), End: usualEnd}
		if strings.HasSuffix(line, "\r\n") {
			l.End = "CRLF"
		}
		switch line[0] {
		case '+':
			l.Op, l.New = chat.Added, after.take()
		case '-':
			l.Op, l.Old = chat.Removed, before.take()
		default:
			l.Old, l.New = before.take(), after.take()
		}
		last := &hunks[len(hunks)-1]
		last.Lines = append(last.Lines, l)
	}
	for _, hunk := range hunks {
		keepChangedEnds(hunk.Lines)
	}
	return hunks
}

// usualEnd is never shown as a line's End.
const usualEnd = "LF"

// keepChangedEnds clears each End, except where a line is removed and added with
// the same text and another end. Without it, that would look like no change.
func keepChangedEnds(lines []chat.DiffLine) {
	type side struct {
		op   chat.DiffOp
		text string
	}
	ends := map[side]string{}
	for _, line := range lines {
		ends[side{line.Op, line.Text}] = line.End
	}
	for i, line := range lines {
		was, is := ends[side{chat.Removed, line.Text}], ends[side{chat.Added, line.Text}]
		if endChanges := was != "" && is != "" && was != is; !endChanges || line.Op == chat.Kept || line.End == usualEnd {
			lines[i].End = ""
		}
	}
}

var hunkHeader = lazy.Regexp(`^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@`)

// A span is the lines of one side that a hunk has yet to show.
type span struct{ next, left int }

func newSpan(first, count string) span {
	s := span{left: 1}
	s.next, _ = strconv.Atoi(first)
	if count != "" {
		s.left, _ = strconv.Atoi(count)
	}
	return s
}

func (s *span) take() int {
	s.next, s.left = s.next+1, s.left-1
	return s.next - 1
}
