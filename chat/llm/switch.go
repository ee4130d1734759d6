package llm

import (
	"context"
	"time"

	"daehwa/chat/internal/panics"
	"daehwa/chat/live"
)

// reportDelay lets a turn that is about to begin report a server's fault, so
// that it is not told twice.
const reportDelay = 100 * time.Millisecond

// use has m answer from the next turn on, and starts to load it.
func (r *responder) use(m *model) {
	s := &speaker{model: m}
	r.change(func() {
		r.current, r.usage = s, 0
		r.background(func() { r.preload(s) })
	})
}

func (r *responder) preload(s *speaker) {
	if err := s.preload(r.ctx); err != nil {
		select {
		case <-time.After(reportDelay):
			if !s.asked.Load() {
				r.note(err.Error())
			}
		case <-r.ctx.Done():
		}
	}
}

func (r *responder) switchModel(_ context.Context, _, name string) error {
	config := r.Config
	config.Model = name
	m, err := newModel(config)
	if err == nil {
		r.use(m)
	}
	return err
}

// listModels says nothing of a failure: many a proxy has no list, and a turn
// tells of any other fault.
func (r *responder) listModels(m *model) {
	models, _ := m.list(r.ctx)
	choices := make([]live.Choice, len(models))
	for i, model := range models {
		choices[i] = live.Choice{Value: model.Name, Description: model.Description}
	}
	r.change(func() { r.choices = choices })
}

func (r *responder) reset(context.Context) error {
	r.change(func() {
		r.current, r.usage = &speaker{model: r.current.model}, 0
	})
	return nil
}

func (r *responder) watch(inform func(live.Info)) { r.change(func() { r.inform = inform }) }

// change runs do under the lock, and informs of what holds then.
func (r *responder) change(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
	var info live.Info
	if r.usage > 0 {
		info.Usage = live.Usage{Used: r.usage, Size: r.ContextTokens}
	}
	if r.Switches {
		info.Settings = []live.Setting{{ID: "model", Name: "Model", Kind: live.Model, Value: r.current.Model, Choices: r.choices}}
	}
	r.inform(info)
}

// background needs the lock, so that nothing begins once close waits.
func (r *responder) background(work func()) {
	if r.ctx.Err() == nil {
		r.running.Go(func() {
			defer panics.Recover(func(err error) { r.note(err.Error()) })
			work()
		})
	}
}

func (r *responder) close() error {
	r.mu.Lock()
	r.stop()
	r.mu.Unlock()
	r.running.Wait()
	return nil
}
