package catalog

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/read/pyscan"
)

// readPython takes each top-level class for an ECU, and the public names that
// its body assigns for signals.
func (l *loader) readPython(file string, data []byte) error {
	statements, err := pyscan.ScanBytes(file, data)
	if err != nil {
		return err
	}
	var (
		ecu    string
		header int // the line of its class
		indent int // of the class's body, or 0 until that is seen
	)
	hasSignals := map[string]bool{}
	for _, s := range statements {
		at, tokens := place{file, s.Line}, s.Tokens
		switch {
		case s.Indent == 0 && tokens[0].Text == "class":
			ecu, header, indent = tokens.At(1).Text, s.Line, 0
			var head pyscan.Tokens
			head, tokens, _ = tokens.Cut(":")
			if slices.ContainsFunc(head[min(2, len(head)):], func(t pyscan.Token) bool { return hasSignals[t.Text] }) {
				l.warn(at, "what %s inherits is left out; assign each signal directly in the class", ecu)
			}
		case ecu == "" && tokens[0].Text == "class":
			l.warn(at, "class %s is left out, since its block may not run; define it at the top level", tokens.At(1).Text)
		case s.Indent == 0 && s.Line != header:
			ecu = ""
		case indent == 0:
			indent = s.Indent
		}
		if ecu == "" || strings.HasPrefix(ecu, "_") || s.Indent != indent {
			continue
		}
		switch tokens.At(0).Text {
		case "class", "if", "for", "while", "try", "with":
			l.warn(at, "what this %s holds is left out; assign each signal directly in class %s", tokens[0].Text, ecu)
			continue
		}
		for _, name := range assignedNames(tokens) {
			hasSignals[ecu] = true
			l.entries = append(l.entries, &entry{Signal: Signal{ECU: ecu, Name: name, Description: description(s.Comment)}, at: at, inPython: true})
		}
	}
	return nil
}

// assignedNames returns the public names in A = 1, A: int = 1, A: int, A = B = 1 and A, B = 1, 2.
func assignedNames(statement pyscan.Tokens) (names []string) {
	var targets []pyscan.Tokens
	if statement.At(1).Text == ":" {
		targets = append(targets, statement[:1])
	} else if parts := statement.Split("="); len(parts) > 1 {
		for _, part := range parts[:len(parts)-1] {
			if part.At(0).Text == "(" && len(part) > 1 {
				part = part[1 : len(part)-1]
			}
			targets = append(targets, part.Split(",")...)
		}
	}
	for _, target := range targets {
		if name := target.At(0).Text; len(target) == 1 && pyscan.IsIdentifier(name) && name[0] != '_' {
			names = append(names, name)
		}
	}
	return names
}

// description returns a comment without what it says to linters.
func description(comment string) string {
	comment = "# " + comment
	for _, directive := range []string{"# noqa", "# type: ignore", "# pylint:"} {
		comment, _, _ = strings.Cut(comment, directive)
	}
	return chat.OneLine(norm.NFC.String(strings.TrimPrefix(comment, "#")))
}
