package llm

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// A schema is a JSON Schema's keywords.
type schema map[string]json.RawMessage

// rewrite applies change to a schema and to each one inside it.
func rewrite(text json.RawMessage, change func(schema)) json.RawMessage {
	var s schema
	if json.Unmarshal(text, &s) != nil || s == nil {
		return text // true and false are schemas too
	}
	change(s)
	for keyword, value := range s {
		switch keyword {
		case "items", "additionalProperties":
			s[keyword] = rewrite(value, change)
		case "anyOf", "oneOf", "allOf":
			var list []json.RawMessage
			_ = json.Unmarshal(value, &list) // the vendor reports a malformed schema
			for i := range list {
				list[i] = rewrite(list[i], change)
			}
			s[keyword], _ = json.Marshal(list)
		case "properties", "$defs", "definitions":
			var named schema
			_ = json.Unmarshal(value, &named)
			for name := range named {
				named[name] = rewrite(named[name], change)
			}
			s[keyword], _ = json.Marshal(named)
		}
	}
	text, _ = json.Marshal(s)
	return text
}

func (s schema) isObject() bool { return s["properties"] != nil || string(s["type"]) == `"object"` }

// isStrict reports whether OpenAI can enforce a schema. It refuses a request to enforce any other.
func isStrict(text json.RawMessage) bool {
	strict := true
	rewrite(text, func(s schema) {
		var properties schema
		var required []string
		_, _ = json.Unmarshal(s["properties"], &properties), json.Unmarshal(s["required"], &required)
		allRequired := slices.Equal(slices.Sorted(maps.Keys(properties)), slices.Sorted(slices.Values(required)))
		closed := string(s["additionalProperties"]) == "false" && allRequired
		strict = strict && (closed || !s.isObject()) && s["oneOf"] == nil && s["allOf"] == nil
	})
	return strict
}

// forAnthropic returns the nearest schema that Anthropic takes: objects are closed,
// oneOf is anyOf, and what its SDK leaves out, such as bounds, is for the caller to check.
func forAnthropic(text json.RawMessage) (json.RawMessage, error) {
	var err error
	text = rewrite(text, func(s schema) {
		if string(s["$ref"]) == `"#"` {
			err = errors.New("a schema for Anthropic cannot refer to itself")
		}
		if dictionary := s["properties"] == nil && s["additionalProperties"] != nil; s.isObject() && !dictionary {
			s["additionalProperties"] = json.RawMessage("false")
		}
		if s["oneOf"] != nil {
			s["anyOf"] = s["oneOf"]
		}
		switch strings.Trim(string(s["format"]), `"`) {
		case "date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid":
		default:
			delete(s, "format")
		}
		for keyword := range s {
			switch keyword {
			case "$ref", "$defs", "definitions", "type", "anyOf", "allOf", "description", "title", "enum", "const",
				"properties", "additionalProperties", "required", "items", "format", "pattern":
			default:
				delete(s, keyword)
			}
		}
	})
	return text, err
}
