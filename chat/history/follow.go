package history

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"daehwa/chat"
	"daehwa/chat/live"
)

// A Follower saves a Conversation's turns as they settle. A new conversation
// within it gets a file of its own.
type Follower struct {
	conv    *live.Conversation
	stop    chan struct{}
	running sync.WaitGroup

	logs     []*Log // the last is the present one; any other has records unsaved
	next     int    // the first entry that has not been looked at
	draft    string // the saved one, until a turn may have sent it
	hasDraft bool
	lastID   string // of a conversation that has a file
	warned   bool

	mu sync.Mutex
	id string
}

// Follow takes over log. With hasDraft, the saved draft is in the user's hands,
// and Finish says what became of it; otherwise it stays in the log.
func Follow(conv *live.Conversation, log *Log, hasDraft bool) *Follower {
	f := &Follower{conv: conv, stop: make(chan struct{}), logs: []*Log{log}, next: conv.Earlier(), draft: log.state.Draft, hasDraft: hasDraft, id: log.id}
	f.running.Go(func() {
		for {
			changed := conv.Changed()
			if now := conv.Snapshot(); len(now.Settled) > f.next {
				f.catchUp(now)
				f.warn(f.flush())
			}
			select {
			case <-changed:
			case <-f.stop:
				return
			}
		}
	})
	return f
}

// ID returns that of the present conversation, or "" while it has no file.
func (f *Follower) ID() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.id
}

// Finish saves the rest of a Conversation that has been closed. The messages
// that never had their turn join the draft. It returns the ID of the last
// conversation that has a file, or "".
func (f *Follower) Finish(draft string) (id string, err error) {
	close(f.stop)
	f.running.Wait()
	now := f.conv.Snapshot()
	f.catchUp(now)
	if f.hasDraft {
		unsent := slices.Concat(now.Waiting, []string{draft})
		if now.Busy() {
			unsent = slices.Insert(unsent, 0, now.Turn[0].Text)
		}
		f.draft = strings.Join(slices.DeleteFunc(unsent, func(text string) bool { return chat.Normalize(text) == "" }), "\n\n")
	}
	f.log().addState(f.state(now))
	err = f.flush()
	for _, log := range f.logs {
		err = errors.Join(err, log.Close())
	}
	return f.lastID, err
}

func (f *Follower) log() *Log { return f.logs[len(f.logs)-1] }

// catchUp adds the turns that have settled. A note between turns is about the
// process, and is left out.
func (f *Follower) catchUp(now live.Snapshot) {
	fresh := now.Settled[f.next:]
	f.next = len(now.Settled)
	dividers := 0
	for _, e := range fresh {
		if e.Divider {
			dividers++
		}
	}
	began := 0
	for i, e := range fresh {
		switch {
		case e.Divider:
			dividers--
			f.logs, f.draft = append(f.logs, f.log().folder.New(f.log().scope)), ""
		case e.Role == chat.User:
			began = i
		case e.Kind == live.Outcome:
			if f.hasDraft {
				f.draft = ""
			}
			state := f.state(now)
			state.Session = f.session(dividers > 0)
			f.log().addTurn(state, fresh[began:i+1])
		}
	}
}

// session returns the agent's, for a turn that has just settled. Once a new
// conversation has begun, the Backend may tell of that one's instead.
func (f *Follower) session(superseded bool) string {
	switch session := f.conv.Backend().Session; {
	case superseded:
		return f.log().state.Session
	case session != nil:
		return session()
	}
	return ""
}

// state leaves the session as the last turn had it.
func (f *Follower) state(now live.Snapshot) State {
	state := f.log().state
	state.Draft = f.draft
	if model, ok := now.Info.Setting(live.Model); ok {
		state.Model = model.Value
	} else if model := f.conv.Backend().Model; model != "" {
		state.Model = model
	}
	return state
}

func (f *Follower) flush() (err error) {
	present := f.log()
	f.logs = slices.DeleteFunc(f.logs, func(log *Log) bool {
		failure := log.flush()
		f.lastID = cmp.Or(log.id, f.lastID)
		if failure == nil && log != present {
			failure = log.Close()
		}
		if failure != nil {
			err = failure
		}
		return failure == nil && log != present
	})
	f.mu.Lock()
	defer f.mu.Unlock()
	f.id = present.id
	return err
}

func (f *Follower) warn(err error) {
	if err != nil && !f.warned {
		f.warned = true
		f.conv.Note(fmt.Sprintf("This conversation is not being saved: %v. The chat goes on, and tries again after each turn.", err))
	}
}
