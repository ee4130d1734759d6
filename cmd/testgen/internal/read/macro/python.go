package macro

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/read/pyscan"
	"daehwa/cmd/testgen/internal/read/sheet"
)

// readPython returns a module's public top-level functions, without their Module.
func readPython(file string, data []byte) (macros []*Macro, warnings []string, err error) {
	statements, err := pyscan.ScanBytes(file, data)
	if err != nil {
		return nil, nil, err
	}
	latest := map[string]*Macro{}
	scope := -1 // the indentation of the outermost open def or class
	for i, s := range statements {
		if scope >= 0 && s.Indent > scope {
			continue
		}
		scope = -1
		tokens, async := s.Tokens, s.Tokens[0].Text == "async"
		if async {
			tokens = tokens[1:]
		}
		keyword, name := tokens.At(0).Text, tokens.At(1).Text
		if keyword != "def" && keyword != "class" {
			continue
		}
		scope = s.Indent
		if s.Indent == 0 {
			delete(latest, name)
		}
		switch {
		case keyword == "class" || strings.HasPrefix(name, "_"):
		case async:
			warnings = append(warnings, fmt.Sprintf("%s:%d: %s is left out, since a case cannot await it; wrap it in a plain def", file, s.Line, name))
		case s.Indent > 0:
			warnings = append(warnings, fmt.Sprintf("%s:%d: this %s is left out, since its block may not run; define it at the top level", file, s.Line, name))
		default:
			m, ok := pythonFunction(tokens, statements[i+1:])
			if !ok {
				return nil, nil, fmt.Errorf("%s:%d: this def cannot be read; check its name, parameters and colon", file, s.Line)
			}
			if len(m.Params) > 0 && m.Params[0].Name == "bench" && !bytes.Contains(data, []byte("simvabasic")) {
				m.Language, m.Params = Pytest, m.Params[1:]
			}
			macros, latest[name] = append(macros, m), m
		}
	}
	return slices.DeleteFunc(macros, func(m *Macro) bool { return latest[m.Name] != m }), warnings, nil
}

func pythonFunction(def pyscan.Tokens, following []pyscan.Statement) (*Macro, bool) {
	head, body, hasColon := def.Cut(":")
	head, _, _ = head.Cut("->")
	_, params, hasParams := head.Cut("(")
	m := &Macro{Name: def.At(1).Text, Language: Python}
	if !hasColon || !hasParams || len(params) == 0 || !pyscan.IsIdentifier(m.Name) {
		return nil, false
	}
	if len(body) == 0 && len(following) > 0 && following[0].Indent > 0 {
		body = following[0].Tokens
	}
	doc, _ := body.Text()
	m.Summary = sheet.Normalize(firstLine(doc))
	return m, m.addPythonParams(params[:len(params)-1])
}

func (m *Macro) addPythonParams(list pyscan.Tokens) (ok bool) {
	keywordOnly := false
	for _, param := range list.Split(",") {
		declared, value, optional := param.Cut("=")
		name, annotation, _ := declared.Cut(":")
		switch first := name.At(0).Text; {
		case first == "/":
			for i := len(m.Params) - 1; i >= 0 && !m.Params[i].PositionalOnly; i-- {
				m.Params[i].PositionalOnly = true
			}
		case first == "*":
			keywordOnly, m.Variadic = true, len(name) > 1
		case first == "**":
			m.AnyKeyword = true
		case len(name) == 1 && pyscan.IsIdentifier(first):
			m.Params = append(m.Params, Param{Name: first, Kind: pythonKind(annotation, value), Optional: optional, KeywordOnly: keywordOnly})
		default:
			return false
		}
	}
	return true
}

// pythonKind returns the kind on which an annotation and a default agree.
func pythonKind(annotation, value pyscan.Tokens) Kind {
	if quoted, ok := annotation.Text(); ok {
		statements, _ := pyscan.Scan("", quoted)
		if len(statements) != 1 {
			return Anything
		}
		annotation = statements[0].Tokens
	}
	// A default that is no literal, such as a constant's name, tells nothing.
	stated := kindsIn(value)
	if slices.ContainsFunc(value, isNotLiteral) {
		stated = nil
	}
	if kinds := slices.Compact(append(kindsIn(annotation), stated...)); len(kinds) == 1 {
		return kinds[0]
	}
	return Anything
}

func isNotLiteral(t pyscan.Token) bool {
	return t.Kind != pyscan.Number && t.Kind != pyscan.String && !slices.Contains([]string{"True", "False", "-", "+"}, t.Text)
}

// kindsIn returns the kind of each type and literal in a union.
func kindsIn(tokens pyscan.Tokens) (kinds []Kind) {
	literal := !slices.ContainsFunc(tokens, isNotLiteral)
	for _, t := range tokens {
		switch t.Text {
		case "None", "typing", "Optional", "Union":
		case "Literal":
			literal = true
		case "int", "float", "bool", "True", "False":
			kinds = append(kinds, Number)
		case "str":
			kinds = append(kinds, Text)
		default:
			switch {
			case t.Kind == pyscan.Number:
				kinds = append(kinds, Number)
			case t.Kind == pyscan.String && literal:
				kinds = append(kinds, Text)
			case t.Kind != pyscan.Operator:
				kinds = append(kinds, Anything)
			}
		}
	}
	return kinds
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.TrimSpace(line)
}
