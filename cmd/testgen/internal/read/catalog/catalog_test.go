package catalog

import (
	"strings"
	"testing"
)

func TestASignalIsFoundByEachFormOfItsName(t *testing.T) {
	c := New([]*Signal{
		{ECU: "EMS", Message: "M1", Name: "Cnt"},
		{ECU: "EMS", Message: "M2", Name: "Cnt"},
		{ECU: "TCU", Message: "M3", Name: "Cnt"},
		{ECU: "BCM", Name: "Ign"},
		{ECU: "BCM", Name: "IGN"},
		{ECU: "BCM", Name: "V1.2"},
		{Name: "Battery+"},
	})
	for name, want := range map[string]string{
		"Cnt":             "EMS.M1.Cnt EMS.M2.Cnt TCU.M3.Cnt",
		"ems.cnt":         "EMS.M1.Cnt EMS.M2.Cnt",
		"M2::Cnt":         "EMS.M2.Cnt",
		"EMS.M1.Cnt":      "EMS.M1.Cnt",
		"signals.TCU.Cnt": "TCU.M3.Cnt",
		"TCU.M1.Cnt":      "",
		"IGN":             "BCM.IGN",
		"ign":             "BCM.Ign BCM.IGN",
		"V1.2":            "BCM.V1.2",
		"BCM.V1.2":        "BCM.V1.2",
		"battery+":        "Battery+",
		".Battery+":       "",
		"":                "",
	} {
		var got []string
		for _, s := range c.Named(name) {
			got = append(got, s.FullName())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("Named(%q) = %q, want %q", name, got, want)
		}
	}
	checkShortNames(t, c)
}

func checkShortNames(t *testing.T, c *Catalog) {
	t.Helper()
	for _, s := range c.Signals {
		if found := c.Named(c.ShortName(s)); len(found) != 1 || found[0] != s {
			t.Errorf("%s does not mean %s alone", c.ShortName(s), s.FullName())
		}
	}
}
