package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"daehwa/chat"
)

var (
	dbcMessage = regexp.MustCompile(`^(\d+)\s+([^\s:]+)\s*:\s*(\d*)\s*([^\s;/]*)`)
	dbcSignal  = regexp.MustCompile(`^([^\s:]+)\s*(M|m\d*M?)?\s*:\s*\d+\s*\|\s*(\d+)\s*@\s*[01]\s*([-+]?)` + // name, multiplexing, bits, sign
		`\s*\(([^,)]*),([^,)]*)\)\s*(?:\[([^|\]]*)\|([^|\]]*)\])?\s*(?:"([^"]*)"|[\w\s,]*$)`) // scale, range, unit
)

// maxLabels bounds what a small file can make of one large VAL_TABLE_.
const maxLabels = 5_000_000

// A dbcKey is how a DBC file refers to a signal.
type dbcKey struct{ messageID, name string }

// A dbcFrame is a message and its signals, while their file is read.
type dbcFrame struct {
	*Message
	id       string // as the file writes it
	hasCycle bool
	entries  []*entry // whose labels and start values are still raw
}

type dbcReader struct {
	*loader
	all       []*dbcFrame
	frame     *dbcFrame // of the latest BO_, or nil if that could not be read
	frames    map[string]*dbcFrame
	signals   map[dbcKey]*entry
	tables    map[string][]Label // with raw values
	labels    int                // how many the signals have
	declared  []string           // the nodes under BU_
	longNodes map[string]string

	defaultCycle time.Duration
	defaultStart *float64
}

// readDBC leaves out, with a warning, each statement that it cannot read.
func (l *loader) readDBC(file string, data []byte) error {
	text, err := decodeVector(data)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	r := dbcReader{loader: l, frames: map[string]*dbcFrame{}, longNodes: map[string]string{}, signals: map[dbcKey]*entry{}, tables: map[string][]Label{}}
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
			r.frame = nil
			check(s, errors.New("it holds several definitions; give each SG_ a line of its own"))
		case s.keyword == "BO_":
			check(s, r.addMessage(s.rest))
		case s.keyword == "SG_":
			check(s, r.addSignal(place{file, s.line}, s.rest))
		case s.rest == "": // in the list of keywords under NS_
		case s.keyword == "BU_":
			r.declared = appendNodes(r.declared, s.rest)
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
	for _, f := range r.all {
		r.complete(f)
	}
	l.nodes = append(l.nodes, r.inFull(r.declared)...)
	return nil
}

func (r *dbcReader) inFull(nodes []string) []string {
	for i, node := range nodes {
		nodes[i] = cmp.Or(r.longNodes[node], node)
	}
	return nodes
}

// complete gives a message's signals what the statements after them have said.
func (r *dbcReader) complete(f *dbcFrame) {
	if f.Senders = r.inFull(f.Senders); !f.hasCycle {
		f.Cycle = r.defaultCycle
	}
	isReal := f.Name != "VECTOR__INDEPENDENT_SIG_MSG" // which holds the signals that are in none
	if isReal {
		r.messages = append(r.messages, f.Message)
	}
	var mainSwitch string
	for _, e := range f.entries {
		if e.Multiplex.IsSwitch && e.Multiplex.Values == nil {
			mainSwitch = cmp.Or(mainSwitch, e.Name)
		}
	}
	for _, e := range f.entries {
		if e.ECU = cmp.Or(f.Senders...); isReal {
			e.Message, e.Frame = f.Name, f.Message
		}
		if named := r.signals[dbcKey{f.id, e.Multiplex.Switch}]; named != nil {
			e.Multiplex.Switch = named.Name // in full
		} else if e.Multiplex.Values != nil {
			e.Multiplex.Switch = mainSwitch
		}
		e.Start = cmp.Or(e.Start, r.defaultStart)
		e.scale()
	}
}

func (r *dbcReader) addMessage(text string) error {
	const extendedFlag = 1 << 31
	r.frame = nil
	m := dbcMessage.FindStringSubmatch(text)
	if m == nil {
		return errors.New("it is no message; write BO_ 100 Name: 8 ECU")
	}
	id, err := strconv.ParseUint(m[1], 10, 32)
	if err != nil {
		return errors.New("its number has more than 32 bits; correct it")
	}
	if f := r.frames[m[1]]; f != nil && f.Name == m[2] {
		r.frame = f
		return nil
	}
	message := &Message{Name: m[2], ID: uint32(id &^ extendedFlag), Extended: id > maxStandardID, Senders: appendNodes(nil, m[4])}
	message.Length, _ = strconv.Atoi(m[3]) // 0 if it is left out
	r.frame = &dbcFrame{Message: message, id: m[1]}
	r.frames[m[1]], r.all = r.frame, append(r.all, r.frame)
	return nil
}

var errSignal = errors.New(`it is no signal; write SG_ Name : 0|8@1+ (1,0) [0|255] "unit" ECU`)

func (r *dbcReader) addSignal(at place, text string) error {
	m := dbcSignal.FindStringSubmatch(text)
	if m == nil {
		return errSignal
	}
	if r.frame == nil {
		return errors.New("its message is missing or cannot be read; put a BO_ line above it")
	}
	var numbers [5]float64
	for i, text := range []string{m[3], m[5], m[6], cmp.Or(m[7], "0"), cmp.Or(m[8], "0")} {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		// Tools round the largest float64 up, so a bound may be infinite.
		if isBound := i > 2; errors.Is(err, strconv.ErrSyntax) || math.IsNaN(n) || math.IsInf(n, 0) && !isBound {
			return errSignal
		}
		numbers[i] = n
	}
	e := &entry{at: at}
	e.Signal = Signal{Name: m[1], Unit: chat.OneLine(m[9]), Multiplex: parseMultiplex(m[2]), Typed: true, Range: &Range{numbers[3], numbers[4]}}
	e.Coding = &Coding{Bits: int(min(numbers[0], 1<<16)), Signed: m[4] == "-", Factor: numbers[1], Offset: numbers[2]}
	if e.Range.Min > e.Range.Max {
		r.warn(at, "the range of %s runs from %v, so that of its bits is used; write [min|max]", e.Name, e.Range)
	}
	if *e.Range == (Range{}) || e.Range.Min > e.Range.Max {
		e.Range = nil
	}
	key := dbcKey{r.frame.id, e.Name}
	if first := r.signals[key]; first != nil && slices.Contains(r.frame.entries, first) {
		return fmt.Errorf("its message already has %s on line %d; rename one", e.Name, first.at.line)
	}
	r.signals[key], r.frame.entries, r.entries = e, append(r.frame.entries, e), append(r.entries, e)
	return nil
}

// parseMultiplex reads M for a switch, m2 for a signal that it selects, and m2M for both.
func parseMultiplex(text string) Multiplex {
	m := Multiplex{IsSwitch: strings.HasSuffix(text, "M") || text == "m"}
	if n, err := strconv.ParseFloat(strings.Trim(text, "mM"), 64); err == nil {
		m.Values = []Range{{n, n}}
	}
	return m
}
