package ui_test

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat/live"
	"daehwa/ui"
	"daehwa/ui/internal/words"
	"daehwa/ui/uitest"
)

func TestEveryKeyHasKorean(t *testing.T) {
	phrases := ui.Hints()
	for _, row := range ui.KeyTable(true) {
		phrases = append(phrases, row[1])
	}
	for _, phrase := range phrases {
		if words.Korean.Say(phrase) == phrase {
			t.Errorf("internal/words/korean.go lacks %q", phrase)
		}
	}
}

func TestAKoreanLocaleTranslatesAllButTheTranscript(t *testing.T) {
	uitest.RunWith(t, echo.Open, ui.Options{Locale: "ko_KR.UTF-8"}, func(t *testing.T, s *uitest.Screen) {
		s.Send("Quit")
		s.See("사용자\n┃ Quit\n  에이전트\n  │ Quit\n")
		s.Press(tcell.KeyCtrlY)
		s.See("마지막 응답(4바이트)")
		s.Press(tcell.KeyF1)
		golden(t, s, "keys-korean")

		s.Press(tcell.KeyCtrlF)
		s.Type("it")
		s.See("2/2 ─\n찾기> it\n")
		wantCursor(t, s, 8, 22)
		s.Press(tcell.KeyCtrlF)
		s.Resize(33, 10)
		if hints := "\nEnter 보내기 · Esc 종료"; !strings.HasSuffix(s.String(), hints) {
			t.Errorf("the hints are not %q:\n%s", hints, s)
		}
	})
}

func TestThePaletteInKorean(t *testing.T) {
	backend := echo
	backend.Markdown = true
	backend.Watch = func(inform func(live.Info)) {
		inform(live.Info{Settings: []live.Setting{{ID: "model", Name: "Model", Kind: live.Model, Value: "small", Choices: []live.Choice{{Value: "small"}}}}})
	}
	uitest.RunWith(t, backend.Open, ui.Options{Locale: "ko_KR.UTF-8"}, func(_ *testing.T, s *uitest.Screen) {
		s.Press(tcell.KeyCtrlP)
		s.See("─ 팔레트 ─", "❯ 모델", "새 대화", "선택> ")
		s.Send("코드")
		s.See("코드 블록이 있는 응답이 없습니다")
	})
}
