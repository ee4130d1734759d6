package ui

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/menu"
	"daehwa/ui/internal/words"
)

// maxFileChoices is how many of the best matches are listed.
const maxFileChoices = 50

// A completion lists what the word at the draft's caret may become.
type completion struct {
	word     string     // "/…", "@…", or empty
	menu     *menu.Menu // nil while closed
	scanning bool
	partial  bool // the scan has listed only some of the files
	chosen   []mention
}

// A scanEvent says that the files have been listed, or some of them.
type scanEvent struct {
	tcell.EventTime
	partial bool
	err     error
}

func (a *app) hasCommands() bool { return len(a.now.Info.Commands) > 0 }

func (a *app) hasFiles() bool { return a.files != nil && a.conv.Backend().Accepts != nil }

func (a *app) hasCompletions() bool { return a.hasCommands() || a.hasFiles() }

// wordToComplete returns the word at the caret, if a list can complete it.
func (a *app) wordToComplete() string {
	if !a.hasCompletions() {
		return ""
	}
	word, first := a.draft.Word()
	isCommand := first && a.hasCommands() && strings.HasPrefix(word, "/")
	if isCommand || a.hasFiles() && strings.HasPrefix(word, "@") {
		return word
	}
	return ""
}

func (a *app) syncCompletion() {
	c, word := &a.completion, a.wordToComplete()
	if word == c.word {
		return
	}
	if strings.HasPrefix(word, "@") && !strings.HasPrefix(c.word, "@") {
		a.scanFiles() // each time, since the agent may have made files
	}
	switch c.word = word; {
	case word == "":
		c.menu = nil
	case word[0] == '/':
		a.listCommands()
	default:
		a.listFiles()
	}
}

// listCommands opens no list for a word that matches none, such as a path.
func (a *app) listCommands() {
	var all []menu.Choice
	for _, command := range a.now.Info.Commands {
		name, detail := "/"+statusText(command.Name), statusText(command.Description)
		if command.Hint != "" {
			detail = dotted([]string{detail, statusText(command.Hint)})
		}
		all = append(all, menu.Choice{Label: name, Detail: detail, Take: func() { a.draft.ReplaceWord(name + " ") }})
	}
	c := &a.completion
	c.menu = nil
	if matches := menu.Filter(all, c.word[1:]); len(matches) > 0 {
		c.menu = &menu.Menu{Title: a.say(words.Commands)}
		c.menu.Set(matches)
	}
}

func (a *app) listFiles() {
	c := &a.completion
	var choices []menu.Choice
	for _, path := range a.files.Match(c.word[1:], maxFileChoices) {
		choices = append(choices, menu.Choice{Label: path, Take: func() { a.mention(path) }})
	}
	c.menu = &menu.Menu{Title: a.say(words.Files), Empty: a.say(words.NoMatch)}
	if c.scanning {
		c.menu.Empty = a.say(words.ListingFiles)
	}
	if c.partial {
		c.menu.Title = a.say(words.FilesSoFar)
	}
	c.menu.Set(choices)
}

func (a *app) scanFiles() {
	if !a.completion.scanning {
		a.completion.scanning = true
		grown := func() { a.screen.Post(&scanEvent{partial: true}) }
		a.background.Go(func() { a.screen.Post(&scanEvent{err: a.files.Scan(a.ctx, grown)}) })
	}
}

// handleScan lists the files anew, unless the user has begun to choose among them.
func (a *app) handleScan(ev *scanEvent) {
	c := &a.completion
	c.scanning, c.partial = ev.partial, ev.partial
	if ev.err != nil {
		a.notice = notice{text: a.say(words.NotListed, ev.err), style: alarm, transient: true}
	}
	if c.menu != nil && c.word[0] == '@' {
		if nth, _ := c.menu.Position(); nth == 1 {
			a.listFiles()
		}
	}
}
