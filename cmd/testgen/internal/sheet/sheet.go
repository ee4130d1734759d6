// Package sheet finds the test cases in a workbook or a table of text.
package sheet

import "daehwa/cmd/testgen/internal/ir"

// A Cell is a text and its place. The text has LF for line breaks, is in Unicode's
// composed form and is trimmed; a cell that means "nothing", such as "-", is empty.
type Cell struct {
	Text   string
	Source *ir.Source // nil if the text is empty
}

// A Case is one as it is written.
type Case struct {
	ID, Title, Requirement string
	Source                 ir.Source // of its ID
	Skip                   string    // why it is not to be converted: "manual", "disabled", "retired"

	Initial, Preconditions, Cleanup []Cell
	Rows                            []Row // one, unless the sheet has a step a row

	// Prose is the steps for people, where the twin column for automation has none.
	Prose Cell
}

// A Row is steps and the results that belong to them. Either may be empty.
type Row struct{ Steps, Expected Cell }

// A Notice tells of something that was left out or decided.
type Notice struct {
	Source ir.Source
	Text   string
	// Lost is set if what was left out may be a case, or part of one.
	Lost bool
}

// Columns names headers, where they cannot be found by themselves.
type Columns struct {
	ID           string `yaml:"id"`
	Title        string `yaml:"title"`
	Requirement  string `yaml:"requirement"`
	Initial      string `yaml:"initial"`
	Precondition string `yaml:"precondition"`
	Steps        string `yaml:"steps"`
	Expected     string `yaml:"expected"`
	Cleanup      string `yaml:"cleanup"`
	Enable       string `yaml:"enable"`
	Type         string `yaml:"type"`
}
