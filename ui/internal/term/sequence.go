package term

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// The keypad sends ESC O and one of these in the application mode that tcell
// turns on. Without that mode, tmux would send its Enter as Ctrl+J.
const (
	keypadFinals = "jklmnopqrstuvwxyXM"
	keypadKeys   = "*+,-./0123456789=\r"
)

// The kitty protocol's numbers for keys that type nothing lie in Unicode's
// private use area. tcell knows those up to the keypad's Delete.
const (
	firstFunctional, lastKnown, lastFunctional = 57358, 57426, 63743

	keypadComma = 57416
	keyReleased = 3
)

// parameters are the numbers of a sequence, as in ESC [ 1075::117;5 u.
type parameters [][]string

func parseParameters(s string) (p parameters) {
	for field := range strings.SplitSeq(s, ";") {
		p = append(p, strings.Split(field, ":"))
	}
	return p
}

// at returns part j of field i, or 0.
func (p parameters) at(i, j int) rune {
	if i >= len(p) || j >= len(p[i]) {
		return 0
	}
	n, _ := strconv.ParseUint(p[i][j], 10, 21)
	return rune(n)
}

// normalForm rewrites a key's sequence in a form that tcell reads rightly, or
// returns "" for one that means nothing to us.
func normalForm(sequence string) string {
	body, final := sequence[2:len(sequence)-1], sequence[len(sequence)-1]
	p := parseParameters(body)
	switch {
	case sequence[1] == 'O':
		return singleShift(final, p.at(len(p)-1, 0))
	case final == 'u':
		return kittyKey(p)
	case final == '~' && p.at(0, 0) == 27: // xterm's, of which tcell drops any past Latin-1
		return characterKey(p.at(2, 0), p.at(1, 0))
	case final == '$': // rxvt's Shift, after which tcell would wait for more
		return "\x1b[" + body + ";2~"
	case final == '_', final == '[': // win32-input-mode, which is off; tcell would wait for more
		return ""
	}
	return sequence
}

// singleShift rewrites ESC O modifiers final.
func singleShift(final byte, modifiers rune) string {
	if i := strings.IndexByte(keypadFinals, final); i >= 0 {
		return characterKey(rune(keypadKeys[i]), modifiers)
	}
	switch {
	case 'a' <= final && final <= 'd': // rxvt's Ctrl with an arrow
		return fmt.Sprintf("\x1b[1;5%c", unicode.ToUpper(rune(final)))
	case final == 'I':
		return characterKey('\t', modifiers)
	case strings.IndexByte("ABCDFHPQRS", final) < 0:
		return ""
	}
	return fmt.Sprintf("\x1b[1;%d%c", max(modifiers, 1), final)
}

// kittyKey rewrites ESC [ code : shifted : US key ; modifiers : event u.
func kittyKey(p parameters) string {
	code, modifiers := p.at(0, 0), max(p.at(1, 0), 1)
	const shift, ctrlOrAlt = 1, 2 | 4
	switch held := modifiers - 1; {
	case p.at(1, 1) == keyReleased, lastKnown < code && code <= lastFunctional:
		return ""
	case code == keypadComma:
		code = ','
	case firstFunctional <= code && code <= lastKnown:
	case held&ctrlOrAlt != 0:
		code = shortcutName(code, p.at(0, 2))
	case held&shift != 0:
		code = cmp.Or(p.at(0, 1), unicode.ToUpper(code))
	}
	return characterKey(code, modifiers)
}

func characterKey(code, modifiers rune) string {
	if code == 0 || code > unicode.MaxRune {
		return ""
	}
	return fmt.Sprintf("\x1b[%d;%du", code, max(modifiers, 1))
}

// x10ToSGR rewrites the three bytes that follow ESC [ M from a terminal, such
// as GNU screen 4.6, that lacks the newer report.
func x10ToSGR(report []byte) string {
	return fmt.Sprintf("\x1b[<%d;%d;%dM", report[0]-' ', report[1]-' ', report[2]-' ')
}

// controlKey returns the key that sends a control character.
func controlKey(b byte, mod tcell.ModMask) *tcell.EventKey {
	switch b {
	case '\r':
		return tcell.NewEventKey(tcell.KeyEnter, 0, mod)
	case '\t':
		return tcell.NewEventKey(tcell.KeyTab, 0, mod)
	case '\b', del:
		return tcell.NewEventKey(tcell.KeyBackspace, 0, mod)
	case esc:
		return tcell.NewEventKey(tcell.KeyEscape, 0, mod)
	}
	return tcell.NewEventKey(tcell.KeyCtrlSpace+tcell.Key(b), 0, mod|tcell.ModCtrl)
}
