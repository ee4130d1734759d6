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
	mode    mode
	input   string // in the input box
	dialog  dialog
	page    []row   // the visible part of the transcript
	entries []entry // that begin on the page
	crowded bool    // the transcript may reach above the window
	busy    bool
	spells  int
	screen  string // all of it, without runs of blank rows
}

func readView(emu *vt.Emulator, s signals) view {
	rows, scrolls := readRows(emu)
	v := view{busy: s.busy, spells: s.spells, screen: squeeze(rows)}
	var above []row
	if d, top, ok := readDialog(rows); ok {
		v.mode, v.dialog, above = atDialog, d, rows[:top]
	} else if top, bottom, ok := findInput(rows, emu); ok {
		v.mode, above = atInput, rows[:top-1] // the row between names the folder
		v.input = strings.TrimSpace(strings.TrimPrefix(squeeze(rows[top+1:bottom]), "❯"))
		// The signal can be turned off in Copilot's settings.
		v.busy = s.busy || s.spells == 0 && strings.Contains(squeeze(rows[bottom:]), " esc esc ")
	} else {
		return v
	}
	v.page = above[min(tabRows, len(above)):]
	v.entries = readEntries(v.page, emu.Width())
	v.crowded = scrolls || len(v.page) < spareRows || squeeze(v.page[len(v.page)-spareRows:]) != ""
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
	return top, bottom, !emu.CursorHidden() &&
		0 < top && top < bottom && bottom < len(rows) && len(rows)-bottom <= maxFooterRows &&
		strings.HasPrefix(rows[top+1].text, "❯")
}

// squeeze joins rows, with at most one blank row between two others.
func squeeze(rows []row) string {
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
	return v.screen == other.screen && v.mode == other.mode && v.busy == other.busy && v.spells == other.spells
}

// narrowed returns the screen for a user to read: rules and gaps are shortened.
func (v view) narrowed() string {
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
