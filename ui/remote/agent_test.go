package remote

import (
	"context"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/files"
	"daehwa/chat/hub"
	"daehwa/chat/live"
)

// openAgent makes a Backend with two modes and a command, whose every turn asks
// to edit a file.
func openAgent(hub.User) live.Open {
	var inform func(live.Info)
	enter := func(mode string) {
		inform(live.Info{
			Settings: []live.Setting{{ID: "mode", Name: "Mode", Kind: live.Mode, Value: mode, Choices: []live.Choice{{Value: "ask"}, {Value: "plan"}}}},
			Commands: []live.Command{{Name: "review", Description: "Review the changes"}},
		})
	}
	edit := func(ctx context.Context, w chat.ReplyWriter, _ chat.Request) error {
		lines := []chat.DiffLine{{Op: chat.Added, New: 9, Text: "\x1b]0;title\a더하기"}}
		call := chat.Tool{Kind: chat.EditTool, Paths: []string{"calc.go"}, Diffs: []chat.Diff{{Path: "calc.go", Hunks: []chat.Hunk{{Lines: lines}}}}}
		_, err := w.Ask(ctx, chat.Question{Text: "May I?", Options: []string{"Allow", "Refuse"}, Tool: new(call)})
		call.State, call.Output = chat.Done, "saved"
		chat.Emit(w, &call)
		return err
	}
	return live.Backend{
		Responder: chat.ResponderFunc(edit),
		Set: func(_ context.Context, _, mode string) error {
			enter(mode)
			return nil
		},
		Accepts: func(chat.Attachment) error { return nil },
		Watch: func(f func(live.Info)) {
			inform = f
			enter("ask")
		},
	}.Open
}

func TestAnAgentIsWatchedAndSteered(t *testing.T) {
	s := startSite(t, withBackends(openAgent), func(s *server) { s.config.Screen.Files = files.New(".") })
	g := s.connect(s.ann)
	g.press("\x1b[Z") // Shift+Tab
	g.see("Mode: plan")
	g.press("/")
	g.see("Review the changes")
	g.press("\t@")
	g.see("> /review @")
	if screen := g.String(); strings.Contains(screen, "Files") {
		t.Errorf("the server's files are offered:\n%s", screen)
	}
	g.press("\r")
	g.see("9 + ␛]0;title␇", "? 1. Allow", "answer>")
	g.press("1\r")
	g.see("✓ edit calc.go +1 -0")
	g.press("\x0f") // Ctrl+O
	g.see("╎ saved")
	g.press(ctrlQ)
	g.wantExit(0, "Your conversation goes on")
	if raw := g.raw.String(); strings.Count(raw, "\a") != 1 || strings.Contains(raw, "\x1b]0;title") {
		t.Errorf("want one bell and no title in %q", raw)
	}
}
