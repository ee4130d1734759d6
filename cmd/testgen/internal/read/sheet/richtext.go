package sheet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A font is as much of one as changes the meaning of a text.
type font struct{ struck, raised, lowered bool }

// read takes in a child of <font> or <rPr>.
func (f *font) read(x *xmlScanner) {
	switch value := string(x.attr("val")); string(x.name) {
	case "strike":
		f.struck = value != "0" && value != "false"
	case "vertAlign":
		f.raised, f.lowered = value == "superscript", value == "subscript"
	}
}

// A run is a piece of text in one font.
type run struct {
	text string
	font *font // nil for that of the cell
}

// A mark is what a cell's formatting says of its text.
type mark struct {
	struck bool   // the whole text is struck through
	cut    bool   // struck-through parts were left out of it
	doubt  string // why it does not keep the cell's meaning
}

// A richText is a tidy text with its mark.
type richText struct {
	text string
	mark
}

const doubtScript = "a superscript or subscript would change this value; write it out, such as 1000 or 1e3"

// flatten leaves out the runs that are struck through, unless all are.
func flatten(runs []run, cell font) richText {
	var r richText
	var whole, kept strings.Builder
	for _, piece := range runs {
		f := cell
		if piece.font != nil {
			f = *piece.font
		}
		whole.WriteString(piece.text)
		if f.struck {
			r.cut = r.cut || strings.TrimSpace(piece.text) != ""
			kept.WriteString(gap(piece.text))
			continue
		}
		text, ok := lineUp(kept.String(), piece.text, f)
		if kept.WriteString(text); !ok {
			r.doubt = doubtScript
		}
	}
	if r.text = tidy(kept.String()); r.cut && r.text == "" {
		return richText{tidy(whole.String()), mark{struck: true}}
	}
	return r
}

// gap returns what stays of a struck-through text, so that the lines and words around it stay apart.
func gap(text string) string {
	switch {
	case strings.Contains(text, "\n"):
		return "\n"
	case text != strings.TrimSpace(text):
		return " "
	}
	return ""
}

// lineUp writes a superscript or subscript on the line, and reports whether that keeps its meaning.
func lineUp(before, text string, f font) (string, bool) {
	word := strings.TrimSpace(text)
	if word == "" || !f.raised && !f.lowered {
		return text, true
	}
	last, _ := utf8.DecodeLastRuneInString(before)
	switch {
	case f.lowered && unicode.IsLetter(last): // V with "bat" below
		return text, true
	case f.lowered:
		return "_" + text, false
	case slices.Contains([]string{"st", "nd", "rd", "th"}, word):
		return text, true
	case (word == "2" || word == "3") && (last == 's' || last == 'm'): // m/s², cm³
		return strings.NewReplacer("2", "²", "3", "³").Replace(text), true
	}
	return "^" + text, false
}

// stringItem reads the <si> or <is> just opened, without its phonetic guides. It appends the
// text, still escaped, to raw. It returns runs only if one has a font of its own.
func (x *xmlScanner) stringItem(raw []byte) ([]byte, []run) {
	var runs []run
	var own *font
	start := len(raw) // of what is in no run yet
	endRun := func(f *font) {
		runs, start = append(runs, run{unescape(raw[start:]), f}), len(raw)
	}
	for phonetic, done := false, x.closes; !done && x.next(); {
		switch string(x.name) {
		case "rPh":
			phonetic = !x.closes
		case "rPr":
			if x.opens {
				endRun(nil)
				own = &font{}
			}
		case "t":
			if !x.opens && !phonetic && len(raw) <= 8*maxCellSize {
				raw = append(raw, x.before...)
			}
		case "r":
			if !x.opens && own != nil {
				endRun(own)
				own = nil
			}
		case "si", "is":
			done = true
		default:
			if own != nil && x.opens {
				own.read(x)
			}
		}
	}
	if runs != nil {
		endRun(nil)
	}
	return raw, runs
}
