package repl

import (
	"bytes"
	"strings"
)

const (
	// maxPromptLines bounds how far a prompt may reach from its start.
	maxPromptLines = 6
	// maxMarkCells is the widest mark that a shell puts behind an unfinished line.
	maxMarkCells = 8
)

// signs show where a line editor's prompt starts. Before one, an editor turns on
// paste mode, asks where the cursor is, erases all below, pads the row or sends
// OSC 133. Output may do most of that too, so only the last such start counts,
// and only if the prompt is then announced or placed.
type signs struct {
	announced bool // paste mode has come on
	placed    bool // the last output put the cursor behind the text

	start   *promptStart // the last that was followed by text
	pending *promptStart // one that no text has followed yet
	lines   int          // that had text, since the last start

	spaces  int // printed one after another
	padding int // the column at which a return followed a row's worth of spaces; or 0
}

type promptStart struct {
	position
	output string // that stood before it in its row, and that the prompt may cover
}

func (s *signs) earliest() *promptStart {
	if s.start != nil {
		return s.start
	}
	return s.pending
}

// notePromptStart notes that a prompt may start at the cursor.
func (e *emulator) notePromptStart() {
	e.endPadding()
	s := &e.signs
	s.lines = 0
	if s.pending != nil || e.full != nil || e.inEcho() {
		return
	}
	s.pending = &promptStart{position: e.position}
	switch {
	case e.x > 0:
		s.pending.output = e.current().text(0, e.x)
	case !e.current().blank():
		s.pending.output = e.current().String()
	}
}

// systemCommand takes an operating system command. By OSC 133 a shell says where its
// prompt starts, and where the output does.
func (e *emulator) systemCommand(_ int, data []byte) {
	switch {
	case bytes.HasPrefix(data, []byte("133;A")):
		e.notePromptStart()
	case bytes.HasPrefix(data, []byte("133;C")) && (e.echo.open || !e.hasOutput() && e.current().blank()):
		e.endEcho()
		e.reset()
	}
}

func (e *emulator) beforePrint(r rune) {
	s := &e.signs
	if s.padding > 0 {
		e.endPadding()
	}
	if s.spaces++; r != ' ' {
		s.spaces = 0
	}
	if s.pending != nil {
		e.beginPrompt()
	}
	s.placed = false
}

// beginPrompt confirms the pending start, at the first text after it. The cursor may
// have gone back since, to cover output or to draw a prompt again.
func (e *emulator) beginPrompt() {
	s := &e.signs
	old, next := s.start, s.pending
	switch {
	case old != nil && old.y == e.y && e.x <= old.x:
		next = old
	case e.y < next.y:
		next = &promptStart{e.position, e.current().text(0, e.x)}
	case e.y == next.y:
		next.x = min(next.x, e.x)
	}
	s.start, s.pending = next, nil
}

func (e *emulator) beforeReturn() {
	if e.signs.spaces >= columns-maxMarkCells {
		e.signs.padding = e.x
	}
	e.signs.spaces, e.signs.placed = 0, false
}

func (e *emulator) beforeLineFeed(left *row) {
	s := &e.signs
	s.spaces, s.padding, s.placed = 0, 0, false
	if !left.blank() {
		s.lines++
	}
	if s.lines >= maxPromptLines {
		*s = signs{}
	}
}

func (e *emulator) afterMove(from position) {
	if r := e.current(); e.y == from.y {
		e.signs.placed = e.x > 0 && (e.x >= len(r.cells) || r.cells[e.x] == space)
	}
}

func (e *emulator) afterErase() {
	if p := e.signs.pending; p != nil && p.y == e.y && e.current().blank() {
		*p = promptStart{position: position{y: e.y}}
	}
}

// endPadding removes what a shell writes to get its prompt onto a row of its own:
// a mark, spaces for the rest of a row's width, and a return. Those wrap only
// if the output had no last line feed.
func (e *emulator) endPadding() {
	x := e.signs.padding
	if x == 0 {
		return
	}
	e.signs.padding = 0
	if above := e.at(e.y - 1); above.wrapped {
		above.erase(x, columns)
		above.wrapped, *e.current() = false, row{}
	}
	e.signs.pending = &promptStart{position: position{y: e.y}}
}

// offersAgain reports an editor that has refused line, as for a syntax error, and
// holds it behind a new prompt to be corrected.
func (e *emulator) offersAgain(line string) bool {
	start, last := e.promptStart(), e.lastLine()
	if start == nil || !e.pasteMode || strings.HasSuffix(last, " ") != strings.HasSuffix(line, " ") {
		return false
	}
	return withoutSpace(line) != "" && strings.HasSuffix(withoutSpace(e.text(start.y, e.lineStart())+last), withoutSpace(line))
}

// promptStart returns where the prompt before the cursor begins, if that is known.
func (e *emulator) promptStart() *promptStart {
	s := e.signs
	inGrid := s.start != nil && e.top <= s.start.y && s.start.y <= e.y
	if byEditor := s.announced || s.placed; !inGrid || !byEditor {
		return nil
	}
	return s.start
}
