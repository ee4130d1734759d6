package pyscan

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"daehwa/cmd/testgen/internal/read/sheet"
)

// codingLine is PEP 263's, on the first line or below a comment.
var codingLine = regexp.MustCompile(`\A(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)`)

// ScanBytes is [Scan] for a file's content. Text that is not UTF-8 is decoded
// as its coding line says, or else as a sheet would be.
func ScanBytes(file string, data []byte) ([]Statement, error) {
	src, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return Scan(file, strings.ReplaceAll(src, "\u00A0", " ")) // as text pasted from a page is indented
}

func decode(data []byte) (string, error) {
	if utf8.Valid(data) {
		return string(bytes.TrimPrefix(data, []byte("\uFEFF"))), nil
	}
	if m := codingLine.FindSubmatch(data); m != nil {
		name := strings.NewReplacer("_", "-", "latin-", "latin", "latin_", "latin").Replace(strings.ToLower(string(m[1])))
		if enc, err := htmlindex.Get(name); err == nil {
			return enc.NewDecoder().String(string(data))
		}
	}
	return sheet.Decode(data)
}
