// Package ir is the form in which test cases reach a target. It holds logical
// names and no code. Its JSON is published, and described by schema-v2.json;
// schema.json describes version 1.
package ir

// Version changes only if a reader of the last one would misread a document.
const Version = 2

// A Document is all the cases of one conversion.
type Document struct {
	Version int       `json:"version"`
	Cases   []Case    `json:"cases"`
	Skipped []Skipped `json:"skipped"`
}

// A Case cannot pass if any of its steps is Unknown.
type Case struct {
	ID          string `json:"id"` // as written; two cases may share one
	Title       string `json:"title,omitempty"`
	Requirement string `json:"requirement,omitempty"`
	// Variant tells apart the runs of a case that lists values, as in "SupplyVolt = 9".
	// They stand in a row, and have one ID and one Source.
	Variant string `json:"variant,omitempty"`
	Source  Source `json:"source"`
	Steps   []Step `json:"steps"`             // in the order that they run
	Cleanup []Step `json:"cleanup,omitempty"` // runs even after a failure
}

// Label returns the ID, and after it any Variant in brackets.
func (c Case) Label() string {
	if c.Variant == "" {
		return c.ID
	}
	return c.ID + " [" + c.Variant + "]"
}

// A Skipped is a case that is listed and not converted.
type Skipped struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
	Source Source `json:"source"`
	// Requirement is for the built-in targets. The published JSON does not have it.
	Requirement string `json:"-"`
}

// A Source is a place in a sheet.
type Source struct {
	File  string `json:"file"`
	Sheet string `json:"sheet,omitempty"` // of a workbook
	Cell  string `json:"cell"`            // as in C12
}

// String returns file:sheet!cell, or file:cell.
func (s Source) String() string {
	switch {
	case s.Sheet != "":
		return s.File + ":" + s.Sheet + "!" + s.Cell
	case s.Cell != "":
		return s.File + ":" + s.Cell
	}
	return s.File
}

// A Section is the part of a case in which a step was written.
type Section string

// The sections.
const (
	Initial      Section = "initial"
	Precondition Section = "precondition"
	Procedure    Section = "step"
	Expected     Section = "expected"
	Cleanup      Section = "cleanup"
)

// A Step is an Op in its place. Steps of the same text share their Op and their
// Notes, so both are read-only.
type Step struct {
	ID int `json:"step_id"` // from 1 in each case, nested steps included
	*Op
	Meta Meta `json:"meta"`
}

// Meta says where a step comes from. One text may give several steps in a row.
type Meta struct {
	OriginalText string `json:"original_text"`
	*Source
	Section Section `json:"section"`
	Via     string  `json:"via,omitempty"` // the case that a precondition named
	*Notes          // or nil
}

// Notes say how a text was read.
type Notes struct {
	Reason      string   `json:"reason,omitempty"`     // why it is Unknown
	Code        string   `json:"code,omitempty"`       // the kind of Reason
	Words       string   `json:"words,omitempty"`      // those at fault
	Phrase      string   `json:"phrase,omitempty"`     // the words in it that found no one signal
	Candidates  []string `json:"candidates,omitempty"` // what they may mean, the likeliest first
	Matches     []Match  `json:"matches,omitempty"`
	Assumptions []string `json:"assumptions,omitempty"`
	Chosen      []string `json:"chosen,omitempty"`   // waits and values that the sheet does not give; for the script as well
	Warnings    []string `json:"warnings,omitempty"` // for the script as well
	Inserted    bool     `json:"inserted,omitempty"` // it is a missing precondition, and not in the sheet
	Review      bool     `json:"review,omitempty"`   // a model wrote it, and nobody has approved it
}

// A Match is a phrase and the signal that it was taken for.
type Match struct {
	Phrase string `json:"phrase"`
	Signal string `json:"signal"`
	How    string `json:"how"`
}
