package glossary_test

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"daehwa/cmd/testgen/internal/parse/glossary"
)

func TestWordsGiveTheirConcepts(t *testing.T) {
	g := glossary.New()
	for text, want := range map[string]string{
		"VehSpd": "vehicle speed", "차속": "vehicle speed", "WHL_SPD_FR": "wheel speed front right", "hoodsw": "hood switch",
		"좌측방향지시등": "left turn lamp", "state of charge": "soc", "brake lights": "stoplamp lamp", "Frunk": "frunk",
	} {
		var got []string
		for _, w := range g.Words(text) {
			for _, c := range w.Senses[0] {
				got = append(got, string(c))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q gives %v, want %s", text, got, want)
		}
	}
}

func TestAnExtensionChangesOnlyItsOwnGlossary(t *testing.T) {
	g := glossary.New()
	if err := g.Extend("own.txt", "후드: 엔진룸 덮개\n"); err != nil {
		t.Fatal(err)
	}
	if !glossary.SetOf(g.Words("엔진룸덮개")).Has("hood") || glossary.SetOf(glossary.New().Words("엔진룸덮개")).Has("hood") {
		t.Error("the term should mean the hood in the extended glossary alone")
	}
}

func TestAnExtensionMayBeDecomposedOrEndLinesWithCR(t *testing.T) {
	g := glossary.New()
	if err := g.Extend("own.txt", norm.NFD.String("# ours\r후드: 엔진룸 덮개\r차량 속도：VS，VSO\r")); err != nil {
		t.Fatal(err)
	}
	if !glossary.SetOf(g.Words("엔진룸덮개")).Has("hood") || !glossary.SetOf(g.Words("VSO")).Has("speed") {
		t.Error("a line was not read")
	}
}
