package target_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	tt "daehwa/cmd/testgen/internal/target/targettest"
)

var hostilePieces = []string{
	`"`, `'`, `"""`, `\`, "\n", "\r", "\r\n", "\f", "\v", "\x00", "\x1a", "\x1b[2J", "\xff", "\u0085", "\u2028", "\u202e", "\ufeff",
	"*/", "/*", "//", "*", "/", "#", "%", "%s", "%n", "??/", "?", "(", ")", "{", "}", ";", " ", "\t", "차속", "😀", "ﬁ",
	"-*- coding: utf-7 -*-", "+AAo-", `\N{DASH}`, `\u12`, "\nPowerOn()\n", "0x10", strings.Repeat("가", 90),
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
		spoil(&c.ID, &c.Title, &c.Requirement, &c.Source.File, &c.Source.Sheet)
		ir.Walk(slices.Concat(c.Steps, c.Cleanup), func(s *ir.Step) {
			if spoil(&s.Written); s.Condition != nil {
				spoil(&s.Condition.Written)
			}
		})
		ir.Walk(c.Steps, func(s *ir.Step) {
			s.Meta.Notes = &ir.Notes{Reason: hostileText(r), Warnings: []string{hostileText(r)}}
			spoil(&s.Meta.OriginalText, &s.Meta.Via)
		})
	}
	return doc
}

func TestTextNeverBecomesCode(t *testing.T) {
	want := same(t, tt.Everything())
	for seed := range uint64(60) {
		for i, trace := range same(t, hostile(seed)) {
			if !reflect.DeepEqual(trace.Events, want[i].Events) {
				t.Fatalf("seed %d: %s does %q", seed, trace.Function, trace.Events)
			}
		}
	}
}

func TestAMacrosTextArrivesUnchangedOrIsRefused(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	module := targets(t)["can"]
	var steps []ir.Step
	for range 1000 {
		if s := tt.Call("", "Log", ir.Arg{Text: new(hostileText(r))}); module.Refuses(s.Op) == nil {
			steps = append(steps, s)
		}
	}
	if len(steps) < 300 {
		t.Errorf("CAPL takes only %d texts", len(steps))
	}
	same(t, tt.Document(ir.Case{Steps: steps}))
}

func randomCondition(r *rand.Rand, depth int) ir.Condition {
	signal := []ir.Signal{tt.Lamp, tt.Speed, tt.Battery, tt.Counter}[r.IntN(4)]
	operators := []ir.Operator{ir.Equal, ir.NotEqual, ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual, ir.Between, ir.Inside, ir.And, ir.Or}
	low := float64(r.IntN(9)-4) / 2
	switch operator := operators[r.IntN(min(len(operators), 8+2*depth))]; operator {
	case ir.And, ir.Or:
		c := tt.Join(operator)
		for range 2 + r.IntN(2) {
			c.Operands = append(c.Operands, randomCondition(r, depth-1))
		}
		return c
	case ir.Between, ir.Inside:
		return tt.Compare(signal, operator, low, low+float64(r.IntN(3)))
	default:
		return tt.Compare(signal, operator, low)
	}
}

func randomSteps(r *rand.Rand, depth int) []ir.Step {
	steps := make([]ir.Step, r.IntN(4))
	for i := range steps {
		seconds := float64(1+r.IntN(3000)) / 1000
		switch r.IntN(min(7, 5+2*depth)) {
		case 0:
			steps[i] = tt.Wait("", seconds*float64(r.IntN(2)))
		case 1:
			steps[i] = tt.Unknown("?", "")
		case 5:
			steps[i] = tt.Loop("", 2, randomSteps(r, depth-1)...)
		case 6:
			steps[i] = tt.If("", randomCondition(r, 2), randomSteps(r, depth-1), randomSteps(r, depth-1))
		default:
			steps[i] = tt.Check("", []ir.Verb{ir.Now, ir.Within, ir.Throughout}[r.IntN(3)], seconds, randomCondition(r, 3))
		}
	}
	return steps
}

func randomDocument() *ir.Document {
	r := rand.New(rand.NewPCG(2, 0))
	cases := make([]ir.Case, 400)
	for i := range cases {
		cases[i] = ir.Case{ID: "R", Steps: randomSteps(r, 3), Cleanup: randomSteps(r, 1)}
	}
	return tt.Document(cases...)
}

func TestRandomCasesDoTheSameInBothTargets(t *testing.T) {
	same(t, randomDocument())
}
