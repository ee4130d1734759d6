package report

import (
	"regexp"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/ir"
)

// A Requirement is one that some cases name.
type Requirement struct {
	ID       string   `json:"id"`
	Cases    []string `json:"cases"`    // their IDs, each with any variant in brackets
	Runnable int      `json:"runnable"` // of those
}

var (
	separator  = regexp.MustCompile(`[,;\n]`)
	identifier = regexp.MustCompile(`^\S*\d\S*$`)
)

// requirementsIn cuts a cell that lists IDs. Any other is one requirement, such as a sentence.
func requirementsIn(cell string) []string {
	ids := strings.Fields(separator.ReplaceAllString(cell, " "))
	if slices.ContainsFunc(ids, func(id string) bool { return !identifier.MatchString(id) }) {
		return []string{chat.OneLine(cell)}
	}
	return union(nil, ids)
}

// requirements are in the order of their first cases.
func requirements(cases []Case) []Requirement {
	all, indexes := []Requirement{}, map[string]int{}
	for _, c := range cases {
		for _, id := range requirementsIn(c.Requirement) {
			i, known := indexes[id]
			if !known {
				i = len(all)
				all, indexes[id] = append(all, Requirement{ID: id}), i
			}
			if all[i].Cases = append(all[i].Cases, ir.Case{ID: c.ID, Variant: c.Variant}.Label()); c.Runnable {
				all[i].Runnable++
			}
		}
	}
	return all
}
