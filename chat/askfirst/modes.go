package askfirst

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
)

const restoreTimeout = 10 * time.Second

// modes puts an agent in its safest settings for a drafting turn, and back. The
// conversation does not see those changes, and cannot change a setting meanwhile.
type modes struct {
	set   func(ctx context.Context, id, value string) error
	ready func(ctx context.Context) error // or nil

	mu       sync.Mutex
	info     live.Info
	inform   func(live.Info) // the conversation's
	drafting bool
	former   []live.Setting // those to restore
}

// watchModes stands between a Backend and whoever watches or sets it.
func watchModes(backend *live.Backend) *modes {
	m := &modes{set: backend.Set, ready: backend.Ready}
	backend.Watch(func(info live.Info) { m.update(func() { m.info = info }) })
	backend.Watch = func(inform func(live.Info)) { m.update(func() { m.inform = inform }) }
	backend.Set = func(ctx context.Context, id, value string) error {
		m.mu.Lock()
		drafting := m.drafting
		m.mu.Unlock()
		if drafting {
			return errors.New("questions are being drafted: change it when they are shown")
		}
		return m.set(ctx, id, value)
	}
	return m
}

// update makes a change, and then informs the conversation unless a draft is under way.
func (m *modes) update(change func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change()
	if m.inform != nil && !m.drafting {
		m.inform(m.info)
	}
}

// restrict fails if the agent would still run any tool without asking. restore must
// follow it either way.
func (m *modes) restrict(ctx context.Context) error {
	if m.ready != nil {
		if err := m.ready(ctx); err != nil {
			return err
		}
	}
	var settings []live.Setting
	m.update(func() { m.drafting, settings = true, m.info.Settings })
	for _, setting := range settings {
		choice, ok := safest(setting)
		if !ok {
			return fmt.Errorf("%s is %s, which allows every tool, and has no safer choice", setting.Name, setting.Current().Name)
		}
		if choice.Value == setting.Value {
			continue
		}
		m.former = append(m.former, setting) // a Set that fails may have taken effect
		if err := m.set(ctx, setting.ID, choice.Value); err != nil {
			return fmt.Errorf("cannot set %s to %s: %w", setting.Name, choice.Value, err)
		}
	}
	return nil
}

// safest returns a choice that is read-only, or else one that asks.
func safest(setting live.Setting) (choice live.Choice, ok bool) {
	choices := append([]live.Choice{setting.Current()}, setting.Choices...)
	at := slices.IndexFunc(choices, func(c live.Choice) bool { return c.ReadOnly })
	if at < 0 {
		at = slices.IndexFunc(choices, func(c live.Choice) bool { return !c.Unrestricted })
	}
	return choices[max(at, 0)], at >= 0
}

// restore undoes restrict, even if ctx has ended.
func (m *modes) restore(ctx context.Context, w chat.ReplyWriter) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), restoreTimeout)
	defer cancel()
	for _, setting := range m.former {
		if err := m.set(ctx, setting.ID, setting.Value); err != nil {
			w.Note(fmt.Sprintf("Cannot set %s back to %s after the draft: %v.", setting.Name, setting.Current().Name, err))
		}
	}
	m.update(func() { m.drafting, m.former = false, nil })
}
