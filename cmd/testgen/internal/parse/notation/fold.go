package notation

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/parse/glossary"
)

var (
	// NFKC would turn these into something else: 10² into 102.
	keptSigns  = strings.NewReplacer("º", "°", "˚", "°", "s²", "s2", "m²", "m2", "²", "^2", "³", "^3")
	plainSigns = strings.NewReplacer("−", "-", "∕", "/", "’", "'", "‘", "'", "“", `"`, "”", `"`, "\u200b", "", "\ufeff", "")
)

// Fold makes full-width and compound characters plain, such as ＝ and ℃, and
// each run of white space one blank.
func Fold(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > 0x7f && !glossary.IsHangul(r) }) {
		text = plainSigns.Replace(norm.NFKC.String(keptSigns.Replace(strings.ToValidUTF8(text, "\ufffd"))))
	}
	return chat.OneLine(text)
}
