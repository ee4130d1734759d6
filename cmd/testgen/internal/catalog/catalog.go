// Package catalog reads the signals that a bench has.
package catalog

import (
	"fmt"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
)

// A Signal is one that a step can set or check.
type Signal struct {
	ECU, Name   string
	Message     string // from a DBC file
	Description string
	Unit        string
	// Typed is set if the source could have given a unit and a range, so that
	// an empty Unit means a plain number.
	Typed  bool
	Range  *Range // or nil
	Labels []Label
}

// A Range holds its bounds. One that the source leaves open is infinite.
type Range struct{ Min, Max float64 }

func (r Range) String() string { return fmt.Sprintf("%v to %v", r.Min, r.Max) }

// A Label names a physical value. A signal may have one name for several values.
type Label struct {
	Name  string
	Value float64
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

// A Catalog is read-only, and safe for concurrent use.
type Catalog struct {
	Signals []*Signal // in the order of their files

	byName map[string][]*Signal // in lower case
	ecus   map[string]string    // likewise
}

// New indexes signals.
func New(signals []*Signal) *Catalog {
	c := &Catalog{Signals: signals, byName: make(map[string][]*Signal, len(signals)), ecus: map[string]string{}}
	for _, s := range signals {
		key := strings.ToLower(s.Name)
		c.byName[key] = append(c.byName[key], s)
		if s.ECU != "" {
			c.ecus[strings.ToLower(s.ECU)] = s.ECU
		}
	}
	return c
}

// Named returns the signals that a name may mean. It may stand behind its ECU,
// its message or both, joined by "." or "::". Case counts only to tell two apart.
func (c *Catalog) Named(name string) []*Signal {
	var scopes []string
	for c.byName[strings.ToLower(name)] == nil {
		scope, rest, ok := cutScope(name)
		if !ok {
			return nil
		}
		if name = rest; scope != "signals" || scopes != nil {
			scopes = append(scopes, scope)
		}
	}
	var found, exact []*Signal
next:
	for _, s := range c.byName[strings.ToLower(name)] {
		for _, scope := range scopes {
			if scope == "" || !strings.EqualFold(scope, s.ECU) && !strings.EqualFold(scope, s.Message) {
				continue next
			}
		}
		if found = append(found, s); s.Name == name {
			exact = append(exact, s)
		}
	}
	if exact != nil {
		return exact
	}
	return found
}

// cutScope cuts at the first "." or "::".
func cutScope(name string) (scope, rest string, ok bool) {
	scope, rest, ok = strings.Cut(name, ".")
	if strings.Contains(scope, "::") {
		return strings.Cut(name, "::")
	}
	return scope, rest, ok
}

// Of returns the signal that the IR names, or nil.
func (c *Catalog) Of(logical ir.Signal) *Signal {
	for _, s := range c.byName[strings.ToLower(logical.Keyword)] {
		if s.Logical() == logical {
			return s
		}
	}
	return nil
}

// ShortName returns the shortest name that means s alone.
func (c *Catalog) ShortName(s *Signal) string {
	for _, name := range []string{s.Name, s.ECU + "." + s.Name} {
		if len(c.Named(name)) == 1 {
			return name
		}
	}
	return s.FullName()
}

// ECU returns an ECU's name as the catalogue spells it.
func (c *Catalog) ECU(name string) (string, bool) {
	ecu, ok := c.ecus[strings.ToLower(name)]
	return ecu, ok
}
