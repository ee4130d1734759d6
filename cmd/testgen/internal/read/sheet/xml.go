package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"html"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// An xmlScanner yields the tags of a workbook's XML without allocating.
//
// excelize is not used to read: streaming the rows through it would take two thirds of
// the time that a whole conversion may, and it holds a whole worksheet in memory to
// tell the merged cells. The tests compare the two.
type xmlScanner struct {
	pieces *bufio.Scanner
	name   []byte // without its namespace prefix
	attrs  []byte
	opens  bool
	closes bool   // both are set for <a/>
	before []byte // the text since the last tag, still escaped
	depth  int    // of the elements that are open
	begun  bool   // there has been a tag
}

var errTruncated = errors.New("it is cut short")

func newXMLScanner(r io.Reader) *xmlScanner {
	x := &xmlScanner{pieces: bufio.NewScanner(r)}
	x.pieces.Buffer(make([]byte, 64<<10), 8*maxCellSize)
	x.pieces.Split(splitAfterTag)
	return x
}

// splitAfterTag makes a token of some text and the markup that ends it.
func splitAfterTag(data []byte, atEOF bool) (int, []byte, error) {
	open := bytes.IndexByte(data, '<')
	if open < 0 {
		return 0, nil, nil
	}
	if n := markupSize(data[open:]); n > 0 {
		return open + n, data[:open+n], nil
	}
	if atEOF {
		return 0, nil, errTruncated
	}
	return 0, nil, nil
}

// markupSize returns the size of the tag, comment or CDATA that starts data, or 0 if it is cut short.
func markupSize(data []byte) int {
	if len(data) > 2 && data[1] == '!' && (data[2] == '-' || data[2] == '[') {
		end := "-->"
		if data[2] == '[' {
			end = "]]>"
		}
		if i := bytes.Index(data, []byte(end)); i >= 0 {
			return i + len(end)
		}
		return 0
	}
	var quote byte
	for i, c := range data {
		switch {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '>':
			return i + 1
		case c == '"' || c == '\'':
			quote = c
		}
	}
	return 0
}

// next moves to the next tag. What the scanner holds is valid until then.
func (x *xmlScanner) next() bool {
	x.before = x.before[:0]
	for x.pieces.Scan() {
		piece := x.pieces.Bytes()
		open := bytes.IndexByte(piece, '<')
		if len(x.before) <= 8*maxCellSize { // what is longer is refused as a cell
			x.before = append(x.before, piece[:open]...)
		}
		tag := piece[open+1 : len(piece)-1]
		if len(tag) == 0 || tag[0] == '!' || tag[0] == '?' {
			if data, ok := bytes.CutPrefix(tag, []byte("![CDATA[")); ok && len(x.before) <= 8*maxCellSize {
				x.before = append(x.before, html.EscapeString(strings.TrimSuffix(string(data), "]]"))...)
			}
			continue
		}
		x.opens, x.closes = tag[0] != '/', tag[0] == '/' || tag[len(tag)-1] == '/'
		start, end := 0, 0
		for ; end < len(tag) && tag[end] > ' ' && (tag[end] != '/' || end == 0); end++ {
			if tag[end] == ':' || tag[end] == '/' {
				start = end + 1
			}
		}
		x.name, x.attrs = tag[start:end], tag[end:]
		if x.begun = true; !x.closes {
			x.depth++
		} else if !x.opens {
			x.depth--
		}
		return true
	}
	return false
}

// err is for after the last tag.
func (x *xmlScanner) err() error {
	err := x.pieces.Err()
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return errCellSize
	case err == nil && (x.depth > 0 || !x.begun):
		return errTruncated
	}
	return err
}

// attr returns the value of an attribute, still escaped, whatever its namespace prefix.
func (x *xmlScanner) attr(name string) []byte {
	for rest := x.attrs; ; {
		open := 0
		for open < len(rest) && rest[open] != '"' && rest[open] != '\'' {
			open++
		}
		if open == len(rest) {
			return nil
		}
		size := bytes.IndexByte(rest[open+1:], rest[open])
		if size < 0 {
			return nil
		}
		end := open
		for end > 0 && (rest[end-1] == '=' || rest[end-1] <= ' ') {
			end--
		}
		if start := end - len(name); start > 0 && string(rest[start:end]) == name &&
			(rest[start-1] <= ' ' || rest[start-1] == ':') {
			return rest[open+1:][:size]
		}
		rest = rest[open+size+2:]
	}
}

// number returns the value of an attribute that is an integer, or 0.
func (x *xmlScanner) number(name string) int {
	n, _ := strconv.Atoi(string(x.attr(name)))
	return n
}

// flag returns the value of an attribute that is a Boolean.
func (x *xmlScanner) flag(name string) bool {
	value := string(x.attr(name))
	return value == "1" || value == "true"
}

var excelEscapes = regexp.MustCompile(`(_x[[:xdigit:]]{4}_)+`)

// unescape undoes XML's escapes and then Excel's, such as _x000D_.
func unescape(raw []byte) string {
	text := html.UnescapeString(string(raw))
	if !strings.Contains(text, "_x") {
		return text
	}
	return excelEscapes.ReplaceAllStringFunc(text, func(run string) string {
		var units []uint16
		for ; run != ""; run = run[len("_x0000_"):] {
			unit, _ := strconv.ParseUint(run[2:6], 16, 16) // the pattern admits only what parses
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}
