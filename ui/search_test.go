package ui_test

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"daehwa/chat/live"
	"daehwa/ui/uitest"
)

// marked returns the transcript's text that has the attribute, row by row.
func marked(s *uitest.Screen, attribute tcell.AttrMask) string {
	var rows []string
	for y, row := range s.Rows()[:21] {
		var text strings.Builder
		for x, g := 0, uniseg.NewGraphemes(row); g.Next(); x += g.Width() {
			if _, _, attributes := s.Style(x, y).Decompose(); attributes&attribute == attribute {
				text.WriteString(g.Str())
			}
		}
		if text.Len() > 0 {
			rows = append(rows, text.String())
		}
	}
	return strings.Join(rows, "|")
}

func wantMarks(t *testing.T, s *uitest.Screen, all, current string) {
	t.Helper()
	if gotAll, gotCurrent := marked(s, tcell.AttrReverse), marked(s, tcell.AttrReverse|tcell.AttrBold); gotAll != all || gotCurrent != current {
		t.Fatalf("the marks are %q, with %q current; want %q and %q:\n%s", gotAll, gotCurrent, all, current, s)
	}
}

func TestSearchWalksTheWholeConversation(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("NEEDLE")
		p.reply(numbered(0, 3000) + "a Needle\nand needle\n" + numbered(3000, 6000))
		s.Type("초안")
		s.Press(tcell.KeyCtrlF)
		s.Type("nee")
		s.See("3 of 3")
		wantMarks(t, s, "Nee|nee", "nee")
		s.Type("dle")
		s.Press(tcell.KeyUp)
		wantMarks(t, s, "Needle|needle", "Needle")
		golden(t, s, "search")
		s.Press(tcell.KeyEnter)
		s.See("1 of 3")
		wantMarks(t, s, "NEEDLE", "NEEDLE")
		s.Press(tcell.KeyUp)
		s.See("3 of 3")
		s.Press(tcell.KeyDown)
		s.See("1 of 3")
		s.Type("s")
		s.See("no match")
		s.Press(tcell.KeyBackspace, tcell.KeyCtrlF)
		wantMarks(t, s, "", "")
		wantField(t, s, "초안")
		s.See("and needle")
	})
}

func TestSearchIgnoresCompositionAndMarkup(t *testing.T) {
	const decomposed = "\u1112\u1161\u11ab\u1100\u1173\u11af"
	for query, want := range map[string]string{
		"한글": "한글|" + decomposed, decomposed: "한글|" + decomposed, "하": "", "CAFÉ": "cafe\u0301", "굵은 말": "굵은 말", "**": "",
	} {
		withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
			s.Send("한글")
			p.reply(decomposed + "\ncafe\u0301 **굵은** 말")
			s.Press(tcell.KeyCtrlF)
			s.Type(query)
			wantMarks(t, s, want, want[strings.LastIndex(want, "|")+1:])
		})
	}
}

func TestSearchFollowsNewTextAndWrappedRows(t *testing.T) {
	withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("one two")
		s.Press(tcell.KeyCtrlF)
		s.Type("one two")
		p.write("0123456789012345678 one t")
		s.See("1 of 1")
		p.reply("wo")
		s.See("1 of 2")
		s.Resize(28, 24)
		s.Press(tcell.KeyDown)
		wantMarks(t, s, "one two|one|two", "one|two")
		s.Press(tcell.KeyEscape)
		if err := s.Result(); err != nil {
			t.Error(err)
		}
	})
}

func TestSearchFindsTableCellsAtAnyWidth(t *testing.T) {
	withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("x")
		p.reply(wideTable)
		for _, width := range []int{80, 30, 18} {
			s.Resize(width, 24)
			for _, query := range []string{"설명이 들어가는 칸이라 좁으면", "이름"} {
				s.Press(tcell.KeyCtrlF)
				s.Type(query)
				s.See("1 of 1")
				unwrap := strings.NewReplacer("|", "", " ", "").Replace
				if got := marked(s, tcell.AttrReverse); unwrap(got) != unwrap(query) {
					t.Errorf("%q is marked for %q:\n%s", got, query, s)
				}
				s.Press(tcell.KeyCtrlF)
			}
		}
	})
}

func TestCurrentMatchOutlastsStreaming(t *testing.T) {
	withPuppet(t, markdownBackend, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("x")
		s.Press(tcell.KeyCtrlF)
		s.Type("needle")
		s.See("no match")
		p.write("needle\n\n```\n")
		wantMarks(t, s, "needle", "needle")
		p.write("NEEDLE\n")
		s.Press(tcell.KeyDown)
		p.write("Needle " + strings.Repeat("-", 1000) + "\n") // the code moves to a block of its own
		s.See("2 of 3")
		wantMarks(t, s, "needle|NEEDLE|Needle", "NEEDLE")
	})
}
