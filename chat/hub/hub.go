// Package hub keeps one conversation for each user, whether or not they are
// connected. It knows nothing of how they connect, or of what they see.
//
//	Visit ──▶ attended ── the view returns ──▶ unattended ── Idle ──▶ ended
//	           ▲    │ a second Visit takes over     │
//	           └────┴───────────── Visit ───────────┘
package hub

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"daehwa/chat/live"
)

// What one conversation may hold.
const (
	maxWaiting      = 100
	maxWaitingBytes = 4 << 20
	maxBytes        = 32 << 20
)

var (
	// ErrEnd is for a [View] to return: it ends the conversation.
	ErrEnd = errors.New("its user ended it")
	// ErrFull refuses a newcomer.
	ErrFull = errors.New("the server is full")
	// ErrTakenOver is the cause that ends a View when its user comes again.
	ErrTakenOver = errors.New("another connection with your key took over the conversation")
	// ErrClosed refuses a Visit, or ends a View, once the Hub is closed.
	ErrClosed = errors.New("the server has stopped, and the conversation has ended")

	errIdle = errors.New("idle")
)

// A User is an identity that the caller has verified.
type User string

// Folder names the user's own folder in parent. It is safe for any User, and
// on a file system that ignores case.
func (u User) Folder(parent string) string {
	sum := sha256.Sum256([]byte(u))
	return filepath.Join(parent, hex.EncodeToString(sum[:16]))
}

// A View shows a conversation to its user until they leave or ctx ends.
type View func(ctx context.Context, conv *live.Conversation) error

// A Config describes a Hub.
type Config struct {
	// Open says who answers a user. Conversations must not share a Responder.
	Open func(User) live.Open
	// Idle is how long a conversation lasts with no new Visit, no input and no
	// reply in progress; for ever unless positive. One that has a View when the
	// time is up is spared, and gets the whole time again when the View returns.
	Idle time.Duration
	// Capacity is the most conversations at once.
	Capacity int
	// Log is told when a conversation begins and ends, and nothing of its text.
	Log *slog.Logger
}

// A Hub holds the conversations. It is safe for concurrent use.
type Hub struct {
	config  Config
	ctx     context.Context
	close   context.CancelFunc
	running sync.WaitGroup

	mu    sync.Mutex
	rooms map[User]*room
}

// New returns an empty Hub. The caller must call Close.
func New(config Config) *Hub {
	h := &Hub{config: config, rooms: map[User]*room{}}
	h.ctx, h.close = context.WithCancel(context.Background())
	return h
}

// Visit runs view on the user's conversation, which it begins if there is none,
// and returns view's error. It ends the user's earlier View without waiting for it.
func (h *Hub) Visit(ctx context.Context, user User, view View) (err error) {
	v := new(visit)
	ctx, v.dismiss = context.WithCancelCause(ctx)
	defer v.dismiss(nil)
	r, err := h.enter(user, v)
	if err != nil {
		return err
	}
	defer func() { h.leave(r, v, errors.Is(err, ErrEnd)) }()
	return view(ctx, r.conv)
}

// Users returns those who have a conversation.
func (h *Hub) Users() []User {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Keys(h.rooms))
}

// End ends the user's conversation, if there is one, with the messages that wait
// in it. Its View is given cause. End does not wait for the Backend.
func (h *Hub) End(user User, cause error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[user]; r != nil {
		h.end(r, cause)
	}
}

// Close ends every conversation, all at once, and waits for their Backends.
func (h *Hub) Close() {
	h.mu.Lock()
	for _, r := range h.rooms {
		h.end(r, ErrClosed)
	}
	h.close()
	h.mu.Unlock()
	h.running.Wait()
}

func (h *Hub) enter(user User, v *visit) (*room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ctx.Err() != nil {
		return nil, ErrClosed
	}
	r := h.rooms[user]
	if r == nil {
		var err error
		if r, err = h.begin(user); err != nil {
			return nil, err
		}
	}
	if r.visit != nil {
		r.visit.dismiss(ErrTakenOver)
	}
	r.renewed = time.Now()
	r.attend(v)
	return r, nil
}

func (h *Hub) leave(r *room, v *visit, forGood bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.visit != v {
		return
	}
	if idle, ok := r.idleFor(); ok && idle >= h.config.Idle {
		r.renewed = time.Now() // or leaving would itself end the conversation
	}
	r.attend(nil)
	if forGood {
		h.end(r, ErrEnd)
	}
}

// begin and end need h.mu held.

func (h *Hub) begin(user User) (*room, error) {
	if len(h.rooms) >= h.config.Capacity {
		return nil, fmt.Errorf("%w (--max-sessions is %d): try again later", ErrFull, h.config.Capacity)
	}
	conv, err := live.Start(h.ctx, h.config.Open(user))
	if err != nil {
		return nil, fmt.Errorf("cannot begin a conversation: %w", err)
	}
	conv.Limit(live.Limits{Waiting: maxWaiting, WaitingBytes: maxWaitingBytes, Bytes: maxBytes})
	r := &room{user: user, conv: conv, visitChanged: make(chan struct{}, 1), ended: make(chan error, 1)}
	h.rooms[user] = r
	h.running.Go(func() { h.runRoom(r) })
	return r, nil
}

func (h *Hub) end(r *room, cause error) {
	if h.rooms[r.user] != r {
		return
	}
	delete(h.rooms, r.user)
	if r.visit != nil {
		r.visit.dismiss(cause)
	}
	r.ended <- cause
}
