package target_test

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	tt "daehwa/cmd/testgen/internal/write/target/targettest"
)

var hostilePieces = []string{
	`"`, `'`, `"""`, `\`, "\n", "\r", "\r\n", "\f", "\v", "\x00", "\x1a", "\x1b[2J", "\xff", "\u0085", "\u2028", "\u202e", "\ufeff",
	"*/", "/*", "//", "*", "/", "#", "%", "%s", "%n", "??/", "?", "(", ")", "{", "}", ";", " ", "\t", "차속", "😀", "ﬁ",
	"-*- coding: utf-7 -*-", "+AAo-", `\N{DASH}`, `\u12`, "\nPowerOn()\n", "0x11", strings.Repeat("가", 90),
}

func hostileText(r *rand.Rand) string {
	var text strings.Builder
	for range r.IntN(6) {
		text.WriteString(hostilePieces[r.IntN(len(hostilePieces))])
	}
	return text.String()
}

// hostile returns Everything with hostile text wherever a sheet supplies any.
func hostile(seed uint64) *ir.Document {
	r := rand.New(rand.NewPCG(seed, 0))
	spoil := func(texts ...*string) {
		for _, text := range texts {
			*text = hostileText(r)
		}
	}
	doc := tt.Everything()
	spoil(&doc.Skipped[0].ID, &doc.Skipped[0].Reason)
	for i := range doc.Cases {
		c := &doc.Cases[i]
		spoil(&c.ID, &c.Title, &c.Variant, &c.Requirement, &c.Source.File, &c.Source.Sheet)
		ir.Walk(slices.Concat(c.Steps, c.Cleanup), func(s *ir.Step) {
			if spoil(&s.Written); s.Condition != nil {
				spoil(&s.Condition.Written)
			}
		})
		ir.Walk(c.Steps, func(s *ir.Step) {
			s.Meta.Notes = &ir.Notes{Reason: hostileText(r), Warnings: []string{hostileText(r)}, Chosen: []string{hostileText(r)}}
			spoil(&s.Meta.OriginalText, &s.Meta.Via)
		})
	}
	return doc
}

var notCode = map[string]*regexp.Regexp{
	"py":  regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|#.*|test_[\pL\w]*|\s`),
	"can": regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|//.*|/\*.*?\*/|test_\w*|\s`),
}

func TestTextNeverBecomesCode(t *testing.T) {
	for extension, text := range notCode {
		want := text.ReplaceAll(write(t, extension, hostile(0)), nil)
		for seed := range uint64(20) {
			if got := text.ReplaceAll(write(t, extension, hostile(seed+1)), nil); !bytes.Equal(got, want) {
				t.Fatalf("seed %d: the code is %s", seed+1, got)
			}
		}
	}
}
