//go:build itest && linux

package main

import (
	"crypto/ed25519"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"daehwa/cmd/internal/ptytest"
)

// openSSH returns the real client's command, with nothing of the machine's own
// configuration. Everyone claims the same name.
func (s *site) openSSH(key ed25519.PrivateKey, args ...string) *exec.Cmd {
	dir := s.t.TempDir()
	identity, knownHosts := filepath.Join(dir, "identity"), filepath.Join(dir, "known_hosts")
	block, err := ssh.MarshalPrivateKey(key, "")
	s.check(err)
	s.check(os.WriteFile(identity, pem.EncodeToMemory(block), 0o600))
	s.check(os.WriteFile(knownHosts, append([]byte("* "), ssh.MarshalAuthorizedKey(s.hostKey())...), 0o600))
	host, port, _ := net.SplitHostPort(s.address)
	cmd := exec.Command("ssh", slices.Concat([]string{
		"-F", "/dev/null", "-i", identity, "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none",
		"-o", "UserKnownHostsFile=" + knownHosts, "-o", "GlobalKnownHostsFile=/dev/null", "-o", "StrictHostKeyChecking=yes",
		"-p", port, "me@" + host,
	}, args)...)
	cmd.Env = chatCommand().Env
	return cmd
}

func (s *site) connect(user int, args ...string) *ptytest.Terminal {
	s.t.Helper()
	p := ptytest.Start(s.t, s.openSSH(s.keys[user], args...), 100, 40)
	p.See(ready)
	return p
}

func startPython(t *testing.T, flags ...string) *site {
	return startSite(t, 2, slices.Concat([]string{"agent"}, flags, []string{"--", "python3"})...)
}

// pidFile has the user's python3 say which process it is.
func (s *site) pidFile(p *ptytest.Terminal) string {
	file := filepath.Join(s.t.TempDir(), "pid")
	p.Type(fmt.Sprintf("import os; _ = open(%q, 'wb', 0).write(b'%%d' %% os.getpid()); print('no' + 'ted')\r", file))
	p.See("│ noted")
	return file
}

func TestRealSSHUsersCannotSeeEachOthersVariables(t *testing.T) {
	s := startPython(t)
	ann, bob := s.connect(0, "-o", "SetEnv=FROM_CLIENT=1"), s.connect(1)
	ann.Type("secret = 6 * 7\rimport os; secret, os.environ.get('FROM_CLIENT')\r")
	ann.See("│ (42, None)")
	bob.Type("secret\r")
	bob.See("NameError")

	bob.Resize(120, 30)
	bob.See(strings.Repeat("─", 120))
	bob.Type("\x1b")
	bob.WantExit(0)
	bob.See("Your conversation goes on")
	if strings.Contains(s.Output(), "secret") {
		t.Errorf("the log is:\n%s", s.Output())
	}
}

func TestRealSSHClientKilledInMidReply(t *testing.T) {
	s := startPython(t)
	ann := s.connect(0)
	ann.Type("import os, time; x = 42\r")
	ann.Paste("print('be' + 'gun')\nwhile not os.path.exists('go'): time.sleep(0.01)\nelse: print('fin' + 'ished')\n")
	ann.Type("\r")
	ann.See("begun")
	s.check(ann.Cmd.Process.Kill())
	s.See("the connection was lost")
	s.check(os.WriteFile(filepath.Join(s.dir, "go"), nil, 0o600))

	ann = s.connect(0)
	ann.See("begun", "finished")
	ann.Type("x + 1\r")
	ann.See("│ 43")

	s.connect(0).See("│ 43")
	ann.WantExit(1)
	ann.See("took over")
}

func TestRealSSHRefusals(t *testing.T) {
	s := startPython(t)
	_, stranger, _ := ed25519.GenerateKey(nil)
	for _, c := range []struct {
		key  ed25519.PrivateKey
		args []string
		want string
	}{
		{stranger, nil, "Permission denied (publickey)."},
		{s.keys[0], []string{"-o", "PreferredAuthentications=password,keyboard-interactive"}, "Permission denied (publickey)."},
		{s.keys[0], []string{"touch", "ran"}, "runs no commands"},
		{s.keys[0], []string{"-s", "sftp"}, "subsystem request failed"},
		{s.keys[0], []string{"-W", s.address}, "administratively prohibited"},
		{s.keys[0], []string{"-N", "-o", "ExitOnForwardFailure=yes", "-R", "127.0.0.1:0:" + s.address}, "remote port forwarding failed"},
		{s.keys[0], []string{"-T"}, "ssh -t"},
	} {
		p := ptytest.Start(t, s.openSSH(c.key, c.args...), 150, 24)
		if p.See(c.want); p.Wait() == 0 {
			t.Errorf("ssh %q succeeded", c.args)
		}
	}
	if strings.Contains(s.Output(), "conversation began") {
		t.Errorf("the log is:\n%s", s.Output())
	}
}

func TestRealSSHIdleLeavesNoChild(t *testing.T) {
	s := startPython(t, "--idle", "2s")
	ann := s.connect(0)
	anns := s.pidFile(ann)
	bob := s.connect(1)
	bobs := s.pidFile(bob)
	bob.Type(ctrlQ)
	ann.See("python3 was stopped after 2s idle")
	s.See("reason=idle")
	ann.Type("1 + 1\r") // its answer follows the old process's end
	ann.See("state is lost", "│ 2")
	if alive(t, anns) || alive(t, bobs) {
		t.Error("a process is left")
	}
	if screen := s.connect(1).Screen(); strings.Contains(screen, "noted") {
		t.Errorf("the conversation did not end:\n%s", screen)
	}
}

func TestRealSSHSIGTERMLeavesNoChild(t *testing.T) {
	s := startPython(t)
	ann, bob := s.connect(0), s.connect(1)
	anns, bobs := s.pidFile(ann), s.pidFile(bob)
	ann.Type("import signal as s, time; _ = [s.signal(n, s.SIG_IGN) for n in (1, 2, 15)]; print('be' + 'gun'); time.sleep(1000)\r")
	ann.See("│ begun")
	bob.Type(ctrlQ)
	bob.WantExit(0)

	s.stop()
	ann.WantExit(1)
	ann.See("the server has stopped")
	if alive(t, anns) || alive(t, bobs) {
		t.Error("a process is left")
	}
}
