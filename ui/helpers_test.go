package ui_test

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/uitest"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// requirementReplies is REQ-002's list, copied apart from the product's.
var requirementReplies = []string{
	"안녕하세요! 무엇을 도와드릴까요?", "그것은 제가 처리하기 불가능합니다.", "맡겨만 주세요.", "지금 처리 중입니다.", "작업을 완료하였습니다.",
}

// A spy is the fixed Responder, picking the replies in turn and noting each call.
type spy struct {
	*chat.Fixed
	picks [][]string
}

func newSpy() *spy {
	s := &spy{Fixed: chat.NewFixed(0)}
	s.Pick = func(replies []string) string {
		s.picks = append(s.picks, slices.Clone(replies))
		return replies[(len(s.picks)-1)%len(replies)]
	}
	return s
}

func (s *spy) open() live.Open { return live.Backend{Responder: s, Name: "fixed replies"}.Open }

var echo = live.Backend{Responder: chat.ResponderFunc(func(_ context.Context, w chat.ReplyWriter, r chat.Request) error {
	_, err := io.WriteString(w, r.Text)
	return err
})}

// A puppet is a Responder whose every move the scenario makes.
type puppet struct {
	screen   *uitest.Screen
	w        chat.ReplyWriter
	ctx      context.Context
	requests []chat.Request
	ending   chan error
}

func (p *puppet) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	p.ctx, p.w, p.requests, p.ending = ctx, w, append(p.requests, r), make(chan error)
	select {
	case err := <-p.ending:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *puppet) write(text string) {
	_, _ = io.WriteString(p.w, text)
	p.screen.Settle()
}

func (p *puppet) end(err error) {
	p.ending <- err
	p.screen.Settle()
}

func (p *puppet) reply(text string) {
	p.write(text)
	p.end(nil)
}

func withPuppet(t *testing.T, backend live.Backend, scenario func(*testing.T, *uitest.Screen, *puppet)) {
	t.Helper()
	p := new(puppet)
	backend.Responder = p
	uitest.Run(t, backend.Open, func(t *testing.T, s *uitest.Screen) {
		p.screen = s
		scenario(t, s, p)
	})
}

func user(text string) chat.Message  { return chat.Message{Role: chat.User, Text: text} }
func agent(text string) chat.Message { return chat.Message{Role: chat.Agent, Text: text} }

func recorded(s *uitest.Screen) []chat.Message {
	var messages []chat.Message
	for _, e := range s.Conversation.Snapshot().Settled {
		if e.Kind == live.Message && e.State == live.Done {
			messages = append(messages, chat.Message{Role: e.Role, Text: e.Text})
		}
	}
	return messages
}

func wantRecorded(t *testing.T, s *uitest.Screen, want ...chat.Message) {
	t.Helper()
	if got := recorded(s); !slices.Equal(got, want) {
		t.Fatalf("recorded %q, want %q", got, want)
	}
}

// fieldRow is the row that holds the cursor.
func fieldRow(s *uitest.Screen) string {
	if _, y, shown := s.Cursor(); shown {
		return s.Rows()[y]
	}
	return "(no cursor)"
}

func wantField(t *testing.T, s *uitest.Screen, want string) {
	t.Helper()
	if want == "" {
		want = "메시지를 입력하세요 · Type a message"
	}
	if got := fieldRow(s); got != "> "+want {
		t.Fatalf("the field shows %q, want %q:\n%s", got, "> "+want, s)
	}
}

// golden compares the screen with testdata/screens/name.txt.
func golden(t *testing.T, s *uitest.Screen, name string) {
	t.Helper()
	path, got := filepath.Join("..", "testdata", "screens", name+".txt"), s.String()+"\n"
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("the screen is\n%swant (%s; -update rewrites it)\n%s", got, path, want)
	}
}

// gutterText joins the rows that start with gutter, without it.
func gutterText(s *uitest.Screen, gutter string) string {
	var text strings.Builder
	for _, row := range s.Rows() {
		if rest, ok := strings.CutPrefix(row, gutter); ok {
			text.WriteString(rest)
		}
	}
	return text.String()
}

// ask puts q and returns where its answer will arrive.
func (p *puppet) ask(q chat.Question) <-chan chat.Answer {
	answers, ctx, w := make(chan chat.Answer, 1), p.ctx, p.w
	go func() {
		if a, err := w.Ask(ctx, q); err == nil {
			answers <- a
		}
	}()
	p.screen.Settle()
	return answers
}

func numbered(from, to int) string {
	var lines strings.Builder
	for i := from; i < to; i++ {
		fmt.Fprintf(&lines, "line %d.\n", i)
	}
	return lines.String()
}

func (p *puppet) emit(events ...chat.Event) {
	for _, e := range events {
		chat.Emit(p.w, e)
	}
	p.screen.Settle()
}

// withTurn begins the scenario in the middle of an agent's turn.
func withTurn(t *testing.T, scenario func(*testing.T, *uitest.Screen, *puppet)) {
	t.Helper()
	withPuppet(t, live.Backend{Name: "copilot", Markdown: true}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("테스트를 고쳐줘")
		scenario(t, s, p)
	})
}

func wantCursor(t *testing.T, s *uitest.Screen, wantX, wantY int) {
	t.Helper()
	if x, y, shown := s.Cursor(); x != wantX || y != wantY || !shown {
		t.Fatalf("the cursor is at %d,%d (shown: %t), want %d,%d:\n%s", x, y, shown, wantX, wantY, s)
	}
}

func ctrl(key tcell.Key) tcell.Event { return tcell.NewEventKey(key, 0, tcell.ModCtrl) }
