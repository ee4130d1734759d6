package ir_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/targettest"
)

func validate(t *testing.T, schema, document string) error {
	t.Helper()
	parse := func(text string) any {
		v, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", parse(schema)); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("schema.json").Validate(parse(document))
}

func everythingAsJSON(t *testing.T) string {
	t.Helper()
	data, err := json.Marshal(targettest.Everything())
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSchemaAcceptsEveryConstructAndUnknownFields(t *testing.T) {
	document := everythingAsJSON(t)
	for _, d := range []string{document, strings.ReplaceAll(document, `{"`, `{"later":1,"`)} {
		if err := validate(t, ir.Schema2, d); err != nil {
			t.Error(err)
		}
	}
}

func TestSchemaRejectsABrokenDocument(t *testing.T) {
	document := everythingAsJSON(t)
	for old, broken := range map[string]string{
		`"version":2`: `"version":1`, `"tracks"`: `"x"`, `"remembered"`: `"x"`, `"WAIT"`: `"SLEEP"`, `"verb":"set"`: `"verb":"now"`, `"target"`: `"x"`,
		`"seconds"`: `"x"`, `"operands"`: `"x"`, `"count":3`: `"count":"3"`, `"original_text"`: `"x"`,
	} {
		if validate(t, ir.Schema2, strings.ReplaceAll(document, old, broken)) == nil {
			t.Errorf("a document with %s for %s is valid", broken, old)
		}
	}
}

// The released schema allows later fields. Version 1 as it is written has none.
func TestVersion1IsAsReleased(t *testing.T) {
	written, err := os.ReadFile("../../../../testdata/testgen/golden/everything.v1.json")
	if err != nil {
		t.Fatal(err)
	}
	closed := strings.ReplaceAll(ir.Schema1, `"type": "object",`, `"type": "object", "additionalProperties": false,`)
	if closed == ir.Schema1 {
		t.Fatal("no object of the schema was closed to later fields")
	}
	if err := validate(t, closed, string(written)); err != nil {
		t.Error(err)
	}
}

func TestVersion2FixtureOpensWhole(t *testing.T) {
	fixture, err := os.ReadFile("../../../../testdata/testgen/ir-v2/cases.json")
	if err != nil {
		t.Fatal(err)
	}
	var doc ir.Document
	decoder := json.NewDecoder(bytes.NewReader(fixture))
	decoder.DisallowUnknownFields()
	if err := errors.Join(validate(t, ir.Schema2, string(fixture)), decoder.Decode(&doc)); err != nil || len(doc.Cases) == 0 {
		t.Fatalf("%d cases: %v", len(doc.Cases), err)
	}
	for _, c := range doc.Cases {
		for _, s := range c.Steps {
			if err := s.Validate(); err != nil {
				t.Errorf("%s, step %d: %v", c.ID, s.ID, err)
			}
		}
	}
}

type object struct {
	Properties map[string]any    `json:"properties"`
	Defs       map[string]object `json:"$defs"`
}

// Each struct has a definition of its name, which has exactly its fields.
func TestSchemaNamesEveryField(t *testing.T) {
	var schema object
	if err := json.Unmarshal([]byte(ir.Schema2), &schema); err != nil {
		t.Fatal(err)
	}
	schema.Defs["document"] = schema
	document := everythingAsJSON(t)
	seen := map[reflect.Type]bool{}
	var visit func(reflect.Type)
	visit = func(typ reflect.Type) {
		for typ.Kind() == reflect.Pointer || typ.Kind() == reflect.Slice {
			typ = typ.Elem()
		}
		if typ.Kind() != reflect.Struct || seen[typ] {
			return
		}
		seen[typ] = true
		var fields []string
		for _, field := range reflect.VisibleFields(typ) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.Anonymous || !field.IsExported() || name == "-" {
				continue
			}
			if fields = append(fields, name); !strings.Contains(document, `"`+name+`":`) {
				t.Errorf("targettest.Everything does not use %s.%s", typ.Name(), field.Name)
			}
			visit(field.Type)
		}
		slices.Sort(fields)
		if named := slices.Sorted(maps.Keys(schema.Defs[strings.ToLower(typ.Name())].Properties)); !slices.Equal(named, fields) {
			t.Errorf("%s has the fields %q, and the schema names %q", typ.Name(), fields, named)
		}
	}
	visit(reflect.TypeFor[ir.Document]())
}
