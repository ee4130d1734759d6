package chat_test

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"daehwa/chat"
)

// A view notes what reaches it.
type view struct{ chunks, notes []string }

func (v *view) Write(p []byte) (int, error) {
	v.chunks = append(v.chunks, string(p))
	return len(p), nil
}
func (v *view) Status(text string) { v.notes = append(v.notes, text) }
func (v *view) Note(text string)   { v.notes = append(v.notes, text) }

func (v *view) Ask(_ context.Context, q chat.Question) (chat.Answer, error) { return q.Assume() }

func writing(err error, chunks ...string) chat.ResponderFunc {
	return func(_ context.Context, w chat.ReplyWriter, _ chat.Request) error {
		for _, chunk := range chunks {
			_, _ = io.WriteString(w, chunk)
		}
		return err
	}
}

func TestPropertySessionEqualsAModel(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	oneOf := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	pad := func() string { return oneOf("", " ", "\t\r\n", "\u3000", "\u0085\u2028") }
	for range 200 {
		var model []chat.Message
		session := chat.Session{Verbatim: random.IntN(4) == 0}
		for range 30 {
			body, reply := oneOf("", "안녕", "a  b", "/quit", "x\ny"), oneOf("네", " 네\n", " ", "")
			input, fails := pad()+body+pad(), random.IntN(5) == 0
			if session.Verbatim {
				body = input
			}
			calls := 0
			session.Responder = chat.ResponderFunc(func(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
				if calls++; r.Text != body || !slices.Equal(r.History, model) {
					t.Fatalf("the request is %q, want %q after %q", r, body, model)
				}
				return writing(map[bool]error{true: io.ErrUnexpectedEOF}[fails], reply)(ctx, w, r)
			})
			_, err := session.Submit(t.Context(), new(view), input)

			valid := session.Verbatim || body != ""
			succeeds := valid && !fails && (session.Verbatim || strings.Contains(reply, "네"))
			if succeeds {
				model = append(model, chat.Message{Role: chat.User, Text: body}, chat.Message{Role: chat.Agent, Text: reply})
			}
			if (err == nil) != succeeds || (calls == 1) != valid || !slices.Equal(session.Messages(), model) {
				t.Fatalf("%q → %q: %v after %d calls; the session holds %q, want %q", input, reply, err, calls, session.Messages(), model)
			}
		}
	}
}

func TestAMessageIsLimitedAfterTrimming(t *testing.T) {
	var session chat.Session
	largest := strings.Repeat("a", chat.MaxMessageBytes)
	if _, err := session.Accept(" " + largest + "\n"); err != nil {
		t.Errorf("a message at the limit: %v", err)
	}
	var tooLarge *chat.TooLargeError
	if _, err := session.Accept(largest + "a"); !errors.As(err, &tooLarge) || tooLarge.Size != chat.MaxMessageBytes+1 {
		t.Errorf("a message past the limit: %v", err)
	}
}

func TestReplyIsTheSameWhereverItIsCut(t *testing.T) {
	const written, want = "한\xff\xfe😀\xed\x95", "한��😀��"
	for i := range len(written) {
		for j := i; j < len(written); j++ {
			session, v := chat.Session{Responder: writing(nil, written[:i], written[i:j], written[j:])}, new(view)
			reply, err := session.Submit(t.Context(), v, "x")
			if err != nil || reply != want || strings.Join(v.chunks, "") != want {
				t.Fatalf("cut at %d and %d: %q, %v; the view got %q", i, j, reply, err, v.chunks)
			}
			if slices.ContainsFunc(v.chunks, func(chunk string) bool { return !utf8.ValidString(chunk) }) {
				t.Fatalf("the view got part of a character: %q", v.chunks)
			}
		}
	}
}

func TestEndlessReplyIsStopped(t *testing.T) {
	v := new(view)
	session := chat.Session{Responder: chat.ResponderFunc(func(ctx context.Context, w chat.ReplyWriter, _ chat.Request) error {
		for ctx.Err() == nil {
			_, _ = io.WriteString(w, strings.Repeat("한", 100_000))
		}
		return nil
	})}
	_, err := session.Submit(t.Context(), v, "x")
	shown := strings.Join(v.chunks, "")
	if !errors.Is(err, chat.ErrReplyTooLarge) || len(session.Messages()) > 0 || shown != strings.Repeat("한", chat.MaxReplyBytes/3) {
		t.Errorf("%v, with %d bytes shown and %d messages", err, len(shown), len(session.Messages()))
	}
}

func TestWriterIsInertAfterTheTurn(t *testing.T) {
	var kept chat.ReplyWriter
	session, v := chat.Session{Responder: chat.ResponderFunc(func(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
		kept = w
		return writing(nil, "네")(ctx, w, r)
	})}, new(view)
	if _, err := session.Submit(t.Context(), v, "x"); err != nil {
		t.Fatal(err)
	}
	kept.Note("late")
	kept.Status("late")
	_, writeErr := io.WriteString(kept, "late")
	_, askErr := kept.Ask(t.Context(), chat.Question{Options: []string{"yes"}, Default: 1})
	if writeErr == nil || askErr == nil || len(v.notes) > 0 || len(v.chunks) != 1 {
		t.Errorf("Write: %v; Ask: %v; the view got %q", writeErr, askErr, *v)
	}
}
