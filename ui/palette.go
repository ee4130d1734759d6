package ui

import (
	"cmp"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/ui/internal/markdown"
	"daehwa/ui/internal/menu"
	"daehwa/ui/internal/words"
)

// maxCodeBlocks is how many are enough to stop looking through earlier replies.
const maxCodeBlocks = 200

// paletteSections make the palette's items, in order. One that has nothing to
// offer in this conversation returns none.
var paletteSections = []func(*app) []menu.Choice{
	(*app).settingItems,
	(*app).retryItem,
	(*app).newConversationItem,
	(*app).savedItem,
	(*app).copyCodeItem,
}

func (a *app) paletteItems() (items []menu.Choice) {
	for _, section := range paletteSections {
		items = append(items, section(a)...)
	}
	return items
}

func (a *app) hasPalette() bool { return len(a.paletteItems()) > 0 }

func (a *app) openPalette() { a.openPicker(a.say(words.Palette), a.paletteItems()) }

func (a *app) newConversationItem() []menu.Choice {
	// Fixed replies, and a REPL that cannot be reset, have no context to forget.
	if backend := a.conv.Backend(); backend.Reset == nil && !backend.Markdown {
		return nil
	}
	return []menu.Choice{{Label: a.say(words.NewConversation), Detail: a.say(words.NewDetail), Take: func() {
		a.showNotChanged(a.conv.New())
		a.transcript.Follow()
	}}}
}

func (a *app) retryItem() []menu.Choice {
	if !a.conv.CanRetry() {
		return nil
	}
	return []menu.Choice{{Label: a.say(words.Retry), Detail: a.say(words.RetryDetail), Take: func() {
		a.notice = notice{}
		a.showNotChanged(a.conv.Retry())
		a.transcript.Follow()
	}}}
}

func (a *app) copyCodeItem() []menu.Choice {
	if !a.conv.Backend().Markdown {
		return nil
	}
	return []menu.Choice{{Label: a.say(words.CopyCode), Detail: a.say(words.CopyDetail), Take: func() {
		if p := a.openPicker(a.say(words.CopyCode), a.codeBlocks()); len(p.all) == 0 {
			p.Empty = a.say(words.NoCode)
		}
	}}}
}

func (a *app) codeBlocks() (choices []menu.Choice) {
	for i := a.now.Len() - 1; i >= 0 && len(choices) < maxCodeBlocks; i-- {
		e := a.now.At(i)
		if e.Role != chat.Agent {
			continue
		}
		for _, block := range slices.Backward(markdown.CodeBlocks(e.Text)) {
			first, _, _ := strings.Cut(strings.TrimSpace(block.Code), "\n")
			choices = append(choices, menu.Choice{
				Label:  statusText(first),
				Detail: a.say(words.CodeSize, cmp.Or(statusText(block.Language), a.say(words.NoLanguage)), strings.Count(block.Code, "\n")+1),
				Take:   func() { a.copy(block.Code, words.CopiedCode) },
			})
		}
	}
	return choices
}
