//go:build linux

package main

import (
	"bufio"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"
	"golang.org/x/sys/unix"

	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/ptytest"
)

// A site is chat --serve on a loopback port. Its terminal shows its log.
type site struct {
	*ptytest.Terminal
	t       testing.TB
	dir     string
	address string
	keys    []ed25519.PrivateKey // one for each user
}

// newSite returns one that has yet to start, and its command.
func newSite(t testing.TB, users int, args ...string) (*site, *exec.Cmd) {
	s := &site{t: t, dir: t.TempDir()}
	var authorized []byte
	for user := range users {
		_, key, _ := ed25519.GenerateKey(nil)
		s.keys = append(s.keys, key)
		authorized = append(authorized, ssh.MarshalAuthorizedKey(s.signer(user).PublicKey())...)
	}
	s.check(os.WriteFile(filepath.Join(s.dir, "keys"), authorized, 0o600))
	cmd := chatCommand(append([]string{"--serve", ":0", "--authorized-keys", "keys"}, args...)...)
	cmd.Dir, cmd.Env = s.dir, append(cmd.Env, "HOME="+s.dir)
	return s, cmd
}

func startSite(t testing.TB, users int, args ...string) *site {
	s, cmd := newSite(t, users, args...)
	s.Terminal = ptytest.Start(t, cmd, 250, 50)
	t.Cleanup(s.stop)
	s.See("host_key=")
	s.address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(s.Output())
	return s
}

func (s *site) stop() {
	_ = s.Cmd.Process.Signal(syscall.SIGTERM)
	s.WantExit(128 + int(syscall.SIGTERM))
}

func (s *site) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) signer(user int) ssh.Signer {
	signer, err := ssh.NewSignerFromKey(s.keys[user])
	s.check(err)
	return signer
}

func (s *site) hostKey() ssh.PublicKey {
	text, err := os.ReadFile(filepath.Join(s.dir, ".config/daehwa/ssh_host_ed25519_key"))
	s.check(err)
	key, err := ssh.ParsePrivateKey(text)
	s.check(err)
	return key.PublicKey()
}

// A guest is a client inside the test's process, where hundreds fit.
type guest struct {
	client *ssh.Client
	keys   io.Writer
	output io.Reader
	screen *vt.Emulator
}

func (s *site) dial(user int) *guest {
	client, err := ssh.Dial("tcp", s.address, &ssh.ClientConfig{
		Auth: []ssh.AuthMethod{ssh.PublicKeys(s.signer(user))}, HostKeyCallback: ssh.FixedHostKey(s.hostKey()),
	})
	s.check(err)
	session, err := client.NewSession()
	s.check(err)
	keys, keysErr := session.StdinPipe()
	output, outputErr := session.StdoutPipe()
	s.check(errors.Join(keysErr, outputErr, session.RequestPty("xterm-256color", benchHeight, benchWidth, nil), session.Shell()))
	g := &guest{client, keys, output, vt.NewEmulator(benchWidth, benchHeight)}
	go func() { _, _ = io.Copy(io.Discard, g.screen) }() // its answers to queries
	s.t.Cleanup(func() { _, _ = client.Close(), g.screen.InputPipe().(io.Closer).Close() })
	return g
}

// send types keys, and waits until the screen matches want.
func (g *guest) send(keys, want string) error {
	defer time.AfterFunc(ptytest.Patience, func() { _ = g.client.Close() }).Stop()
	_, _ = io.WriteString(g.keys, keys)
	for pattern, buf := regexp.MustCompile(want), make([]byte, 32<<10); !pattern.MatchString(g.screen.String()); {
		n, err := g.output.Read(buf)
		if err != nil {
			return fmt.Errorf("waiting for %s: %w\n%s", want, err, g.screen)
		}
		_, _ = g.screen.Write(buf[:n])
	}
	return nil
}

func (g *guest) talk(text string) error {
	return g.send(text+"\r", "┃ "+text+` *\n  에이전트 *\n  │ \S.*[.?]`)
}

func TestEachUserHasTheirOwnFixedReplies(t *testing.T) {
	t.Parallel()
	s := startSite(t, 2, "--seed", "1")
	ann, bob := s.dial(0), s.dial(1)
	for turn := range 5 {
		s.check(errors.Join(ann.talk(fmt.Sprint(turn)), bob.talk(fmt.Sprint(turn))))
	}
	replies := regexp.MustCompile(`│ .*[.?]`)
	if a, b := replies.FindAllString(ann.screen.String(), -1), replies.FindAllString(bob.screen.String(), -1); !slices.Equal(a, b) {
		t.Errorf("with one seed, the replies are %q and %q", a, b)
	}
}

func TestEachUserHasTheirOwnDecisions(t *testing.T) {
	t.Parallel()
	s := startSite(t, 2, "--ask-first", "--decisions", "kept")
	for user := range 2 {
		g := s.dial(user)
		s.check(g.send("Improve the landing page\r", "answer>"))
		s.check(g.send("Take all the defaults\r", "Assumptions"))
	}
	if files, _ := filepath.Glob(filepath.Join(s.dir, "kept/*/*.json")); len(files) != 2 {
		t.Errorf("the decisions are %q", files)
	}
}

// With files on offer, Enter would ask whether to attach the server's file "keys".
func TestAServedUserCannotAttachTheServersFiles(t *testing.T) {
	t.Parallel()
	s := startSite(t, 1, "llm", "ollama:small", "--base-url", newWorkdir(t).url)
	s.check(s.dial(0).send("see @keys now\r", `small heard see @keys now\.`))
}

func TestAnUnreadLogHoldsUpNoLoginAndNoShutdown(t *testing.T) {
	t.Parallel()
	s, cmd := newSite(t, 1)
	log, stderr, err := os.Pipe()
	s.check(err)
	defer log.Close()
	defer stderr.Close()
	cmd.Stderr = stderr
	s.check(cmd.Start())
	defer time.AfterFunc(ptytest.Patience, func() { _ = cmd.Process.Kill() }).Stop()
	first, err := bufio.NewReader(log).ReadString('\n')
	s.check(err)
	s.address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(first)
	size, err := unix.FcntlInt(stderr.Fd(), unix.F_GETPIPE_SZ, 0)
	s.check(err)
	_, err = stderr.Write(make([]byte, size))
	s.check(err)

	g := s.dial(0)
	s.check(errors.Join(g.talk("hello"), g.client.Close()))
	s.check(cmd.Process.Signal(syscall.SIGTERM))
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 128+int(syscall.SIGTERM) {
		t.Errorf("it ended with %v", err)
	}
}

func BenchmarkServe(b *testing.B) {
	const users, turns = 200, 5
	s := startSite(b, users, "--max-sessions", fmt.Sprint(users))
	before := residentMiB(b, s.Terminal)
	guests := make([]*guest, users)
	for user := range guests {
		guests[user] = s.dial(user)
	}
	faults := make([]error, users)
	var talking sync.WaitGroup
	for user, g := range guests {
		talking.Go(func() {
			var sent []string
			for turn := 0; turn < turns && faults[user] == nil; turn++ {
				sent = append(sent, fmt.Sprintf("user %d turn %d", user, turn))
				faults[user] = g.talk(sent[turn])
			}
			screen := g.screen.String()
			seen := regexp.MustCompile(`user \d+ turn \d+`).FindAllString(screen, -1)
			if faults[user] == nil && (!slices.Equal(seen, sent) || strings.Count(screen, "에이전트") != turns) {
				faults[user] = fmt.Errorf("user %d sees:\n%s", user, screen)
			}
		})
	}
	talking.Wait()
	if faults = slices.DeleteFunc(faults, func(err error) bool { return err == nil }); len(faults) > 0 {
		b.Log(faults[0])
	}
	bench.AtMost(b, "of 200 users over SSH, those with a message lost or crossed", 0, float64(len(faults)))
	bench.AtMost(b, "MiB resident for each of them", 3, (residentMiB(b, s.Terminal)-before)/users)

	began := time.Now()
	s.stop()
	bench.AtMost(b, "seconds to stop, while none of them hangs up", 5, time.Since(began).Seconds())
}
