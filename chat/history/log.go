package history

import (
	"bytes"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
)

const (
	idBytes    = 4
	titleRunes = 80
)

var errLocked = errors.New("open in another chat")

// A Log is the one writer of a conversation's file. It is not safe for concurrent use.
type Log struct {
	folder Folder
	scope  Scope
	keys   *strings.Replacer

	id            string
	file          *os.File // nil until there is something to write
	size          int64    // of the file's whole records
	needsTruncate bool     // the file may hold more than those
	hasHeader     bool     // in the file or in unsaved
	state         State    // the last that was added
	unsaved       bytes.Buffer
}

// New returns the Log of a new conversation, which has no file yet.
func (f Folder) New(scope Scope) *Log { return &Log{folder: f, scope: scope, keys: Keys()} }

// Continue opens a saved conversation, and locks it until the Log is closed. It
// fails for one that is not with scope.With.
func (f Folder) Continue(id string, scope Scope) (_ *Log, _ Saved, err error) {
	file, err := f.open(id, os.O_RDWR)
	if err != nil {
		return nil, Saved{}, err
	}
	defer func() {
		if err != nil {
			_ = file.Close() // nothing was written
		}
	}()
	if err := lock(file); errors.Is(err, errLocked) {
		return nil, Saved{}, fmt.Errorf("conversation %s is %w: quit that one, or add --no-save to go on from a copy", id, err)
	} else if err != nil {
		return nil, Saved{}, fmt.Errorf("cannot lock %s: %w", file.Name(), err)
	}
	saved, whole, err := read(file, id)
	if err != nil {
		return nil, Saved{}, err
	}
	if err := saved.CheckScope(scope); err != nil {
		return nil, Saved{}, err
	}
	l := f.New(scope)
	l.id, l.file, l.size = id, file, whole.offset
	l.hasHeader, l.state = saved.With != "", saved.State
	l.needsTruncate = true // so that the first write cuts off whatever follows the whole records
	if whole.lacksNewline {
		l.unsaved.WriteByte('\n')
	}
	return l, saved, nil
}

// CheckScope says why s cannot go on in scope, if it cannot.
func (s Saved) CheckScope(scope Scope) error {
	if s.With != "" && s.With != scope.With {
		return fmt.Errorf("conversation %s is with %q, not %q", s.ID, s.With, scope.With)
	}
	return nil
}

// Close unlocks the conversation.
func (l *Log) Close() error {
	file := l.file
	if file == nil {
		return nil
	}
	l.file = nil
	return file.Close()
}

// addState leaves a record for flush, if the state has changed. A conversation
// with no turn is worth a file only for its draft.
func (l *Log) addState(state State) {
	if state == l.state || !l.hasHeader && state.Draft == "" {
		return
	}
	l.addHeader(state.Draft)
	l.state = state
	addLine(l, record{State: &state})
}

// addTurn leaves a record for flush. The state goes first, so that a file which is
// cut short never has a turn without its session.
func (l *Log) addTurn(state State, entries []live.Entry) {
	l.addHeader(entries[0].Text)
	l.addState(state)
	addLine(l, record{Turn: turnOf(entries)})
}

// addHeader does nothing if there is one already.
func (l *Log) addHeader(firstText string) {
	if l.hasHeader {
		return
	}
	title := chat.Excerpt(l.keys.Replace(firstText), titleRunes) // masked first, or the cut could leave half a key
	l.hasHeader = true
	addLine(l, header{format, version, Header{l.scope, time.Now().Truncate(time.Second), title}})
}

// addLine encodes a line, with the keys masked, and leaves it for flush.
func addLine[Line header | record](l *Log, line Line) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(line); err != nil {
		panic(err) // the lines are this package's own plain structs
	}
	l.unsaved.WriteString(maskJSON(text.String(), l.keys))
}

// flush appends what was added, with one write. After a failure the records
// stay for the next flush, so the file never has a gap.
func (l *Log) flush() error {
	if l.unsaved.Len() == 0 {
		return nil
	}
	if l.file == nil {
		if err := l.create(); err != nil {
			return err
		}
	}
	if l.needsTruncate {
		if err := l.file.Truncate(l.size); err != nil {
			return err
		}
	}
	n, err := l.file.WriteAt(l.unsaved.Bytes(), l.size)
	if l.needsTruncate = err != nil; l.needsTruncate {
		return err
	}
	l.size += int64(n)
	l.unsaved = bytes.Buffer{}
	return nil
}

// create makes and locks a file with a new ID.
func (l *Log) create() error {
	if err := os.MkdirAll(string(l.folder), 0o700); err != nil {
		return err
	}
	for {
		var random [idBytes]byte
		_, _ = rand.Read(random[:]) // it never fails
		id := hex.EncodeToString(random[:])
		file, err := os.OpenFile(l.folder.path(id), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return err
		}
		if err := lock(file); err != nil {
			return errors.Join(err, file.Close(), os.Remove(file.Name()))
		}
		l.id, l.file = id, file
		return nil
	}
}
