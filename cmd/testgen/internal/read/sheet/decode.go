package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

const byteOrderMark = "\uFEFF"

var errBinary = errors.New("the file is binary, or locked by DRM; save an unlocked copy as CSV UTF-8")

// Decode returns the text of data, which is UTF-8 or UTF-16, with or without a byte
// order mark, CP949 or Windows-1252. Line breaks stay as they are. Errors do not name the file.
func Decode(data []byte) (string, error) {
	text := string(data)
	if enc := guessEncoding(data); enc != nil {
		var err error
		if text, err = enc.NewDecoder().String(text); err != nil {
			return "", fmt.Errorf("%w; save the file as UTF-8", err)
		}
		if i := strings.IndexRune(text, utf8.RuneError); i >= 0 && !isBinary(text) {
			return "", fmt.Errorf("line %d is not UTF-8, UTF-16 or CP949; save the file as UTF-8",
				1+strings.Count(text[:i], "\n"))
		}
	}
	text = strings.TrimRight(strings.TrimLeft(text, byteOrderMark), "\x00\x1a") // padding, and DOS's end of file
	if isBinary(text) || text == "" && bytes.IndexByte(data, 0) == 0 {
		return "", errBinary
	}
	if !strings.Contains(text, "\x1b") {
		return text, nil
	}
	return colourCode.ReplaceAllString(text, ""), nil
}

// colourCode is in text that was copied from a terminal.
var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// guessEncoding returns nil for valid UTF-8.
func guessEncoding(data []byte) encoding.Encoding {
	// Any table has ASCII punctuation, which UTF-16 pairs with a zero. Zeros alone
	// would mislead, because syllables such as 가 have theirs on the other side.
	var little, big int
	for i := 0; i+1 < min(len(data), 1<<16); i += 2 {
		switch a, b := data[i], data[i+1]; {
		case b == 0 && '\t' <= a && a <= 'z':
			little++
		case a == 0 && '\t' <= b && b <= 'z':
			big++
		}
	}
	wide := max(little, big) > min(len(data), 1<<16)/40
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), bytes.HasPrefix(data, []byte{0xFE, 0xFF}), wide && little >= big:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case wide:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return nil
	case bytes.HasPrefix(data, []byte(byteOrderMark)):
		return unicode.UTF8
	case looksWestern(data):
		return charmap.Windows1252
	}
	return korean.EUCKR // which is CP949 in that package
}

// looksWestern reports whether the bytes beyond ASCII mostly stand alone, as ü and ° do in
// Windows-1252. Being valid CP949 says nothing against that: °C is.
func looksWestern(data []byte) bool {
	votes := 0
	for run := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r < utf8.RuneSelf }) {
		if len(run) == 1 {
			votes++
		} else {
			votes--
		}
	}
	return votes > 0
}

// decodeTable is Decode, but takes another code page if it shows more of the names of headers.
func decodeTable(data []byte) (string, error) {
	text, err := Decode(data)
	if enc := guessEncoding(data); enc != korean.EUCKR && enc != charmap.Windows1252 {
		return text, err
	}
	asKorean, _ := korean.EUCKR.NewDecoder().String(string(data))
	most := countHeaderNames(asKorean)
	for _, enc := range []encoding.Encoding{simplifiedchinese.GB18030, japanese.ShiftJIS, charmap.Windows1252} {
		other, _ := enc.NewDecoder().String(string(data)) // these replace what they cannot decode
		if n := countHeaderNames(other); n > most && n > 1 && !isBinary(other) && !strings.ContainsRune(other, utf8.RuneError) {
			text, err, most = other, nil, n
		}
	}
	return text, err
}

func isBinary(text string) bool {
	for i := range len(text) {
		if text[i] < '\b' {
			return true
		}
	}
	return false
}

// Normalize gives text LF for line breaks, plain blanks for no-break spaces, and Unicode's composed form.
func Normalize(text string) string { return norm.NFC.String(plainSpace(text)) }

func plainSpace(text string) string { return strings.ReplaceAll(unixLines(text), "\u00A0", " ") }

// countHeaderNames counts the known names near the start of a text, whatever delimits them.
func countHeaderNames(text string) int {
	return countNames(strings.FieldsFunc(text[:min(len(text), 1<<13)], func(r rune) bool { return strings.ContainsRune("\t,;|\r\n", r) }))
}
