package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// This file reads the columns that make a table of signals a CAN matrix.

// frame returns the message of a row. A cell that is no number, such as "Event" for a cycle time, gives 0.
func (h header) frame(row []string) *Message {
	m := &Message{Name: h.text(row, columnMessage), Senders: h.senders(row)}
	text, base := strings.ToLower(h.text(row, columnID)), 0
	headerSaysHex := h.has(columnID) && strings.Contains(strings.ToLower(h.names[h.columns[columnID]]), "hex")
	if headerSaysHex || strings.HasSuffix(text, "h") {
		text, base = strings.TrimSuffix(strings.TrimPrefix(text, "0x"), "h"), 16
	} else if !strings.HasPrefix(text, "0x") {
		base = 10
	}
	if id, err := strconv.ParseUint(text, base, 29); err == nil {
		m.ID, m.Extended = uint32(id), id > maxStandardID
	}
	m.Length, _ = strconv.Atoi(h.text(row, columnBytes))
	m.Cycle, _ = parseCycle(strings.TrimSpace(strings.TrimSuffix(h.text(row, columnCycle), "ms")))
	if m.Cycle > 0 && inSeconds.MatchString(h.names[h.columns[columnCycle]]) {
		m.Cycle *= 1000
	}
	return m
}

const maxStandardID = 0x7FF

// coding returns nil for a row that gives neither a length nor a scale.
func (h header) coding(row []string) (c *Coding, err error) {
	bits, factor, offset := h.text(row, columnBits), h.text(row, columnFactor), h.text(row, columnOffset)
	if bits+factor+offset == "" {
		return nil, nil
	}
	kind := strings.ToLower(h.text(row, columnType))
	c = &Coding{
		Signed: strings.HasPrefix(kind, "s") || strings.HasPrefix(kind, "int"),
		Float:  strings.Contains(kind, "float") || strings.Contains(kind, "double"),
	}
	if kind != "" || !strings.HasPrefix(h.text(row, columnMin), "-") { // otherwise the sign, and so the bits' range, is unknown
		c.Bits, _ = strconv.Atoi(bits)
	}
	if c.Factor, err = parseNumber(cmp.Or(factor, "1")); err != nil {
		return nil, fmt.Errorf("factor %w", err)
	}
	if c.Offset, err = parseNumber(cmp.Or(offset, "0")); err != nil {
		return nil, fmt.Errorf("offset %w", err)
	}
	return c, nil
}

// labelledSpan is a line such as "0x3~0x7: Reserved", which names no one value.
var labelledSpan = regexp.MustCompile(`(?m)^\s*(0[xX][[:xdigit:]]+|\d+)\s*(~|-|\.\.+)\s*(0[xX][[:xdigit:]]+|\d+)\s*[:="].*$`)

// tableLabels reads a cell of labels, which may be written as in a DBC file.
func tableLabels(text string) ([]Label, error) {
	text = labelledSpan.ReplaceAllString(text, "")
	if labels, err := rawLabels(text); err == nil {
		return labels, nil
	}
	return parseLabels(text)
}
