package timing

import (
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
)

// mergeTimelines moves each result that has a time of the case before the first step with a later one.
func mergeTimelines(entries []Entry) []Entry {
	for i := 0; i < len(entries); i++ {
		if entries[i].Cue != bind.Until || entries[i].Meta.Section != ir.Expected {
			continue
		}
		to := slices.IndexFunc(entries[:i], func(e Entry) bool { return e.Cue == bind.Until && *e.Value > *entries[i].Value })
		if to < 0 {
			continue
		}
		end := i + 1
		for end < len(entries) && !entries[end].Starts && entries[end].Cue != bind.Until {
			end++
		}
		move(entries, i, end, to)
		i = end - 1
	}
	return entries
}

// move puts the entries from start up to end before the one at to, which is earlier.
func move(entries []Entry, start, end, to int) {
	copy(entries[to:end], slices.Concat(entries[start:end], entries[to:start]))
}

// beforeStimuli moves each step that is about the state before its stimulus there.
// The start of a change is checked only where one text is the whole stimulus: among
// several, any might have been meant to bring that start about.
func (p *Planner) beforeStimuli(entries []Entry) []Entry {
	for i := 0; i < len(entries); i++ {
		e := entries[i]
		if e.Cue != bind.Earlier {
			continue
		}
		start, texts := stimulusOf(entries, i)
		if i+1 < len(entries) {
			entries[i+1].Starts, entries[i+1].Follows = entries[i+1].Starts || e.Starts, entries[i+1].Follows || e.Follows
		}
		if e.Verb == ir.Remember || p.isTimed && texts <= 1 {
			move(entries, i, i+1, start)
			continue
		}
		change := i + 1 + slices.IndexFunc(entries[i+1:], func(other Entry) bool { return other.Cue != bind.Earlier })
		entries[change].Meta = amended(entries[change].Meta, func(n *ir.Notes) {
			n.Assumptions = append(n.Assumptions, "the value that it changes from, "+e.Written+", is not checked: make that a check of its own")
		})
		entries = slices.Delete(entries, i, i+1)
		i--
	}
	return entries
}

// stimulusOf returns where the actions start whose result entry i is about, and how many texts they are.
func stimulusOf(entries []Entry, i int) (start, texts int) {
	start = i
	counted := false // the text in hand
	for j := i - 1; j >= 0; j-- {
		e := entries[j]
		isSetUp := e.Meta.Section != entries[i].Meta.Section && e.Meta.Section != ir.Procedure
		isResult := e.Checks() || e.Verb == ir.Remember || e.Meta.Section == ir.Expected && e.Type == ir.MacroCall
		if isSetUp || texts > 0 && isResult {
			break
		}
		if !isResult && e.Type != ir.Wait {
			if start = j; !counted {
				texts, counted = texts+1, true
			}
		}
		counted = counted && !e.Starts
	}
	return start, texts
}
