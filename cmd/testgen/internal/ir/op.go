package ir

// A Type is the kind of an Op.
type Type string

// The types.
const (
	Action    Type = "ACTION"
	Check     Type = "CHECK"
	Control   Type = "CONTROL"
	Wait      Type = "WAIT"
	MacroCall Type = "MACRO_CALL"
	Unknown   Type = "UNKNOWN"
)

// A Verb tells apart the Ops of one Type.
type Verb string

// The verbs, each with the fields that it uses.
const (
	Set   Verb = "set"   // Action: Signal, Value, Written, Unit, and any Base
	Reset Verb = "reset" // Action: ECU, or none for all

	Now        Verb = "now"        // Check: Condition
	Within     Verb = "within"     // Check: Condition holds at some time within Seconds
	Throughout Verb = "throughout" // Check: Condition holds for Seconds
	Pulses     Verb = "pulses"     // Check: Signal, Pulse, Seconds

	If   Verb = "if"   // Control: Condition, Then, Else
	Loop Verb = "loop" // Control: Count, Body
)

// The verbs of version 2.
const (
	Remember Verb = "remember" // Action: keeps the value of Signal as Name, for a later Base

	// Count checks that Condition holds exactly Count separate times in Seconds. If
	// it holds at the start, that is the first. It always takes the whole time.
	Count Verb = "count"
	// Together checks Tracks, which start at one instant, and ends with the longest.
	// A track is waits and checks in order; none of them is a Together or a Ran.
	Together Verb = "together"
	// Ran checks that the case has run some other check outside its preconditions.
	Ran Verb = "ran"
)

// UnitSeconds is the Unit of a Wait's Value.
const UnitSeconds = "sec"

// An Op is what a step does. A Wait has Value, a MacroCall has Name and Args,
// and an Unknown has nothing. A Check of one signal repeats it outside its Condition.
type Op struct {
	Type Type `json:"type"`
	Verb Verb `json:"verb,omitempty"`
	Signal
	Value     *float64   `json:"value,omitempty"`
	Base      *Base      `json:"base,omitempty"`    // to which Value is added
	Written   string     `json:"written,omitempty"` // the value as the sheet has it
	Unit      string     `json:"unit,omitempty"`    // of the numbers, which is the signal's
	Condition *Condition `json:"condition,omitempty"`
	Seconds   float64    `json:"seconds,omitempty"` // above 0
	Pulse     *Pulse     `json:"pulse,omitempty"`

	Name string `json:"name,omitempty"`
	Args []Arg  `json:"args,omitempty"`

	Then  []Step `json:"then,omitempty"`
	Else  []Step `json:"else,omitempty"`
	Count int    `json:"count,omitempty"`
	Body  []Step `json:"body,omitempty"`

	Tracks [][]Step `json:"tracks,omitempty"`
}

// A Base makes the numbers beside it relative. It is the value that a Remember
// kept under a name, or else the value that Signal has at that instant.
type Base struct {
	Signal
	Remembered string `json:"remembered,omitempty"`
}

// A Signal is a logical name, which each target maps to its own.
type Signal struct {
	Keyword string `json:"keyword,omitempty"`
	ECU     string `json:"ecu,omitempty"`
	Message string `json:"message,omitempty"` // from a DBC file
}

// An Operator compares a signal, or joins conditions.
type Operator string

// The operators.
const (
	Equal        Operator = "=="
	NotEqual     Operator = "!="
	Less         Operator = "<"
	LessEqual    Operator = "<="
	Greater      Operator = ">"
	GreaterEqual Operator = ">="
	Between      Operator = "between" // Min and Max included
	Inside       Operator = "inside"  // Min and Max excluded
	And          Operator = "and"
	Or           Operator = "or"
)

// A Condition compares a Signal with Target, or with Min and Max, or joins Operands.
type Condition struct {
	Operator Operator `json:"operator"`
	Signal
	Target   *float64    `json:"target,omitempty"`
	Min      *float64    `json:"min,omitempty"`
	Max      *float64    `json:"max,omitempty"`
	Base     *Base       `json:"base,omitempty"` // to which those three are added
	Written  string      `json:"written,omitempty"`
	Operands []Condition `json:"operands,omitempty"`
}

// A Pulse is a signal that goes back and forth between two values.
type Pulse struct {
	On         float64 `json:"on"`
	Off        float64 `json:"off"`
	OnSeconds  float64 `json:"on_seconds"`
	OffSeconds float64 `json:"off_seconds"`
	Tolerance  float64 `json:"tolerance"` // in seconds
}

// An Arg is one argument of a macro: a number, a text or a signal.
type Arg struct {
	Name    string   `json:"name,omitempty"` // if it was given by name
	Value   *float64 `json:"value,omitempty"`
	Text    *string  `json:"text,omitempty"`
	Signal  *Signal  `json:"signal,omitempty"`
	Written string   `json:"written"`
}

// IsLive reports a Base that is read at the instant of its use. b may be nil.
func (b *Base) IsLive() bool { return b != nil && b.Remembered == "" }
