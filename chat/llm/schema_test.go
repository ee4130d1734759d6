package llm

import (
	"encoding/json"
	"testing"
)

func TestSchemasAreFittedToTheVendor(t *testing.T) {
	loose := json.RawMessage(`{"type":"object","properties":{"minimum":{"oneOf":[{"type":"integer","minimum":1}]}}}`)
	want := `{"additionalProperties":false,"properties":{"minimum":{"anyOf":[{"type":"integer"}]}},"type":"object"}`
	if got, err := forAnthropic(loose); err != nil || string(got) != want {
		t.Errorf("got %s, error %v", got, err)
	}
	for text, want := range map[string]string{
		`{"type":"object","minProperties":1,"additionalProperties":{"type":"string","format":"hex"}}`: `{"additionalProperties":{"type":"string"},"type":"object"}`,
		`{"type":"string","format":"date","not":{"const":""}}`:                                        `{"format":"date","type":"string"}`,
	} {
		if got, err := forAnthropic(json.RawMessage(text)); err != nil || string(got) != want {
			t.Errorf("got %s, error %v; want %s", got, err, want)
		}
	}
	closed := json.RawMessage(`{"type":"array","items":{"properties":{"a":{}},"required":["a"],"additionalProperties":false}}`)
	if isStrict(loose) || !isStrict(closed) {
		t.Errorf("strict: %t and %t", isStrict(loose), isStrict(closed))
	}
}
