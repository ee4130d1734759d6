// Package report tells what a conversion made of each step, as JSON or as one HTML page.
package report

import "daehwa/cmd/testgen/internal/ir"

// Version changes only if a reader of the last one would misread a report.
const Version = 1

// A Report is one conversion. No list in it is null.
type Report struct {
	Summary
	Cases []Case `json:"cases"`
}

// A Summary is all of a Report but its cases.
type Summary struct {
	Version int          `json:"version"`
	Sheets  []string     `json:"sheets"`
	Targets []string     `json:"targets"`
	Totals  Totals       `json:"totals"`
	Notices []Notice     `json:"notices"`
	Skipped []ir.Skipped `json:"skipped"`

	Missing      []Gap         `json:"missing"` // first what would complete the most cases
	Requirements []Requirement `json:"requirements"`
}

// A Gap is one thing that some cases lack.
type Gap struct {
	Cause     string    `json:"cause"`
	Subject   string    `json:"subject,omitempty"`
	Text      string    `json:"text"` // for people
	Cases     int       `json:"cases"`
	Completes int       `json:"completes"` // those that lack nothing else
	Source    ir.Source `json:"source"`    // of its first step
	Steps     []string  `json:"steps,omitempty"`
}

// Totals count a step once for each case that runs it. A branch or a loop is one step.
type Totals struct {
	Cases       int `json:"cases"`
	Skipped     int `json:"skipped"`
	Steps       int `json:"steps"`
	Converted   int `json:"converted"` // for every target
	Unconverted int `json:"unconverted"`
	Warnings    int `json:"warnings"` // steps that have any
	Review      int `json:"review"`
	Inserted    int `json:"inserted"`
	Attention   int `json:"attention"` // steps among any of the last four
	Runnable    int `json:"runnable"`  // cases whose steps are all converted
}

// A Notice tells of something in a sheet that was left out or decided.
type Notice struct {
	Source ir.Source `json:"source"`
	Text   string    `json:"text"`
	Lost   bool      `json:"lost"` // it may be a case, or part of one
}

// A Case has its cleanup as its last steps.
type Case struct {
	Heading
	Steps []Step `json:"steps"`
}

// A Heading says what a case is.
type Heading struct {
	ID          string    `json:"id"`
	Title       string    `json:"title,omitempty"`
	Requirement string    `json:"requirement,omitempty"`
	Variant     string    `json:"variant,omitempty"`
	Source      ir.Source `json:"source"`
	Runnable    bool      `json:"runnable"`
}

// A Step is a Reading in its place.
type Step struct {
	Place
	*Reading
}

// A Place is where a step was written.
type Place struct {
	ID   int    `json:"step_id"`
	Cell string `json:"cell"` // as in cases.xlsx:Body!C12
	Via  string `json:"via,omitempty"`
}

// A Reading is what became of a text. Steps that are alike share one.
type Reading struct {
	Section     ir.Section `json:"section"`
	Text        string     `json:"text"`
	IR          *ir.Op     `json:"ir"`
	Code        []Code     `json:"code"`
	Unconverted bool       `json:"unconverted,omitempty"` // for some target
	Attention   bool       `json:"attention,omitempty"`
	Refusal     string     `json:"refusal,omitempty"` // the Code of the Notes, whose name the targets' code has here
	ir.Notes               // with those of the steps nested in it
}

// Code is what one target makes of a step. A plugin shows none.
type Code struct {
	Target  string `json:"target"`
	Text    string `json:"text,omitempty"`
	Refused string `json:"refused,omitempty"` // why there is none, if the step's Reason does not say
}
