package remote

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2/terminfo"
	"golang.org/x/crypto/ssh"

	"daehwa/chat"
	"daehwa/chat/hub"
	"daehwa/chat/live"
)

func TestEachKeyHasItsOwnConversation(t *testing.T) {
	s := startSite(t)
	ann := s.connect(s.ann)
	ann.talk("안녕 secret")
	bob := s.connect(s.bob)
	bob.talk("mine")
	if strings.Contains(bob.String(), "secret") {
		t.Errorf("bob sees:\n%s", bob)
	}
	ann.press("\x1b")
	ann.wantExit(0, "Your conversation goes on")
	again := s.connect(s.ann)
	again.see("re: 안녕 secret")
	_, _, _ = ann.client.Close(), again.client.Close(), bob.client.Close() // or the server waits for them to hang up
	s.stop()
	if log := s.log.String(); strings.Contains(log, "secret") || !strings.Contains(log, `"conversation ended" user=`+string(userOf(s.ann.PublicKey()))) {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestAQuestionOutlivesADroppedConnection(t *testing.T) {
	s := startSite(t)
	ann := s.connect(s.ann)
	ann.press("ask\r")
	ann.see("answer>")
	_ = ann.client.Close()
	s.log.see(errLost.Error())

	ann = s.open(s.ann).start("xterm-256color", 80, 24)
	ann.see("May I?", "answer>")
	ann.press("2\r")
	ann.see("re: no")
}

func TestASecondConnectionTakesOver(t *testing.T) {
	s := startSite(t)
	first := s.connect(s.ann)
	first.talk("one")
	second := s.connect(s.ann)
	first.wantExit(1, "took over")
	second.see("re: one")
	second.talk("two")
}

func TestANewcomerToAFullServerIsTold(t *testing.T) {
	s, eve := startSite(t), newKey(t)
	writeFile(t, s.config.AuthorizedKeys, keyLine(s.ann)+keyLine(s.bob)+keyLine(eve))
	s.connect(s.ann)
	s.connect(s.bob)
	s.open(eve).start("xterm", 80, 24).wantExit(1, "the server is full (--max-sessions is 2): try again later")
}

func TestQuittingAFullConversationEndsIt(t *testing.T) {
	s := startSite(t)
	ann := s.connect(s.ann)
	ann.press(strings.Repeat("large\r", 4))
	ann.see("size limit")
	ann.press(ctrlQ)
	ann.wantExit(0, "Connect again for a new one")
	s.connect(s.ann).talk("afresh")
}

func TestTheWindowIsFollowedWithinBounds(t *testing.T) {
	s := startSite(t)
	ann := s.open(s.ann).start("xterm-256color", 0, 0)
	ann.see("\n" + strings.Repeat("─", defaultColumns) + "\n")
	for _, asked := range []int{120, 1 << 30} { // ever wider, since the emulator keeps what was drawn
		_ = ann.WindowChange(24, asked)
		ann.see("\n" + strings.Repeat("─", min(asked, maxColumns)) + "\n")
		_ = ann.WindowChange(1, 1)
	}
	_ = ann.WindowChange(1<<30, 1<<30)
	_ = ann.WindowChange(24, 80)
	ann.talk("still here")
}

func TestEachClientHasItsOwnTERM(t *testing.T) {
	s, known := startSite(t), len(terminfo.TerminfoNames())
	for kind, alternate := range map[string]bool{"vt220": false, "tmux-256color": true, "": true, "../../" + strings.Repeat("x", 1<<16): true} {
		ann := s.open(s.ann).start(kind, 80, 24)
		ann.see(ready)
		ann.press(ctrlQ)
		ann.wantExit(0, "goes on")
		if strings.Contains(ann.raw.String(), "\x1b[?1049h") != alternate {
			t.Errorf("TERM=%.20s got %q", kind, ann.raw.String())
		}
	}
	if len(terminfo.TerminfoNames()) != known {
		t.Error("the table of terminals grew")
	}
	s.open(s.ann).start("dumb", 80, 24).wantExit(1, "set TERM")
}

func TestTheEndOfInputEndsTheSession(t *testing.T) {
	s := startSite(t)
	ann := s.connect(s.ann)
	ann.press("last words\r")
	_ = ann.keys.Close()
	ann.wantExit(1, errLost.Error())
	s.connect(s.ann).see("re: last words")
}

// stuck is a client's terminal that stops reading at the first copy to the clipboard.
type stuck struct {
	*tape
	stopped chan struct{}
}

func (s stuck) Write(p []byte) (int, error) {
	if strings.Contains(string(p), "\x1b]52;") {
		close(s.stopped)
		<-s.t.Context().Done()
		return 0, s.t.Context().Err()
	}
	return s.tape.Write(p)
}

// connectStuck returns once the server has begun to send more than SSH's window holds.
func (s *site) connectStuck(key ssh.Signer) {
	g := s.open(key)
	terminal := stuck{tape: g.tape, stopped: make(chan struct{})}
	g.Stdout = terminal
	g.start("xterm-256color", 80, 24).press("large\r")
	g.see("THE END")
	g.press("\x19") // Ctrl+Y
	<-terminal.stopped
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	s := startSite(t, func(s *server) { s.stall = time.Second })
	s.connectStuck(s.ann)
	s.log.see(errStalled.Error())
	s.connect(s.ann).see("THE END")
}

// The stall limit is out of reach, so only the farewell limit can free the server.
func TestAClientThatStopsReadingHoldsUpNobody(t *testing.T) {
	s := startSite(t, func(s *server) { s.farewell, s.stall = time.Second, time.Hour })
	s.connectStuck(s.ann)
	bob := s.connect(s.bob)
	bob.talk("hello")
	s.connect(s.ann).see("THE END")
	s.log.see(hub.ErrTakenOver.Error())

	s.connectStuck(s.ann)
	s.stop()
	bob.wantExit(1, "the server has stopped")
}

func TestRubbishAndPanicsAffectNobodyElse(t *testing.T) {
	faulty := newKey(t)
	s := startSite(t, withBackends(func(user hub.User) live.Open {
		if user == userOf(faulty.PublicKey()) {
			panic("secret")
		}
		return live.Backend{Responder: chat.ResponderFunc(respond)}.Open
	}))
	writeFile(t, s.config.AuthorizedKeys, keyLine(s.ann)+keyLine(s.bob)+keyLine(faulty))
	bob := s.connect(s.bob)

	g := s.open(faulty)
	_, _ = g.RequestPty("xterm", 24, 80, nil), g.Shell()
	s.log.see("msg=panic")

	ann, rubbish := s.connect(s.ann), make([]byte, 64<<10)
	ann.press("panic\r")
	ann.see("internal error")
	_, _ = rand.NewChaCha8([32]byte{}).Read(rubbish)
	for _, request := range []string{"pty-req", "window-change", "shell", "exec", "nonsense"} {
		if granted, err := ann.SendRequest(request, true, rubbish[:7]); granted || err != nil {
			t.Errorf("%s: granted %v, %v", request, granted, err)
		}
	}
	ann.press(strings.NewReplacer(ctrlQ, "", "\x03", "").Replace(string(rubbish)))
	_ = ann.keys.Close()
	_ = ann.Wait()

	bob.talk("still here")
	if strings.Contains(s.log.String(), "secret") {
		t.Errorf("the log is:\n%s", s.log)
	}
}

func TestAConnectionsInputIsBounded(t *testing.T) {
	s := startSite(t, func(s *server) { s.maxInput /= 64 })
	ann := s.connect(s.ann)
	ann.press("\x1b[200~" + strings.Repeat("x", s.maxInput))
	ann.wantExit(1, errFlooded.Error())
}

func TestAKeyRemovedSinceItsLoginGetsNoScreen(t *testing.T) {
	s := startSite(t)
	ann := s.open(s.ann)
	writeFile(t, s.config.AuthorizedKeys, keyLine(s.bob))
	ann.start("xterm", 80, 24).wantExit(1, errRevoked.Error())
	if strings.Contains(s.log.String(), "conversation began") {
		t.Errorf("the log is:\n%s", s.log)
	}
}

func TestEachClientHasItsOwnLanguage(t *testing.T) {
	s := startSite(t, func(s *server) { s.config.Screen.Locale = "ko_KR.UTF-8" })
	for _, test := range []struct {
		variables map[string]string
		want      string
	}{
		{nil, "Esc 종료"},
		{map[string]string{"LANG": "en_US.UTF-8"}, "Esc quit"},
		{map[string]string{"LANG": "en_US.UTF-8", "LC_MESSAGES": "ko_KR.UTF-8"}, "Esc 종료"},
		{map[string]string{"LC_ALL": "C", "LC_MESSAGES": "ko_KR.UTF-8"}, "Esc quit"},
	} {
		g := s.open(s.ann)
		for name, value := range test.variables {
			if err := g.Setenv(name, value); err != nil {
				t.Fatal(err)
			}
		}
		g.start("xterm-256color", 80, 24).see(test.want)
		g.press(ctrlQ)
		g.wantExit(0, "goes on")
	}
}
