package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"daehwa/chat"
	"daehwa/ui/internal/field"
	"daehwa/ui/internal/menu"
	"daehwa/ui/internal/words"
)

// maxUnchosen is how many of a message's "@" words are looked for among the files.
const maxUnchosen = 20

// A mention is a file that was chosen. It goes with any message that names it.
type mention struct {
	path    string
	pattern *regexp.Regexp
}

func (a *app) mention(path string) {
	a.draft.ReplaceWord("@" + path + " ")
	a.completion.choose(path)
}

func (c *completion) choose(path string) {
	if !slices.ContainsFunc(c.chosen, func(m mention) bool { return m.path == path }) {
		// A full stop or a Korean particle may follow, but no more of a path.
		pattern := `(^|\s)@` + regexp.QuoteMeta(strings.ToValidUTF8(path, "\uFFFD")) + `\.*($|[^\w./-])`
		c.chosen = append(c.chosen, mention{path, regexp.MustCompile(pattern)})
	}
}

// mentioned returns the chosen files that text names.
func (c *completion) mentioned(text string) (paths []string) {
	for _, m := range c.chosen {
		if strings.Contains(text, "@") && m.pattern.MatchString(text) {
			paths = append(paths, m.path)
		}
	}
	return paths
}

// attachments reads the files that go with text.
func (a *app) attachments(text string) (all []chat.Attachment, err error) {
	for _, path := range a.completion.mentioned(text) {
		file, err := a.files.Read(path)
		if err == nil {
			err = a.conv.Backend().Accepts(file)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot attach %s: %w", path, err)
		}
		all = append(all, file)
	}
	return all, nil
}

// unchosenFiles returns the files that text names with "@", but that were not taken
// from the list: they were typed in full, pasted, or in a saved draft.
func (a *app) unchosenFiles(text string) (paths []string) {
	if !a.hasFiles() {
		return nil
	}
	chosen, tried := a.completion.mentioned(text), 0
	for word := range strings.FieldsSeq(text) {
		name, ok := strings.CutPrefix(word, "@")
		if !ok {
			continue
		}
		if tried++; tried > maxUnchosen {
			break
		}
		if path, ok := a.fileNamedBy(name); ok && !slices.Contains(chosen, path) && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// fileNamedBy allows punctuation or a Korean particle after the path.
func (a *app) fileNamedBy(word string) (path string, ok bool) {
	bare := strings.TrimRightFunc(word, func(r rune) bool { return r > unicode.MaxASCII || unicode.IsPunct(r) })
	for _, path := range slices.Compact([]string{word, bare}) {
		// One that is listed but unreadable counts, so that it is refused by name.
		if _, err := a.files.Read(path); err == nil || slices.Contains(a.files.Match(path, maxFileChoices), path) {
			return path, true
		}
	}
	return "", false
}

// askToAttach asks whether to send the draft with the files at paths. The default
// is not to, since pasted text may name a file that should stay on this machine.
func (a *app) askToAttach(paths []string) {
	attach := func() {
		for _, path := range paths {
			a.completion.choose(path)
		}
		a.send()
	}
	p := a.openPicker(a.say(words.AskToAttach, strings.Join(paths, ", ")), []menu.Choice{
		{Label: a.say(words.SendTextOnly), Take: a.send},
		{Label: a.say(words.AttachAndSend), Take: attach},
	})
	p.confirms, p.field = true, field.New("")
}
