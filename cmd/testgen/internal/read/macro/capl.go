package macro

import (
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/read/sheet"
)

// readCAPL returns a file's functions and test functions, without their Module.
func readCAPL(file string, data []byte) (macros []*Macro, warnings []string, err error) {
	heads, err := caplHeads(file, data)
	if err != nil {
		return nil, nil, err
	}
	for _, h := range heads {
		open := slices.Index(h.words, "(")
		if open < 1 || !isCAPLName(h.words[open-1]) || slices.ContainsFunc(h.words[:open], isNoMacro) {
			continue
		}
		m := &Macro{Name: h.words[open-1], Language: CAPL, Summary: sheet.Normalize(h.summary)}
		if h.words[len(h.words)-1] != ")" || !m.addCAPLParams(h.words[open+1:len(h.words)-1]) {
			warnings = append(warnings, fmt.Sprintf("%s:%d: %s is left out, since its parameters cannot be read; give each a type and a name", file, h.line, m.Name))
			continue
		}
		macros = append(macros, m)
	}
	return macros, warnings, nil
}

// isNoMacro reports whether a word marks something that only CANoe or MainTest may call.
func isNoMacro(word string) bool {
	return word == "on" || word == "testcase" || word == "testsequence" || strings.EqualFold(word, "MainTest")
}

func (m *Macro) addCAPLParams(words []string) (ok bool) {
	list := strings.Join(words, " ")
	if list == "" || list == "void" {
		return true
	}
	for param := range strings.SplitSeq(list, ",") {
		declared, _, _ := strings.Cut(param, "[")
		words := strings.Fields(declared)
		last := len(words) - 1
		if last < 1 || !isCAPLName(words[last]) {
			return false
		}
		kind := caplKind(words[0], strings.Count(param, "["))
		if slices.Contains(words, "&") {
			kind = Anything
		}
		m.Params = append(m.Params, Param{Name: words[last], Kind: kind})
	}
	return true
}

func caplKind(typ string, dimensions int) Kind {
	if typ == "char" && dimensions == 1 {
		return Text
	}
	if dimensions > 0 {
		return Anything
	}
	switch strings.ToLower(typ) {
	case "signal", "dbsignal":
		return Signal
	case "byte", "word", "dword", "qword", "char", "int", "long", "int64", "float", "double", "enum":
		return Number
	}
	return Anything
}
