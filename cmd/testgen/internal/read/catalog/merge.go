package catalog

import (
	"cmp"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
)

// merge returns one signal for all the entries that describe it. An entry
// without a message describes the ECU's signal of that name in every message.
func (l *loader) merge() []*Signal {
	l.spellECUs()
	l.inferECUs()

	messages := map[ir.Signal][]string{} // by ECU and name
	listed := map[ir.Signal]bool{}
	for _, e := range l.entries {
		if e.Message != "" && !listed[e.Logical()] {
			key := ir.Signal{Keyword: e.Name, ECU: e.ECU}
			messages[key], listed[e.Logical()] = append(messages[key], e.Message), true
		}
	}

	var all []*entry
	merged := make(map[ir.Signal]*entry, len(l.entries))
	for _, e := range l.entries {
		key := e.Logical()
		in := messages[key]
		if in == nil || e.IsSystemVariable() {
			in = []string{e.Message}
		}
		for _, key.Message = range in {
			if first := merged[key]; first != nil {
				l.absorb(first, e)
				continue
			}
			first := *e
			first.Message, first.Labels = key.Message, slices.Clip(e.Labels)
			all, merged[key] = append(all, &first), &first
		}
	}
	l.warnOfNearMisses(all)

	signals := make([]*Signal, len(all))
	for i, e := range all {
		e.adoptListed()
		e.findRawValues()
		signals[i] = &e.Signal
	}
	l.joinFrames(signals)
	return signals
}

// joinFrames makes one message of those that several files describe, and lists its signals.
func (l *loader) joinFrames(signals []*Signal) {
	type identity struct {
		name string
		id   uint32
	}
	joined := map[identity]*Message{}
	join := func(m *Message) *Message {
		key := identity{m.Name, m.ID}
		first := cmp.Or(joined[key], m)
		joined[key], first.Cycle, first.Length = first, cmp.Or(first.Cycle, m.Cycle), cmp.Or(first.Length, m.Length)
		for _, sender := range m.Senders {
			if !slices.ContainsFunc(first.Senders, func(other string) bool { return strings.EqualFold(other, sender) }) {
				first.Senders = append(first.Senders, sender)
			}
		}
		return first
	}
	for i, m := range l.messages {
		l.messages[i] = join(m)
	}
	for _, s := range signals {
		if s.Frame == nil {
			continue
		}
		s.Frame = join(s.Frame)
		s.Frame.Signals = append(s.Frame.Signals, s)
		if i := slices.IndexFunc(s.Frame.Senders, func(node string) bool { return strings.EqualFold(node, s.ECU) }); i >= 0 {
			s.Frame.Senders[i] = s.ECU // as it is spelled everywhere else
		}
	}
}

// spellECUs gives each ECU one spelling: that of signals.py, or else the first.
func (l *loader) spellECUs() {
	spelled := map[string]*entry{}
	for _, e := range l.entries {
		key := strings.ToLower(e.ECU)
		if first := spelled[key]; first == nil || e.inPython && !first.inPython {
			spelled[key] = e
		}
	}
	for _, e := range l.entries {
		if !e.inPython {
			e.ECU = spelled[strings.ToLower(e.ECU)].ECU
		}
	}
}

// inferECUs gives an entry without an ECU the only one that it can mean.
func (l *loader) inferECUs() {
	type scope struct{ name, message string }
	const anyMessage = "*"
	owners := map[scope][]string{} // two are enough to show a doubt
	for _, e := range l.entries {
		keys := []scope{{e.Name, anyMessage}, {e.Name, e.Message}}
		if e.IsSystemVariable() { // it is in no message
			keys = keys[:1]
		}
		for _, key := range keys {
			if ecus := owners[key]; e.ECU != "" && len(ecus) < 2 && !slices.Contains(ecus, e.ECU) {
				owners[key] = append(ecus, e.ECU)
			}
		}
	}
	for _, e := range l.entries {
		if e.ECU != "" {
			continue
		}
		ecus := owners[scope{e.Name, cmp.Or(e.Message, anyMessage)}]
		if ecus == nil {
			ecus = owners[scope{e.Name, ""}]
		}
		switch len(ecus) {
		case 1:
			e.ECU = ecus[0]
		case 2:
			l.warn(e.at, "%s has no ECU here, and both %s and %s have one of that name, so it stays a signal of its own; name its ECU", e.Name, ecus[0], ecus[1])
		}
	}
}

// absorb adds the facts of a later entry to first, which wins a conflict.
func (l *loader) absorb(first, later *entry) {
	conflict := func(what string, here, kept any) {
		l.warn(later.at, "%s has %s %v here, but %v in an earlier entry (first at %s), which is used; make them agree", first.FullName(), what, here, kept, first.at)
	}
	first.Typed = first.Typed || later.Typed
	first.inPython = first.inPython || later.inPython
	first.Description, first.Namespace = cmp.Or(first.Description, later.Description), cmp.Or(first.Namespace, later.Namespace)
	first.Coding, first.Start, first.Frame = cmp.Or(first.Coding, later.Coding), cmp.Or(first.Start, later.Start), cmp.Or(first.Frame, later.Frame)
	if !first.Multiplex.IsSwitch && first.Multiplex.Values == nil {
		first.Multiplex = later.Multiplex
	}
	if first.listed == nil {
		first.listed = later.listed
	}
	if first.Unit = cmp.Or(first.Unit, later.Unit); later.Unit != "" && later.Unit != first.Unit {
		conflict("the unit", later.Unit, first.Unit)
	}
	switch {
	case later.Range == nil:
	case first.Range == nil || first.bitRange && !later.bitRange:
		first.Range, first.bitRange = later.Range, later.bitRange
	case first.bitRange == later.bitRange && *first.Range != *later.Range:
		conflict("the range", later.Range, first.Range)
	}
	if len(later.Labels) == 0 {
		return
	}
	values, known := map[string]float64{}, map[Label]bool{}
	for _, label := range first.Labels {
		name := strings.ToLower(label.Name)
		values[name], known[Label{Name: name, Value: label.Value}] = label.Value, true
	}
	for _, label := range later.Labels {
		name := strings.ToLower(label.Name)
		if kept, ok := values[name]; !ok {
			first.Labels = append(first.Labels, label)
		} else if !known[Label{Name: name, Value: label.Value}] {
			conflict(label.Name+" =", label.Value, kept)
		}
	}
}

// warnOfNearMisses reports a signal of signals.py that got no facts, while
// another file has them under another ECU or in another case.
func (l *loader) warnOfNearMisses(all []*entry) {
	elsewhere := map[string]*entry{}
	for _, e := range slices.Backward(all) {
		if !e.inPython {
			elsewhere[strings.ToLower(e.Name)] = e
		}
	}
	for _, e := range all {
		if other := elsewhere[strings.ToLower(e.Name)]; other != nil && e.inPython && !e.Typed && other.ECU != "" {
			l.warn(e.at, "%s and %s (%s) stay two signals; if they are one, give them the same ECU and spelling", e.FullName(), other.FullName(), other.at)
		}
	}
}
