package pyscan

import (
	"strconv"
	"strings"
)

func isStringPrefix(prefix string) bool {
	switch strings.ToLower(prefix) {
	case "", "r", "u", "b", "br", "rb", "f", "fr", "rf", "t", "tr", "rt":
		return true
	}
	return false
}

// skipString moves from a string's opening quote to behind its closing one.
func (s *scanner) skipString(prefix string, depth int) error {
	line, quote := s.line, s.src[s.pos:s.pos+1]
	if triple := strings.Repeat(quote, 3); s.at(triple) {
		quote = triple
	}
	formatted := strings.ContainsAny(prefix, "ft")
	s.advance(len(quote))
	for !s.at(quote) {
		switch {
		case s.pos == len(s.src) || len(quote) == 1 && s.at("\n"):
			return s.fail(line, "this string is never closed; end it with %s", quote)
		case s.at(`\N{`) && !strings.Contains(prefix, "r"):
			s.advance(3)
		case s.at(`\`) && !s.at(`\{`), s.at("{{"):
			s.advance(2)
		case formatted && s.at("{"):
			if err := s.skipField(depth + 1); err != nil {
				return err
			}
		default:
			s.advance(1)
		}
	}
	s.advance(len(quote))
	return nil
}

// skipField moves past an f-string's {expression:format}. Since Python 3.12 the
// expression may hold comments, line breaks and the string's own quotes.
func (s *scanner) skipField(depth int) error {
	line := s.line
	if depth > maxDepth {
		return s.fail(line, "f-strings nest more than %d deep; simplify the expression", maxDepth)
	}
	s.advance(1)
	for open := 0; s.pos < len(s.src) && (open > 0 || !s.at("}") && !s.at(":")); {
		switch {
		case s.at("#"):
			s.restOfLine()
		case s.at("\n"):
			s.advance(1)
		default:
			t, err := s.token(depth)
			if err != nil {
				return err
			}
			open += t.nesting()
		}
	}
	for !s.at("}") {
		switch {
		case s.pos == len(s.src):
			return s.fail(line, "a { in this f-string is never closed; close it, or write {{")
		case s.at("{"):
			if err := s.skipField(depth + 1); err != nil {
				return err
			}
		default:
			s.advance(1)
		}
	}
	s.advance(1)
	return nil
}

// Text returns the value of adjacent string literals. It reports false for
// anything else, bytes and f-strings included.
func (ts Tokens) Text() (string, bool) {
	var text strings.Builder
	ts = ts.unparen()
	for _, t := range ts {
		if t.Kind != String {
			return "", false
		}
		start := strings.IndexFunc(t.Text, isQuote)
		prefix, quoted := strings.ToLower(t.Text[:start]), t.Text[start:]
		width := 1
		if strings.HasPrefix(quoted, `"""`) || strings.HasPrefix(quoted, "'''") {
			width = 3
		}
		switch body := quoted[width : len(quoted)-width]; prefix {
		case "r":
			text.WriteString(body)
		case "", "u":
			unescape(&text, body)
		default:
			return "", false
		}
	}
	return text.String(), len(ts) > 0
}

// unescape leaves an escape that Go does not share with Python as it is written.
func unescape(text *strings.Builder, body string) {
	for body != "" {
		r, _, rest, err := strconv.UnquoteChar(body, 0)
		switch {
		case err == nil:
			text.WriteRune(r)
			body = rest
		case strings.HasPrefix(body, "\\\n"):
			body = body[2:]
		case strings.HasPrefix(body, `\"`), strings.HasPrefix(body, `\'`):
			body = body[1:]
		default:
			text.WriteByte(body[0])
			body = body[1:]
		}
	}
}
