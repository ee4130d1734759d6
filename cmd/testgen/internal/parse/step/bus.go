package step

import (
	"regexp"
	"strings"
)

var (
	leadingBytes = regexp.MustCompile(`^(?i:(?:0x)?(?:[0-9a-f]{2}|\?\?|xx)\b|0x(?:[0-9a-f]{2})+\b|\?\?) ?`)
	// A positive response is its request's service plus 0x40, and a negative one 7F.
	leadingReply      = regexp.MustCompile(`^(?i:(?:0x)?(?:5[0-9]|6[2-9a-f]|7[14-7ef]|c5) (?:0x)?[0-9a-f]{2})`)
	leadingIdentifier = regexp.MustCompile(`^(?i:(?:0x)?[0-9a-f]{4})\b`)
	leadingDTC        = regexp.MustCompile(`^(?i:[pcbu][0-3][0-9a-f]{3}(?:-?[0-9a-f]{2})?|0x[0-9a-f]{6})\b`)
	leadingID         = regexp.MustCompile(`^ ?\(0[xX][0-9a-fA-F]+\)`)
)

// message finds one of the DBC's by its name, with or without its ID; or by its ID alone.
func (l *lexicon) message(c cursor) {
	key := c.Key(c.at)
	if !l.messages[key] && (len(l.messages) == 0 || !strings.HasPrefix(key, "0x")) {
		return
	}
	name := c.Slice(c.at, c.at+1)
	c.found(c.at+1, name)
	if id := leadingID.FindString(c.rest()[len(name):]); id != "" {
		c.foundBytes(len(name+id), name+id)
	}
}

// startsWithHex spares most words a regular expression.
func (c cursor) startsWithHex() bool {
	return strings.IndexByte("0123456789abcdef", c.Key(c.at)[0]) >= 0
}

// bytes finds as many as stand in a row: 22 F1 90, or 0x62 0xF190 ….
func (l *lexicon) bytes(c cursor) {
	if !c.startsWithHex() {
		return
	}
	rest := c.rest()
	for next := leadingBytes.FindString(rest); next != ""; next = leadingBytes.FindString(rest) {
		rest = rest[len(next):]
	}
	text := strings.TrimSpace(strings.TrimSuffix(c.rest(), rest))
	if text == "" {
		return
	}
	size := len(text)
	if strings.HasPrefix(rest, "...") {
		size, text = len(c.rest())-len(rest)+len("..."), text+" ..."
	}
	c.foundBytes(size, strings.ReplaceAll(strings.ToLower(text), "xx", "??"))
}

// reply finds bytes that can only be a diagnostic response.
func (l *lexicon) reply(c cursor) {
	if c.startsWithHex() && leadingReply.MatchString(c.rest()) {
		l.bytes(c)
	}
}

// code finds one byte.
func (l *lexicon) code(c cursor) {
	if text := strings.TrimSpace(leadingBytes.FindString(c.rest())); len(strings.TrimPrefix(text, "0x")) == len("7F") {
		c.foundBytes(len(text), text)
	}
}

// identifier finds the two bytes of a data identifier.
func (l *lexicon) identifier(c cursor) {
	if text := leadingIdentifier.FindString(c.rest()); text != "" {
		c.foundBytes(len(text), text)
	}
}

func (l *lexicon) dtc(c cursor) {
	if key := c.Key(c.at); len(key) < len("P0100") || key[1] > '9' && key[1] != 'x' {
		return
	}
	if text := leadingDTC.FindString(c.rest()); text != "" {
		c.foundBytes(len(text), text)
	}
}
