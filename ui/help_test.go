package ui_test

import (
	"os"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui"
	"daehwa/ui/uitest"
)

func TestF1ListsTheKeys(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Send("안녕")
		before := s.String()
		s.Press(tcell.KeyF1)
		golden(t, s, "keys")
		list := s.String()
		s.Press(tcell.KeyPgDn)
		list += s.String()
		for _, row := range ui.KeyTable(false) {
			if !strings.Contains(list, row[0]) || !strings.Contains(list, row[1]) {
				t.Errorf("the list lacks %q", row)
			}
		}
		s.Press(tcell.KeyF1)
		s.See(before)
	})
}

func TestREADMEHasTheKeyTable(t *testing.T) {
	readme, err := os.ReadFile("../README.md")
	if err != nil {
		t.Fatal(err)
	}
	table := "| Key | Action |\n|---|---|\n"
	for _, row := range ui.KeyTable(true) {
		table += "| " + row[0] + " | " + row[1] + " |\n"
	}
	if !strings.Contains(string(readme), table+"\n") {
		t.Errorf("README.md lacks the table\n%s", table)
	}
}

func TestScrollKeysMoveTheListAndNotTheConversation(t *testing.T) {
	uitest.Run(t, echo.Open, func(_ *testing.T, s *uitest.Screen) {
		s.Resize(80, 10)
		s.Send(numbered(0, 30))
		before := s.String()
		s.Press(tcell.KeyF1)
		s.Post(ctrl(tcell.KeyEnd))
		s.See("the next match")
		s.Post(ctrl(tcell.KeyHome))
		s.See("Send the message")
		s.Press(tcell.KeyF1)
		s.See(before)
	})
}
