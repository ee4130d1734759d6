// Package remote serves the screen over SSH, to each user on a conversation of
// their own:
//
//	accept ─▶ lobby: handshake, key, request for a terminal ─▶ hub.Visit ─▶ ui.Run ─▶ exit status
//
// It grants a terminal and nothing else. Whatever blocks on a client is ended
// by closing that client's socket.
package remote

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"daehwa/chat/hub"
	"daehwa/ui"
)

const (
	loopback = "127.0.0.1"
	// loginLimit leaves a person time to confirm the host key and type a passphrase.
	loginLimit = time.Minute
	// stallLimit is how long a client may leave its output unread.
	stallLimit = 30 * time.Second
	// farewellLimit is how long a client has to take its last output and hang up.
	farewellLimit = 2 * time.Second
	// acceptPause follows a failure to accept, as for lack of file descriptors.
	acceptPause = 250 * time.Millisecond
)

// A Config describes a server.
type Config struct {
	Address        string // HOST:PORT; with no host, loopback
	AuthorizedKeys string // a file in OpenSSH's format, which may change meanwhile
	HostKey        string // a file, made if it is missing
	Screen         ui.Options
	Hub            hub.Config // its Log is the server's too
}

// Serve serves until ctx ends. It then restores every client's terminal, ends
// every conversation, and returns nil. An error means that it did not start.
func Serve(ctx context.Context, config Config) error {
	s, err := listen(config)
	if err != nil {
		return err
	}
	s.serve(ctx)
	return nil
}

type server struct {
	config   Config
	log      *slog.Logger
	keys     *keyring
	ssh      *ssh.ServerConfig
	listener net.Listener
	hub      *hub.Hub
	lobby    lobby

	stall, farewell, keyCheck time.Duration
	maxInput                  int
}

func listen(config Config) (*server, error) {
	log := config.Hub.Log
	keys, err := openKeyring(config.AuthorizedKeys, log)
	if err != nil {
		return nil, err
	}
	hostKey, err := loadHostKey(config.HostKey)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", withHost(config.Address))
	if err != nil {
		return nil, fmt.Errorf("%w: give --serve another HOST:PORT", err)
	}
	log.Info("listening", "address", listener.Addr().String(), "host_key", ssh.FingerprintSHA256(hostKey.PublicKey()))
	return &server{
		config: config, log: log, keys: keys, ssh: sshConfig(hostKey, keys), listener: listener, hub: hub.New(config.Hub),
		lobby: lobby{capacity: lobbyCapacity, timeout: loginLimit},
		stall: stallLimit, farewell: farewellLimit, keyCheck: keyCheckPeriod, maxInput: maxInput,
	}, nil
}

// withHost completes "2222" and ":2222", which net would take for every interface.
func withHost(address string) string {
	if !strings.Contains(address, ":") {
		return net.JoinHostPort(loopback, address)
	}
	if host, port, err := net.SplitHostPort(address); err == nil && host == "" {
		return net.JoinHostPort(loopback, port)
	}
	return address
}

// userKey finds the hub.User in a connection's permissions. Those are of the
// key that signed, which need not be the last one offered.
type userKey struct{}

func sshConfig(hostKey ssh.Signer, keys *keyring) *ssh.ServerConfig {
	secure := ssh.SupportedAlgorithms() // the defaults include SHA-1 and DSA
	config := &ssh.ServerConfig{
		Config:                  ssh.Config{KeyExchanges: secure.KeyExchanges, Ciphers: secure.Ciphers, MACs: secure.MACs},
		ServerVersion:           "SSH-2.0-daehwa",
		PublicKeyAuthAlgorithms: secure.PublicKeyAuths,
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			user := userOf(key)
			if !keys.admits(user) {
				return nil, fmt.Errorf("the key %s is not authorized", user)
			}
			return &ssh.Permissions{ExtraData: map[any]any{userKey{}: user}}, nil
		},
	}
	config.AddHostKey(hostKey)
	return config
}

func (s *server) serve(ctx context.Context) {
	// Clients learn that the server has stopped, and not why.
	clients, dismiss := context.WithCancelCause(context.WithoutCancel(ctx))
	context.AfterFunc(ctx, func() { _ = s.listener.Close() })
	var serving sync.WaitGroup
	serving.Go(func() { s.endRemovedUsers(clients) })
	for {
		socket, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		} else if err != nil {
			s.log.Warn("cannot accept", "error", err)
			time.Sleep(acceptPause)
			continue
		}
		c := &client{server: s, socket: socket, log: s.log.With("from", socket.RemoteAddr().String())}
		c.leaveLobby = s.lobby.enter(clients, c.hangUp)
		serving.Go(func() { c.serve(clients) })
	}
	dismiss(hub.ErrClosed)
	s.hub.Close()
	serving.Wait()
	s.log.Info("stopped")
}
