package history

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
)

// maxHeaderBytes is far more than a path and a title take.
const maxHeaderBytes = 64 << 10

// An extent says where a file's last whole record stops.
type extent struct {
	offset       int64
	lacksNewline bool
}

// read returns the conversation in file, and the extent of its whole records.
func read(file *os.File, id string) (Saved, extent, error) {
	saved, whole := Saved{ID: id}, extent{}
	saved.Entries = slices.Grow(saved.Entries, estimateEntries(file))
	lines := scanLines(file)
	for number := 1; lines.Scan(); number++ {
		line := lines.Bytes()
		var err error
		if number == 1 {
			if saved.Header, err = parseHeader(line, file.Name()); err != nil {
				return Saved{}, extent{}, err
			}
		}
		if isTorn(line) {
			break
		}
		if number > 1 {
			if err := saved.add(line); err != nil {
				return Saved{}, extent{}, damaged(file.Name(), number, err)
			}
		}
		whole = extent{whole.offset + int64(len(line)), line[len(line)-1] != '\n'}
	}
	return saved, whole, lines.Err()
}

// estimateEntries counts the entries that file's turns have if each is plain text.
// Growing a long conversation's slice step by step costs as much as decoding it.
func estimateEntries(file *os.File) (n int) {
	const perTurn = 3 // the message, the reply and the outcome
	for lines := scanLines(file); lines.Scan(); {
		if line := lines.Bytes(); bytes.HasPrefix(line, []byte(`{"turn":`)) && bytes.HasSuffix(line, []byte("\n")) {
			n += perTurn
		}
	}
	return n + n/8 // and room for the turns to come
}

// scanLines reads file from its start, in lines of any length.
func scanLines(file *os.File) *bufio.Scanner {
	lines := bufio.NewScanner(io.NewSectionReader(file, 0, math.MaxInt64))
	lines.Buffer(make([]byte, 64<<10), math.MaxInt)
	lines.Split(withNewline)
	return lines
}

// withNewline splits as bufio.ScanLines does, but keeps the line's end.
func withNewline(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexByte(data, '\n'); i >= 0 {
		return i + 1, data[:i+1], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// isTorn reports a last line whose write was cut short: the start of one JSON value,
// and perhaps the zeros that a power cut leaves. A torn line is cut off before the
// next write, so anything else, such as records that lost the newlines between them,
// must count as damage.
func isTorn(line []byte) bool {
	if bytes.HasSuffix(line, []byte("\n")) {
		return false
	}
	written := bytes.TrimRight(line, "\x00")
	if len(written) < len(line) && json.Valid(written) {
		return true
	}
	err := json.NewDecoder(bytes.NewReader(written)).Decode(new(json.RawMessage))
	return errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
}

func damaged(path string, line int, cause error) error {
	return fmt.Errorf("%s is damaged at line %d, and was left as it is: %w", path, line, cause)
}

// parseHeader returns the zero Header for one that is torn, and what it can of a
// newer one, with the error.
func parseHeader(line []byte, path string) (Header, error) {
	start := []byte(`{"format":"` + format + `"`)
	if n := min(len(line), len(start)); isTorn(line) && bytes.Equal(line[:n], start[:n]) {
		return Header{}, nil
	}
	var h header
	switch err := json.Unmarshal(line, &h); {
	case h.Format == format && h.Version > version:
		return h.Header, fmt.Errorf("%s is of version %d, and this chat reads up to %d: it was left as it is, so update chat", path, h.Version, version)
	case err != nil:
		return Header{}, damaged(path, 1, err)
	case h.Format != format || h.Version < 1 || h.With == "":
		return Header{}, damaged(path, 1, errors.New("it is not a conversation's header"))
	}
	return h.Header, nil
}

// add applies the record on a line, unless that is blank.
func (s *Saved) add(line []byte) error {
	if len(bytes.TrimSpace(line)) == 0 {
		return nil
	}
	r, err := decodeRecord(line)
	switch {
	case err != nil:
	case r.Turn != nil:
		s.Entries, err = r.Turn.appendTo(s.Entries)
	case r.State != nil:
		s.State = *r.State
	default:
		err = errors.New("it is neither a turn nor a state")
	}
	return err
}
