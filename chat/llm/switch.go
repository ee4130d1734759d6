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
	s := &activeModel{model: m}
	r.update(func() {
		r.current, r.usage = s, 0
		r.background(func() { r.preload(s) })
	})
}

// preload loads the model, and reports a failure unless a turn has begun, which will.
func (r *responder) preload(s *activeModel) {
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
	r.update(func() { r.choices = choices })
}

func (r *responder) reset(context.Context) error {
	r.update(func() {
		r.current, r.usage = &activeModel{model: r.current.model}, 0
	})
	return nil
}

func (r *responder) watch(inform func(live.Info)) { r.update(func() { r.inform = inform }) }

// update runs do under the lock, and then publishes the usage and the settings.
func (r *responder) update(do func()) {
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

// background runs work on a goroutine. It needs the lock, so that none starts once close waits.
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
