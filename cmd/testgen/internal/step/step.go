// Package step understands what a sheet's cells say, in the formal notation and
// in Korean and English prose. Its words are data, in words/. Its grammar is
//
//	text     = sentence { "." sentence }
//	sentence = loop | branch | list
//	list     = ( clause | "(" list ")" ) { ( and | or | then | "->" ) … }
//	clause   = wait | macro | reset | phrase, value, times and verbs in any order
//
// Where a phrase ends depends on the catalogue, so signals are found while
// parsing. A text with one word left unexplained is not understood at all.
package step

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/macro"
	"daehwa/cmd/testgen/internal/retrieve"
	"daehwa/cmd/testgen/internal/unit"
)

const (
	maxTextBytes    = 4 << 10
	maxClauseTokens = 48
	maxDepth        = 16
	maxLoopCount    = 1_000_000
	maxSeconds      = 7 * 24 * 60 * 60
	maxCandidates   = 5
)

var errTooDeep = fmt.Errorf("it is nested more than %d deep", maxDepth)

// Defaults stand in for what a step leaves out, in seconds.
type Defaults struct {
	Within     float64 `yaml:"within"`
	Throughout float64 `yaml:"throughout"`
	Tolerance  float64 `yaml:"tolerance"` // of a pulse
}

// Options are a Parser's knowledge beyond the catalogue.
type Options struct {
	Defaults Defaults
	// Approved gives a signal for the [retrieve.Key] of a phrase.
	Approved map[string]*catalog.Signal
}

// A Parser is not safe for concurrent use.
type Parser struct {
	Options
	index  *retrieve.Index
	macros *macro.Library

	nouns, nounPrefixes map[string]bool     // Korean ones
	oddNames            map[string][]string // such as Battery+, by their first byte, longest first
	approvedNumbers     map[string]bool     // in approved phrases
	oddUnits            []string            // the catalogue's that package unit does not know, longest first
	labelKeys           map[string]string
	analysed            map[string][]glossary.Word
	summaries           map[string][]*macro.Macro
	matches             map[string]retrieve.Result
	candidates          map[string][]string
	scratch             tokens
}

// NewParser returns one for a bench's signals and macros.
func NewParser(index *retrieve.Index, macros *macro.Library, options Options) *Parser {
	p := &Parser{
		Options: options, index: index, macros: macros,
		nouns: map[string]bool{}, nounPrefixes: map[string]bool{}, oddNames: map[string][]string{},
		labelKeys: map[string]string{}, analysed: map[string][]glossary.Word{},
		approvedNumbers: map[string]bool{}, summaries: map[string][]*macro.Macro{},
		matches: map[string]retrieve.Result{}, candidates: map[string][]string{},
	}
	p.learnNouns(strings.Join(index.Glossary.KoreanTerms(), " "))
	for phrase := range options.Approved {
		p.learnApproved(phrase)
	}
	for _, s := range index.Catalog.Signals {
		p.learnNouns(s.Description)
		for _, label := range s.Labels {
			p.learnNouns(label.Name)
			p.labelKeys[label.Name] = retrieve.Key(label.Name)
		}
		if name := normalize(s.Unit); strings.Contains(name, "/") && unicode.IsLetter(rune(name[0])) && unit.Prefix(name) < len(name) && !slices.Contains(p.oddUnits, name) {
			p.oddUnits = append(p.oddUnits, name)
		}
		if s.Name != "" && (span(s.Name, isNameByte) < len(s.Name) || isDigit(s.Name[0])) {
			first := strings.ToLower(s.Name[:1])
			p.oddNames[first] = append(p.oddNames[first], s.Name)
		}
	}
	for _, names := range append(slices.Collect(maps.Values(p.oddNames)), p.oddUnits) {
		slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	}
	for _, m := range macros.Macros {
		if key := retrieve.Key(m.Summary); key != "" {
			p.summaries[key] = append(p.summaries[key], m)
		}
	}
	return p
}

func (p *Parser) learnApproved(phrase string) {
	p.learnNouns(phrase)
	for digits := range strings.FieldsFuncSeq(phrase, func(r rune) bool { return r < '0' || r > '9' }) {
		p.approvedNumbers[digits] = true
	}
}

func (p *Parser) learnNouns(text string) {
	for noun := range strings.FieldsFuncSeq(text, func(r rune) bool { return !glossary.IsHangul(r) }) {
		if len(noun) > syllableBytes && !p.nouns[noun] {
			p.nouns[noun] = true
			for i := range noun {
				p.nounPrefixes[noun[:i]] = true
			}
		}
	}
}

// A Reading is what one text does.
type Reading struct {
	Steps []ir.Step // with only their Ops set
	Notes *ir.Notes // or nil
}

// Unknown is the Reading of a text that is not converted.
func Unknown(notes ir.Notes) Reading {
	return Reading{Steps: []ir.Step{{Op: &ir.Op{Type: ir.Unknown}}}, Notes: &notes}
}

// Understood reports whether the text was converted.
func (r Reading) Understood() bool { return len(r.Steps) == 0 || r.Steps[0].Type != ir.Unknown }

// A doubt is a phrase that gives no one signal or macro.
type doubt struct {
	reason, phrase string
	candidates     []string
}

func (d *doubt) Error() string { return d.reason }

// A reader holds what is known in the middle of one text.
type reader struct {
	*Parser
	section ir.Section
	notes   ir.Notes
	last    *frame // the latest that names a signal
	several bool   // more than one signal has been named
	depth   int
}

// Parse reads one item of a cell.
func (p *Parser) Parse(text string, section ir.Section) Reading {
	r := reader{Parser: p, section: section}
	steps, err := r.read(text)
	if d, ok := errors.AsType[*doubt](err); ok {
		return Unknown(ir.Notes{Reason: d.reason, Phrase: d.phrase, Candidates: d.candidates})
	} else if err != nil {
		return Unknown(ir.Notes{Reason: err.Error()})
	}
	if r.notes.Matches == nil && r.notes.Assumptions == nil {
		return Reading{Steps: steps}
	}
	return Reading{steps, &r.notes}
}

func (r *reader) read(text string) (steps []ir.Step, err error) {
	if len(text) > maxTextBytes {
		return nil, fmt.Errorf("it is longer than %d bytes: write a step a line", maxTextBytes)
	}
	if strings.HasPrefix(text, "=") || strings.HasPrefix(text, "#") {
		return nil, errors.New("it is a formula, or a formula's error: put its value in the cell")
	}
	if op := r.summarized(text); op != nil {
		return []ir.Step{{Op: op}}, nil
	}
	ts, err := r.scan(normalize(text))
	for err == nil && len(ts) > 0 {
		end := ts.find(func(i int) bool { return ts[i].is(stop) && !ts.at(i+1).is(orElse|stop) })
		if end < 0 {
			end = len(ts) - 1
		}
		var more []ir.Step
		more, err = r.sentence(ts[:end+1])
		steps, ts = append(steps, more...), ts[end+1:]
	}
	if err == nil && len(steps) == 0 {
		err = errors.New("it says nothing to do")
	}
	return steps, err
}

var (
	degreeSigns = strings.NewReplacer("º", "°", "˚", "°") // which NFKC would turn into something else
	plainSigns  = strings.NewReplacer("−", "-", "∕", "/", "’", "'", "\u200b", "", "\ufeff", "")
)

// normalize folds full-width and compound characters, such as ＝ and ℃.
func normalize(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > 0x7f && !glossary.IsHangul(r) }) {
		text = plainSigns.Replace(norm.NFKC.String(degreeSigns.Replace(text)))
	}
	return strings.Join(strings.Fields(text), " ")
}

func (r *reader) assume(format string, value string) {
	if text := fmt.Sprintf(format, value); !slices.Contains(r.notes.Assumptions, text) {
		r.notes.Assumptions = append(r.notes.Assumptions, text)
	}
}

func notUnderstood(ts tokens) error { return fmt.Errorf("%q is not understood", ts.String()) }

// Supposing returns a Parser for which a phrase is approved too.
func (p *Parser) Supposing(phrase string, signal *catalog.Signal) *Parser {
	other := *p
	other.scratch, other.analysed = nil, map[string][]glossary.Word{}
	other.Approved, other.matches = map[string]*catalog.Signal{}, map[string]retrieve.Result{}
	maps.Copy(other.Approved, p.Approved)
	other.Approved[retrieve.Key(phrase)] = signal
	other.nouns, other.nounPrefixes = maps.Clone(p.nouns), maps.Clone(p.nounPrefixes)
	other.approvedNumbers = maps.Clone(p.approvedNumbers)
	other.learnApproved(retrieve.Key(phrase))
	return &other
}
