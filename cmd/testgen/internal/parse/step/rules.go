package step

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"

	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
)

//go:embed rules/*.rules
var ruleFiles embed.FS

// Rules are the built-in ones, and a project's.
type Rules struct {
	grammar *grammar.Grammar
	taught  map[string]lesson // by the pattern of a phrase
}

// BuiltIn returns the built-in rules, to which a project's can be added.
func BuiltIn() *Rules {
	g := grammar.New(terminalNames()...)
	names, _ := fs.Glob(ruleFiles, "rules/*.rules")
	for _, name := range names {
		text, _ := ruleFiles.ReadFile(name)
		if err := g.Load(name, string(text)); err != nil {
			panic(err)
		}
	}
	return &Rules{g, map[string]lesson{}}
}

// All returns each rule, in the order of its file.
func (r *Rules) All() []*grammar.Rule { return r.grammar.Rules }

// Similar returns at most n examples of the rules: those that share the most words with a text.
func (r *Rules) Similar(text string, n int) (texts []string) {
	said, likeness := keysOf(notation.Fold(text)), map[string]float64{}
	for _, rule := range r.All() {
		for _, example := range rule.Examples {
			keys, common := keysOf(example.Text), 0
			for _, key := range keys {
				if slices.Contains(said, key) {
					common++
				}
			}
			if common > 1 && likeness[example.Text] == 0 {
				texts, likeness[example.Text] = append(texts, example.Text), float64(common)/float64(len(keys)+len(said))
			}
		}
	}
	slices.SortStableFunc(texts, func(a, b string) int { return cmp.Compare(likeness[b], likeness[a]) })
	return texts[:min(n, len(texts))]
}

// keysOf returns those of a text's words. All numbers are one word, as is a run of them.
func keysOf(text string) (keys []string) {
	for _, w := range grammar.Split(text).Words {
		if w.Class == grammar.Digits {
			w.Key = "0"
		}
		keys = append(keys, w.Key)
	}
	return slices.Compact(keys)
}
