package unit_test

import (
	"testing"

	"daehwa/cmd/testgen/internal/parse/unit"
)

func TestOnlyUnitsOfOneDimensionConvert(t *testing.T) {
	for _, c := range []struct {
		value    float64
		from, to string
		want     float64
		ok       bool
	}{
		{1.5, "초", "ms", 1500, true},
		{10, "m/s", "[km/h]", 36, true},
		{212, "°F", "degC", 100, true},
		{20, "도", "℃", 20, true},
		{2.3, "bar", "kPa", 230, true},
		{7, "furlong", "furlong", 7, true},
		{20, "°C", "deg", 0, false},
		{12, "V", "A", 0, false},
		{7, "furlong", "m", 0, false},
	} {
		if got, ok := unit.Convert(c.value, c.from, c.to); ok != c.ok || ok && got != c.want {
			t.Errorf("%v %s in %s gives %v, %v", c.value, c.from, c.to, got, ok)
		}
	}
}

func TestAUnitEndsWithItsWord(t *testing.T) {
	for text, want := range map[string]string{"km/h로": "km/h", "ms later": "ms", "degrees C": "degrees C", "and": "", "seconds.": "seconds", "단계로": "단계", "": ""} {
		if got := text[:unit.Prefix(text)]; got != want {
			t.Errorf("%q starts with %q, want %q", text, got, want)
		}
	}
}

func TestScaledUnitsAreNotCustomary(t *testing.T) {
	for name, want := range map[string]bool{"V": true, "kph": true, "도": true, "mV": false, "mph": false, "°F": false} {
		if unit.IsCustomary(name) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}
