package term

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// maxPaste bounds what a paste may hold in memory. It is well past the limit of
// a message, so that a refused one can still be recalled.
const maxPaste = 8 << 20

// A Text is an event for characters that came at once: a paste, or a burst of typing.
type Text struct {
	tcell.EventTime
	Content string // UTF-8, with LF for line breaks; empty if too large to keep
	Size    int64  // in bytes, kept or not
	Pasted  bool
}

func newText(content string, pasted bool) *Text {
	t := &Text{Content: content, Size: int64(len(content)), Pasted: pasted}
	t.SetEventNow()
	return t
}

type pasteBuffer struct {
	kept []byte
	size int64
}

func (b *pasteBuffer) write(p []byte) {
	if b.size += int64(len(p)); b.size > maxPaste {
		b.kept = nil
	} else {
		b.kept = append(b.kept, p...)
	}
}

// take empties the buffer into an event.
func (b *pasteBuffer) take() *Text {
	content := strings.ReplaceAll(string(b.kept), "\r\n", "\n")
	content = strings.ReplaceAll(content, "\r", "\n")
	if !utf8.ValidString(content) {
		content = string([]rune(content))
	}
	text := newText(content, true)
	if b.size > maxPaste {
		text.Size = b.size
	}
	*b = pasteBuffer{}
	return text
}

// pasted takes everything up to the end marker as text, ESC included.
func (d *decoder) pasted(p []byte) int {
	if n := bytes.Index(p, []byte(pasteEnd)); n >= 0 {
		d.paste.write(p[:n])
		d.endPaste()
		return n + len(pasteEnd)
	}
	n := len(p)
	if last := bytes.LastIndexByte(p, esc); last >= 0 && bytes.HasPrefix([]byte(pasteEnd), p[last:]) {
		n = last
	}
	d.paste.write(p[:n])
	return n
}

func (d *decoder) endPaste() {
	d.flushPaste()
	d.paste, d.stalled = nil, false
}

func (d *decoder) flushPaste() {
	if text := d.paste.take(); text.Size > 0 {
		d.emit(text)
	}
}

// looksTyped tells a control key from the late rest of a paste.
func looksTyped(p []byte) bool {
	return len(p) > 0 && isControl(p[0]) && !bytes.ContainsAny(p[:1], "\t\n\r") && !bytes.Contains(p, []byte(pasteEnd))
}
