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

// A Saver saves a Conversation's turns as they settle. A new conversation
// within it gets a file of its own.
type Saver struct {
	conv    *live.Conversation
	stop    chan struct{}
	running sync.WaitGroup

	logs     []*Log // the last is the present one; any other has records unsaved
	next     int    // the first entry that has not been looked at
	draft    string // the saved one, until a turn may have sent it
	hasDraft bool
	lastID   string // of the latest conversation that has a file
	warned   bool

	mu sync.Mutex
	id string // of the present conversation
}

// Follow saves conv to log, which it takes over. With hasDraft, the view lets the
// user edit the saved draft, and Finish replaces it; otherwise it is kept as it is.
func Follow(conv *live.Conversation, log *Log, hasDraft bool) *Saver {
	s := &Saver{conv: conv, stop: make(chan struct{}), logs: []*Log{log}, next: conv.Earlier(), draft: log.state.Draft, hasDraft: hasDraft, id: log.id}
	s.running.Go(func() {
		for {
			changed := conv.Changed()
			if now := conv.Snapshot(); len(now.Settled) > s.next {
				s.catchUp(now)
				s.warn(s.flush())
			}
			select {
			case <-changed:
			case <-s.stop:
				return
			}
		}
	})
	return s
}

// ID returns the present conversation's ID, or "" while it has no file.
func (s *Saver) ID() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.id
}

// Finish saves the rest of a Conversation that has been closed. The messages
// that never had their turn join the draft. It returns the ID of the last
// conversation that has a file, or "".
func (s *Saver) Finish(draft string) (id string, err error) {
	close(s.stop)
	s.running.Wait()
	now := s.conv.Snapshot()
	s.catchUp(now)
	if s.hasDraft {
		unsent := slices.Concat(now.Waiting, []string{draft})
		if now.Busy() {
			unsent = slices.Insert(unsent, 0, now.Turn[0].Text)
		}
		s.draft = strings.Join(slices.DeleteFunc(unsent, func(text string) bool { return chat.Normalize(text) == "" }), "\n\n")
	}
	s.present().addState(s.state(now))
	err = s.flush()
	for _, log := range s.logs {
		err = errors.Join(err, log.Close())
	}
	return s.lastID, err
}

func (s *Saver) present() *Log { return s.logs[len(s.logs)-1] }

// catchUp adds the turns that have settled. A note between turns is about the
// process, and is left out.
func (s *Saver) catchUp(now live.Snapshot) {
	fresh := now.Settled[s.next:]
	s.next = len(now.Settled)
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
			s.logs, s.draft = append(s.logs, s.present().folder.New(s.present().scope)), ""
		case e.Role == chat.User:
			began = i
		case e.Kind == live.Outcome:
			if s.hasDraft {
				s.draft = ""
			}
			state := s.state(now)
			state.Session = s.session(dividers > 0)
			s.present().addTurn(state, fresh[began:i+1])
		}
	}
}

// session returns the agent's session ID for a turn that has just settled. If a new
// conversation has superseded the turn's, the Backend already has the new one's ID,
// so the last saved ID is kept.
func (s *Saver) session(superseded bool) string {
	switch session := s.conv.Backend().Session; {
	case superseded:
		return s.present().state.Session
	case session != nil:
		return session()
	}
	return ""
}

// state returns the last saved State, with the present draft and model.
func (s *Saver) state(now live.Snapshot) State {
	state := s.present().state
	state.Draft = s.draft
	if model, ok := now.Info.Setting(live.Model); ok {
		state.Model = model.Value
	} else if model := s.conv.Backend().Model; model != "" {
		state.Model = model
	}
	return state
}

// flush writes every Log, and closes those of earlier conversations that are complete.
func (s *Saver) flush() (err error) {
	present := s.present()
	var open []*Log
	for _, log := range s.logs {
		failure := log.flush()
		s.lastID = cmp.Or(log.id, s.lastID)
		if failure == nil && log != present {
			failure = log.Close()
		}
		if failure != nil || log == present {
			open = append(open, log)
		}
		err = cmp.Or(failure, err)
	}
	s.logs = open
	s.mu.Lock()
	defer s.mu.Unlock()
	s.id = present.id
	return err
}

// warn tells the user of the first failure only.
func (s *Saver) warn(err error) {
	if err != nil && !s.warned {
		s.warned = true
		s.conv.Note(fmt.Sprintf("This conversation is not being saved: %v. The chat goes on, and tries again after each turn.", err))
	}
}
