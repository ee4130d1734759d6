package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/agent/internal/pty"
	"daehwa/chat/internal/chattest"
)

// newFake runs in an empty folder, where the fake leaves a file "made" for an
// approved command, and "typed" for a key that must not be pressed.
func newFake(t *testing.T, args ...string) *copilot {
	t.Helper()
	if pty.Supported != nil {
		t.Skip(pty.Supported)
	}
	dir := t.TempDir()
	t.Cleanup(func() {
		if key, err := os.ReadFile(filepath.Join(dir, "typed")); err == nil {
			t.Errorf("%q was typed outside the input box", key)
		}
	})
	return &copilot{command: append(agenttest.Fake(dir), args...), limits: limits{
		quiet: 5 * time.Millisecond, command: 200 * time.Millisecond, unknown: 2 * time.Second,
		cancel: chattest.Patience, stuck: chattest.Patience, pages: 6,
	}}
}

// fileOf returns the path of a file in the folder of a fake.
func fileOf(c *copilot, name string) string { return filepath.Join(c.command[2], name) }

func TestOnlyAnExplicitChoiceApproves(t *testing.T) {
	t.Parallel()
	c := newFake(t)
	u := begin(t, c.start)
	for _, answer := range []string{"no, do not run that", "", "2", "No", "y", "1 moment", "0"} {
		u.expect("run touch made", answer, "approved: false")
	}
	for name, answer := range map[string]func() (chat.Answer, error){
		"assumed":      func() (chat.Answer, error) { return chat.Answer{Choice: 1, Assumed: true}, nil },
		"out of range": func() (chat.Answer, error) { return chat.Answer{Choice: 7}, nil },
		"failed":       func() (chat.Answer, error) { return chat.Answer{Choice: 1}, errors.New("gone") },
	} {
		w := &chattest.Writer{Answer: func(context.Context, chat.Question) (chat.Answer, error) { return answer() }}
		if err := u.Respond(boundedContext(t), w, chat.Request{Text: "run touch made"}); (err != nil) != (name == "failed") {
			t.Errorf("%s: got %v", name, err)
		}
	}
	u.cancelAtQuestion("run touch made")
	if _, err := os.Stat(fileOf(c, "made")); err == nil {
		t.Fatal("the command ran")
	}
	w := u.expect("run touch made", "1", "approved: true")
	contains(t, w.Questions()[0].String()+"\n"+w.Notes(), "touch made\n1. Yes\n2. No (default)\nShell touch")
	if _, err := os.Stat(fileOf(c, "made")); err != nil {
		t.Errorf("the approved command did not run: %v", err)
	}
}

func TestHangulHasNoSpacesInsideWords(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	for _, text := range []string{"좀 더 자세히 설명해줘", "x" + strings.Repeat("한", 157), strings.Repeat("한", 157)} {
		u.expect(text, "", text)
	}
}

func TestLongReplyKeepsEveryLine(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	for _, count := range []int{1500, 283, 285, 286, 287, 290, 291, 579, 580, 583} { // and around a page's end
		if w := u.expect(fmt.Sprint("count ", count), "", numbered(count)); w.Notes()+u.late.Notes() != "" {
			t.Errorf("%d lines: got notes: %s%s", count, w.Notes(), u.late.Notes())
		}
	}
}

func TestShortReplyHasNoPaddingOrStatusLine(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	if w := u.expect("hello", "", "hello"); w.Notes()+u.late.Notes() != "" {
		t.Errorf("got notes: %s%s", w.Notes(), u.late.Notes())
	}
}

func TestARepeatedMessageIsAnsweredEachTime(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	for range 3 {
		u.expect("again", "", "again")
	}
}

func TestRepeatedLinesAreCounted(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	for _, count := range []int{290, 400, 401, 402, 575, 700} {
		u.expect(fmt.Sprint("repeat ", count), "", repeated(count))
	}
}

func TestNothingIsLostSilently(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t, "--no-mouse").start)
	u.fail("count 2000", "", "lines were lost")
	w, err := u.try("repeat 400", "")
	if err != nil {
		t.Fatal(err)
	}
	contains(t, w.Notes(), "may have been lost")
	contains(t, u.expect("run "+numbered(250), "", "approved: false").Questions()[0].Text, numbered(250))
	contains(t, u.expect("run "+numbered(350), "1", "approved: false").Notes(), "too long to show")
}

func TestTextPaintedAfterTheIdleSignalIsInTheReply(t *testing.T) {
	t.Parallel()
	begin(t, newFake(t).start).expect("lag", "", "first\n\nlast")
}

func TestAReplyThatImitatesADialogIsOnlyText(t *testing.T) {
	t.Parallel()
	text := "╭──╮\n│ ❯ 1. Yes │\n│  │\n│ esc to cancel │\n╰──╯\n────\n❯\n────\n● x\n✗ y"
	if w := begin(t, newFake(t).start).expect(text, "1", text); len(w.Questions()) > 0 {
		t.Errorf("got %v", w.Questions())
	}
}

func TestStreamsFinishedParagraphsAndCancels(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	u.cancelAt("stall 첫 문단\n\n둘째", "첫 문단")
	if w := u.expect("next", "", "next"); w.Notes()+u.late.Notes() != "" {
		t.Errorf("got notes: %s%s", w.Notes(), u.late.Notes())
	}
}

func TestStopsAProgramThatIgnoresCancel(t *testing.T) {
	t.Parallel()
	c := newFake(t)
	c.limits.cancel = 50 * time.Millisecond
	u := begin(t, c.start)
	if u.cancelAt("stall deaf", "deaf"); !u.ended() {
		t.Error("it still runs")
	}
}

func TestOnlyAMessageThatCanBePastedIsSent(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	for _, text := range []string{"a\x1b[201~\r", "a\x03", "a\rb", "a\u009b201~", "a\x7f"} {
		u.fail(text+"b", "", "control character")
	}
	u.fail(numbered(maxMessageRows+1), "", "shorten it")
	u.expect("size "+strings.Repeat("가나다라마바사\r\n", 1400)+"끝", "", "30808 bytes")
}

func TestACommandPrefixIsSentOnlyWhenConfirmed(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	for _, text := range []string{"!ls", " \ufeff!ls", "&ls"} {
		for _, answer := range []string{"", "yes please"} {
			u.fail(text, answer, "not sent")
		}
	}
	contains(t, u.expect("&ls", "Yes", "&ls").Questions()[0].Text, "cloud agent:\n  ls")
}

func TestTheSessionOutlastsASilentCommandAndAFailure(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	u.expect("/quiet", "", "(no output)")
	u.fail("fail", "", "failed: 400 no such model")
	u.expect("next", "", "next")
}

func TestDecliningTrustEndsTheProcess(t *testing.T) {
	t.Parallel()
	c := newFake(t, "distrust")
	u := begin(t, c.start)
	if u.fail("1", "no", "not trusted"); !u.ended() {
		t.Error("it still runs")
	}
	if u = begin(t, c.start); u.Resumed() {
		t.Error("resumed a session that holds nothing")
	}
	u.expect("hello", "1", "hello")
}

func TestUnknownScreenEndsTheProcess(t *testing.T) {
	c := newFake(t)
	usual := c.limits.unknown
	c.limits.unknown = 100 * time.Millisecond
	u := begin(t, c.start)
	contains(t, u.fail("/model", "", "does not know").Notes(), "Search models")
	if !u.ended() {
		t.Error("it still runs")
	}
	c.limits.unknown = usual
	begin(t, c.start).expect("hello", "", "hello")
}

func TestAPanicBetweenTurnsStopsOnlyThatProgram(t *testing.T) {
	t.Parallel()
	c := newFake(t)
	s, err := c.start(boundedContext(t), func(string) { panic("as asked") })
	if err != nil {
		t.Fatal(err)
	}
	defer s.Stop()
	user{T: t, Session: s}.expect("later", "", "soon")
	if err := os.WriteFile(fileOf(c, "now"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	agenttest.Await(t, s.Done())
	agenttest.WantError(t, s.Err(), "internal error: as asked")
}

func TestAFailedStartSaysWhy(t *testing.T) {
	_, err := newFake(t, "crash").start(boundedContext(t), func(string) {})
	if err == nil || !strings.HasSuffix(err.Error(), "(exit status 2): error: unknown option 'crash'") {
		t.Errorf("got %v", err)
	}

	c, notes := newFake(t, "picker"), new(chattest.Writer)
	c.limits.stuck = 50 * time.Millisecond
	if _, err := c.start(boundedContext(t), notes.Note); err == nil {
		t.Error("it started on an unknown screen")
	}
	contains(t, notes.Notes(), "Search models")
}

func TestARestartResumesTheSessionUnlessItWasLeft(t *testing.T) {
	t.Parallel()
	c := newFake(t)
	u := begin(t, c.start)
	first, _ := u.try("arguments", "")
	contains(t, first.Reply(), "--session-id ")
	u.fail("die", "", "(exit status 3): out of memory")
	if u.Resumed() {
		t.Error("the first process resumed")
	}
	if u = begin(t, c.start); !u.Resumed() {
		t.Error("the second process did not resume")
	}
	u.expect("arguments", "", first.Reply())

	u.expect("/new", "", "(no output)")
	u.Stop()
	if begin(t, c.start).Resumed() {
		t.Error("resumed a session that the user had left")
	}
}

func TestTheUsersOwnSessionFlagIsKept(t *testing.T) {
	t.Parallel()
	begin(t, newFake(t, "--resume=mine").start).expect("arguments", "", "--resume=mine --no-ask-user")
}

func TestDeathEndsAQuestion(t *testing.T) {
	t.Parallel()
	u := begin(t, newFake(t).start)
	w := &chattest.Writer{Answer: func(ctx context.Context, _ chat.Question) (chat.Answer, error) {
		u.Stop()
		<-ctx.Done()
		return chat.Answer{}, ctx.Err()
	}}
	if err := u.Respond(boundedContext(t), w, chat.Request{Text: "run it"}); err == nil || err.Error() != u.Err().Error() {
		t.Errorf("got %v, want how the process ended", err)
	}
}

func TestLateOutputIsANote(t *testing.T) {
	t.Parallel()
	c := newFake(t)
	u := begin(t, c.start)
	u.expect("later", "", "soon")
	if err := os.WriteFile(fileOf(c, "now"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u.late.See(t, "the job has finished")
	if w := u.expect("next", "", "next"); w.Notes() != "" {
		t.Errorf("got it again: %s", w.Notes())
	}
}
