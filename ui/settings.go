package ui

import (
	"cmp"
	"slices"

	"daehwa/chat/live"
	"daehwa/ui/internal/field"
	"daehwa/ui/internal/menu"
	"daehwa/ui/internal/words"
)

func (a *app) settingItems() (items []menu.Choice) {
	for _, s := range a.now.Info.Settings {
		if len(s.Choices) > 0 {
			items = append(items, menu.Choice{Label: a.settingName(s), Detail: choiceName(s.Current()), Take: func() { a.openSetting(s) }})
		}
	}
	return items
}

// settingName translates the two names that most Backends use.
func (a *app) settingName(s live.Setting) string {
	if s.Name == words.Model || s.Name == words.Mode {
		return a.say(s.Name)
	}
	return statusText(s.Name)
}

func choiceName(c live.Choice) string { return statusText(cmp.Or(c.Name, c.Value)) }

// currentIndex is -1 if the setting's value is none of its choices.
func currentIndex(s live.Setting) int {
	return slices.IndexFunc(s.Choices, func(c live.Choice) bool { return c.Value == s.Value })
}

func (a *app) openSetting(s live.Setting) {
	var choices []menu.Choice
	for _, c := range s.Choices {
		var remarks []string
		if c.Value == s.Value {
			remarks = append(remarks, a.say(words.Current))
		}
		if c.Unrestricted {
			remarks = append(remarks, a.say(words.AllowsAll))
		}
		if c.Description != "" {
			remarks = append(remarks, statusText(c.Description))
		}
		choices = append(choices, menu.Choice{Label: choiceName(c), Detail: dotted(remarks), Take: func() {
			switch {
			case c.Value == s.Value:
			case c.Unrestricted:
				a.confirm(s, c, a.stayChoice(s))
			default:
				a.changeSetting(s, c)
			}
		}})
	}
	a.openPicker(a.settingName(s), choices).Move(max(currentIndex(s), 0))
}

func (a *app) changeSetting(s live.Setting, c live.Choice) {
	a.showNotChanged(a.conv.Set(s.ID, c.Value))
}

func (a *app) stayChoice(s live.Setting) menu.Choice {
	return menu.Choice{Label: a.say(words.StayIn, choiceName(s.Current())), Take: func() {}}
}

// confirm asks before c allows every tool. The selected choice is the safe one.
func (a *app) confirm(s live.Setting, c live.Choice, safe menu.Choice) *picker {
	allow := menu.Choice{Label: a.say(words.AllowAll, choiceName(c)), Take: func() { a.changeSetting(s, c) }}
	p := a.openPicker(a.say(words.ConfirmAll, choiceName(c)), []menu.Choice{safe, allow})
	p.confirms, p.field = true, field.New("")
	return p
}

func (a *app) hasModes() bool {
	s, ok := a.now.Info.Setting(live.Mode)
	return ok && len(s.Choices) > 1
}

// nextMode goes to the agent's next mode. Before one that allows every tool it asks,
// and a second Shift+Tab skips that mode.
func (a *app) nextMode() {
	s, _ := a.now.Info.Setting(live.Mode)
	after := currentIndex(s) + 1
	ahead := slices.Concat(s.Choices[after:], s.Choices[:max(after-1, 0)])
	if !ahead[0].Unrestricted {
		a.changeSetting(s, ahead[0])
		return
	}
	safe := a.stayChoice(s)
	if at := slices.IndexFunc(ahead, func(c live.Choice) bool { return !c.Unrestricted }); at >= 0 {
		safe = menu.Choice{Label: a.say(words.SkipTo, choiceName(ahead[at])), Take: func() { a.changeSetting(s, ahead[at]) }}
	}
	a.confirm(s, ahead[0], safe).skip = safe.Take
}

func (a *app) skipMode() {
	if skip := a.picker.skip; skip != nil {
		a.closeList()
		skip()
	}
}
