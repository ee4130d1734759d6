package ui

import (
	"slices"
	"strings"

	"daehwa/chat/live"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

// maxModeWidth keeps a mode's name from pushing all else out of the title.
const maxModeWidth = 20

// title names who answers. The mode stands at the right, and is the last to be cut.
func (a *app) title(width int) layout.Text {
	info, backend := a.now.Info, a.conv.Backend()
	model, hasModel := info.Setting(live.Model)
	name := statusText(backend.Name)
	if hasModel && backend.Model != "" {
		name = strings.Replace(name, ":"+statusText(backend.Model), ":"+choiceName(model.Current()), 1)
	}
	left := layout.Styled(words.Product, strong)
	if name != "" {
		left = layout.Join(left, layout.Styled(separator+name, faint))
	}
	if hasModel && backend.Model == "" {
		if current := choiceName(model.Current()); !strings.HasSuffix(name, current) {
			left = layout.Join(left, layout.Styled(separator+current, faint))
		}
	}

	var right []layout.Text
	if mode, ok := info.Setting(live.Mode); ok {
		right = append(right, layout.Styled(layout.Truncate(choiceName(mode.Current()), maxModeWidth), accent))
	}
	if slices.ContainsFunc(info.Settings, func(s live.Setting) bool { return s.Current().Unrestricted }) {
		right = append(right, layout.Styled(a.say(words.AllowsAll), alarm))
	}
	if u := info.Usage; u.Size > 0 {
		right = append(right, layout.Styled(a.say(words.ContextUsed, int(100*float64(u.Used)/float64(u.Size))), faint))
	} else if u.Used > 0 {
		right = append(right, layout.Styled(a.say(words.TokensUsed, u.Used), faint))
	}
	var state layout.Text
	for i, part := range right {
		if i > 0 {
			part = layout.Join(layout.Styled(separator, faint), part)
		}
		state = layout.Join(state, part)
	}
	return bar(width, left, state)
}
