package model

import (
	"encoding/json"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

const (
	maxLines  = 8
	maxValues = 4
	unused    = "-"
)

// An answer is the IR made flat, since not every provider enforces a recursive schema.
type answer struct {
	Convertible bool   `json:"convertible"`
	Lines       []line `json:"lines"`
}

type line struct {
	Op       op          `json:"op"`
	Name     string      `json:"name"`
	Operator ir.Operator `json:"operator"`
	Values   []string    `json:"values"`
	Time     string      `json:"time"`
}

type op string

const (
	opSet        op = "set"
	opWait       op = "wait"
	opReset      op = "reset"
	opCall       op = "call"
	opCheck      op = "check"
	opWithin     op = "within"
	opThroughout op = "throughout"
	opPulses     op = "pulses"
	opIf         op = "if"
	opAnd        op = "and"
	opOr         op = "or"
	opElse       op = "else"
	opRepeat     op = "repeat"
	opEnd        op = "end"
)

var (
	ops       = []op{opSet, opWait, opReset, opCall, opCheck, opWithin, opThroughout, opPulses, opIf, opAnd, opOr, opElse, opRepeat, opEnd}
	operators = []ir.Operator{unused, ir.Equal, ir.NotEqual, ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual, ir.Between}
)

// schemaFormat is text because a model writes the properties in this order. Every
// string is an enum and every list is bounded, so any answer comes to an end.
const schemaFormat = `{"type":"object","additionalProperties":false,"required":["convertible","lines"],"properties":{
"convertible":{"type":"boolean"},
"lines":{"type":"array","maxItems":%d,"items":{
"type":"object","additionalProperties":false,"required":["op","name","operator","values","time"],"properties":{
"op":{"type":"string","enum":%s},
"name":{"type":"string","enum":%s},
"operator":{"type":"string","enum":%s},
"values":{"type":"array","maxItems":%d,"items":{"type":"string","enum":%s}},
"time":{"type":"string","enum":%s}}}}}}`

func (v vocabulary) schema() json.RawMessage {
	return fmt.Appendf(nil, schemaFormat, maxLines, encode(ops), enum(v.names), encode(operators), maxValues, enum(v.values), enum(v.times))
}

func enum(words []string) string { return encode(slices.Compact(slices.Sorted(slices.Values(words)))) }
