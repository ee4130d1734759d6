package repl

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// maxPromptLines bounds how far a prompt may reach from where it was announced.
const maxPromptLines = 4

// An emulator applies a program's output to a paper, and notices what tells a
// prompt from a reply.
type emulator struct {
	paper
	parser  *ansi.Parser
	answers []byte      // to the program's queries, not yet sent
	full    *fullScreen // while the program is on the alternate screen

	pasteMode bool
	announced *position // where paste mode came on: line editors do that at a prompt
	placed    bool      // the last output put the cursor behind the text, as a line editor does
	animated  bool      // finished lines may be drawn again
	reechoed  bool      // after Enter, a line editor went up to draw the whole statement again
	previews  bool      // the line editor shows a result below what is typed, as node's does
	belowEcho bool      // the cursor is on the row right below a dropped echo
	skip      skip
}

type position struct{ row, col int }

// A skip says what to drop, up to the next line feed.
type skip uint8

const (
	skipNothing skip = iota
	skipBlank
	skipEcho
)

func newEmulator() *emulator {
	e := &emulator{paper: blankPaper(), parser: ansi.NewParser()}
	e.parser.SetHandler(ansi.Handler{Print: e.printRune, Execute: e.control, HandleCsi: e.sequence})
	return e
}

// reset forgets the text so far.
func (e *emulator) reset(then skip) {
	e.paper, e.announced, e.placed, e.animated, e.skip = blankPaper(), nil, false, false, then
	e.belowEcho = false
}

func (e *emulator) write(output []byte) {
	for _, b := range output {
		if e.full != nil {
			e.full.pending = append(e.full.pending, b)
		}
		e.parser.Advance(b)
	}
	if e.full != nil {
		e.full.flush()
	}
}

func (e *emulator) printRune(r rune) {
	if e.full == nil {
		e.print(r)
		e.placed = false
	}
}

func (e *emulator) control(b byte) {
	if e.full != nil {
		return
	}
	switch b {
	case '\r':
		e.toColumn(0)
	case '\b':
		e.moveBy(-1)
	case '\t':
		e.tab()
	case '\n', '\v', '\f':
		e.lineFeed()
	}
}

func (e *emulator) lineFeed() {
	if e.skip == skipEcho || e.skip == skipBlank && strings.TrimSpace(e.current().String()) == "" {
		wasEcho := e.skip == skipEcho
		e.reset(skipNothing)
		e.belowEcho = wasEcho
		return
	}
	e.down()
	e.skip, e.placed, e.belowEcho = skipNothing, false, false
	if e.announced != nil && e.row-e.announced.row >= maxPromptLines {
		e.announced = nil
	}
}

func (e *emulator) sequence(cmd ansi.Cmd, params ansi.Params) {
	param := func(i int) int {
		n, _, _ := params.Param(i, 0)
		return n
	}
	switch final := cmd.Final(); {
	case cmd.Prefix() == '?' && (final == 'h' || final == 'l'):
		for i := range params {
			e.setMode(param(i), final == 'h')
		}
	case cmd.Prefix() != 0 || cmd.Intermediate() != 0:
	case final == 'n' && param(0) == 6:
		e.answers = fmt.Appendf(e.answers, "\x1b[%d;%dR", min(e.row+1, rows), e.col-e.rowStart()+1)
	case final == 'c':
		e.answers = append(e.answers, "\x1b[?62c"...)
	case e.full == nil:
		e.edit(final, param(0), param(1))
	}
}

func (e *emulator) edit(final byte, first, second int) {
	n := min(max(first, 1), columns)
	switch final {
	case 'A', 'F':
		if e.previews && e.belowEcho { // that line feed was a late preview's, and Enter's is still to come
			e.reset(skipEcho)
			return
		}
		e.reechoed = e.reechoed || e.pasteMode && e.skip == skipEcho
		e.animated = e.animated || e.row > 0
		for range min(n, rows) {
			e.up()
		}
	case 'B', 'E':
		for range min(n, rows) {
			e.down()
		}
	case 'C':
		e.moveBy(n)
	case 'D':
		e.moveBy(-n)
	case 'G':
		e.toColumn(n - 1)
		e.placed = e.col > 0 && e.col == len(e.current().cells)
	case 'H', 'f':
		e.freshLine()
		e.toColumn(second - 1)
	case 'J':
		if first == 0 {
			e.eraseBelow()
		} else {
			e.freshLine()
		}
	case 'K':
		from, to := e.rowStart(), e.rowStart()+columns
		switch first {
		case 0:
			from = e.col
		case 1:
			to = e.col + 1
		}
		e.erase(from, to)
	case 'P':
		e.deleteCells(n)
	case 'X':
		e.erase(e.col, e.col+n)
	}
	if final == 'E' || final == 'F' {
		e.toColumn(0)
	}
}

func (e *emulator) setMode(mode int, on bool) {
	const showCursor, bracketedPaste = 25, 2004
	switch mode {
	case showCursor:
		e.animated = e.animated || !on
	case bracketedPaste:
		if e.reechoed && !on { // the editor is done, and output begins
			e.reset(e.skip)
		}
		e.reechoed = false
		if e.pasteMode, e.announced = on, nil; on && e.full == nil {
			e.announced = &position{e.row, e.col}
		}
	case 47, 1047, 1049:
		e.closeFullScreen()
		if on {
			e.full, e.skip = newFullScreen(), skipNothing
		}
	}
}

func (e *emulator) closeFullScreen() {
	if e.full != nil {
		e.full.close()
		e.full = nil
	}
}

// finished counts the lines that neither a redraw nor a prompt can claim.
func (e *emulator) finished() int {
	n := e.row
	if e.announced != nil {
		n = min(n, e.announced.row)
	}
	if e.animated {
		n = min(n, max(len(e.lines)-rows, 0))
	}
	return n
}

func (e *emulator) takeLines(n int) []string {
	if e.announced != nil {
		e.announced.row -= n
	}
	return e.take(n)
}
