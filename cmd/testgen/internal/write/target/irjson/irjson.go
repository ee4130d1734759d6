// Package irjson writes the IR itself, as JSON.
package irjson

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/script"
)

// A Version is one in which the IR can be written. Its zero value means 1.
type Version int

// Validate reports a version that there is not.
func (v Version) Validate() error {
	if v < 0 || v > ir.Version {
		return fmt.Errorf("ir can be 1 or 2, not %d", v)
	}
	return nil
}

// Refuses says why the version cannot express op, or returns nil.
func (v Version) Refuses(op *ir.Op) error {
	if v < ir.Version {
		return op.BeyondVersion1()
	}
	return nil
}

type adapter struct{ Version }

// New returns the target for the IR's present version, which refuses nothing.
func New() target.Target { return Version(ir.Version).Target() }

// Target returns the target that writes this version.
func (v Version) Target() target.Target { return adapter{v} }

func (adapter) Rules() []string       { return nil }
func (adapter) CommentPrefix() string { return "" }

func (a adapter) Write(ctx context.Context, doc *ir.Document, progress func(done, total int)) ([]byte, error) {
	var out buffer
	err := a.Encode(ctx, &out, doc, func(done, total int) {
		if out = script.Reserve(out, done, total); progress != nil {
			progress(done, total)
		}
	})
	if err != nil {
		return nil, err
	}
	return out, nil
}

func (adapter) Preview(steps []ir.Step) string {
	e := newEncoder()
	for i := range steps {
		e.value(steps[i].Op)
		e.WriteByte('\n')
	}
	if e.err != nil {
		return ""
	}
	return e.String()
}

type buffer []byte

func (b *buffer) Write(p []byte) (int, error) {
	*b = append(*b, p...)
	return len(p), nil
}

// Encode writes doc to w a case at a time, with a line for each step. Lists that
// the schema requires are never null.
func (v Version) Encode(ctx context.Context, w io.Writer, doc *ir.Document, progress func(done, total int)) error {
	e := newEncoder()
	fmt.Fprintf(e, "{\n  \"version\": %d,\n  \"cases\": [", max(v, 1))
	for i := range doc.Cases {
		if err := ctx.Err(); err != nil {
			return err
		}
		e.item(i, "    ")
		c := doc.Cases[i]
		if v < ir.Version {
			c = c.Version1()
		}
		e.testCase(&c)
		if err := e.flush(w); err != nil {
			return err
		}
		progress(i+1, len(doc.Cases))
	}
	e.WriteString("\n  ],\n  \"skipped\": ")
	list(e, "  ", doc.Skipped)
	e.WriteString("\n}\n")
	return e.flush(w)
}

// An encoder keeps the first error.
type encoder struct {
	bytes.Buffer
	json *json.Encoder
	err  error
}

func newEncoder() *encoder {
	e := &encoder{}
	e.json = json.NewEncoder(&e.Buffer)
	e.json.SetEscapeHTML(false)
	return e
}

func (e *encoder) flush(w io.Writer) error {
	if e.err != nil {
		return fmt.Errorf("cannot write the IR as JSON: %w", e.err)
	}
	_, err := e.WriteTo(w)
	return err
}

func (e *encoder) value(v any) {
	if e.err != nil {
		return
	}
	if e.err = e.json.Encode(v); e.err == nil {
		e.Truncate(e.Len() - len("\n"))
	}
}

func (e *encoder) item(i int, indent string) {
	if i > 0 {
		e.WriteByte(',')
	}
	e.WriteByte('\n')
	e.WriteString(indent)
}

func (e *encoder) testCase(c *ir.Case) {
	const indent = "      "
	// The outer fields hide the case's lists, so that its other fields need no naming here.
	e.value(struct {
		*ir.Case
		Steps   *struct{} `json:"steps,omitempty"`
		Cleanup *struct{} `json:"cleanup,omitempty"`
	}{Case: c})
	e.Truncate(max(0, e.Len()-len("}")))
	e.WriteString(",\n" + indent + `"steps": `)
	list(e, indent, c.Steps)
	if len(c.Cleanup) > 0 {
		e.WriteString(",\n" + indent + `"cleanup": `)
		list(e, indent, c.Cleanup)
	}
	e.WriteString("\n    }")
}

func list[T any](e *encoder, indent string, items []T) {
	e.WriteByte('[')
	deeper := indent + "  "
	for i := range items {
		e.item(i, deeper)
		e.value(&items[i])
	}
	if len(items) > 0 {
		e.item(0, indent)
	}
	e.WriteByte(']')
}
