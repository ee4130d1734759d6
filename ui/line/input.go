package line

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"
	"unicode/utf8"

	"daehwa/chat"
)

const (
	// inputDelay is how long one turn waits in silence for its piped input to end.
	inputDelay = 2 * time.Second
	// maxPipedBytes bounds what is read for one turn, white space included.
	maxPipedBytes = 8 * chat.MaxMessageBytes
)

var (
	errUnreadable = errors.New("cannot read the input")
	errEndless    = fmt.Errorf("standard input is over the limit of %d bytes (1 MiB) for a message: pipe in less, as with head -c", chat.MaxMessageBytes)
)

// An input is one submission, or the reason that it is refused.
type input struct {
	text   string
	number int // of its line, from 1; 0 if it is not a line
	err    error
}

// A source is where input comes from, and how it is measured.
type source struct {
	in             io.Reader
	trims          bool  // white space around a message is dropped, and does not count
	truncationSize int64 // a line of this many bytes may have lost its end; 0 if none does
}

// readLines sends each line, and closes the channel after the last.
func (s source) readLines(ctx context.Context) <-chan input {
	lines := make(chan input)
	go func() {
		defer close(lines)
		r := s.open()
		for number := 1; !r.ended; number++ {
			b := boundedMessage{trims: s.trims}
			if !r.readLine(&b, "") && r.pieces.Err() == nil {
				return
			}
			line := r.input(&b)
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

// readAfter returns text, then a blank line and all the input if there is any.
// If the input has not ended after inputDelay, it calls slow and waits on. From then
// on, an input over the limit is refused at once, without its full size.
func (s source) readAfter(ctx context.Context, text string, slow func()) (input, error) {
	whole, tooLarge := make(chan input, 1), make(chan struct{})
	go func() { whole <- s.readWhole(text, sync.OnceFunc(func() { close(tooLarge) })) }()
	var refused <-chan struct{}
	for late := time.After(inputDelay); ; {
		select {
		case in := <-whole:
			return in, nil
		case <-refused:
			return input{err: errEndless}, nil
		case <-ctx.Done():
			return input{}, context.Cause(ctx)
		case <-late:
			select {
			case <-tooLarge:
			default:
				slow()
			}
			refused = tooLarge
		}
	}
}

func (s source) readWhole(text string, tooLarge func()) input {
	b := boundedMessage{trims: s.trims}
	b.add([]byte(text))
	s.in = &cappedReader{in: s.in, check: func() {
		if b.size > chat.MaxMessageBytes {
			tooLarge()
		}
	}}
	separator := ""
	if text != "" {
		separator = "\n\n"
	}
	r := s.open()
	for r.readLine(&b, separator) {
		separator = "\n"
	}
	return r.input(&b)
}

// A cappedReader calls check before each read, and fails past maxPipedBytes.
type cappedReader struct {
	in    io.Reader
	check func()
	total int
}

func (r *cappedReader) Read(p []byte) (int, error) {
	if r.check(); r.total > maxPipedBytes {
		return 0, errEndless
	}
	n, err := r.in.Read(p)
	r.total += n
	return n, err
}

// A lineReader reads lines that end in LF, CRLF or CR.
type lineReader struct {
	source
	pieces     *bufio.Scanner
	errInvalid error
	afterCR    bool // so an LF ends no line; waiting to see would hold up the CR's
	ended      bool
}

func (s source) open() *lineReader {
	text, errInvalid := decode(s.in)
	pieces := bufio.NewScanner(text)
	pieces.Buffer(make([]byte, bufio.MaxScanTokenSize), bufio.MaxScanTokenSize)
	pieces.Split(scanPiece)
	return &lineReader{source: s, pieces: pieces, errInvalid: errInvalid}
}

// scanPiece splits input into each CR, each LF and runs of whole characters.
func scanPiece(data []byte, atEOF bool) (size int, piece []byte, err error) {
	size = len(data)
	if at := bytes.IndexAny(data, "\r\n"); at >= 0 {
		size = max(at, 1)
	} else if !atEOF {
		for at := max(size-utf8.UTFMax+1, 0); at < size; at++ {
			if !utf8.FullRune(data[at:]) {
				size = at
			}
		}
	}
	if size == 0 {
		return 0, nil, nil
	}
	return size, data[:size], nil
}

// readLine adds separator and the next line, less its ending, to b. It reports
// whether there was a line.
func (r *lineReader) readLine(b *boundedMessage, separator string) (found bool) {
	for r.pieces.Scan() {
		piece, afterCR := r.pieces.Bytes(), r.afterCR
		r.afterCR = piece[0] == '\r'
		if afterCR && piece[0] == '\n' {
			continue
		}
		if !found {
			b.add([]byte(separator))
			found = true
		}
		if piece[0] == '\r' || piece[0] == '\n' {
			return true
		}
		b.add(piece)
	}
	r.ended = true
	return found
}

// input returns what b has gathered, unless there is a reason to refuse it.
func (r *lineReader) input(b *boundedMessage) input {
	switch {
	case errors.Is(r.pieces.Err(), errEndless):
		return input{err: errEndless}
	case r.ended && r.pieces.Err() != nil:
		return input{err: fmt.Errorf("%w: %w", errUnreadable, r.pieces.Err())}
	case r.truncationSize > 0 && b.size >= r.truncationSize:
		return input{err: fmt.Errorf("the terminal may have cut this line, so it was not sent: "+
			"keep it under %d bytes, pipe it in, or use the full screen", r.truncationSize)}
	case b.size > chat.MaxMessageBytes:
		return input{err: &chat.TooLargeError{Size: b.size}}
	case b.invalid:
		return input{err: r.errInvalid}
	}
	return input{text: string(b.kept[:b.size])}
}
