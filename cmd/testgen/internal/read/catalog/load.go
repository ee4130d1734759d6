package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const maxFileSize = 32 << 20

// Load reads tables, signals.py, DBC and system variable files, and merges what they say of the
// same signal. Each warning names a conflict, or something that was left out.
func Load(paths ...string) (c *Catalog, warnings []string, err error) {
	var l loader
	for _, path := range paths {
		before, warned := len(l.entries), len(l.warnings)
		if err := l.read(path); err != nil {
			return nil, nil, err
		}
		if len(l.entries) > before {
			continue
		}
		if len(l.warnings) > warned {
			return nil, nil, fmt.Errorf("%s (no signal was found in this file)", l.warnings[warned])
		}
		return nil, nil, fmt.Errorf("%s: no signal was found; give a table with a name column, a signals.py with a class per ECU, a DBC file or system variables", path)
	}
	c = New(l.merge())
	c.addMessages(l.messages)
	c.addNodes(l.nodes...)
	return c, l.warnings, nil
}

// A place is a line of a file, or a row of a table.
type place struct {
	file string
	line int
}

func (p place) String() string { return fmt.Sprintf("%s:%d", p.file, p.line) }

// An entry is what one place says of a signal.
type entry struct {
	Signal
	at       place
	inPython bool    // so scripts need the ECU spelled as it is here
	bitRange bool    // Range is what the bits can hold, and was not stated
	listed   []Label // those in its description
}

type loader struct {
	entries  []*entry
	messages []*Message // of DBC files, with those that have no signal
	nodes    []string
	warnings []string
}

func (l *loader) warn(at place, format string, args ...any) {
	l.warnings = append(l.warnings, fmt.Sprintf("%s: %s", at, fmt.Sprintf(format, args...)))
}

func (l *loader) read(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return unreadable(path, err)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s: this is not a regular file; name each file of signals", path)
	case info.Size() > maxFileSize:
		return fmt.Errorf("%s: a file of signals may have %d MiB at most; split it", path, maxFileSize>>20)
	}
	parse := l.readDBC
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv", ".tsv", ".txt", ".xlsx", ".xlsm":
		return l.readTables(path)
	case ".vsysvar", ".sysvars", ".xml":
		parse = l.readVariables
	case ".py":
		parse = l.readPython
	case ".dbc":
	default:
		return fmt.Errorf("%s: signals are not read from this kind of file; give a .csv, .tsv, .xlsx, .py, .dbc or .vsysvar file", path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return unreadable(path, err)
	}
	return parse(path, data)
}

func unreadable(path string, err error) error {
	return fmt.Errorf("%s: %w; check the path of the signals", path, cmp.Or(errors.Unwrap(err), err))
}

func firstFew(names []string) string {
	const shown = 20
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}
