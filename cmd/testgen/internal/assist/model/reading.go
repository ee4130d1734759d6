package model

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/step"
)

// reading returns nil for a refusal, or else the answer's steps or its fault.
func reading(reader *step.Reader, q Question, answer string) (*bind.Reading, error) {
	var fields struct{ Notation *string }
	if json.Unmarshal([]byte(answer), &fields) != nil || fields.Notation == nil {
		return nil, errors.New("it does not fit the schema")
	}
	written := notation.Fold(strings.ReplaceAll(strings.TrimSpace(*fields.Notation), "\n", "; "))
	if written == "" {
		return nil, nil
	}
	own := numbersOf(reader, q.Text)
	written, err := own.quotedIn(written)
	if err != nil {
		return nil, err
	}
	read := reader.ReadNotation(written, q.Section)
	if !read.Understood() {
		return nil, errors.New(read.Notes.Reason)
	}
	steps := bind.ToIR(read.Steps)
	if err := errors.Join(suits(steps, q.Section), own.allUsedBy(steps)); err != nil {
		return nil, err
	}
	var notes ir.Notes
	if read.Notes != nil {
		notes = *read.Notes
	}
	notes.Review = true
	notes.Assumptions = slices.Concat([]string{"a model read it, as without one " + q.Reason}, own.assumptions, notes.Assumptions)
	read.Notes = &notes
	return &read, nil
}

// suits keeps an expected result from bringing itself about, or passing unchecked.
func suits(steps []ir.Step, section ir.Section) error {
	has := map[ir.Type]bool{}
	ir.Walk(steps, func(s *ir.Step) { has[s.Type] = has[s.Type] || s.Verb != ir.Remember })
	switch {
	case len(steps) == 0:
		return errors.New("it does nothing")
	case section != ir.Expected:
	case has[ir.Action]:
		return errors.New("an expected result sets and resets nothing")
	case !has[ir.Check] && !has[ir.MacroCall]:
		return errors.New("an expected result must check something")
	}
	return nil
}
