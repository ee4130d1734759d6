package acp

import (
	"path/filepath"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/internal/lazy"
)

// The names that agents give the inputs of an edit.
var (
	pathInput    = lazy.Regexp(`(?i)^(file_?|absolute_)?(path|name)$`)
	oldInput     = lazy.Regexp(`(?i)^old_?(str|string|text)$`)
	newInput     = lazy.Regexp(`(?i)^new_?(str|string|text)$`)
	contentInput = lazy.Regexp(`(?i)^(content|file_?text)$`)
)

// markInDiff marks the inputs of an edit that its diff shows in full. Both the
// name and the value must agree: "replace_all": true is no repeat of the text "true".
func (c *tool) markInDiff() {
	c.Input = slices.Clone(c.Input)
	for i, f := range c.Input {
		c.Input[i].InDiff = len(c.Diffs) == 1 && c.diffShows(f)
	}
}

func (c *tool) diffShows(f chat.Field) bool {
	diff := c.Diffs[0]
	switch {
	case pathInput().MatchString(f.Name):
		return c.dir.shorten(f.Value) == diff.Path
	case f.Name == "diff":
		return headerOnlyNames(f.Value, diff.Path) && sameChanges(parsePatch(f.Value), diff.Hunks)
	case contentInput().MatchString(f.Name):
		e, ok := c.shownEdit()
		return ok && withLineEnd(f.Value) == withLineEnd(e.after)
	case oldInput().MatchString(f.Name), newInput().MatchString(f.Name):
		e, ok := c.shownEdit()
		olds, news := valuesOf(c.Input, oldInput()), valuesOf(c.Input, newInput())
		return ok && len(olds) == 1 && len(news) == 1 && e.replaces(olds[0], news[0])
	}
	return false
}

// shownEdit returns the change that the call's one diff shows.
func (c *tool) shownEdit() (e edit, ok bool) {
	if !c.patched {
		return c.edits[0], true
	}
	hunks := c.Diffs[0].Hunks
	var before, after strings.Builder
	for _, line := range hunks[0].Lines {
		if line.Op != chat.Added {
			before.WriteString(line.Text + "\n")
		}
		if line.Op != chat.Removed {
			after.WriteString(line.Text + "\n")
		}
	}
	return edit{before: before.String(), after: after.String()}, len(hunks) == 1
}

// replaces reports whether e does nothing but put one text in the place of another.
func (e edit) replaces(before, after string) bool {
	return strings.Contains(e.before, before) && strings.Replace(e.before, before, after, 1) == e.after
}

var (
	emptyHeader   = lazy.Regexp(`^(index |=+$|$|--- a?/dev/null|(new|create) file mode 100644)`)
	fileHeader    = lazy.Regexp(`^(diff |Index: |--- |\+\+\+ )`)
	firstHunkLine = lazy.Regexp(`(?m)^@@ `)
)

// headerOnlyNames reports whether the header of a patch says no more than the file's
// path. It might also rename the file, or change its mode.
func headerOnlyNames(patch, path string) bool {
	at := firstHunkLine().FindStringIndex(patch)
	if at == nil {
		return false
	}
	for line := range strings.SplitSeq(patch[:at[0]], "\n") {
		names := fileHeader().MatchString(line) && strings.Contains(line, filepath.ToSlash(path))
		if !names && !emptyHeader().MatchString(line) {
			return false
		}
	}
	return true
}
