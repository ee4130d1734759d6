package acp

import (
	"os"
	"slices"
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
	// After an insertion, the file still holds the old text too.
	inserted := strings.Contains(e.after, e.before) && strings.Contains(file, e.after)
	made := done || inserted || !strings.Contains(file, e.before)
	isWholeFile := file == e.before || file == e.after && (done || file != "")
	switch {
	case isWholeFile:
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
