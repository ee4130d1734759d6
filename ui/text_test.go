package ui_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/ui/uitest"
)

func TestTextIsShownAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		`{"a":[{"b":[]}]}`:          `{"a":[{"b":[]}]}`,
		"[:::https://x] [:::x":      "[:::https://x] [:::x",
		`[red]a[-] ["r"]b[""] [x[]`: `[red]a[-] ["r"]b[""] [x[]`,
		"total\n-1 item":            "total\n┃ -1 item",
		"a\r\nb\rc":                 "a\n┃ b\n┃ c",
		"a\tb":                      "a   b",
		"\x1b[31m\x00\u009b\u202ex": "␛[31m␀��x",
	} {
		uitest.Run(t, newSpy().open(), func(_ *testing.T, s *uitest.Screen) {
			s.Paste(text)
			s.Press(tcell.KeyEnter)
			s.See("사용자\n┃ " + want + "\n  에이전트")
		})
	}
}

func TestPropertyScreenHoldsTheTextSubmitted(t *testing.T) {
	t.Parallel()
	pieces := strings.Split(`[,],[,],:,-,",#,\,red,a,::b,https://x, ,한글,가,é,e`+"\u0301,👩‍👩‍👧,👍🏽,🇰🇷,\u1112\u1161\u11ab,\n,┃", ",")
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var typed strings.Builder
		for range 1 + random.IntN(24) {
			typed.WriteString(pieces[random.IntN(len(pieces))])
		}
		text := chat.Normalize(typed.String())
		uitest.RunSized(t, echo.Open, 8+random.IntN(30), 80, func(t *testing.T, s *uitest.Screen) {
			s.Send(typed.String())
			want := strings.Join(strings.Fields(text), "")
			for _, gutter := range []string{"┃", "  │"} {
				if got := strings.ReplaceAll(gutterText(s, gutter), " ", ""); got != want {
					t.Fatalf("submitted %q, but the screen shows %q:\n%s", text, got, s)
				}
			}
			if text != "" {
				wantRecorded(t, s, user(text), agent(text))
			}
		})
	}
}

func TestBackgroundIsTheTerminalsOwn(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		for _, keys := range []string{"", "안녕\r", "초안"} {
			s.Type(keys)
			for y := range 24 {
				for x := range 80 {
					fg, bg, _ := s.Style(x, y).Decompose()
					if bg != tcell.ColorDefault || fg == tcell.ColorWhite || fg == tcell.ColorBlack || fg.IsRGB() {
						t.Fatalf("cell %d,%d is %v on %v", x, y, fg, bg)
					}
				}
			}
		}
	})
}

func TestEveryWindowSizeRecovers(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Type("안녕하세요 여러분\r길게 쓰고 있는 초안")
		before := s.String()
		for width := 1; width <= 12; width++ {
			for height := 1; height <= 8; height++ {
				s.Resize(width, height)
				s.Press(tcell.KeyPgUp, tcell.KeyLeft, tcell.KeyRight, tcell.KeyPgDn)
			}
		}
		s.Resize(80, 24)
		s.See(before)
		s.Resize(40, 12)
		golden(t, s, "small")
	})
}
