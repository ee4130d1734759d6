package history

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"daehwa/chat"
	"daehwa/chat/live"
)

// obey repeats a message, unless that names something else to do.
func obey(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	_, _ = io.WriteString(w, r.Text)
	switch r.Text {
	case "fail":
		return errors.New("boom")
	case "hang":
		<-ctx.Done()
		return chat.ErrStopped
	case "tool":
		chat.Emit(w, &chat.Tool{ID: "1", State: chat.Done, Command: "env", Output: "\n" + os.Getenv("MY_API_KEY")})
		_, _ = io.WriteString(w, " ran")
	case "secret":
		_, err := w.Ask(ctx, chat.Question{Text: "Password:", Secret: true})
		return err
	}
	return nil
}

// A savedChat is a conversation that is being saved. It needs a synctest bubble.
type savedChat struct {
	*live.Conversation
	t       *testing.T
	saver   *Saver
	session string
}

func beginSaving(t *testing.T, log *Log, earlier []live.Entry, hasDraft bool) *savedChat {
	s := &savedChat{t: t, session: "s1"}
	backend := live.Backend{Responder: chat.ResponderFunc(obey), Model: "m", Session: func() string { return s.session }}
	s.Conversation = must(live.Resume(t.Context(), backend.Open, earlier))
	s.saver = Follow(s.Conversation, log, hasDraft)
	return s
}

func (s *savedChat) say(texts ...string) {
	for _, text := range texts {
		if err := s.Submit(text); err != nil {
			s.t.Fatal(err)
		}
		synctest.Wait()
	}
}

func (s *savedChat) quit(draft string) (id string) {
	closeErr := s.Close()
	id, err := s.saver.Finish(draft)
	if err := errors.Join(closeErr, err); err != nil {
		s.t.Fatal(err)
	}
	return id
}

func seededLog(t *testing.T) (content []byte) {
	synctest.Test(t, func(t *testing.T) {
		f, random := Folder(t.TempDir()), rand.New(rand.NewPCG(1, 3))
		s := beginSaving(t, f.New(calc), nil, true)
		pieces := []string{"가", "\n", `"`, `\`, "}", "\x1b", "😀", "\u2028", `{"turn"`}
		for range 3 {
			var text strings.Builder
			for range 1 + random.IntN(12) {
				text.WriteString(pieces[random.IntN(len(pieces))])
			}
			s.say("x"+text.String(), []string{"fail", "tool"}[random.IntN(2)])
		}
		content = must(os.ReadFile(f.path(s.quit("draft"))))
	})
	return content
}

func TestEachTurnIsSavedAsItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := Folder(filepath.Join(t.TempDir(), "state", "daehwa"))
		s := beginSaving(t, f.New(calc), nil, true)
		synctest.Wait()
		if _, err := os.Stat(string(f)); err == nil {
			t.Error("the folder was made before the first message")
		}
		s.say("안녕", "fail", "tool", "hang")
		s.Cancel()
		synctest.Wait()
		id := s.saver.ID()
		saved := must(f.Read(id))
		if !reflect.DeepEqual(saved.Entries, s.Snapshot().Settled) || saved.State != (State{Session: "s1", Model: "m"}) || saved.Title != "안녕" {
			t.Errorf("saved %+v\nof %+v", saved, s.Snapshot().Settled)
		}
		modes := fmt.Sprint(must(os.Stat(string(f))).Mode(), must(os.Stat(f.path(id))).Mode())
		if runtime.GOOS != "windows" && modes != "drwx------ -rw-------" {
			t.Errorf("the modes are %s", modes)
		}
		s.quit("")
	})
}

func TestWhatWasNotSentIsTheDraft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := Folder(t.TempDir())
		if id := beginSaving(t, f.New(calc), nil, true).quit(" "); id != "" {
			t.Errorf("an empty conversation was saved as %s", id)
		}
		s := beginSaving(t, f.New(calc), nil, true)
		s.say("hang", "waiting")
		id := s.quit("typed")
		for _, step := range []struct {
			hasDraft bool
			want     string
		}{{false, "waiting\n\ntyped"}, {true, ""}} {
			log, saved, err := f.Continue(id, calc)
			if err != nil || !saved.Entries[0].Stopped {
				t.Fatal(saved, err)
			}
			s = beginSaving(t, log, saved.Entries, step.hasDraft)
			if s.say("more"); must(f.Read(id)).Draft != step.want {
				t.Errorf("after a turn the draft is %q, want %q", must(f.Read(id)).Draft, step.want)
			}
			s.quit("")
		}
	})
}

func TestNoSecretIsWritten(t *testing.T) {
	const key = "nk-0123456789abcdefghij"
	t.Setenv("MY_API_KEY", key)
	synctest.Test(t, func(t *testing.T) {
		f := Folder(t.TempDir())
		s := beginSaving(t, f.New(calc), nil, true)
		s.say(strings.Repeat("x", titleRunes-12)+key, "tool", "a\n"+key[1:], "secret")
		if err := s.Answer(s.Snapshot().Question.ID, chat.Answer{Text: "hunter2"}); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		id := s.quit(key)
		text := strings.ReplaceAll(string(must(os.ReadFile(f.path(id)))), `a\`+key, "") // which only looks like the key
		if strings.Contains(text, key[:10]) || strings.Contains(text, "hunter2") || must(f.Read(id)).Draft != "$MY_API_KEY" {
			t.Error(text)
		}
	})
}

func TestANewConversationHasItsOwnFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := Folder(t.TempDir())
		s := beginSaving(t, f.New(calc), nil, true)
		s.say("first")
		firstID := s.saver.ID()
		if err := s.New(); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		s.session = "s2"
		s.say("second")
		log, first, err := f.Continue(firstID, calc) // it has been let go
		if err != nil {
			t.Fatal(err)
		}
		defer log.Close()
		if err := s.New(); err != nil { // and stays empty
			t.Fatal(err)
		}
		second := must(f.Read(s.quit("")))
		if got := fmt.Sprintln(first.Title, first.Session, len(first.Entries), second.Title, second.Session, len(second.Entries)); got != "first s1 3 second s2 3\n" {
			t.Error(got)
		}
	})
}

func TestOneWriterAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := Folder(t.TempDir())
		s := beginSaving(t, f.New(calc), nil, true)
		s.say("a")
		if _, _, err := f.Continue(s.saver.ID(), calc); !errors.Is(err, errLocked) {
			t.Errorf("a second writer got %v", err)
		}
		if _, _, err := f.Continue(s.quit(""), Scope{With: "llm ollama"}); err == nil || !strings.Contains(err.Error(), `is with "agent copilot"`) {
			t.Errorf("another partner got %v", err)
		}
	})
}

func TestAFailureIsOneWarningAndLosesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		obstacle := filepath.Join(t.TempDir(), "state")
		if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		f := Folder(filepath.Join(obstacle, "daehwa"))
		s := beginSaving(t, f.New(calc), nil, true)
		s.say("a", "b")
		notes := slices.DeleteFunc(slices.Clone(s.Snapshot().Settled), func(e live.Entry) bool { return e.Kind != live.Note })
		if len(notes) != 1 || !strings.Contains(notes[0].Text, "not being saved") {
			t.Errorf("the notes are %+v", notes)
		}
		if err := os.Remove(obstacle); err != nil {
			t.Fatal(err)
		}
		s.say("c")
		if entries := must(f.Read(s.quit(""))).Entries; len(entries) != 9 {
			t.Errorf("saved %+v", entries)
		}
	})
}
