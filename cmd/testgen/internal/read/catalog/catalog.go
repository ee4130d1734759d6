// Package catalog reads the signals that a bench has.
package catalog

import (
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
)

// A Catalog is read-only, and safe for concurrent use.
type Catalog struct {
	// These are in the order of their files.
	Signals  []*Signal
	Messages []*Message
	Nodes    []string // the ECUs of Signals, the senders of Messages, and the rest of a DBC's nodes

	byName map[string][]*Signal // in lower case
	ecus   map[string]string    // likewise
}

// New indexes signals, and their frames and senders.
func New(signals []*Signal) *Catalog {
	c := &Catalog{Signals: signals, byName: make(map[string][]*Signal, len(signals)), ecus: map[string]string{}}
	var frames []*Message
	for _, s := range signals {
		key := strings.ToLower(s.Name)
		c.byName[key] = append(c.byName[key], s)
		if !s.IsSystemVariable() {
			c.addNodes(s.ECU)
		}
		if s.Frame != nil {
			frames = append(frames, s.Frame)
		}
	}
	c.addMessages(frames)
	return c
}

func (c *Catalog) addMessages(messages []*Message) {
	listed := map[*Message]bool{}
	for _, m := range c.Messages {
		listed[m] = true
	}
	for _, m := range messages {
		if !listed[m] {
			listed[m], c.Messages = true, append(c.Messages, m)
			c.addNodes(m.Senders...)
		}
	}
}

func (c *Catalog) addNodes(names ...string) {
	for _, name := range names {
		if key := strings.ToLower(name); name != "" && c.ecus[key] == "" {
			c.ecus[key], c.Nodes = name, append(c.Nodes, name)
		}
	}
}

// MessagesNamed returns the messages of a name, in any case. Two buses may each have one.
func (c *Catalog) MessagesNamed(name string) []*Message {
	return slices.DeleteFunc(slices.Clone(c.Messages), func(m *Message) bool { return !strings.EqualFold(m.Name, name) })
}

// Named returns the signals that a name may mean. It may stand behind its ECU,
// its message or both, or its namespace, joined by "." or "::". Case counts only to tell two apart.
func (c *Catalog) Named(name string) []*Signal {
	var scopes []string
	if rest, ok := strings.CutPrefix(name, "@"); ok { // as CAPL writes a system variable
		name, scopes = rest, []string{VariableScope}
	}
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
			if !s.isIn(scope) {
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

// VariableScope may stand before the namespace of a system variable.
const VariableScope = "sysvar"

func (s *Signal) isIn(scope string) bool {
	is := func(name string) bool { return name != "" && strings.EqualFold(name, scope) }
	return is(s.ECU) || is(s.Message) || s.IsSystemVariable() && (is(VariableScope) || slices.ContainsFunc(strings.Split(s.Namespace, "::"), is))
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
	if s.IsSystemVariable() {
		return VariableScope + "::" + s.Namespace + "::" + s.Name
	}
	return s.FullName()
}

// ECU returns an ECU's name as the catalogue spells it.
func (c *Catalog) ECU(name string) (string, bool) {
	ecu, ok := c.ecus[strings.ToLower(name)]
	return ecu, ok
}
