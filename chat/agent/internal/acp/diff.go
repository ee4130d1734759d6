package acp

import (
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"daehwa/chat"
)

// maxFileBytes is the size of the largest file in which a fragment is looked for.
const maxFileBytes = 8 << 20

// An edit replaces one text with another. The texts are a whole file or a
// fragment of it, and the agent does not say which.
type edit struct{ path, before, after string }

// hunks returns the change with its true line numbers and context or, if its
// place in the file cannot be told, without numbers. done says that the agent
// has reported the edit as made.
func (e edit) hunks(done bool) []chat.Hunk {
	if whole, ok := e.inFile(readFile(e.path), done); ok {
		return whole.compare()
	}
	e.before, e.after = withLineEnd(e.before), withLineEnd(e.after)
	hunks := e.compare()
	for _, hunk := range hunks {
		for i := range hunk.Lines {
			hunk.Lines[i].Old, hunk.Lines[i].New = 0, 0
		}
	}
	return hunks
}

// inFile widens e to the whole file. An edit that needs no permission may have
// been made before the agent says so.
func (e edit) inFile(file string, done bool) (whole edit, ok bool) {
	if !strings.Contains(e.before+e.after, "\r") {
		file = strings.ReplaceAll(file, "\r\n", "\n")
	}
	grown := strings.Contains(e.after, e.before) && strings.Contains(file, e.after)
	switch made := done || grown || !strings.Contains(file, e.before); {
	case file == e.before || file == e.after && (done || file != ""):
		return e, true
	case e.before == "" && !made: // it overwrites the file
		return edit{e.path, file, e.after}, true
	case made && occursOnce(file, e.after):
		return edit{e.path, strings.Replace(file, e.after, e.before, 1), file}, true
	case !made && occursOnce(file, e.before):
		return edit{e.path, file, strings.Replace(file, e.before, e.after, 1)}, true
	}
	return edit{}, false
}

func (e edit) compare() []chat.Hunk {
	return parsePatch(string(diff.Diff("a", []byte(e.before), "b", []byte(e.after))))
}

// sameChanges reports whether two diffs differ at most in their context.
func sameChanges(a, b []chat.Hunk) bool {
	changes := func(hunks []chat.Hunk) (lines []chat.DiffLine) {
		for _, hunk := range hunks {
			lines = append(lines, hunk.Lines...)
		}
		return slices.DeleteFunc(lines, func(line chat.DiffLine) bool { return line.Op == chat.Kept })
	}
	return slices.Equal(changes(a), changes(b))
}

func occursOnce(text, part string) bool {
	first := strings.Index(text, part)
	return part != "" && first >= 0 && first == strings.LastIndex(text, part)
}

func withLineEnd(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}

// readFile returns nothing for what is missing, too large, or could block.
func readFile(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxFileBytes {
		return ""
	}
	data, _ := os.ReadFile(path) // then the diff has no numbers
	return string(data)
}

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

// usualEnd goes without saying.
const usualEnd = "LF"

// keepChangedEnds leaves an End only to the lines that are removed and added
// with the same text and another end, which would look like no change.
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

var hunkHeader = lazyRegexp(`^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@`)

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
