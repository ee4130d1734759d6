package catalog

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
)

var (
	dbcComment  = regexp.MustCompile(`(?s)^SG_\s+(\d+)\s+([^\s"]+)\s*"(.*?)"\s*(?:;\s*)?(?://[^\n]*\s*)*$`)
	dbcLongName = regexp.MustCompile(`^"SystemSignalLongSymbol"\s+SG_\s+(\d+)\s+(\S+)\s+"(\w+)"`)
	dbcValues   = regexp.MustCompile(`(?s)^(\d+)\s+([^\s;:]+)\s*(.*)`) // also a SIG_VALTYPE_
	dbcTable    = regexp.MustCompile(`(?s)^([^\s;]+)\s*(.*)`)
	dbcLabel    = regexp.MustCompile(`^\s*([-+]?[\d.]+|0[xX][[:xdigit:]]+)\s*"((?:\\"|[^"])*)"`)
	dbcEnd      = regexp.MustCompile(`^[\s;]*(?://.*\s*)*$`)

	errValues = errors.New(`its values cannot be read; write pairs such as 0 "OFF" 1 "ON"`)
)

// annotate applies a statement that says more of a signal, and ignores those
// about other things, such as a message's comment or its cycle time.
func (r *dbcReader) annotate(s statement) error {
	var (
		pattern *regexp.Regexp
		apply   func(e *entry, text string) error
	)
	switch {
	case s.keyword == "CM_" && strings.HasPrefix(s.rest, "SG_"):
		pattern, apply = dbcComment, (*entry).setComment
	case s.keyword == "BA_" && strings.HasPrefix(s.rest, `"SystemSignalLongSymbol"`):
		pattern, apply = dbcLongName, (*entry).setLongName
	case s.keyword == "SIG_VALTYPE_":
		pattern, apply = dbcValues, (*entry).setValueType
	case s.keyword == "VAL_":
		pattern, apply = dbcValues, r.setLabels
	default:
		return nil
	}
	m := pattern.FindStringSubmatch(s.rest)
	if m == nil {
		return fmt.Errorf("this %s cannot be read; it needs a message's number, a signal's name and a value", s.keyword)
	}
	e := r.signals[dbcKey{m[1], m[2]}]
	if e == nil {
		return fmt.Errorf("message %s has no signal %s; correct the number or the name", m[1], m[2])
	}
	return apply(e, m[3])
}

func (e *entry) setComment(text string) error {
	e.Description = dbcText(text)
	return nil
}

// setLongName restores a name that Vector's tools cut to 32 characters.
func (e *entry) setLongName(name string) error {
	e.Name = name
	return nil
}

// setValueType drops the range of a float's bits, which is not an integer's.
func (e *entry) setValueType(text string) error {
	if e.Coding.Float = strings.Trim(text, ":; \t\n") != "0"; e.Coding.Float && e.bitRange {
		e.Range = nil
	}
	return nil
}

// setLabels takes pairs, or the name of a VAL_TABLE_.
func (r *dbcReader) setLabels(e *entry, text string) (err error) {
	labels, named := r.tables[strings.Trim(text, "; \t\n")]
	if !named {
		if labels, err = rawLabels(text); err != nil {
			return err
		}
	}
	if r.labels += len(labels); r.labels > maxLabels {
		return fmt.Errorf("the file has more than %d labels; split it", maxLabels)
	}
	count := math.Ldexp(1, e.Coding.Bits)
	for _, label := range labels {
		if e.Coding.Signed && count/2 <= label.Value && label.Value < count {
			label.Value -= count // written as its bits: 255 for -1
		}
		e.Labels = append(e.Labels, Label{label.Name, e.Coding.Physical(label.Value), label.Value})
	}
	return nil
}

func (r *dbcReader) addTable(text string) error {
	m := dbcTable.FindStringSubmatch(text)
	if m == nil {
		return errValues
	}
	labels, err := rawLabels(m[2])
	if err == nil {
		r.tables[m[1]] = labels
	}
	return err
}

func rawLabels(text string) (labels []Label, err error) {
	for !dbcEnd.MatchString(text) {
		m := dbcLabel.FindStringSubmatch(text)
		if m == nil {
			return nil, errValues
		}
		raw, err := parseNumber(m[1])
		if err != nil {
			return nil, errValues
		}
		if name := dbcText(m[2]); name != "" {
			labels = append(labels, Label{name, raw, raw})
		}
		text = text[len(m[0]):]
	}
	return labels, nil
}

func dbcText(quoted string) string { return oneLine(strings.ReplaceAll(quoted, `\"`, `"`)) }
