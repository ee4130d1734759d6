package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"daehwa/chat"
)

// signalRef is a message's number and a signal's name.
const signalRef = `(\d+)\s+([^\s;:"]+)\s*`

var (
	dbcComment   = regexp.MustCompile(`(?s)^SG_\s+` + signalRef + `"(.*?)"\s*(?:;\s*)?(?://[^\n]*\s*)*$`)
	dbcValues    = regexp.MustCompile(`(?s)^` + signalRef + `(.*)`) // also a SIG_VALTYPE_ and an SG_MUL_VAL_
	dbcAttribute = regexp.MustCompile(`^"(\w+)"\s*(?:BO_\s+(\d+)\s|SG_\s+` + signalRef + `|BU_\s+(\w+))?\s*"?([^";]*)`)
	dbcSenders   = regexp.MustCompile(`^(\d+)\s*:([^;]*)`)
	dbcTable     = regexp.MustCompile(`(?s)^([^\s;]+)\s*(.*)`)
	dbcLabel     = regexp.MustCompile(`^\s*([-+]?[\d.]+(?:[eE][-+]?\d+)?|0[xX][[:xdigit:]]+)\s*"((?:\\"|[^"])*)"`)
	dbcEnd       = regexp.MustCompile(`^[\s;]*(?://.*\s*)*$`)

	errValues = errors.New(`its values cannot be read; write pairs such as 0 "OFF" 1 "ON"`)
)

// annotate applies a statement that says more of a signal or a message, and ignores those about other things.
func (r *dbcReader) annotate(s statement) error {
	pattern := dbcValues
	var apply func(e *entry, text string) error
	switch {
	case s.keyword == "BA_" || s.keyword == "BA_DEF_DEF_":
		return r.setAttribute(s)
	case s.keyword == "BO_TX_BU_":
		return r.addSenders(s.rest)
	case s.keyword == "CM_" && strings.HasPrefix(s.rest, "SG_"):
		pattern, apply = dbcComment, (*entry).setComment
	case s.keyword == "SIG_VALTYPE_":
		apply = (*entry).setValueType
	case s.keyword == "SG_MUL_VAL_":
		apply = (*entry).setSwitch
	case s.keyword == "VAL_":
		apply = r.setLabels
	default:
		return nil
	}
	m := pattern.FindStringSubmatch(s.rest)
	if m == nil {
		return fmt.Errorf("this %s cannot be read; it needs a message's number, a signal's name and a value", s.keyword)
	}
	e, err := r.signal(m[1], m[2])
	if err != nil {
		return err
	}
	return apply(e, m[3])
}

func (r *dbcReader) signal(messageID, name string) (*entry, error) {
	if e := r.signals[dbcKey{messageID, name}]; e != nil {
		return e, nil
	}
	return nil, fmt.Errorf("message %s has no signal %s; correct the number or the name", messageID, name)
}

func (r *dbcReader) message(id string) (*dbcFrame, error) {
	if f := r.frames[id]; f != nil {
		return f, nil
	}
	return nil, fmt.Errorf("there is no message %s; correct the number", id)
}

// setAttribute reads the attributes that matter here, and their defaults. The long
// symbols restore the names that Vector's tools cut to 32 characters.
func (r *dbcReader) setAttribute(s statement) error {
	m := dbcAttribute.FindStringSubmatch(s.rest)
	if m == nil {
		return nil
	}
	name, messageID, node, value := m[1], m[2], m[5], strings.TrimSpace(m[6])
	isDefault := s.keyword == "BA_DEF_DEF_"
	switch {
	case value == "":
	case name == "GenMsgCycleTime":
		cycle, err := parseCycle(value)
		if err != nil || isDefault {
			r.defaultCycle = cmp.Or(cycle, r.defaultCycle)
			return err
		}
		f, err := r.message(messageID)
		if err == nil {
			f.Cycle, f.hasCycle = cycle, true
		}
		return err
	case name == "GenSigStartValue":
		raw, err := parseNumber(value)
		if err != nil {
			return err
		} else if isDefault {
			r.defaultStart = &raw
			return nil
		}
		e, err := r.signal(m[3], m[4])
		if err == nil {
			e.Start = &raw
		}
		return err
	case isDefault:
	case name == "SystemSignalLongSymbol":
		e, err := r.signal(m[3], m[4])
		if err == nil {
			e.Name = value
		}
		return err
	case name == "SystemMessageLongSymbol":
		f, err := r.message(messageID)
		if err == nil {
			f.Name = value
		}
		return err
	case name == "SystemNodeLongSymbol":
		r.longNodes[node] = value
	}
	return nil
}

// parseCycle reads milliseconds.
func parseCycle(text string) (time.Duration, error) {
	ms, err := parseNumber(text)
	if err == nil && (ms < 0 || ms > math.MaxInt32) {
		err = fmt.Errorf("%s is no cycle time; write one in milliseconds, or 0", text)
	}
	if err != nil {
		return 0, err
	}
	return time.Duration(math.Round(ms * float64(time.Millisecond))), nil
}

func (r *dbcReader) addSenders(text string) error {
	m := dbcSenders.FindStringSubmatch(text)
	if m == nil {
		return errors.New("it is no list of senders; write BO_TX_BU_ 100 : A,B;")
	}
	f, err := r.message(m[1])
	if err == nil {
		f.Senders = appendNodes(f.Senders, m[2])
	}
	return err
}

// appendNodes adds those of a list that are new, and are no placeholders.
func appendNodes(nodes []string, list string) []string {
	for node := range strings.FieldsSeq(strings.NewReplacer(",", " ", ";", " ", ":", " ").Replace(list)) {
		if node != "Vector__XXX" && node != "XXX" && !slices.Contains(nodes, node) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func (e *entry) setComment(text string) error {
	e.Description = dbcText(text)
	e.listed = listedLabels(text)
	return nil
}

func (e *entry) setValueType(text string) error {
	e.Coding.Float = strings.Trim(text, ":; \t\n") != "0"
	return nil
}

// setSwitch takes "Mode 1-1, 4-7;".
func (e *entry) setSwitch(text string) error {
	words := strings.Fields(strings.NewReplacer(",", " ", ";", " ").Replace(text))
	var values []Range
	for _, word := range words[min(1, len(words)):] {
		var r Range
		if _, err := fmt.Sscanf(word, "%g-%g", &r.Min, &r.Max); err != nil {
			values = nil
			break
		}
		values = append(values, r)
	}
	if values == nil {
		return errors.New("its switch cannot be read; write SG_MUL_VAL_ 100 Name Switch 1-1, 4-7;")
	}
	e.Multiplex.Switch, e.Multiplex.Values = words[0], values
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
	e.Labels = append(e.Labels, labels...)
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

// rawLabels reads 0 "OFF" 1 "ON".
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

func dbcText(quoted string) string { return chat.OneLine(strings.ReplaceAll(quoted, `\"`, `"`)) }
