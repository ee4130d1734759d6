package tui

import (
	"bytes"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// signals are what a program says of itself in escape sequences.
type signals struct {
	fullScreen bool
	painting   bool // a frame has begun, and not ended
	busy       bool
	busyCount  int // how many times it has signalled that it is busy
}

// newEmulator returns a blank screen that keeps s up to date, and gives answer
// its answers to the program's queries until it is closed.
func newEmulator(width, height int, s *signals, answer func(string)) *vt.Emulator {
	emu := vt.NewEmulator(width, height)
	go func() { // x/vt's Write blocks until its answer is read
		for buf := make([]byte, 256); ; {
			n, err := emu.Read(buf)
			if err != nil {
				return
			}
			answer(string(buf[:n]))
		}
	}()

	// A program marks its frames only if the terminal says that it knows the mode,
	// and x/vt says so only of a mode that it has seen.
	_, _ = emu.WriteString(ansi.ResetModeSynchronizedOutput)

	// x/vt's alternate screen keeps 10,000 scrolled lines, and cannot be told
	// otherwise, so everything is painted on the main one.
	emu.SetScrollbackSize(1)
	for final, on := range map[byte]bool{'h': true, 'l': false} {
		emu.RegisterCsiHandler(ansi.Command('?', 0, final), func(params ansi.Params) (handled bool) {
			switch mode, _, _ := params.Param(0, 0); ansi.DECMode(mode) {
			case ansi.ModeAltScreenSaveCursor:
				s.fullScreen = on
				return true
			case ansi.ModeSynchronizedOutput:
				s.painting = on
			}
			return false
		})
	}

	const progress = 9
	emu.RegisterOscHandler(progress, func(data []byte) (handled bool) {
		if state, ok := bytes.CutPrefix(data, []byte("9;4;")); ok {
			if s.busy = !bytes.HasPrefix(state, []byte("0")); s.busy {
				s.busyCount++
			}
		}
		return true
	})
	return emu
}

// A row is one line of the screen.
type row struct {
	text  string // without trailing blanks or the scroll bar
	width int    // in cells
	green bool   // the mark in its second column is green
}

// readRows returns the screen, and whether it has a scroll bar.
func readRows(emu *vt.Emulator) (rows []row, scrolls bool) {
	rows = make([]row, emu.Height())
	for y := range rows {
		width := emu.Width()
		if emu.CellAt(width-1, y).Content == "┃" {
			width, scrolls = width-1, true
		}
		for width > 0 && emu.CellAt(width-1, y).Content == " " {
			width--
		}
		rows[y] = row{readText(emu, y, width), width, emu.CellAt(1, y).Style.Fg == ansi.Green}
	}
	return rows, scrolls
}

// readText spells out what styles alone would show: a link's address, and the
// padding that stands for the backticks around code.
func readText(emu *vt.Emulator, y, width int) string {
	var text strings.Builder
	var address string
	var labelStart int
	setLink := func(next string) {
		if next == address {
			return
		}
		// A bare address is its own label, and may be cut over several rows.
		label := text.String()[labelStart:]
		bare := strings.Contains(address, label) && (labelStart == leftMargin || strings.ContainsAny(label, "./"))
		if address != "" && !bare {
			text.WriteString(" (" + address + ")")
		}
		address, labelStart = next, text.Len()
	}
	for x := range width {
		cell := emu.CellAt(x, y)
		if cell.Width == 0 { // the right half of a wide character
			continue
		}
		setLink(cell.Link.URL)
		if cell.Content == "\u00a0" && cell.Style.Fg == ansi.White {
			text.WriteByte('`')
		} else {
			text.WriteString(cell.Content)
		}
	}
	setLink("")
	return text.String()
}
