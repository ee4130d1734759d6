package line

import (
	"bufio"
	"bytes"
	"context"
	"daehwa/chat"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

var errNotUTF8 = errors.New("the text is not UTF-8: convert it first, as with iconv -f CP949 -t UTF-8")

// An input is one submission, or the reason that it is refused.
type input struct {
	text   string
	number int // of its line, from 1; 0 if it is not a line
	err    error
}

// decoded reads in without its byte-order mark, and as UTF-8 if that mark says
// UTF-16, as Windows PowerShell writes.
func decoded(in io.Reader) *bufio.Reader {
	r := bufio.NewReaderSize(in, 64<<10)
	// Looking further ahead than is needed would hold up a one-letter line.
	if first, _ := r.Peek(1); len(first) == 0 || first[0] < 0xef {
		return r
	}
	switch mark, _ := r.Peek(3); {
	case bytes.HasPrefix(mark, []byte("\ufeff")):
		_, _ = r.Discard(len(mark)) // they are buffered
	case bytes.HasPrefix(mark, []byte("\xff\xfe")), bytes.HasPrefix(mark, []byte("\xfe\xff")):
		return bufio.NewReader(unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(r))
	}
	return r
}

// readLines sends each line of in, and closes the channel after the last.
func readLines(ctx context.Context, in io.Reader) <-chan input {
	lines := make(chan input)
	go func() {
		defer close(lines)
		r := decoded(in)
		for number, more := 1, true; more; number++ {
			var b bounded
			err := b.readLine(r)
			if more = err == nil; errors.Is(err, io.EOF) && b.size == 0 {
				return
			}
			line := b.input(err)
			line.number = number
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// readAfter returns text, then a blank line and all of in if there is any.
func readAfter(text string, in io.Reader) input {
	var b bounded
	b.add([]byte(text))
	r := decoded(in)
	if _, err := r.Peek(1); err == nil && text != "" {
		b.add([]byte("\n\n"))
	}
	for {
		if err := b.readLine(r); err != nil {
			all := b.input(err)
			all.text = strings.ReplaceAll(all.text, "\r\n", "\n")
			return all
		}
	}
}

// bounded gathers one message, and only counts what is past the limit.
type bounded struct {
	kept []byte
	size int64
	tail [2]byte // the last bytes, kept or not
}

func (b *bounded) add(p []byte) {
	if b.size += int64(len(p)); b.size <= chat.MaxMessageBytes+int64(len(b.tail)) {
		b.kept = append(b.kept, p...)
	}
	for _, c := range p[max(len(p)-len(b.tail), 0):] {
		b.tail = [2]byte{b.tail[1], c}
	}
}

func (b *bounded) readLine(r *bufio.Reader) error {
	for {
		part, err := r.ReadSlice('\n')
		b.add(part)
		if !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
}

// input returns what was gathered, less its line ending. readErr ended the reading.
func (b *bounded) input(readErr error) input {
	size := b.size
	switch {
	case b.tail == [2]byte{'\r', '\n'}:
		size -= 2
	case b.tail[1] == '\n':
		size--
	}
	switch {
	case readErr != nil && !errors.Is(readErr, io.EOF):
		return input{err: fmt.Errorf("cannot read the input: %w", readErr)}
	case size > chat.MaxMessageBytes:
		return input{err: &chat.TooLargeError{Size: size}}
	case !utf8.Valid(b.kept):
		return input{err: errNotUTF8}
	}
	return input{text: string(b.kept[:size])}
}
