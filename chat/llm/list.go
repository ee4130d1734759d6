package llm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
)

const maxListBytes = 16 << 20

// A Model is one that a server offers.
type Model struct {
	Name        string // for a Config
	Description string // may be empty
}

// Models lists the models of the server that c describes, sorted by name. c need not name one.
func Models(ctx context.Context, c Config) ([]Model, error) {
	if err := c.ValidateServer(); err != nil {
		return nil, err
	}
	m, err := modelFor(c)
	if err != nil {
		return nil, err
	}
	return m.list(ctx)
}

func (m *model) list(ctx context.Context) (models []Model, err error) {
	err = m.do(ctx, m.dialect.modelsCall(), func(string) {}, func(body io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(body, maxListBytes))
		if err == nil {
			models, err = m.dialect.readModels(data)
		}
		return err
	})
	if e, ok := errors.AsType[explainedError](err); ok && e.refusal.status == http.StatusNotFound {
		return nil, fmt.Errorf("%s lists no models at %s: check the base URL, or name the model", m.name, address(m.base))
	}
	models = slices.DeleteFunc(models, func(m Model) bool { return m.Name == "" })
	slices.SortFunc(models, func(a, b Model) int { return strings.Compare(a.Name, b.Name) })
	return models, err
}
