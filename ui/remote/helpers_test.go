package remote

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"daehwa/chat"
	"daehwa/chat/hub"
	"daehwa/chat/live"
)

const (
	patience = 30 * time.Second
	ready    = "Type a message"
	ctrlQ    = "\x11"
)

// A tape is output that a test can wait for.
type tape struct {
	t     *testing.T
	wrote chan struct{}

	mu       sync.Mutex
	raw      strings.Builder
	emulator *vt.Emulator // nil for plain text
}

func newTape(t *testing.T) *tape { return &tape{t: t, wrote: make(chan struct{}, 1)} }

func (p *tape) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.raw.Write(b)
	if p.emulator != nil {
		_, _ = p.emulator.Write(b)
	}
	select {
	case p.wrote <- struct{}{}:
	default:
	}
	return len(b), nil
}

func (p *tape) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.emulator != nil {
		return p.emulator.String()
	}
	return p.raw.String()
}

func (p *tape) see(texts ...string) {
	p.t.Helper()
	timeout := time.After(patience)
	for _, text := range texts {
		for !strings.Contains(p.String(), text) {
			select {
			case <-p.wrote:
			case <-timeout:
				p.t.Fatalf("waited in vain for %q:\n%s", text, p)
			}
		}
	}
}

// respond does what the message says, and otherwise repeats it.
func respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	switch r.Text {
	case "panic":
		panic("as asked")
	case "ask":
		answer, err := w.Ask(ctx, chat.Question{Text: "May I?", Options: []string{"yes", "no"}})
		if err != nil {
			return err
		}
		r.Text = answer.Text
	case "work":
		w.Status("working")
		<-ctx.Done()
		return ctx.Err()
	case "large":
		r.Text = strings.Repeat("sixteen bytes..\n", 1<<19) + "THE END" // 8 MiB
	}
	_, err := fmt.Fprint(w, "re: ", r.Text)
	return err
}

// A site is a server on a loopback port, which admits ann and bob.
type site struct {
	*server
	t        *testing.T
	log      *tape
	ann, bob ssh.Signer
	stop     func()
}

func newKey(t *testing.T) ssh.Signer {
	_, key, _ := ed25519.GenerateKey(nil)
	return must(ssh.NewSignerFromKey(key))(t)
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func keyLine(key ssh.Signer) string { return string(ssh.MarshalAuthorizedKey(key.PublicKey())) }

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.WriteFile(path+".new", []byte(text), 0o600), os.Rename(path+".new", path)); err != nil {
		t.Fatal(err)
	}
}

// withBackends gives a server's users the Backends that open makes.
func withBackends(open func(hub.User) live.Open) func(*server) {
	return func(s *server) {
		s.config.Hub.Open = open
		s.hub = hub.New(s.config.Hub)
	}
}

// startSite also makes the test parallel. Each adjust runs before the server serves.
func startSite(t *testing.T, adjust ...func(*server)) *site {
	t.Parallel()
	dir := t.TempDir()
	s := &site{t: t, log: newTape(t), ann: newKey(t), bob: newKey(t)}
	config := Config{Address: ":0", AuthorizedKeys: filepath.Join(dir, "keys"), HostKey: filepath.Join(dir, "host"), Hub: hub.Config{
		Open:     func(hub.User) live.Open { return live.Backend{Responder: chat.ResponderFunc(respond)}.Open },
		Capacity: 2, Idle: time.Hour, Log: slog.New(slog.NewTextHandler(s.log, nil)),
	}}
	writeFile(t, config.AuthorizedKeys, keyLine(s.ann)+keyLine(s.bob))
	s.server = must(listen(config))(t)
	s.keyCheck = 20 * time.Millisecond
	for _, f := range adjust {
		f(s.server)
	}
	ctx, cancel := context.WithCancel(t.Context())
	go s.serve(ctx)
	s.stop = func() {
		cancel()
		s.log.see("msg=stopped")
	}
	t.Cleanup(s.stop)
	return s
}

func (s *site) dial(name string, auth ssh.AuthMethod) (*ssh.Client, error) {
	hostKey := must(loadHostKey(s.config.HostKey))(s.t).PublicKey()
	client, err := ssh.Dial("tcp", s.listener.Addr().String(), &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.FixedHostKey(hostKey),
	})
	if err == nil {
		s.t.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

// A guest is a client's session.
type guest struct {
	*ssh.Session
	*tape
	client *ssh.Client
	keys   io.WriteCloser
}

// open returns a session that has not started. Everyone claims the same name.
func (s *site) open(key ssh.Signer) *guest {
	g := &guest{tape: newTape(s.t), client: must(s.dial("me", ssh.PublicKeys(key)))(s.t)}
	g.Session = must(g.client.NewSession())(s.t)
	g.keys = must(g.StdinPipe())(s.t)
	g.Stdout, g.Stderr = g.tape, g.tape
	return g
}

func (g *guest) start(kind string, columns, rows int) *guest {
	g.t.Helper()
	g.emulator = vt.NewEmulator(maxColumns+1, 30)
	go func() { _, _ = io.Copy(io.Discard, g.emulator) }() // its answers to queries
	g.t.Cleanup(func() { _ = g.emulator.InputPipe().(io.Closer).Close() })
	if err := errors.Join(g.RequestPty(kind, rows, columns, nil), g.Shell()); err != nil {
		g.t.Fatal(err)
	}
	return g
}

func (s *site) connect(key ssh.Signer) *guest {
	s.t.Helper()
	g := s.open(key).start("xterm-256color", 80, 24)
	g.see(ready)
	return g
}

func (g *guest) press(keys string) { _, _ = io.WriteString(g.keys, keys) }

func (g *guest) talk(text string) {
	g.t.Helper()
	g.press(text + "\r")
	g.see("re: " + text)
}

// wantExit also checks that the terminal was restored.
func (g *guest) wantExit(status int, farewell string) {
	g.t.Helper()
	g.see(farewell)
	got, err := 0, g.Wait()
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		got, err = exit.ExitStatus(), nil
	}
	if err != nil || got != status {
		g.t.Errorf("exit status %d, want %d: %v", got, status, err)
	}
	if raw := g.raw.String(); strings.LastIndex(raw, "\x1b[?1049h") > strings.LastIndex(raw, "\x1b[?1049l") {
		g.t.Error("the terminal was left on its alternate screen")
	}
}
