package acp

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/internal/lazy"
)

// mergeInput adds the fields of raw to those known, in order of name. A request
// for permission often repeats only some of a call's inputs.
func mergeInput(known []chat.Field, raw json.RawMessage) (fields []chat.Field) {
	if len(raw) == 0 || string(raw) == "null" {
		return known
	}
	var given map[string]json.RawMessage
	if json.Unmarshal(raw, &given) != nil {
		given = map[string]json.RawMessage{"input": raw}
	}
	values := map[string]string{}
	for _, field := range known {
		values[field.Name] = field.Value
	}
	for name, value := range given {
		values[name] = unquote(value)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		fields = append(fields, chat.Field{Name: name, Value: values[name]})
	}
	return fields
}

func valueOf(input []chat.Field, name string) string {
	if at := slices.IndexFunc(input, func(f chat.Field) bool { return f.Name == name }); at >= 0 {
		return input[at].Value
	}
	return ""
}

func valuesOf(input []chat.Field, name *regexp.Regexp) (values []string) {
	for _, f := range input {
		if name.MatchString(f.Name) {
			values = append(values, f.Value)
		}
	}
	return values
}

var (
	shellCall = lazy.Regexp(`^(/usr)?(/bin/)?(ba|z)?sh -l?c$`)
	bareWord  = lazy.Regexp(`^[\pL\pN_@%+=:,./-]+$`)
)

// commandOf returns what an executing tool runs, as a shell would take it:
//
//	{"command": "git push"}
//	{"command": "git", "args": ["push"]}
//	{"command": ["git", "push"]}
//	{"command": ["bash", "-lc", "git push"]}
func commandOf(input []chat.Field) string {
	command, args := cmp.Or(valueOf(input, "command"), valueOf(input, "cmd")), valueOf(input, "args")
	var words []string
	if json.Unmarshal([]byte(command), &words) == nil && len(words) == 3 && shellCall().MatchString(words[0]+" "+words[1]) {
		command = words[2]
	}
	if command == "" {
		return ""
	}
	return strings.TrimSpace(joinWords(command) + " " + joinWords(args))
}

// joinWords quotes the words of a JSON array, and returns any other text as it is.
func joinWords(text string) string {
	var values []json.RawMessage
	if json.Unmarshal([]byte(text), &values) != nil {
		return text
	}
	words := make([]string, len(values))
	for i, value := range values {
		if words[i] = unquote(value); !bareWord().MatchString(words[i]) {
			words[i] = "'" + strings.ReplaceAll(words[i], "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// unquote returns a JSON string's text, and any other value as it is.
func unquote(value json.RawMessage) string {
	var text *string
	if json.Unmarshal(value, &text) != nil || text == nil {
		return string(value)
	}
	return *text
}
