// Package sheet finds the test cases in a workbook, a table of text, a Markdown document or a feature file.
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

// A Row is steps and the results that belong to them. Any field may be empty.
type Row struct {
	Steps, Expected Cell
	// Given is the row's own preconditions, where those of the case cannot all hold at its start.
	Given []Cell
	// Mixed is prose that holds both stimulus and checks. Steps and Expected are then empty.
	Mixed Cell
	// Data is the test data: assignments, or values for the places in the other cells.
	Data Cell

	// The times are as written. A bare number has the unit of its header appended, if that has one.
	At      Cell // when the row starts, from the start of the case
	Wait    Cell // between the steps and the results
	Timeout Cell // within which the results must hold

	Values []Value // where a signal has a column of its own, from the left

	// Unread is what could change the test, and has no place above. The case must not pass.
	Unread []Unread
}

// A Value is a cell under a signal's name. A bare number has the unit of its header appended.
type Value struct {
	Signal string // the header, without its unit and its mark of direction
	Cell
	Direction Direction
}

// A Direction is what a header says of its signal.
type Direction int

// The directions.
const (
	Unmarked Direction = iota // the bench must tell
	Input
	Expected
)

// An Unread is a cell that could not be placed, or whose meaning could not be kept.
type Unread struct {
	Cell
	Reason string // names the cause and the cure
}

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
	Prose        string `yaml:"prose"` // holds both stimulus and checks
	Data         string `yaml:"data"`
	At           string `yaml:"at"`
	Wait         string `yaml:"wait"`
	Timeout      string `yaml:"timeout"`

	Ignore []string `yaml:"ignore"` // headers, or the letters of columns without one

	// IsSignal, if it is not nil, tells the headers that are names of the bench's signals.
	IsSignal func(name string) bool `yaml:"-"`
	// MeansSignal, if it is not nil, tells those that describe one. It is asked only if no cases are found without it.
	MeansSignal func(phrase string) bool `yaml:"-"`
}
