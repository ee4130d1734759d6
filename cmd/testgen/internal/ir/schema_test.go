package ir_test

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/target/targettest"
)

func validate(t *testing.T, document string) error {
	t.Helper()
	parse := func(text string) any {
		v, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", parse(ir.Schema)); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("schema.json").Validate(parse(document))
}

func everything(t *testing.T) string {
	t.Helper()
	data, err := json.Marshal(targettest.Everything())
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSchemaAcceptsEveryConstructAndUnknownFields(t *testing.T) {
	document := everything(t)
	for _, d := range []string{document, strings.ReplaceAll(document, `{"`, `{"later":1,"`)} {
		if err := validate(t, d); err != nil {
			t.Error(err)
		}
	}
}

func TestSchemaRejects(t *testing.T) {
	document := everything(t)
	for old, broken := range map[string]string{
		`"version":1`: `"version":2`, `"WAIT"`: `"SLEEP"`, `"verb":"set"`: `"verb":"now"`, `"target"`: `"x"`,
		`"seconds"`: `"x"`, `"operands"`: `"x"`, `"count":3`: `"count":"3"`, `"original_text"`: `"x"`,
	} {
		if validate(t, strings.ReplaceAll(document, old, broken)) == nil {
			t.Errorf("a document with %s for %s is valid", broken, old)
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
	if err := json.Unmarshal([]byte(ir.Schema), &schema); err != nil {
		t.Fatal(err)
	}
	schema.Defs["document"] = schema
	document := everything(t)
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
