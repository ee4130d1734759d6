// Package plugin runs an adapter as a process of its own. It reads the IR on
// standard input, and writes code on standard output and messages on standard error.
package plugin

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/irjson"
)

// DefaultTimeout is the Timeout of Options that give none.
const DefaultTimeout = time.Minute

// Options say how to run a plugin.
type Options struct {
	Command string         // split into words, with quotes, and run without a shell
	Dir     string         // where it runs, if not in the working directory
	Timeout time.Duration  // how long it may write nothing
	Version irjson.Version // of the IR that it reads
	// Log is given each line of standard error but progress, as it comes and
	// without control characters. It may be nil.
	Log func(line string)
}

type limits struct {
	code, log int           // the bytes on each stream past which a plugin floods
	line      int           // the bytes of a line that are logged
	grace     time.Duration // how long its pipes may stay open after it has ended
}

type adapter struct {
	Options
	argv   []string
	limits limits
}

// New returns the target. The plugin is not started before Write.
func New(options Options) (target.Target, error) {
	argv, err := splitCommand(options.Command)
	if err != nil {
		return nil, err
	}
	if options.Timeout <= 0 {
		options.Timeout = DefaultTimeout
	}
	return &adapter{options, argv, limits{code: 256 << 20, log: 16 << 20, line: 2 << 10, grace: 5 * time.Second}}, nil
}

func (a *adapter) Refuses(op *ir.Op) error { return a.Version.Refuses(op) }

func (*adapter) Preview([]ir.Step) string { return "" }
func (*adapter) Rules() []string          { return nil }
func (*adapter) CommentPrefix() string    { return "" }

func (a *adapter) Write(ctx context.Context, doc *ir.Document, progress func(done, total int)) ([]byte, error) {
	code, err := a.run(ctx, doc, progress)
	switch {
	case ctx.Err() != nil || err != nil:
		err = cmp.Or(ctx.Err(), err)
	case len(bytes.TrimSpace(code)) == 0:
		err = errors.New("it wrote no code; the script belongs on standard output")
	case !utf8.Valid(code):
		err = errors.New("its output is not UTF-8; have it set the encoding of standard output")
	default:
		return code, nil
	}
	return nil, fmt.Errorf("plugin %q: %w", a.Command, err)
}
