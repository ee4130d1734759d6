package remote

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"runtime/debug"
	"sync"

	"golang.org/x/crypto/ssh"

	"daehwa/chat/hub"
)

// A client is one connection. It gets one session, and ends with it.
type client struct {
	server     *server
	socket     net.Conn
	leaveLobby func()
	log        *slog.Logger
	user       hub.User
	goroutines sync.WaitGroup // each returns once the socket is closed
}

func (c *client) hangUp() { _ = c.socket.Close() }

func (c *client) serve(ctx context.Context) {
	defer c.goroutines.Wait()
	defer c.leaveLobby()
	defer c.hangUp()
	defer c.recoverPanic()

	conn, channels, requests, err := ssh.NewServerConn(c.socket, c.server.ssh)
	if err != nil {
		c.log.Info("login failed", "reason", clip(err.Error()))
		return
	}
	c.user = conn.Permissions.ExtraData[userKey{}].(hub.User)
	c.log = c.log.With("user", c.user)
	c.log.Info("connected", "name", clip(conn.User()))
	c.spawn(func() { ssh.DiscardRequests(requests) }) // remote forwarding among them

	taken := false
	for offer := range channels {
		switch {
		case offer.ChannelType() != "session":
			_ = offer.Reject(ssh.Prohibited, "this server forwards nothing")
		case taken:
			_ = offer.Reject(ssh.Prohibited, "this server takes one session a connection")
		default:
			if channel, requests, err := offer.Accept(); err == nil {
				taken = true
				s := &session{client: c, channel: channel}
				c.spawn(func() { s.run(ctx, requests) })
			}
		}
	}
	if !taken {
		c.log.Info("disconnected", "reason", "it asked for no session")
	}
}

// spawn runs f beside the connection.
func (c *client) spawn(f func()) {
	c.goroutines.Go(func() {
		defer c.recoverPanic()
		f()
	})
}

// recoverPanic must be deferred. It makes a panic cost this connection alone.
// It leaves out the panic's value, which might quote a message.
func (c *client) recoverPanic() {
	if recover() != nil {
		c.log.Error("panic", "stack", string(debug.Stack()))
		c.hangUp()
	}
}

// clip bounds text that a client chose, for the log. The log's handler quotes it.
func clip(text string) string { return fmt.Sprintf("%.300s", text) }
