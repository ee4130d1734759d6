package repl

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"
)

// reportedRow is where a program that asks is first told that the cursor is. It
// leaves room above and below, so that the program has no reason to scroll.
const reportedRow = rows / 2

// An emulator applies a program's output to a grid, and divides it in three:
//
//	$ echo a    the echo, which is not kept: see echo.go
//	a           the output
//	~/src       the prompt: see signs.go
//	$
type emulator struct {
	grid
	echo  echo
	signs signs

	parser  *ansi.Parser
	answers []byte      // to the program's queries, not yet sent
	full    *fullScreen // while the program is on the alternate screen

	pasteMode bool
	animated  bool // finished lines may be drawn again
	onNewRow  bool // the cursor has gone down, and nothing is printed there
	saved     position
	reported  *int // the y that the program was told is reportedRow; nil if it has not asked
}

func newEmulator() *emulator {
	e := &emulator{parser: ansi.NewParser()}
	e.restartAt(0)
	e.parser.SetHandler(ansi.Handler{
		Print: e.printRune, Execute: e.control, HandleCsi: e.sequence, HandleEsc: e.escape, HandleOsc: e.systemCommand,
	})
	return e
}

// reset forgets the text so far. The cursor stays, as a line editor expects.
func (e *emulator) reset() {
	e.restartAt(e.y)
	e.current().cells = make([]cell, e.x)
	e.echo, e.signs, e.animated = echo{}, signs{}, false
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
		e.beforePrint(r)
		e.onNewRow = false
		e.echo.print(r)
		e.print(r)
	}
}

func (e *emulator) control(b byte) {
	if e.full != nil {
		return
	}
	switch b {
	case '\r':
		e.beforeReturn()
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
	left := e.current()
	left.wrapped = false
	e.beforeLineFeed(left)
	e.leaveLine()
	e.toRow(e.y + 1)
}

func (e *emulator) toRow(y int) {
	y = min(max(y, e.y-rows), e.y+rows)
	switch {
	case y > e.y:
		e.descend(y)
	case y < e.y:
		e.ascend(y)
	}
	e.toColumn(e.x)
}

// escape applies ESC and one letter as the control sequence that does the same.
func (e *emulator) escape(cmd ansi.Cmd) {
	switch {
	case e.full != nil || cmd.Intermediate() != 0:
	case cmd.Final() == '7':
		e.edit('s', 0, 0)
	case cmd.Final() == '8':
		e.edit('u', 0, 0)
	case cmd.Final() == 'M':
		e.edit('A', 1, 0)
	case cmd.Final() == 'D':
		e.edit('B', 1, 0)
	case cmd.Final() == 'E':
		e.edit('E', 1, 0)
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
	case cmd.Prefix() != 0 || cmd.Intermediate() != 0, final == 'm':
	case final == 'n' && param(0) == 6: // where is the cursor?
		e.answers = fmt.Appendf(e.answers, "\x1b[%d;%dR", e.screenRow(), min(e.x+1, columns))
		e.notePromptStart()
	case final == 'c': // what terminal is this?
		e.answers = append(e.answers, "\x1b[?62c"...)
	case e.full == nil:
		e.edit(final, param(0), param(1))
	}
}

// edit applies the control sequence CSI first ; second final.
func (e *emulator) edit(final byte, first, second int) {
	e.endPadding()
	n, from := min(max(first, 1), columns), e.position
	switch final {
	case 'A':
		e.toRow(e.y - n)
	case 'B':
		e.toRow(e.y + n)
	case 'C':
		e.moveBy(n)
	case 'D':
		e.moveBy(-n)
	case 'E':
		e.jump(position{y: e.y + n})
	case 'F':
		e.jump(position{y: e.y - n})
	case 'G':
		e.toColumn(n - 1)
	case 'H', 'f':
		e.jumpOnScreen(first, second)
	case 's':
		e.saved = e.position
	case 'u':
		e.jump(e.saved)
	default:
		e.editText(final, first, n)
		return
	}
	e.afterMove(from)
}

func (e *emulator) jump(to position) {
	e.toRow(to.y)
	e.toColumn(to.x)
}

// screenRow returns the cursor's row, in a way that fits the earlier answers.
func (e *emulator) screenRow() int {
	if e.reported != nil {
		if row := reportedRow + e.y - *e.reported; row > 1 && row <= rows {
			return row
		}
	}
	e.reported = new(e.y)
	return reportedRow
}

// jumpOnScreen moves to a row and column of the window. The grid has no window, so
// unless the program has asked where the cursor is, it begins a fresh line instead.
func (e *emulator) jumpOnScreen(row, column int) {
	if e.reported != nil && row > 1 {
		e.toRow(*e.reported + row - reportedRow)
	} else {
		e.reported = nil
		e.freshLine()
	}
	e.toColumn(column - 1)
}

// editText erases, deletes or inserts.
func (e *emulator) editText(final byte, mode, n int) {
	switch r := e.current(); {
	case final == 'J' && mode == 0:
		if e.x == 0 {
			e.notePromptStart()
		}
		e.eraseBelow()
		e.echo.erased = e.echo.done && e.inEcho()
	case final == 'J':
		e.freshLine()
	case final == 'K' && mode == 0:
		r.erase(e.x, columns)
		e.afterErase()
	case final == 'K' && mode == 1:
		r.erase(0, e.x+1)
	case final == 'K':
		r.erase(0, columns)
		e.afterErase()
	case final == 'X':
		r.erase(e.x, e.x+n)
	case final == 'P':
		r.delete(e.x, n)
	case final == '@':
		r.insert(e.x, n)
	}
}

func (e *emulator) setMode(mode int, on bool) {
	const autoWrap, showCursor, bracketedPaste = 7, 25, 2004
	switch mode {
	case autoWrap:
		e.noWrap = !on
	case showCursor:
		e.animated = e.animated || !on && e.y >= e.top
	case bracketedPaste:
		e.pasteMode, e.signs.announced = on, on && e.full == nil
		if on {
			e.notePromptStart()
		} else {
			e.editorDone()
		}
	case 47, 1047, 1049: // the alternate screen
		e.closeFullScreen()
		if on {
			e.endEcho()
			e.full, e.y = newFullScreen(), max(e.y, e.top)
		}
	}
}

func (e *emulator) closeFullScreen() {
	if e.full != nil {
		e.full.close()
		e.full = nil
	}
}

// finished returns the first row that may still be drawn again, or be part of a prompt.
func (e *emulator) finished() int {
	y := e.lineStart()
	if start := e.signs.earliest(); start != nil && e.signs.announced {
		y = min(y, start.y)
	}
	if e.animated {
		y = min(y, e.bottom()-rows)
	}
	return y
}

// takeOutput removes the rows above y, and returns their text.
func (e *emulator) takeOutput(y int) string {
	if y > e.top {
		e.endEcho()
	}
	return e.take(y)
}
