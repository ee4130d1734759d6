package ui_test

import (
	"context"
	"errors"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui"
	"daehwa/ui/uitest"
)

type editorFunc func(ctx context.Context, text string) (string, error)

func (f editorFunc) Edit(ctx context.Context, text string) (string, error) { return f(ctx, text) }

func withEditor(t *testing.T, edit editorFunc, scenario func(*testing.T, *uitest.Screen)) {
	t.Helper()
	uitest.RunWith(t, echo.Open, ui.Options{Editor: edit}, scenario)
}

func TestAnEditedDraftIsNotSentAndCanBeUndone(t *testing.T) {
	edit := func(_ context.Context, text string) (string, error) { return text + "\n둘", nil }
	withEditor(t, edit, func(t *testing.T, s *uitest.Screen) {
		s.Type("하나")
		s.Press(tcell.KeyCtrlG)
		s.See("> 하나\n  둘\n")
		wantRecorded(t, s)
		s.Press(tcell.KeyCtrlZ)
		wantField(t, s, "하나")
		s.Press(tcell.KeyCtrlZ, tcell.KeyEnter)
		wantRecorded(t, s, user("하나\n둘"), agent("하나\n둘"))
	})
}

func TestAFailingEditorLeavesTheDraft(t *testing.T) {
	edit := func(context.Context, string) (string, error) { return "other", errors.New("vi: exit status 1") }
	withEditor(t, edit, func(t *testing.T, s *uitest.Screen) {
		s.Type("하나")
		s.Press(tcell.KeyLeft, tcell.KeyCtrlG)
		s.See("The draft is unchanged: vi: exit status 1")
		wantField(t, s, "하나")
		wantCursor(t, s, 4, 22)
	})
}

func TestASignalEndsTheEditorAndTheScreen(t *testing.T) {
	edit := func(ctx context.Context, _ string) (string, error) {
		<-ctx.Done()
		return "", ctx.Err()
	}
	withEditor(t, edit, func(t *testing.T, s *uitest.Screen) {
		cause := errors.New("terminated")
		s.Press(tcell.KeyCtrlG)
		if s.Signal(cause); !errors.Is(s.Result(), cause) {
			t.Error("Run did not return the signal's cause")
		}
	})
}
