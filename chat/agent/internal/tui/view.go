package tui

import (
	"strings"

	"github.com/charmbracelet/x/vt"
)

const (
	tabRows       = 2 // above the transcript
	maxFooterRows = 10
	// spareRows is how many blank rows show that the transcript is all there.
	spareRows = 3
)

// A mode is where keys would go.
type mode uint8

const (
	unknown mode = iota
	atInput
	atDialog
)

// A view is one frame of Copilot's screen.
//
// The input box and dialogs are known by their borders, which start in the
// first column and lie at the bottom. The transcript is indented and lies above
// them, so nothing in a reply can pass for either.
type view struct {
	mode      mode
	input     string // in the input box
	dialog    dialog
	page      []row   // the visible part of the transcript
	entries   []entry // that begin on the page
	overflows bool    // the transcript may reach above the window
	busy      bool
	busyCount int    // as in signals
	screen    string // all of it, without runs of blank rows
}

func readView(emu *vt.Emulator, s signals) view {
	rows, scrolls := readRows(emu)
	v := view{busy: s.busy, busyCount: s.busyCount, screen: joinRows(rows)}
	var above []row
	if d, top, ok := readDialog(rows); ok {
		v.mode, v.dialog, above = atDialog, d, rows[:top]
	} else if top, bottom, ok := findInput(rows, emu); ok {
		v.mode, above = atInput, rows[:top-1] // the row between names the folder
		v.input = strings.TrimSpace(strings.TrimPrefix(joinRows(rows[top+1:bottom]), "❯"))
		// The signal can be turned off in Copilot's settings.
		footerSaysBusy := strings.Contains(joinRows(rows[bottom:]), " esc esc ")
		v.busy = s.busy || s.busyCount == 0 && footerSaysBusy
	} else {
		return v
	}
	v.page = above[min(tabRows, len(above)):]
	v.entries = readEntries(v.page, emu.Width())
	v.overflows = scrolls || len(v.page) < spareRows || joinRows(v.page[len(v.page)-spareRows:]) != ""
	return v
}

// findInput returns the rules above and below the input box, if it has the cursor.
func findInput(rows []row, emu *vt.Emulator) (top, bottom int, ok bool) {
	isBorder := func(y int) bool { return strings.HasPrefix(rows[y].text, "─") && rows[y].width == emu.Width() }
	top, bottom = emu.CursorPosition().Y, emu.CursorPosition().Y
	for top > 0 && !isBorder(top) {
		top--
	}
	for bottom < len(rows) && !isBorder(bottom) {
		bottom++
	}
	isBoxed := 0 < top && top < bottom && bottom < len(rows)
	isAtFoot := len(rows)-bottom <= maxFooterRows
	return top, bottom, !emu.CursorHidden() && isBoxed && isAtFoot && strings.HasPrefix(rows[top+1].text, "❯")
}

// joinRows joins rows, with at most one blank row between two others.
func joinRows(rows []row) string {
	var text strings.Builder
	for y, r := range rows {
		if r.text != "" || y > 0 && rows[y-1].text != "" {
			text.WriteString(r.text + "\n")
		}
	}
	return strings.TrimRight(text.String(), "\n")
}

// idle reports whether a message may be typed.
func (v view) idle() bool { return v.mode == atInput && !v.busy && v.input == "" }

func (v view) known() bool { return v.mode != unknown }

func (v view) equal(other view) bool {
	return v.screen == other.screen && v.mode == other.mode && v.busy == other.busy && v.busyCount == other.busyCount
}

// readable returns the screen for a user to read: rules and gaps are shortened.
func (v view) readable() string {
	const longest = 24
	var text strings.Builder
	var last rune
	var run int
	for _, r := range v.screen {
		if r != last {
			last, run = r, 0
		}
		if run++; run <= longest || r != ' ' && r != '─' {
			text.WriteRune(r)
		}
	}
	return text.String()
}
