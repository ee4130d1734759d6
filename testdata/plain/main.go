// Plain is the obvious tview chat, against which "make bench" measures ours.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

var replies = []string{
	"안녕하세요! 무엇을 도와드릴까요?",
	"그것은 제가 처리하기 불가능합니다.",
	"맡겨만 주세요.",
	"지금 처리 중입니다.",
	"작업을 완료하였습니다.",
}

func main() {
	app := tview.NewApplication()
	transcript := tview.NewTextView().SetDynamicColors(true)
	input := tview.NewInputField().SetLabel("> ")
	input.SetDoneFunc(func(tcell.Key) {
		text := strings.TrimSpace(input.GetText())
		input.SetText("")
		if text != "" {
			fmt.Fprintf(transcript, "[teal]사용자[-]\n%s\n[purple]에이전트[-]\n%s\n\n", tview.Escape(text), replies[rand.IntN(len(replies))])
			transcript.ScrollToEnd()
		}
	})
	app.SetInputCapture(func(ev *tcell.EventKey) *tcell.EventKey {
		if ev.Key() == tcell.KeyEscape || ev.Key() == tcell.KeyCtrlQ {
			app.Stop()
			return nil
		}
		return ev
	})
	root := tview.NewFlex().SetDirection(tview.FlexRow).AddItem(transcript, 0, 1, false).AddItem(input, 1, 0, true)
	if err := app.SetRoot(root, true).EnablePaste(true).Run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
