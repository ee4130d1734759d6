// Package notation is the small language to which every step is reduced. Rules
// write it, and so may a person or a model. Each text has one meaning:
//
//	A := 5;  A += 10;  Wait(500ms);  At(2.5s);  Ramp(A, 0, 90, 9s)
//	A == 10 ±5%;  A == B;  A == 1 within 2s;  A != 1 for 3s
//	if A > 5 then B := 1 else B := 0;  repeat 3 times (A := 1; A := 0)
//
// This package knows its form alone. Package bind finds what its names mean.
package notation

import "daehwa/cmd/testgen/internal/parse/refusal"

// A Span is a place in the text that was parsed.
type Span = refusal.Span

// A Node is a [*List], [*If], [*Repeat], [*Qualified], [*Call] or [*Relation].
// Its String parses to the same tree.
type Node interface {
	String() string
	Where() Span
}

// Place is the Span of what embeds it.
type Place Span

// Where returns the place as a Span.
func (p Place) Where() Span { return Span(p) }

// A Joint is what stands between the parts of a List.
type Joint string

// The joints, from the loosest to the tightest.
const (
	Then  Joint = ";"  // in order
	Arrow Joint = "->" // in order, and what comes first may bring the last about
	Or    Joint = "or"
	And   Joint = "and"
)

// A List has two parts or more.
type List struct {
	Place
	Joint Joint
	Parts []Node
}

// An If is a branch. Else may be nil.
type If struct {
	Place
	Test, Then, Else Node
}

// A Repeat is a loop.
type Repeat struct {
	Place
	Times Number
	Body  Node
	// Cycle says that it is a loop only if each signal that it sets goes back and
	// forth. That is how far a count at the end of a sentence can be trusted to reach.
	Cycle bool
}

// A Qualified says more of each relation in a Node: when, and whether it is set or checked.
type Qualified struct {
	Place
	Node       Node
	Qualifiers []Qualifier // each applies to the result of those before it
	Leads      bool        // they stand first, before a colon
}

// A Qualifier is a keyword, with the time or the text that it takes.
type Qualifier struct {
	Place
	Keyword   Keyword
	Time      Number
	Tolerance *Number // of the Time
	Text      string
	Subjects  []Name
}

// A Keyword starts a Qualifier.
type Keyword string

// The keywords.
const (
	Within Keyword = "within" // Time: it holds at some instant by then
	For    Keyword = "for"    // Time: it holds, or is held, for that long
	Until  Keyword = "until"  // Time: it holds from the last At up to that time of the case
	Apart  Keyword = "apart"  // Time: between the values of a chain
	Over   Keyword = "over"   // Time: For, of what is already said to last
	After  Keyword = "after"  // Time: wait first

	Eventually Keyword = "eventually" // it comes about, and may take the default time
	Always     Keyword = "always"     // it lasts, for the default time
	Newly      Keyword = "newly"      // it is an event, so it has not happened earlier
	Now        Keyword = "now"        // it is the state that such an event has left
	Narrowed   Keyword = "narrowed"   // it says how it holds, such as without a break, and a denial may be of only that
	Still      Keyword = "still"      // after a time it is a state, and no event
	Denied     Keyword = "denied"

	Forced  Keyword = "forced"  // it is set
	Checked Keyword = "checked" // it is checked
	Ensured Keyword = "ensured" // it is set in a precondition, and else checked
	Stated  Keyword = "stated"  // likewise, but among the steps it does not say which
	Passive Keyword = "passive" // it does not say who does it, so it may be a result
	Reacted Keyword = "reacted" // an ECU does it: Stated, and never set, even if it is worded as an action
	First   Keyword = "first"   // no action of its text comes before it
	Ordered Keyword = "ordered" // it is done to each subject in turn
	Ongoing Keyword = "ongoing" // the next clause happens while it holds
	Single  Keyword = "single"  // it has no count or amount, which would make a rate of the time before it: 1초에 2회

	Of     Keyword = "of"     // Subjects: what "it" is in the first clause
	Remark Keyword = "remark" // Text: words that were left out
)

// A Call is a macro's or a standard one's. Its arguments stay text, since each callee reads its own.
type Call struct {
	Place
	Name string
	Args []Arg
}

// An Arg is one argument of a Call.
type Arg struct {
	Place
	Name string // if it is given by name
	Text string
}

// A Sign relates subjects to an operand.
type Sign string

// The signs.
const (
	Assign       Sign = ":="
	Add          Sign = "+="
	Subtract     Sign = "-="
	Is           Sign = "=" // sets or checks, as its place decides
	Equal        Sign = "=="
	NotEqual     Sign = "!="
	Less         Sign = "<"
	LessEqual    Sign = "<="
	Greater      Sign = ">"
	GreaterEqual Sign = ">="
)

// A Form says how the values of a Relation belong together.
type Form uint8

// The forms.
const (
	One       Form = iota // 5
	Range                 // 5 ~ 10
	Tolerance             // 5 ±1
	Chain                 // 0 -> 1 -> 0
	Each                  // each(9, 12, 16): the case runs once for each
)

// A Relation sets or checks each of its Subjects.
type Relation struct {
	Place
	Subjects []Name
	Sign     Sign
	Form     Form
	Values   []Value
}

// A Value is a [Number], [Name], [Labelled], [Alias] or [Offset].
type Value interface {
	String() string
	Where() Span
}

// A Number may have a unit.
type Number struct {
	Place
	Value float64
	Unit  string
	Hex   bool // it is written with 0x or 0b
}

// A Name is a signal's, a label or a state such as on. In quotes it may be any phrase.
type Name struct {
	Place
	Text   string
	Quoted bool
}

// The names that mean something else without quotes.
const (
	It      = "it"      // the last subject; as a value, that of the clause before
	Them    = "them"    // the last subjects
	Before  = "before"  // the subject's value before the stimulus
	Unmoved = "unmoved" // stopped, of a motor, and else Before
)

// Is reports the bare word.
func (n Name) Is(word string) bool { return !n.Quoted && n.Text == word }

// A Labelled is a label and its number: OPEN(1).
type Labelled struct {
	Place
	Label  Name
	Number Number
}

// An Alias is two names of one value: UNLOCKED(undone).
type Alias struct {
	Place
	Label, Other Name
}

// An Offset is a distance from another value: before + 10.
type Offset struct {
	Place
	Base Name
	By   Number
}
