// Package compile makes the IR of a sheet's cases, in two passes. The first puts
// each case's texts in the order in which they run. Once every text has been read,
// the second puts their steps together:
//
//	cases ─▶ Outline ─▶ (a reading for each Text) ─▶ Document
package compile

import (
	"context"
	"fmt"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/read/sheet"
)

const (
	maxCaseSteps     = 5_000
	maxDocumentSteps = 3_000_000
)

// A Text is one item of a cell. Its section says whether "A = 1" sets or checks.
type Text struct {
	Text    string
	Section ir.Section
}

// TextOf makes one of the texts that differ only in their spaces, as an approval does.
func TextOf(text string, section ir.Section) Text {
	if strings.ContainsAny(text, "\n\t") || strings.Contains(text, "  ") {
		text = chat.OneLine(text)
	}
	return Text{text, section}
}

// An Outline is cases whose texts are in order, and not yet read.
type Outline struct {
	Texts   []Text // each once
	Cases   []Case
	Skipped []ir.Skipped
}

// A Case is one that is to be converted.
type Case struct {
	ID, Title, Requirement string
	Source                 ir.Source
	Lines, Cleanup         []Line
}

// A Line is a Text in its place.
type Line struct {
	Text    int              // its index in the Outline, unless there is a Fault
	Fault   *refusal.Refusal // of the place itself
	Written string
	Source  *ir.Source
	Section ir.Section
	Via     string // the case that a precondition named

	timeout *Line // a wait, whose time the checks may take
	beside  bool  // it runs with the line before, and not after it
}

type outliner struct {
	Outline
	observes func(signal string) bool
	cases    []sheet.Case
	byID     map[string][]int
	items    map[string][]step.Item
	indexes  map[Text]int

	references map[string]reference // by the text of a precondition
	bodies     map[int][]Line       // of the cases that others name; nil while being made
	expanded   int                  // lines, in all the bodies
}

// NewOutline orders the texts of cases. observes tells a signal that an ECU under test sends.
func NewOutline(ctx context.Context, cases []sheet.Case, observes func(signal string) bool) (*Outline, error) {
	o := outliner{
		observes: observes, byID: map[string][]int{},
		items: map[string][]step.Item{}, indexes: map[Text]int{}, bodies: map[int][]Line{}, references: map[string]reference{},
	}
	cases = o.withData(cases)
	o.cases = cases
	for i, source := range cases {
		o.byID[idKey(source.ID)] = append(o.byID[idKey(source.ID)], i)
	}
	o.Skipped = []ir.Skipped{}
	total := 0
	for i, source := range cases {
		if source.Skip != "" {
			o.Skipped = append(o.Skipped, ir.Skipped{ID: source.ID, Reason: source.Skip, Source: source.Source, Requirement: source.Requirement})
			continue
		}
		lines := prose(o.preconditions(o.cells(nil, source.Initial, ir.Initial), i), source.Prose)
		for _, row := range source.Rows {
			lines = o.row(lines, row)
		}
		if total += len(lines); max(total, o.expanded) > maxDocumentSteps {
			return nil, tooManySteps(source.Source)
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		o.Cases = append(o.Cases, Case{source.ID, source.Title, source.Requirement, source.Source, lines, o.cells(nil, source.Cleanup, ir.Cleanup)})
	}
	return new(o.Outline), nil
}

func tooManySteps(at ir.Source) error {
	return fmt.Errorf("%s: with the cases that they name, the cases have over %d steps: shorten the chains, or convert fewer at once", at, maxDocumentSteps)
}

// prose keeps a case from passing without the steps that it has only for people.
func prose(lines []Line, cell sheet.Cell) []Line {
	if cell.Text == "" {
		return lines
	}
	return append(lines, faulty(refusal.Misplaced, "the steps are only for people: write them in the column for automation as well", cell.Text, cell.Source, ir.Procedure))
}

func faulty(code refusal.Code, reason, written string, source *ir.Source, section ir.Section) Line {
	return Line{Fault: &refusal.Refusal{Code: code, Reason: reason}, Written: written, Source: source, Section: section}
}

func (o *outliner) itemsOf(cell sheet.Cell) []step.Item {
	items, known := o.items[cell.Text]
	if !known {
		items = step.Items(cell.Text)
		o.items[cell.Text] = items
	}
	return items
}

func (o *outliner) cells(lines []Line, cells []sheet.Cell, section ir.Section) []Line {
	for _, cell := range cells {
		for _, item := range o.itemsOf(cell) {
			lines = o.item(lines, item, cell.Source, section)
		}
	}
	return lines
}

func (o *outliner) item(lines []Line, item step.Item, source *ir.Source, section ir.Section) []Line {
	switch {
	case item.Unclear:
		const reason = "it is unclear where a step's number ends and a value begins: put each step on a line, with a space after its number"
		return append(lines, faulty(refusal.Ambiguous, reason, item.Written, source, section))
	case item.Text == "" || item.Text == "(-)":
		return lines
	}
	return append(lines, o.line(item.Text, item.Written, source, section))
}

func (o *outliner) line(text, written string, source *ir.Source, section ir.Section) Line {
	key := TextOf(text, section)
	index, known := o.indexes[key]
	if !known {
		index = len(o.Texts)
		o.indexes[key], o.Texts = index, append(o.Texts, key)
	}
	return Line{Text: index, Written: written, Source: source, Section: section}
}
