package python

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/go-python/gpython/parser"
	"github.com/go-python/gpython/py"

	"daehwa/cmd/testgen/internal/write/target/script"
)

// maxBlocks is how deep CPython lets loops and try statements nest.
const maxBlocks = 20

// CheckSyntax checks a script that has one statement a line.
//
// gpython is too slow for a long script, so it is given what is distinct in it:
// the shape of each statement, which has one name for all names and likewise for
// literals, and the outline of each function, which has pass for each run of
// simple statements.
func CheckSyntax(code []byte) error {
	if !utf8.Valid(code) || bytes.ContainsAny(code, "\x00\r\f") {
		return errors.New("it holds a control character or invalid UTF-8")
	}
	c := checker{parsed: map[string]bool{}}
	for line := range bytes.Lines(code) {
		c.number++
		if err := c.line(bytes.TrimSuffix(line, []byte("\n"))); err != nil {
			return err
		}
	}
	return c.endOutline()
}

type checker struct {
	parsed map[string]bool
	number int    // of the line
	shape  []byte // of the line

	outline    []byte // of the top-level statement
	start      int    // its first line
	passIndent int    // the indentation of the pass that ends the outline, or -1
	blocks     []int  // the indentations of the open loops and try statements
	tries      int    // how many lack their finally, which gpython lets pass
}

func (c *checker) line(line []byte) error {
	text := bytes.TrimLeft(line, " ")
	if len(text) == 0 || text[0] == '#' {
		if c.number <= 2 && bytes.Contains(text, []byte("coding")) {
			return fmt.Errorf("line %d: a comment declares an encoding", c.number)
		}
		return nil
	}
	indent := len(line) - len(text)
	if indent == 0 {
		if err := c.endOutline(); err != nil {
			return err
		}
	}
	var err error
	if c.shape, err = appendShape(c.shape[:0], text); err == nil {
		err = c.statement(indent)
	}
	if err != nil {
		return fmt.Errorf("line %d: %w: %.80s", c.number, err, text)
	}
	return nil
}

// statement checks c.shape, and adds it to the outline.
func (c *checker) statement(indent int) error {
	for len(c.blocks) > 0 && c.blocks[len(c.blocks)-1] >= indent {
		c.blocks = c.blocks[:len(c.blocks)-1]
	}
	header, opens := bytes.CutSuffix(c.shape, []byte(":"))
	if !opens {
		if c.passIndent != indent {
			c.addToOutline(indent, "pass")
			c.passIndent = indent
		}
		return c.parse(bytes.TrimPrefix(c.shape, []byte("@"))) // a decorator is an expression
	}
	c.passIndent = -1
	keyword, rest, _ := bytes.Cut(header, []byte(" "))
	switch string(keyword) {
	case "if", "elif":
		c.addToOutline(indent, string(keyword)+" x:")
		return c.parse(fmt.Appendf(nil, "if %s: pass", rest))
	case "try":
		c.tries++
		c.blocks = append(c.blocks, indent)
	case "finally":
		c.tries--
		c.blocks = append(c.blocks, indent)
	case "for", "with":
		c.blocks = append(c.blocks, indent)
	}
	if len(c.blocks) > maxBlocks {
		return errors.New("loops are nested deeper than Python allows")
	}
	c.addToOutline(indent, string(c.shape))
	return nil
}

func (c *checker) addToOutline(indent int, statement string) {
	for range indent {
		c.outline = append(c.outline, ' ')
	}
	c.outline = append(append(c.outline, statement...), '\n')
}

func (c *checker) endOutline() error {
	err := c.parse(c.outline)
	if c.tries > 0 {
		err = errors.New("a try has no finally")
	}
	if err != nil {
		return fmt.Errorf("the block at line %d: %w", c.start, err)
	}
	c.outline, c.start, c.passIndent = c.outline[:0], c.number, -1
	return nil
}

func (c *checker) parse(code []byte) error {
	if c.parsed[string(code)] {
		return nil
	}
	if _, err := parser.ParseString(string(code)+"\n", py.ExecMode); err != nil {
		return errors.New("invalid syntax")
	}
	c.parsed[string(code)] = true
	return nil
}

// appendShape appends a line without its comment, and with x for each name, 0
// for each number and "" for each string.
func appendShape(shape, line []byte) ([]byte, error) {
	for len(line) > 0 && line[0] != '#' {
		size := 1
		switch b := line[0]; {
		case b == '"':
			if size = stringSize(line); size == 0 {
				return nil, errors.New("a string is not closed, or has a bad escape")
			}
			shape = append(shape, `"" `...)
		case b == '\'' || b == '\\':
			return nil, fmt.Errorf("unexpected %c", b)
		case b >= '0' && b <= '9':
			if size = script.NumberSize(line); size == 0 {
				return nil, errors.New("invalid number")
			}
			shape = append(shape, "0 "...)
		case isWordByte(b):
			ascii := b < utf8.RuneSelf
			for ; size < len(line) && isWordByte(line[size]); size++ {
				ascii = ascii && line[size] < utf8.RuneSelf
			}
			switch word := line[:size]; {
			case keywords[string(word)]:
				shape = append(shape, word...)
			case ascii || IsName(string(word)):
				shape = append(shape, 'x')
			default:
				return nil, errors.New("invalid name")
			}
		default:
			shape = append(shape, b)
		}
		line = line[size:]
	}
	return bytes.TrimRight(shape, " "), nil
}

func isWordByte(b byte) bool { return b >= utf8.RuneSelf || script.IsWord(rune(b)) }

// stringSize returns the length of the literal that starts line, or 0.
func stringSize(line []byte) int {
	literal, err := strconv.QuotedPrefix(string(line))
	if err != nil {
		return 0
	}
	return len(literal)
}
