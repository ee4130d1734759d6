package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	dbcMessage = regexp.MustCompile(`^(\d+)\s+([^\s:]+)\s*:\s*(?:\d+\s*)?([^\s;/]*)`)
	dbcSignal  = regexp.MustCompile(`^([^\s:]+)\s*(?:M|m\d*M?)?\s*:\s*\d+\s*\|\s*(\d+)\s*@\s*[01]\s*([-+]?)` + // name, multiplexing, bits, sign
		`\s*\(([^,)]*),([^,)]*)\)\s*(?:\[([^|\]]*)\|([^|\]]*)\])?\s*(?:"([^"]*)"|[\w\s,]*$)`) // scale, range, unit
)

// maxLabels bounds what a small file can make of one large VAL_TABLE_.
const maxLabels = 5_000_000

// A dbcKey is how a DBC file refers to a signal.
type dbcKey struct{ messageID, name string }

type dbcReader struct {
	*loader
	id, message, ecu string // of the latest BO_; id is "" if there is none
	signals          map[dbcKey]*entry
	tables           map[string][]Label // with raw values
	labels           int                // how many the signals have
}

// readDBC leaves out, with a warning, each statement that it cannot read.
func (l *loader) readDBC(file string, data []byte) error {
	text, err := decodeDBC(data)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	r := dbcReader{loader: l, signals: map[dbcKey]*entry{}, tables: map[string][]Label{}}
	check := func(s statement, err error) {
		if err != nil {
			l.warn(place{file, s.line}, "this line is left out: %v", err)
		}
	}
	var notes []statement // they may stand before what they refer to
	for s := range statements(text) {
		switch {
		case s.unclosed:
			check(s, errors.New(`its string is never closed; end it with ";`))
		case s.keyword == "":
			check(s, errors.New("it starts with no DBC keyword; correct or delete it"))
		case (s.keyword == "BO_" || s.keyword == "SG_") && strings.Contains(s.rest, " SG_ "):
			r.id = ""
			check(s, errors.New("it holds several definitions; give each SG_ a line of its own"))
		case s.keyword == "BO_":
			check(s, r.addMessage(s.rest))
		case s.keyword == "SG_":
			check(s, r.addSignal(place{file, s.line}, s.rest))
		case s.rest == "": // in the list of keywords under NS_
		case s.keyword == "VAL_TABLE_":
			check(s, r.addTable(s.rest))
		case s.keyword == "EV_":
			check(s, errors.New("an environment variable is no signal; list it in a CSV file to use it"))
		default:
			notes = append(notes, s)
		}
	}
	for _, s := range notes {
		check(s, r.annotate(s))
	}
	return nil
}

func (r *dbcReader) addMessage(text string) error {
	m := dbcMessage.FindStringSubmatch(text)
	if m == nil {
		r.id = ""
		return errors.New("it is no message; write BO_ 100 Name: 8 ECU")
	}
	r.id, r.message, r.ecu = m[1], m[2], m[3]
	if r.ecu == "Vector__XXX" || r.ecu == "XXX" {
		r.ecu = ""
	}
	if r.message == "VECTOR__INDEPENDENT_SIG_MSG" {
		r.message = ""
	}
	return nil
}

var errSignal = errors.New(`it is no signal; write SG_ Name : 0|8@1+ (1,0) [0|255] "unit" ECU`)

func (r *dbcReader) addSignal(at place, text string) error {
	m := dbcSignal.FindStringSubmatch(text)
	if m == nil {
		return errSignal
	}
	if r.id == "" {
		return errors.New("its message is missing or cannot be read; put a BO_ line above it")
	}
	var numbers [5]float64
	for i, text := range []string{m[2], m[4], m[5], cmp.Or(m[6], "0"), cmp.Or(m[7], "0")} {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		// Tools round the largest float64 up, so a bound may be infinite.
		if isBound := i > 2; errors.Is(err, strconv.ErrSyntax) || math.IsNaN(n) || math.IsInf(n, 0) && !isBound {
			return errSignal
		}
		numbers[i] = n
	}
	e := &entry{at: at}
	e.Signal = Signal{ECU: r.ecu, Message: r.message, Name: m[1], Unit: oneLine(m[8]), Typed: true, Range: &Range{numbers[3], numbers[4]}}
	e.Coding = &Coding{Bits: int(min(numbers[0], 1<<16)), Signed: m[3] == "-", Factor: numbers[1], Offset: numbers[2]}
	if e.Range.Min > e.Range.Max {
		r.warn(at, "the range of %s runs from %v, so that of its bits is used; write [min|max]", e.Name, e.Range)
	}
	if *e.Range == (Range{}) || e.Range.Min > e.Range.Max {
		e.Range, e.bitRange = e.Coding.Range(), true
	}
	key := dbcKey{r.id, e.Name}
	if first := r.signals[key]; first != nil && first.Message == e.Message {
		return fmt.Errorf("its message already has %s on line %d; rename one", e.Name, first.at.line)
	}
	r.signals[key], r.entries = e, append(r.entries, e)
	return nil
}
