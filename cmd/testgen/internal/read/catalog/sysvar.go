package catalog

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/read/sheet"
)

// An element is one of a system variable file. Its name and those of its attributes are in lower case.
type element struct {
	name     string
	attrs    map[string]string
	line     int
	children []*element
}

// maxNesting bounds elements within elements, and structs within structs.
const maxNesting = 32

// parseElements returns an element that holds those at the top of text.
func parseElements(text string) (*element, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
	open := []*element{{}}
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0], nil
		} else if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := &element{name: strings.ToLower(token.Name.Local), attrs: map[string]string{}, line: line}
			for _, a := range token.Attr {
				e.attrs[strings.ToLower(a.Name.Local)] = chat.OneLine(a.Value)
			}
			parent := open[len(open)-1]
			if parent.children, open = append(parent.children, e), append(open, e); len(open) > maxNesting {
				return nil, fmt.Errorf("line %d is nested more than %d deep", line, maxNesting)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		}
	}
}

// A variableReader reads one of CANoe's system variable files.
type variableReader struct {
	*loader
	file    string
	structs map[string]*element // by their full names in lower case
	others  []string            // the variables that are no numbers
	members int                 // counted against maxMembers
}

// maxMembers bounds what a small file can make of structs within structs.
const maxMembers = 1_000_000

func (l *loader) readVariables(file string, data []byte) error {
	text, err := decodeVector(data)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	top, err := parseElements(sheet.Normalize(text))
	if err != nil {
		return fmt.Errorf("%s: %w; export the system variables from CANoe again", file, err)
	}
	if len(top.children) == 0 || top.children[0].name != "systemvariables" {
		return fmt.Errorf("%s: this is no file of system variables, which starts with <systemvariables>; export one from CANoe", file)
	}
	r := variableReader{loader: l, file: file, structs: map[string]*element{}}
	root := top.children[0]
	root.visit("", "struct", func(namespace string, e *element) {
		r.structs[strings.ToLower(inNamespace(namespace, e.attrs["name"]))] = e
	})
	root.visit("", "variable", func(namespace string, e *element) {
		if err := r.add(namespace, e.attrs["name"], e, 0); err != nil {
			l.warn(place{file, e.line}, "%s is left out: %v", e.attrs["name"], err)
		}
	})
	if len(r.others) > 0 {
		l.warn(place{file, root.line}, "texts, arrays and data are left out, since a step takes only numbers: %s", firstFew(r.others))
	}
	return nil
}

// visit calls f for each element of a name in e and its namespaces.
func (e *element) visit(namespace, name string, f func(namespace string, e *element)) {
	for _, child := range e.children {
		switch child.name {
		case "namespace":
			child.visit(inNamespace(namespace, child.attrs["name"]), name, f)
		case name:
			f(namespace, child)
		}
	}
}

func inNamespace(namespace, name string) string { return strings.Trim(namespace+"::"+name, ":") }

// add takes a variable, or a member of one.
func (r *variableReader) add(namespace, name string, e *element, depth int) error {
	switch kind := strings.ToLower(e.attrs["type"]); {
	case namespace == "" || e.attrs["name"] == "":
		return errors.New("a variable needs a name and a namespace")
	case kind == "struct":
		return r.addMembers(namespace, name, r.structs[strings.ToLower(e.attrs["structdefinition"])], depth)
	case kind == "string" || kind == "data" || strings.HasSuffix(kind, "array"):
		r.others = append(r.others, inNamespace(namespace, name))
		return nil
	}
	v := &entry{at: place{r.file, e.line}, listed: listedLabels(e.attrs["comment"])}
	v.Signal = Signal{Name: name, Description: e.attrs["comment"], Unit: e.attrs["unit"], Typed: true}
	v.setNamespace(namespace)
	if err := v.readVariable(e); err != nil {
		return err
	}
	r.entries = append(r.entries, v)
	return nil
}

func (r *variableReader) addMembers(namespace, name string, definition *element, depth int) error {
	if definition == nil {
		return errors.New("its struct is not defined in this file")
	}
	if r.members += len(definition.children); depth > maxNesting || r.members > maxMembers {
		return errors.New("its struct holds itself, or too many members")
	}
	for _, member := range definition.children {
		if member.name != "structmember" {
			continue
		}
		if err := r.add(namespace, name+"."+member.attrs["name"], member, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (s *Signal) setNamespace(namespace string) {
	s.Namespace, s.ECU = namespace, strings.ReplaceAll(namespace, "::", "_")
}

// readVariable takes the values as the variable holds them, which is how CAPL reads and writes it.
func (v *entry) readVariable(e *element) (err error) {
	kind := strings.ToLower(e.attrs["type"])
	v.Coding = &Coding{Signed: !strings.EqualFold(e.attrs["issigned"], "false") && !strings.HasPrefix(kind, "u"), Factor: 1}
	v.Coding.Bits, _ = strconv.Atoi(e.attrs["bitcount"]) // 0 if it is not stated
	v.Coding.Float = strings.HasPrefix(kind, "float") || kind == "double"
	if v.Range, err = parseRange(e.attrs["minvalue"], e.attrs["maxvalue"]); err != nil {
		return err
	}
	if text := cmp.Or(e.attrs["startvalue"], e.attrs["initvalue"]); text != "" {
		start, err := parseNumber(text)
		if err != nil {
			return fmt.Errorf("its start value %w", err)
		}
		v.Start = &start
	}
	for _, table := range e.children {
		for _, row := range table.children {
			if row.name != "valuetableentry" {
				continue
			}
			n, err := parseNumber(cmp.Or(row.attrs["value"], row.attrs["lowerbound"]))
			if err != nil {
				return fmt.Errorf("a label's value %w", err)
			}
			if name := cmp.Or(row.attrs["description"], row.attrs["displaystring"]); name != "" {
				v.Labels = append(v.Labels, Label{name, n, n})
			}
		}
	}
	v.scale()
	return nil
}
