package remote

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"sync"

	"golang.org/x/crypto/ssh"

	"daehwa/chat/hub"
)

func userOf(key ssh.PublicKey) hub.User { return hub.User(ssh.FingerprintSHA256(key)) }

// A keyring is the file of authorized keys. It is read for every decision, and
// parsed when its text has changed.
type keyring struct {
	path string
	log  *slog.Logger

	mu      sync.Mutex
	text    []byte
	users   map[hub.User]bool
	problem string // the last that was logged
}

func openKeyring(path string, log *slog.Logger) (*keyring, error) {
	k := &keyring{path: path, log: log}
	if err := k.refresh(); err != nil {
		return nil, err
	}
	if len(k.users) == 0 {
		return nil, fmt.Errorf("%s authorizes nobody: add a public key, such as the line in ~/.ssh/id_ed25519.pub", path)
	}
	return k, nil
}

// admits refuses everyone while the file cannot be read or trusted.
func (k *keyring) admits(user hub.User) bool {
	users, usable := k.current()
	return usable && users[user]
}

// current returns whom the file listed when it was last read, and whether it may
// be used now. A file that is gone lists nobody.
func (k *keyring) current() (users map[hub.User]bool, usable bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	err := k.refresh()
	if err == nil {
		k.problem = ""
	} else if k.problem != err.Error() {
		k.problem = err.Error()
		k.log.Error("cannot read the authorized keys", "error", err)
	}
	return k.users, err == nil
}

func (k *keyring) refresh() error {
	info, err := os.Stat(k.path)
	if err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s cannot be read for each login: put the authorized keys in a regular file", k.path)
	}
	text, readErr := os.ReadFile(k.path)
	err = cmp.Or(readErr, err)
	if errors.Is(err, fs.ErrNotExist) {
		k.parse(nil)
	}
	if err != nil {
		return fmt.Errorf("cannot read the authorized keys: %w; list the users' public keys there, one a line", err)
	}
	k.parse(text)
	if err := checkWriters(k.path, info); err != nil {
		return fmt.Errorf("other users could add their own keys to %s: %w", k.path, err)
	}
	return nil
}

func (k *keyring) parse(text []byte) {
	if bytes.Equal(text, k.text) {
		return
	}
	k.text, k.users = text, map[hub.User]bool{}
	for i, line := range bytes.Split(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\n")) {
		if line = bytes.TrimSpace(line); len(line) == 0 || line[0] == '#' {
			continue
		}
		if key, err := parseKeyLine(line); err != nil {
			k.log.Warn("key line refused", "file", k.path, "line", i+1, "reason", err)
		} else {
			k.users[userOf(key)] = true
		}
	}
}

// parseKeyLine refuses a line whose options forbid a terminal, or would not be enforced.
func parseKeyLine(line []byte) (ssh.PublicKey, error) {
	key, _, options, _, err := ssh.ParseAuthorizedKey(line)
	if err != nil {
		return nil, errors.New("it is not a public key")
	}
	if _, ok := key.(*ssh.Certificate); ok {
		return nil, errors.New("a certificate's limits are not enforced here: list its key")
	}
	terminal := true
	for _, option := range options {
		switch name, _, _ := strings.Cut(option, "="); strings.ToLower(option) {
		case "no-agent-forwarding", "no-port-forwarding", "no-user-rc", "no-x11-forwarding": // true of everyone
		case "restrict", "no-pty":
			terminal = false
		case "pty":
			terminal = true
		default:
			return nil, fmt.Errorf("the option %s is not enforced here", name)
		}
	}
	if !terminal {
		return nil, errors.New("its options forbid a terminal: add pty after them")
	}
	return key, nil
}
