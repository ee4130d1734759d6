package remote

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/hub"
	"daehwa/chat/live"
)

func TestRemovingAKeyEndsItsConversationWithNoKeyPress(t *testing.T) {
	heard := newTape(t)
	s := startSite(t, withBackends(func(hub.User) live.Open {
		return live.Backend{Responder: chat.ResponderFunc(func(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
			_, _ = heard.Write([]byte(r.Text))
			return respond(ctx, w, r)
		})}.Open
	}))
	ann, bob := s.connect(s.ann), s.connect(s.bob)
	for _, g := range []*guest{ann, bob} {
		g.press("work\r")
		g.see("working")
		g.press("queued\rlast")
		g.see("last")
	}
	bob.press(ctrlQ)
	bob.wantExit(0, "goes on")

	writeFile(t, s.config.AuthorizedKeys, keyLine(newKey(t)))
	ann.wantExit(1, errRevoked.Error())
	for _, user := range []hub.User{userOf(s.ann.PublicKey()), userOf(s.bob.PublicKey())} {
		s.log.see(`"conversation ended" user=` + string(user) + ` reason="` + errRevoked.Error())
	}
	if got := heard.String(); got != "workwork" {
		t.Errorf("the agents heard %q", got)
	}
}

func TestWritingTheFileAnewEndsNoConversation(t *testing.T) {
	s := startSite(t, func(s *server) { s.keyCheck = time.Hour })
	ann := s.connect(s.ann)
	ann.talk("one")
	var misses map[hub.User]int
	for _, text := range []string{"", "", keyLine(s.ann), "", "", keyLine(s.ann)} {
		writeFile(t, s.config.AuthorizedKeys, text)
		misses = s.checkKeys(misses)
	}
	ann.talk("two")
}

func TestAKeysFileThatOthersCanWriteIsRefused(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a mode does not show who can write")
	}
	s := startSite(t)
	file := s.config.AuthorizedKeys
	s.connect(s.ann).talk("one")
	for _, test := range []struct {
		path       string
		open, shut os.FileMode
		advice     string
	}{
		{file, 0o646, 0o644, "chmod go-w " + file},
		{file, 0o660, 0o600, "chmod go-w " + file},
		{filepath.Dir(file), 0o777, 0o777 | os.ModeSticky, "chmod o-w " + filepath.Dir(file)},
	} {
		_ = os.Chmod(test.path, test.open)
		if _, err := listen(s.config); err == nil || !strings.Contains(err.Error(), test.advice) {
			t.Errorf("with mode %v, starting gave %v", test.open, err)
		}
		if s.keys.admits(userOf(s.ann.PublicKey())) {
			t.Errorf("with mode %v, a key was admitted", test.open)
		}
		s.log.see(test.advice)
		_ = os.Chmod(test.path, test.shut)
		s.connect(s.ann).see("re: one")
	}
}
