// Package model has a language model read the steps that the grammar could not.
// The model writes notation with the step's own numbers. That is bound like any
// other, and marked for review.
package model

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"daehwa/chat"
	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/assist/store"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
)

const (
	atOnce     = 3
	maxRepairs = 2
)

// A Question is one unconverted step, and all that the model may use for it.
type Question struct {
	Text    string
	Section ir.Section
	Reason  string // why the grammar left it
	Signals []*catalog.Signal
	Macros  []*macro.Macro
	Rules   []string // the ontology's

	// TargetRules guide an answer, but one that is kept holds for any targets.
	TargetRules []string
}

// A Reader remembers its model's answers, and its provider's failure.
type Reader struct {
	client  *client
	binding sync.Mutex // answers come at once, and a step.Reader takes one at a time
}

// New makes no request. The store may be nil.
func New(config llm.Config, kept *store.Store) *Reader {
	return &Reader{client: newClient(config, kept)}
}

// Read returns a reading for each question, or nil where the model has given
// none that holds. An error says why some got no answer; the rest still count.
func (r *Reader) Read(ctx context.Context, steps *step.Reader, questions []Question, progress func(done, total int)) ([]*bind.Reading, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		readings = make([]*bind.Reading, len(questions))
		errs     = make([]error, len(questions))
		group    errgroup.Group
		mu       sync.Mutex
		done     int
	)
	progress(0, len(questions))
	group.SetLimit(atOnce)
	for i, q := range questions {
		group.Go(func() error {
			if readings[i], errs[i] = r.read(ctx, steps, q); errs[i] != nil && !errors.Is(errs[i], errNotWhole) {
				stop() // the other requests; answers that were kept are still read
				return r.client.failed()
			}
			mu.Lock()
			defer mu.Unlock()
			done++
			progress(done, len(questions))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return readings, err
	}
	for _, err := range errs {
		if err != nil {
			return readings, err
		}
	}
	return readings, nil
}

func (r *Reader) read(ctx context.Context, steps *step.Reader, q Question) (*bind.Reading, error) {
	request := llm.Request{
		System:   strings.Join(append([]string{instructions}, q.TargetRules...), "\n"),
		Messages: []chat.Message{{Role: chat.User, Text: prompt(q, steps.Index.Catalog)}},
		Schema:   []byte(schema),
	}
	var answers []string
	for range 1 + maxRepairs {
		text, err := r.client.ask(ctx, request)
		if err != nil {
			return nil, err
		}
		r.binding.Lock()
		read, fault := reading(steps, q, text)
		r.binding.Unlock()
		if fault == nil {
			return read, nil
		}
		if slices.Contains(answers, text) {
			break // it will not do better
		}
		answers = append(answers, text)
		request.Messages = append(request.Messages,
			chat.Message{Role: chat.Agent, Text: text},
			chat.Message{Role: chat.User, Text: fmt.Sprintf(repair, fault)})
	}
	return nil, nil
}
