package remote

import (
	"context"
	"crypto/rand"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"
)

func TestOnlyAListedKeyIsAdmitted(t *testing.T) {
	s := startSite(t)
	for what, auth := range map[string]ssh.AuthMethod{
		"an unknown key": ssh.PublicKeys(newKey(t)),
		"a password":     ssh.Password("secret"),
		"a challenge":    ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil }),
	} {
		if _, err := s.dial("me", auth); err == nil {
			t.Errorf("%s was admitted", what)
		}
	}
	s.log.see("is not authorized")
}

func TestARemovedKeyIsRefusedFromThenOn(t *testing.T) {
	s := startSite(t)
	ann, bob := s.connect(s.ann), s.connect(s.bob)
	writeFile(t, s.config.AuthorizedKeys, keyLine(s.bob))
	ann.press("x")
	ann.wantExit(1, errRevoked.Error())
	if _, err := s.dial("me", ssh.PublicKeys(s.ann)); err == nil {
		t.Error("the removed key was admitted")
	}
	bob.talk("still here")

	_ = os.Remove(s.config.AuthorizedKeys)
	if _, err := s.dial("me", ssh.PublicKeys(s.bob)); err == nil {
		t.Error("a key was admitted without the file")
	}
}

func TestAKeyLineWithARestrictionThatCannotBeKeptIsRefused(t *testing.T) {
	key := newKey(t)
	for options, admitted := range map[string]bool{
		"": true, "restrict,pty": true, "no-port-forwarding,No-X11-Forwarding": true,
		"restrict": false, "no-pty": false, "pty,restrict": false, "cert-authority": false, "verify-required": false,
		`command="true"`: false, `from="192.0.2.1"`: false, `expiry-time="20000101"`: false, `pty="x"`: false,
	} {
		if _, err := parseKeyLine([]byte(options + " " + keyLine(key))); (err == nil) != admitted {
			t.Errorf("with the options %q: %v", options, err)
		}
	}
	certificate := &ssh.Certificate{Key: key.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"me"}}
	if err := certificate.SignCert(rand.Reader, key); err != nil {
		t.Fatal(err)
	}
	if _, err := parseKeyLine(ssh.MarshalAuthorizedKey(certificate)); err == nil {
		t.Error("a certificate was admitted")
	}
}

func TestNothingButATerminalIsGranted(t *testing.T) {
	s := startSite(t)
	g := s.open(s.ann)
	_, forward := g.client.Dial("tcp", s.listener.Addr().String())
	_, reverse := g.client.Listen("tcp", "127.0.0.1:0")
	_, second := g.client.NewSession()
	for what, err := range map[string]error{
		"a forward": forward, "a reverse forward": reverse, "a second session": second,
		"a variable": g.Setenv("EDITOR", "vi"), "a subsystem": g.RequestSubsystem("sftp"),
	} {
		if err == nil {
			t.Errorf("%s was granted", what)
		}
	}
	_ = g.Start("echo secret")
	g.wantExit(1, "runs no commands")

	g = s.open(s.ann)
	_ = g.Shell()
	g.wantExit(1, "ssh -t")
	if log := s.log.String(); strings.Contains(log, "conversation began") || strings.Contains(log, "secret") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestAClientCannotForgeTheLog(t *testing.T) {
	s := startSite(t)
	must(s.dial("x\ntime=forged \x1b[2J"+strings.Repeat("y", 10_000), ssh.PublicKeys(s.ann)))(t)
	s.log.see("msg=connected")
	if log := s.log.String(); strings.Contains(log, "\ntime=forged") || strings.Contains(log, "\x1b") || len(log) > 1000 {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestSilentConnectionsCannotBlockALogin(t *testing.T) {
	s := startSite(t, func(s *server) { s.lobby.capacity = 1 })
	bob := s.connect(s.bob)
	for _, text := range []string{"", "GET / HTTP/1.1\r\n\r\n", "SSH-2.0-x\r\nrubbish rubbish"} {
		socket := must(net.Dial("tcp", s.listener.Addr().String()))(t)
		_, _ = io.WriteString(socket, text)
		s.connect(s.ann)
		_ = socket.SetDeadline(time.Now().Add(patience))
		if _, err := io.Copy(io.Discard, socket); os.IsTimeout(err) {
			t.Errorf("the connection that sent %q is still open", text)
		}
		_ = socket.Close()
	}
	bob.talk("still here")
}

func TestTheLobbyEvictsAtTheLoginLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, began, evicted := lobby{capacity: 2, timeout: loginLimit}, time.Now(), make(chan struct{})
		l.enter(t.Context(), func() { t.Error("one that had left was evicted") })()
		l.enter(t.Context(), func() { close(evicted) })
		if <-evicted; time.Since(began) != loginLimit {
			t.Errorf("evicted after %v", time.Since(began))
		}
	})
}

func TestTheHostKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "key")
	first := must(loadHostKey(path))(t)
	if err := makeHostKey(path); err != nil || keyLine(must(loadHostKey(path))(t)) != keyLine(first) {
		t.Errorf("the key changed: %v", err)
	}
	if runtime.GOOS == "windows" {
		return
	}
	if mode := must(os.Stat(path))(t).Mode(); mode != 0o600 {
		t.Errorf("its mode is %v", mode)
	}
	_ = os.Chmod(path, 0o644)
	if _, err := loadHostKey(path); err == nil {
		t.Error("a key that others can read was used")
	}
}

func TestAnAddressWithoutAHostIsLoopback(t *testing.T) {
	for address, want := range map[string]string{
		"22": "127.0.0.1:22", ":22": "127.0.0.1:22", "[]:22": "127.0.0.1:22", "0.0.0.0:22": "0.0.0.0:22", "[::1]:22": "[::1]:22",
	} {
		if got := withHost(address); got != want {
			t.Errorf("%s became %s", address, got)
		}
	}
}

func TestATakenAddressIsReported(t *testing.T) {
	s := startSite(t)
	config := s.config
	config.Address = s.listener.Addr().String()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	if err := Serve(ctx, config); err == nil || !strings.Contains(err.Error(), "another HOST:PORT") {
		t.Error(err)
	}
}
