package targettest

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const quoted = `"(?:[^"\\]|\\.)*"`

var (
	pythonTokens = regexp.MustCompile(quoted + `|#.*| and | or |[\pL\d_]+=`)
	pythonImport = regexp.MustCompile(`([^ ]+) as ([^ ,]+)`)
	pythonCheck  = regexp.MustCompile(`^(is|turn|keep)_(\w+)$`)
	operators    = map[string]string{
		"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "btw_in": "between", "btw_ex": "inside",
	}
)

// SIMVA reads the cases of a generated script.
func SIMVA(t testing.TB, script []byte) (traces []Trace) {
	t.Helper()
	r := pythonReader{reader{t, map[string]string{}}}
	for _, n := range outline(script, cleanPython) {
		if name, ok := strings.CutPrefix(n.text, "def "); ok {
			traces = append(traces, Trace{strings.TrimSuffix(name, "():"), r.events(n.children)})
		} else if !strings.HasPrefix(n.text, "from ") {
			t.Fatalf("%s stands outside a case", n.text)
		}
		for _, match := range pythonImport.FindAllStringSubmatch(n.text, -1) {
			r.aliases[match[2]] = match[1]
		}
	}
	return traces
}

func cleanPython(line string) string {
	return pythonTokens.ReplaceAllStringFunc(line, func(token string) string {
		if token[0] == '"' {
			return token
		}
		return map[string]string{" and ": " && ", " or ": " || "}[token]
	})
}

type pythonReader struct{ reader }

func (r pythonReader) events(nodes []*node) (events []string) {
	for len(nodes) > 0 {
		var more []string
		more, nodes = r.statement(nodes[0], nodes[1:])
		events = append(events, more...)
	}
	return events
}

// statement reads n, and as many of the nodes after it as belong to it.
func (r pythonReader) statement(n *node, after []*node) (events []string, rest []*node) {
	keyword, code, _ := strings.Cut(strings.TrimSuffix(n.text, ":"), " ")
	switch keyword {
	case "pass":
		return nil, after
	case "try", "finally":
		return r.events(n.children), after
	case "raise":
		if strings.HasPrefix(code, "NotImplementedError(") {
			return []string{"unconverted"}, after
		}
	case "if", "elif":
		var otherwise []string
		if len(after) > 0 && after[0].text == "else:" {
			otherwise, after = r.events(after[0].children), after[1:]
		} else if len(after) > 0 && strings.HasPrefix(after[0].text, "elif ") {
			otherwise, after = r.statement(after[0], after[1:])
		}
		return branch(r.condition(r.parse(code)), r.events(n.children), otherwise), after
	case "for":
		count := r.parse(strings.TrimPrefix(code, "_ in range"))
		if slices.ContainsFunc(n.children, func(n *node) bool { return len(n.children) == 1 && n.children[0].text == "break" }) {
			return r.poll(r.number(count), n.children, after)
		}
		return block("loop "+r.word(count), r.events(n.children)), after
	}
	return r.simple(n.text), after
}

// poll reads a loop that waits on a condition, and the check that must follow it.
func (r pythonReader) poll(count float64, body, after []*node) (events []string, rest []*node) {
	code, holds := strings.CutPrefix(body[0].text, "held = ")
	c := r.condition(r.parse(strings.TrimSuffix(strings.TrimPrefix(code, "if "), ":")))
	_, each := r.call(r.parse(body[len(body)-1].text))
	var verdict []string
	for len(after) > 0 && len(verdict) < len(c.checks()) {
		events, after = r.statement(after[0], after[1:])
		verdict = append(verdict, events...)
	}
	if !slices.Equal(verdict, c.checks()) {
		r.Fatalf("the wait on %s is followed by %q", c, verdict)
	}
	timed := format(count*r.number(each[0])) + " " + c.String()
	if !holds {
		return []string{"within " + timed}, after
	}
	if len(after) == 0 || after[0].text != "if not held:" || !strings.HasPrefix(after[0].children[0].text, "raise ") {
		r.Fatalf("nothing fails if %s does not hold", c)
	}
	return []string{"throughout " + timed}, after[1:]
}

func (r pythonReader) simple(code string) []string {
	function, args := r.call(r.parse(code))
	switch {
	case function == "":
		r.Fatalf("%s is not a call", code)
	case !strings.HasPrefix(code, "simva."):
		return []string{r.macro(function, args)}
	case function == "set_signal":
		return []string{"set " + r.words(args)}
	case function == "wait" && r.number(args[0]) == 0:
		return nil
	case function == "wait":
		return []string{"wait " + r.words(args)}
	case function == "reset_ecu":
		return []string{`call reset_ecu("` + r.words(args) + `")`}
	case function == "onoff_pulsing":
		return []string{"pulses " + r.words(args)}
	}
	return []string{r.check(function, args)}
}

func (r pythonReader) check(function string, args []ast.Expr) string {
	match := pythonCheck.FindStringSubmatch(function)
	if match == nil || operators[match[2]] == "" {
		r.Fatalf("SIMVA has no %s", function)
	}
	when := "now"
	if match[1] != "is" {
		last := len(args) - 1
		when = map[string]string{"turn": "within ", "keep": "throughout "}[match[1]] + r.word(args[last])
		args = args[:last]
	}
	return comparison(when, r.word(args[0]), operators[match[2]], r.words(args[1:])).text
}
