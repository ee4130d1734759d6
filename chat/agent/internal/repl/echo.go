package repl

import (
	"strings"
	"unicode"
)

// An echo is what a line editor draws of a line, before Enter and after. It may
// draw in any way, so the echo is told by its place: it is the cursor's row at
// Enter and all above. The grid starts below that, and keeps none of it.
type echo struct {
	open          bool // no output has come yet, so the editor may still draw
	keptPasteMode bool // paste mode was on at Enter, and has been since
	previews      bool // the editor may come back up from below its line
	redrawn       bool // the cursor has gone up since Enter
	dropsBlank    bool // the first row is dropped if it stays blank: Enter made it

	typed  string // the line, without its white space
	done   bool   // paste mode has gone off
	erased bool   // the editor has since erased its rows, and may draw fewer
	drawn  []rune // what it has drawn in the cursor's line since that, without white space
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

// beginEcho takes the cursor's row and all above for the echo. Call it once a line
// is typed, before Enter.
func (e *emulator) beginEcho() {
	e.reset()
	e.restartAt(e.y + 1)
	e.echo = echo{open: true, keptPasteMode: e.pasteMode}
}

// beginEchoAtMargin is for a line that an editor has drawn up to the margin. The
// cursor is in the next row, which some editors use for output and others leave.
func (e *emulator) beginEchoAtMargin() {
	e.beginEcho()
	e.restartAt(e.y)
	e.echo.dropsBlank = true
}

// beginWithoutEcho is for a program that does not show what is typed.
func (e *emulator) beginWithoutEcho() {
	e.reset()
	e.echo.dropsBlank = true
}

func (e *emulator) endEcho() {
	if e.echo.open {
		e.echo, e.reported = echo{}, nil
	}
}

// inEcho reports a cursor that has not yet left the line that was typed.
func (e *emulator) inEcho() bool { return e.y < e.top }

func (c *echo) print(r rune) {
	if c.erased && !unicode.IsSpace(r) {
		c.drawn = append(c.drawn, r)
	}
}

// leaveLine decides whether a line feed ends the echo. If the editor has drawn its prompt
// again, as zsh does a transient one, the echo ends with the line that holds what was typed.
func (e *emulator) leaveLine() {
	c, drawn := &e.echo, string(e.echo.drawn)
	c.drawn = nil
	switch {
	case !e.current().blank() && !c.keptPasteMode:
		e.endEcho()
	case c.erased && e.inEcho() && strings.Contains(drawn, c.typed):
		e.restartAt(e.y + 1)
		e.endEcho()
	case e.y == e.top-1 && !c.keptPasteMode && !c.previews: // the cursor leaves the echo, and the editor will not come back
		e.endEcho()
	case c.redrawn && e.y == e.top: // the editor has left that row to the output
		c.dropsBlank = false
	}
}

// descend moves the cursor down to row y, and drops a blank row that only Enter made.
func (e *emulator) descend(y int) {
	if e.echo.dropsBlank && e.y == e.top {
		e.echo.dropsBlank = false
		if e.current().blank() {
			e.restartAt(e.y + 1)
		}
	}
	e.y, e.onNewRow = y, true
}

// ascend moves the cursor up to row y.
func (e *emulator) ascend(y int) {
	e.onNewRow = false
	switch {
	case e.echo.open && y < e.top: // what it drew below was a menu or a preview
		e.y, e.echo.redrawn, e.signs = y, true, signs{}
		e.restartAt(e.top)
	case y < e.top: // between turns, a shell goes up to draw a prompt of several rows again
		e.y, e.animated = e.top, true
		e.notePromptStart()
	default:
		e.y, e.animated = y, true
	}
}

// editorDone is called when paste mode goes off. Most editors do that last, so the
// echo ends here, even if it has grown or shrunk since Enter.
func (e *emulator) editorDone() {
	was := e.echo
	if !was.keptPasteMode || !was.redrawn && e.hasOutput() {
		return
	}
	e.reported = nil
	switch onFreshRow := e.onNewRow && e.x == 0; {
	case !onFreshRow:
		e.beginEcho()
	case was.dropsBlank && !was.redrawn: // it is still at the margin, and may yet draw
		e.beginEcho()
		e.restartAt(e.y)
	default:
		e.reset()
		return
	}
	e.echo.typed, e.echo.done = was.typed, true
}

func (e *emulator) hasOutput() bool { return strings.TrimSpace(e.text(e.top, e.lineStart())) != "" }

// awaitsMore reports an editor that took Enter as a line break, and shows no
// prompt on the new row.
func (e *emulator) awaitsMore() bool {
	moved := e.echo.redrawn || e.signs.placed
	return e.echo.keptPasteMode && moved && !e.inEcho() && !e.hasOutput() && strings.TrimSpace(e.lastLine()) == ""
}
