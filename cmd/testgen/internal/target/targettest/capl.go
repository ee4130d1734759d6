package targettest

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	caplTokens = regexp.MustCompile(quoted + `|//.*|/\*.*?\*/|::|@`)
	caplLoop   = regexp.MustCompile(`^for \(\w+ = 0; (\w+) < (\d+)(?: && (!?)(.*))?; \w+\+\+\)$`)
	caplSuffix = regexp.MustCompile(`^(expectThat|expectThroughout|pulses)_\d+$`)
)

// CAPL reads the cases that a generated module's MainTest runs. aliases renames
// signals and macros, and may be nil; a reset is a call of reset_ecu.
func CAPL(t testing.TB, module []byte, aliases map[string]string) (traces []Trace) {
	t.Helper()
	r := caplReader{reader{t, aliases}}
	bodies := map[string][]*node{}
	for _, n := range outline(module, cleanCAPL) {
		bodies[n.text] = n.children
	}
	for _, call := range bodies["void MainTest()"] {
		name := strings.TrimSuffix(call.text, "();")
		body, ok := bodies["testcase "+name+"()"]
		if !ok {
			t.Fatalf("MainTest calls %s, which is not a case", name)
		}
		traces = append(traces, Trace{name, r.events(body)})
	}
	return traces
}

func cleanCAPL(line string) string {
	if brace := strings.TrimSpace(line); brace == "{" || brace == "}" {
		return ""
	}
	return caplTokens.ReplaceAllStringFunc(line, func(token string) string {
		if token[0] == '"' {
			return token
		}
		return map[string]string{"::": ".", "@": "*"}[token]
	})
}

type caplReader struct{ reader }

func (r caplReader) events(nodes []*node) (events []string) {
	for i := 0; i < len(nodes); i++ {
		n, loop := nodes[i], caplLoop.FindStringSubmatch(nodes[i].text)
		switch {
		case strings.HasPrefix(n.text, "long "):
		case strings.HasPrefix(n.text, "if ("):
			var otherwise []string
			if i+1 < len(nodes) && nodes[i+1].text == "else" {
				i++
				otherwise = r.events(nodes[i].children)
			}
			events = append(events, branch(r.condition(r.parse(n.text[len("if "):])), r.events(n.children), otherwise)...)
		case loop != nil && loop[4] == "":
			events = append(events, block("loop "+r.word(r.parse(loop[2])), r.events(n.children))...)
		case loop != nil && i+1 < len(nodes):
			i++
			events = append(events, r.poll(loop, n.children[0].text, nodes[i].text))
		default:
			events = append(events, r.simple(strings.TrimSuffix(n.text, ";"))...)
		}
	}
	return events
}

// poll reads a loop that waits on a condition, and the check that must follow it.
func (r caplReader) poll(loop []string, wait, check string) string {
	counter, count, negated, code := loop[1], loop[2], loop[3] != "", loop[4]
	when, met := "throughout ", counter+" == "+count+" && "+code
	if negated {
		when, met = "within ", code[1:len(code)-1]
	}
	if !strings.HasPrefix(check, "expectThat") || !strings.Contains(check, "("+met+`, "`) {
		r.Fatalf("the wait on %s is followed by %s", code, check)
	}
	_, each := r.call(r.parse(strings.TrimSuffix(wait, ";")))
	return when + format(r.number(r.parse(count))*r.number(each[0])/1000) + " " + r.condition(r.parse(code)).String()
}

func (r caplReader) seconds(ms ast.Expr) string { return format(r.number(ms) / 1000) }

func (r caplReader) simple(code string) []string {
	if strings.HasPrefix(code, "*") {
		variable, value, _ := strings.Cut(code, " = ")
		return []string{"set " + r.signal(r.parse(variable)) + " " + r.word(r.parse(value))}
	}
	function, args := r.call(r.parse(code))
	switch caplSuffix.ReplaceAllString(function, "$1") {
	case "":
		r.Fatalf("%s is not a call", code)
	case "testCaseTitle":
		return nil
	case "testStepInconclusive":
		return []string{"unconverted"}
	case "setSignal":
		return []string{"set " + r.words(args)}
	case "testWaitForTimeout":
		return []string{"wait " + r.seconds(args[0])}
	case "expectThat":
		if len(args) == 3 {
			return r.expectation(args[0])
		}
	case "expectThroughout":
		start, bounds := r.call(args[1])
		c := r.condition(args[0]).String()
		if !slices.Contains(r.ranged(bounds, start == "ChkStart_MsgSignalValueRangeViolation"), c) {
			r.Fatalf("%s does not watch %s", code, c)
		}
		return []string{"throughout " + r.seconds(args[2]) + " " + c}
	}
	return []string{r.macro(function, args)}
}

func (r caplReader) expectation(met ast.Expr) []string {
	function, args := r.succeeded(met)
	switch caplSuffix.ReplaceAllString(function, "$1") {
	case "testWaitForSignalMatch":
		return []string{"within " + r.seconds(args[2]) + " " + r.word(args[0]) + " == " + r.word(args[1])}
	case "testWaitForSignalInRange", "testWaitForSignalOutsideRange":
		return []string{"within " + r.seconds(args[3]) + " " + r.ranged(args, function == "testWaitForSignalInRange")[0]}
	case "pulses":
		words := []string{"pulses", r.words(args[:3])}
		for _, ms := range args[3:] {
			words = append(words, r.seconds(ms))
		}
		return []string{strings.Join(words, " ")}
	}
	return r.condition(met).checks()
}

// ranged returns the ways to say that a signal lies in, or outside, an inclusive range.
func (r caplReader) ranged(args []ast.Expr, inside bool) []string {
	const infinite = 1e300
	signal, low, high := r.word(args[0]), r.word(args[1]), r.word(args[2])
	pick := func(in, out string) string { return signal + map[bool]string{true: in, false: out}[inside] }
	switch {
	case r.number(args[1]) <= -infinite:
		return []string{pick(" <= ", " > ") + high}
	case r.number(args[2]) >= infinite:
		return []string{pick(" >= ", " < ") + low}
	case low != high:
		return []string{pick(" between ", " outside ") + low + " " + high}
	}
	return []string{pick(" between "+low+" ", " != ") + low, pick(" == ", " != ") + low}
}
