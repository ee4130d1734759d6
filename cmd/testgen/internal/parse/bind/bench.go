package bind

import (
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
)

// Defaults stand in for what a step leaves out, in seconds.
type Defaults struct {
	Within     float64 `yaml:"within"`
	Throughout float64 `yaml:"throughout"`
	Tolerance  float64 `yaml:"tolerance"` // of a pulse
}

// Hex says what a hexadecimal number is, on a signal with a factor or an offset.
// The zero value refuses it.
type Hex string

// The choices.
const (
	Raw      Hex = "raw"
	Physical Hex = "physical"
)

// Options are what a project says of its bench.
type Options struct {
	Defaults Defaults
	Press    float64 // seconds, for a press that gives none
	Hex      Hex
	DUT      []string // the ECUs under test: what they send is observed
	// Approved gives a signal for the [retrieve.Key] of a phrase.
	Approved map[string]*catalog.Signal
}

// A Bench is all that a name can mean. It is not safe for concurrent use.
type Bench struct {
	Options
	Index  *retrieve.Index
	Macros *macro.Library

	matches    map[string]retrieve.Result
	analysed   map[string][]glossary.Word
	candidates map[string][]string
}

// NewBench returns one for some signals and macros.
func NewBench(index *retrieve.Index, macros *macro.Library, options Options) *Bench {
	return &Bench{
		Options: options, Index: index, Macros: macros,
		matches: map[string]retrieve.Result{}, analysed: map[string][]glossary.Word{}, candidates: map[string][]string{},
	}
}

// Observes reports a signal that an ECU under test sends.
func (b *Bench) Observes(s *catalog.Signal) bool {
	return b.DUT != nil && slices.ContainsFunc(s.Senders(), func(sender string) bool {
		return slices.ContainsFunc(b.DUT, func(ecu string) bool { return strings.EqualFold(ecu, sender) })
	})
}

// Drives reports a signal that is known to be the bench's to send.
func (b *Bench) Drives(s *catalog.Signal) bool { return b.DUT != nil && !b.Observes(s) }
