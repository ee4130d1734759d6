package catalog

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"daehwa/cmd/testgen/internal/ir"
)

// A Signal is one that a step can set or check.
type Signal struct {
	ECU, Name   string
	Message     string // the name of its Frame
	Description string
	Unit        string
	// Typed is set if the source could have given a unit and a range, so that
	// an empty Unit means a plain number.
	Typed  bool
	Range  *Range   // or nil
	Start  *float64 // the physical value before any is sent, if a file states it
	Labels []Label  // in the order of their file

	Coding    *Coding  // or nil
	Frame     *Message // or nil
	Multiplex Multiplex

	// Namespace is that of a system variable, such as "Plant::Motor", and else "".
	// Its ECU is then "Plant_Motor".
	Namespace string
}

// IsSystemVariable reports whether s is a variable of CANoe, and on no bus.
func (s *Signal) IsSystemVariable() bool { return s.Namespace != "" }

// Senders returns every node that sends s. A system variable has none.
func (s *Signal) Senders() []string {
	switch {
	case s.Frame != nil && len(s.Frame.Senders) > 0:
		return s.Frame.Senders
	case s.ECU == "" || s.IsSystemVariable():
		return nil
	}
	return []string{s.ECU}
}

// Logical returns the signal as the IR names it.
func (s *Signal) Logical() ir.Signal {
	return ir.Signal{Keyword: s.Name, ECU: s.ECU, Message: s.Message}
}

// FullName tells the signal from every other: ECU.Name, or ECU.Message.Name.
func (s *Signal) FullName() string {
	name := s.Name
	for _, scope := range []string{s.Message, s.ECU} {
		if scope != "" {
			name = scope + "." + name
		}
	}
	return name
}

// A Range holds its bounds. One that the source leaves open is infinite.
type Range struct{ Min, Max float64 }

func (r Range) String() string { return fmt.Sprintf("%v to %v", r.Min, r.Max) }

// A Label names a value. A signal may have one name for several values.
type Label struct {
	Name  string  // as written, but with single blanks
	Value float64 // physical
	Raw   float64 // the same as Value, where the signal has no Coding
}

// A Coding says how a value is held: physical = raw × Factor + Offset.
type Coding struct {
	Bits           int // 0 if it is not known
	Signed         bool
	Float          bool // the raw value is an IEEE number, and no integer
	Factor, Offset float64
}

// Range returns the physical values that the bits can hold. It is nil for a
// float, and for a signal that is too wide to be a number.
func (c *Coding) Range() *Range {
	if c.Float || c.Bits < 1 || c.Bits > 64 {
		return nil
	}
	count, lowest := math.Ldexp(1, c.Bits), 0.0
	if c.Signed {
		lowest = -count / 2
	}
	a, b := c.Physical(lowest), c.Physical(lowest+count-1)
	return &Range{min(a, b), max(a, b)}
}

// Physical scales a raw value, and rounds so that 3 × 0.1 is the 0.3 that a sheet says.
func (c *Coding) Physical(raw float64) float64 {
	scaled := float64(raw * c.Factor) // the conversion forbids fusing, which differs between CPUs
	value := scaled + c.Offset
	if value == math.Trunc(value) {
		return value
	}
	// The error is relative to the larger term, which the sum may have cancelled.
	decimals := 14 - int(math.Ceil(math.Log10(max(math.Abs(scaled), math.Abs(c.Offset)))))
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'f', max(decimals, 0), 64), 64)
	return value
}

// A Multiplex says when a signal is in its message. The zero value means always.
type Multiplex struct {
	IsSwitch bool    // its value selects other signals
	Switch   string  // the signal of the same message that selects this one, or ""
	Values   []Range // the raw values of Switch at which it does
}

// A Message is a frame of a DBC file or a CAN matrix.
type Message struct {
	Name     string
	ID       uint32 // without the DBC's flag for Extended
	Extended bool
	Length   int           // in bytes
	Cycle    time.Duration // 0 if it is not cyclic, or the file does not say
	Senders  []string      // the transmitter first
	Signals  []*Signal
}
