package ontology

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// Version is the version of the file format.
const Version = 1

// A File is a JSON-LD text, and the name by which messages call it.
type File struct{ Name, Text string }

type kind string

const (
	conceptKind kind = "Concept"
	stateKind   kind = "State"
	ruleKind    kind = "Rule"
)

// A node is one member of a file's @graph.
type node struct {
	ID      string `json:"@id"`
	Kind    kind   `json:"@type"`
	Enabled *bool  `json:"enabled"`
	Comment string `json:"comment"`

	Phrases []string `json:"phrases"` // of a Concept
	Signal  string   `json:"signal"`

	Concept string   `json:"concept"` // of a State
	Name    string   `json:"name"`
	Is      []value  `json:"is"`
	Above   *float64 `json:"above"`
	Below   *float64 `json:"below"`
	Set     *value   `json:"set"`

	When     string `json:"when"` // of a Rule
	Requires string `json:"requires"`

	file string // or "", if it is built in
}

// A value is a label, or else a number.
type value struct {
	label  string
	number float64
}

// UnmarshalJSON implements json.Unmarshaler.
func (v *value) UnmarshalJSON(data []byte) error {
	isLabel := json.Unmarshal(data, &v.label) == nil && v.label != ""
	isNumber := string(data) != "null" && json.Unmarshal(data, &v.number) == nil
	if isLabel || isNumber {
		return nil
	}
	return errors.New(`a value is a label or a number, as in "ON" or 1`)
}

func parse(text string) ([]*node, error) {
	var head struct {
		Version int `json:"version"`
	}
	switch err := json.Unmarshal([]byte(text), &head); {
	case err != nil:
		return nil, plainJSONError(err, text)
	case head.Version > Version:
		return nil, fmt.Errorf("it has version %d: use a newer testgen", head.Version)
	case head.Version < 1:
		return nil, fmt.Errorf(`it has no version: add "version": %d`, Version)
	}
	var body struct {
		Context json.RawMessage   `json:"@context"`
		Version int               `json:"version"`
		Comment string            `json:"comment"`
		Graph   []json.RawMessage `json:"@graph"`
	}
	if err := decodeStrictly([]byte(text), &body); err != nil {
		return nil, err
	}
	nodes, seen := make([]*node, len(body.Graph)), map[string]bool{}
	for i, raw := range body.Graph {
		n := new(node)
		err := decodeStrictly(raw, n)
		if err == nil {
			err = n.validate()
		}
		switch {
		case err != nil && n.ID == "":
			return nil, fmt.Errorf("node %d of @graph: %w", i+1, err)
		case err != nil:
			return nil, fmt.Errorf("%q: %w", n.ID, err)
		case seen[n.ID]:
			return nil, fmt.Errorf("two nodes have the @id %q: rename one", n.ID)
		}
		nodes[i], seen[n.ID] = n, true
	}
	return nodes, nil
}

func decodeStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return plainJSONError(err, string(data))
	}
	return nil
}

// plainJSONError rewords a JSON error without Go's names.
func plainJSONError(err error, text string) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not JSON: %w", 1+strings.Count(text[:syntax.Offset], "\n"), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return errors.New("it must be a JSON object")
		}
		wanted := map[reflect.Kind]string{
			reflect.Slice: "a list", reflect.String: "text", reflect.Bool: "true or false", reflect.Int: "a whole number", reflect.Float64: "a number",
		}
		return fmt.Errorf("%q takes %s", mismatch.Field, wanted[mismatch.Type.Kind()])
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("there is no property called %s: check its spelling", name)
	}
	return err
}

func (n *node) isOff() bool { return n.Enabled != nil && !*n.Enabled }

func (n *node) validate() error {
	isBounded := n.Above != nil || n.Below != nil
	isConcept := len(n.Phrases) > 0 || n.Signal != ""
	isState := n.Concept != "" || n.Is != nil || isBounded || n.Set != nil
	isRule := n.When != "" || n.Requires != ""
	switch {
	case n.ID == "":
		return errors.New(`give it an "@id"`)
	case n.Kind == "" && n.isOff():
		return nil
	case n.Kind != conceptKind && n.Kind != stateKind && n.Kind != ruleKind:
		return errors.New(`its "@type" must be Concept, State or Rule`)
	case isConcept && n.Kind != conceptKind, isState && n.Kind != stateKind, isRule && n.Kind != ruleKind:
		return fmt.Errorf("it has a property that a %s does not take: move that to a node of its own", n.Kind)
	case n.Kind == conceptKind && !isConcept:
		return errors.New(`a Concept needs "phrases" or a "signal"`)
	case n.Kind == stateKind && (n.Concept == "" || isBounded == (len(n.Is) > 0)):
		return errors.New(`a State needs a "concept", and either "is" or a bound ("above", "below")`)
	case n.Above != nil && n.Below != nil && *n.Above >= *n.Below:
		return errors.New(`"above" must be less than "below"`)
	case n.Kind == ruleKind && (n.When == "" || n.Requires == ""):
		return errors.New(`a Rule needs "when" and "requires"`)
	}
	return nil
}
