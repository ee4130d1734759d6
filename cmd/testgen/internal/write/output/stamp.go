package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
)

const (
	stampVersion = "1"
	stampAdvice  = " (if this file is edited, testgen replaces it only with --force)"
)

// stampPattern matches a stamp of any version, after its comment prefix.
var stampPattern = regexp.MustCompile(`^\S{0,8} ?testgen-checksum v(\d+) (\S+)`)

// Stamp returns content as Write writes it: with a last line that holds its
// checksum, if there is a commentPrefix. It may append to content in place.
func Stamp(content []byte, commentPrefix string) []byte {
	return append(content, trailer(content, commentPrefix)...)
}

// trailer returns what Stamp appends. It is not a header, because both Python
// and CAPL give a meaning to their first lines.
func trailer(content []byte, commentPrefix string) []byte {
	if commentPrefix == "" {
		return nil
	}
	line := "\n" + commentPrefix + " " + record(content) + stampAdvice + "\n"
	if len(content) > 0 && !bytes.HasSuffix(content, []byte("\n")) {
		line = "\n" + line
	}
	return []byte(line)
}

func record(content []byte) string {
	return "testgen-checksum v" + stampVersion + " " + checksum(content)
}

// checksum ignores what git and editors change unasked: CRLF for LF, and the
// line breaks at the end.
func checksum(content []byte) string {
	hash := sha256.New()
	for rest, more := bytes.TrimRight(content, "\r\n"), true; more; {
		var part []byte
		part, rest, more = bytes.Cut(rest, []byte("\r\n"))
		hash.Write(part)
		hash.Write([]byte("\n"))
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// A state is what is known of an existing file, the least reassuring first.
type state int

const (
	foreign state = iota
	edited
	newer // stamped in a format that this version does not know
	pristine
)

// judge compares content with the stamp in line.
func judge(content, line []byte) state {
	match := stampPattern.FindSubmatch(line)
	switch {
	case match == nil:
		return foreign
	case string(match[1]) != stampVersion:
		return newer
	case string(match[2]) != checksum(content):
		return edited
	}
	return pristine
}

// judgeStamped judges a file by its own last line.
func judgeStamped(file []byte) state {
	file = bytes.TrimRight(file, "\r\n")
	last := bytes.LastIndexByte(file, '\n') + 1
	s := judge(file[:last], file[last:])
	if s == foreign && bytes.Contains(file, []byte(stampAdvice)) || s == pristine && !bytes.HasSuffix(file, []byte(stampAdvice)) {
		return edited // something was added after the stamp
	}
	return s
}

// judgeBeside judges a file by its side file, any line of which may vouch for it.
func judgeBeside(file, side []byte) state {
	s := foreign
	for line := range bytes.Lines(side) {
		s = max(s, judge(file, line))
	}
	return s
}
