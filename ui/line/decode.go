package line

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

var (
	errNotUTF8     = errors.New("the text is not UTF-8: convert it first, as with iconv -f CP949 -t UTF-8")
	errBrokenUTF16 = errors.New("the text is not valid UTF-16: save it again, as UTF-8")
)

// decode reads in without its byte-order mark, and as UTF-8 if that mark says
// UTF-16, as Windows PowerShell writes. Broken text comes out as invalid UTF-8,
// and refusal is the error to give for it.
func decode(in io.Reader) (text io.Reader, refusal error) {
	r := bufio.NewReader(&stickyReader{in: in})
	// Looking further ahead than is needed would hold up a one-letter line.
	if first, _ := r.Peek(1); len(first) == 0 || first[0] < 0xef {
		return r, errNotUTF8
	}
	mark, _ := r.Peek(3)
	skip := func(prefix string) bool {
		if !bytes.HasPrefix(mark, []byte(prefix)) {
			return false
		}
		_, _ = r.Discard(len(prefix)) // they are buffered
		return true
	}
	switch {
	case skip("\ufeff"):
	case skip("\xff\xfe"):
		return transform.NewReader(r, fromUTF16{order: binary.LittleEndian}), errBrokenUTF16
	case skip("\xfe\xff"):
		return transform.NewReader(r, fromUTF16{order: binary.BigEndian}), errBrokenUTF16
	}
	return r, errNotUTF8
}

// A stickyReader repeats its first error. A terminal reports Ctrl+D only once,
// and a Peek would use it up.
type stickyReader struct {
	in  io.Reader
	err error
}

func (r *stickyReader) Read(p []byte) (n int, err error) {
	if r.err == nil {
		n, r.err = r.in.Read(p)
	}
	return n, r.err
}

// fromUTF16 writes an invalid byte for a lone surrogate or an odd last byte.
// The decoder in x/text writes U+FFFD, which cannot be told from a real one.
type fromUTF16 struct {
	transform.NopResetter
	order binary.ByteOrder
}

func (d fromUTF16) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for nSrc < len(src) {
		r, size := d.first(src[nSrc:])
		switch {
		case nSrc+size > len(src) && !atEOF:
			return nDst, nSrc, transform.ErrShortSrc
		case nDst+utf8.UTFMax > len(dst):
			return nDst, nSrc, transform.ErrShortDst
		case utf8.ValidRune(r):
			nDst += utf8.EncodeRune(dst[nDst:], r)
		default:
			dst[nDst] = 0xff
			nDst++
		}
		nSrc = min(nSrc+size, len(src))
	}
	return nDst, nSrc, nil
}

// first returns the first character of src, which is not a valid rune if it is
// broken, and its size, which is over len(src) if it is cut short.
func (d fromUTF16) first(src []byte) (r rune, size int) {
	if len(src) < 2 {
		return -1, 2
	}
	r = rune(d.order.Uint16(src))
	if !utf16.IsSurrogate(r) {
		return r, 2
	}
	if len(src) < 4 {
		return -1, 4
	}
	if r = utf16.DecodeRune(r, rune(d.order.Uint16(src[2:]))); r == utf8.RuneError {
		return -1, 2
	}
	return r, 4
}
