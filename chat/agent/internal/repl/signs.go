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

// signs are what a line editor gives away as it draws a prompt. Before one, it
// turns on paste mode, asks where the cursor is, erases all below, pads the row
// or sends OSC 133. Output may do most of that too, so the last such start
// counts, and only if the prompt is then announced or placed.
type signs struct {
	announced bool // paste mode has come on
	placed    bool // the last output put the cursor behind the text

	start   *promptStart // the last that was followed by text
	pending *promptStart // one that is not yet
	lines   int          // with text, since either

	spaces  int // printed in a row
	padding int // the column at which they had filled a row's worth, before a return; or 0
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

func (e *emulator) notePromptStart() {
	if e.endPadding(); e.signs.pending == nil && e.full == nil && !e.inEcho() {
		e.signs.pending = &promptStart{e.position, e.current().text(0, e.x)}
	}
	e.signs.lines = 0
}

// command takes an operating system command.
func (e *emulator) command(_ int, data []byte) {
	if bytes.HasPrefix(data, []byte("133;A")) {
		e.notePromptStart()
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
		if s.start, s.pending = s.pending, nil; s.start.y == e.y {
			s.start.x = min(s.start.x, e.x)
		}
	}
	s.placed = false
}

func (e *emulator) beforeReturn() {
	if e.signs.spaces >= columns-maxMarkCells {
		e.signs.padding = e.x
	}
	e.signs.spaces, e.signs.placed = 0, false
}

func (e *emulator) beforeLineFeed(left *row) {
	s := &e.signs
	if s.spaces, s.padding, s.placed = 0, 0, false; !left.blank() {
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

// endPadding undoes how a shell gets its prompt onto a row of its own. It writes
// a mark, spaces for the rest of a row's width, and a return. That wraps only
// if the output had no last line feed.
func (e *emulator) endPadding() {
	x := e.signs.padding
	if e.signs.padding = 0; x == 0 {
		return
	}
	if above := e.at(e.y - 1); above.wrapped {
		above.erase(x, columns)
		above.wrapped, *e.current() = false, row{}
	}
	e.notePromptStart()
}

// offersAgain reports an editor that has refused line, as for a syntax error, and
// holds it behind a new prompt to be corrected.
func (e *emulator) offersAgain(line string) bool {
	start := e.promptStart()
	if start == nil || e.signs.announced || !e.pasteMode {
		return false
	}
	return squeeze(line) != "" && strings.Contains(squeeze(e.text(start.y, e.bottom()+1)), squeeze(line))
}

// promptStart returns where the prompt before the cursor begins, if that is known.
func (e *emulator) promptStart() *promptStart {
	s := e.signs
	if s.start == nil || s.start.y < e.top || s.start.y > e.y || !s.announced && !s.placed {
		return nil
	}
	return s.start
}
