package sheet

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A role is what a column is for, or what a word in a cell means. Each is a section of words.txt.
type role string

// The roles of columns.
const (
	roleID           role = "id"
	roleTitle        role = "title"
	roleRequirement  role = "requirement"
	roleInitial      role = "initial"
	roleReset        role = "reset" // initial left of the steps, clean-up right of them
	rolePrecondition role = "precondition"
	roleSteps        role = "steps"
	roleExpected     role = "expected"
	roleCleanup      role = "cleanup"
	roleNumber       role = "number" // of a step, or of a row
	roleDescription  role = "description"
	roleEnable       role = "enable"
	roleDisable      role = "disable"
	roleAutomated    role = "automated"
	roleManual       role = "manual"
	roleType         role = "type"
	roleRetirement   role = "retirement" // why or when a case was retired
	roleProse        role = "prose"      // stimulus and checks in one
	roleData         role = "data"
	roleAt           role = "at"
	roleWait         role = "wait"
	roleTimeout      role = "timeout"
	roleDuration     role = "duration"
	roleRepeat       role = "repeat"
	roleTolerance    role = "tolerance"
	roleSignal       role = "signal"      // the header names it, and the cells hold its values
	roleSignalName   role = "signal name" // the cells name one each
	roleValue        role = "value"
	roleUnit         role = "unit"
	roleIgnored      role = "ignore"
	roleOther        role = "other"
)

// The roles of words in cells.
const (
	wordNothing      role = "nothing"
	wordYes          role = "yes"
	wordNo           role = "no"
	wordOff          role = "off"
	wordManual       role = "by hand"
	wordRetired      role = "retired"
	wordVerdict      role = "verdict"
	wordMethod       role = "method"
	wordTotal        role = "total"
	wordTwin         role = "twin"
	wordInput        role = "input"
	wordOutput       role = "output"
	wordDitto        role = "ditto"
	wordVersion      role = "version"
	wordStep         role = "step"
	wordAnyValue     role = "any value"
	wordAppendix     role = "appendix"
	wordSkipTag      role = "skip tag"
	wordSeconds      role = "seconds"
	wordMilliseconds role = "milliseconds"
	wordMinutes      role = "minutes"
)

// A rank is how surely a header means its role.
type rank int

const (
	guessed rank = iota + 1 // from a part of the header
	weak
	strong
	configured
)

// A meaning is what a header says of its column. The zero value is an unknown header.
type meaning struct {
	role role
	rank rank
	twin bool // it is marked as the one for automation
}

//go:embed words.txt
var wordsFile string

// A vocabulary is what words.txt lists, folded.
type vocabulary struct {
	headers map[string]meaning
	cells   map[role]map[string]bool
	stems   []stem // the first that fits wins
}

// A stem is a part of a header that suggests its role.
type stem struct {
	text string
	role role
}

var words = sync.OnceValue(func() vocabulary {
	v := vocabulary{headers: map[string]meaning{}, cells: map[role]map[string]bool{}}
	var kind, section string
	for line := range strings.Lines(wordsFile) {
		switch line = strings.TrimSpace(line); {
		case line == "" || strings.HasPrefix(line, "# "):
		case line[0] == '[':
			kind, section, _ = strings.Cut(strings.Trim(line, "[]"), " ")
		default:
			for word := range strings.SplitSeq(line, ", ") {
				v.add(kind, role(section), word)
			}
		}
	}
	return v
})

func (v *vocabulary) add(kind string, r role, word string) {
	switch key := fold(word); {
	case kind == "cell":
		if v.cells[r] == nil {
			v.cells[r] = map[string]bool{}
		}
		v.cells[r][key] = true
	case kind == "stem":
		v.stems = append(v.stems, stem{key, r})
	case strings.HasSuffix(word, "?"):
		v.headers[key] = meaning{role: r, rank: weak}
	default:
		v.headers[key] = meaning{role: r, rank: strong}
	}
}

// maxNameSize spares long texts the search among names and words.
const maxNameSize = 120

// fold drops case, spaces and punctuation, unless punctuation is all there is.
func fold(text string) string {
	folded := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(strings.ReplaceAll(text, " #", " no")))
	if folded == "" {
		return strings.TrimSpace(text)
	}
	return folded
}

// means reports whether text is one of the words of a role.
func means(text string, r role) bool {
	return len(text) <= maxNameSize && words().cells[r][fold(text)]
}

// meaningOf reads a header whole, or else by its parts, as in "판정 조건 (Expected)".
func meaningOf(header string) meaning {
	if header == "" || len(header) > maxNameSize {
		return meaning{}
	}
	whole := fold(header)
	if m, ok := words().headers[whole]; ok {
		return m
	}
	for _, choices := range [...]string{"yn", "ox", "yesno"} { // as in "Enable Y/N"
		if m, ok := words().headers[strings.TrimSuffix(whole, choices)]; ok {
			return m
		}
	}
	if parts := timeUnit.FindStringSubmatch(header); parts != nil {
		if m := words().headers[fold(parts[1])]; m.role.isTime() {
			return m
		}
	}
	var best meaning
	parts := strings.FieldsFunc(header, func(r rune) bool { return strings.ContainsRune("()[]（）/\n", r) })
	for i, part := range parts {
		switch m := words().headers[fold(part)]; {
		case i == 0:
			best = m
		case best.role.isTime(), timeUnitWord(part) != "": // the rest is its unit
		case means(part, wordTwin):
			best.twin = true
		case best.role == "" && !means(parts[0], wordTwin): // a remark alone decides nothing
		case m.role == roleOther && m.rank == strong && best.rank == weak,
			m.rank > best.rank && m.role != roleManual,
			best.role == roleReset && (m.role == roleInitial || m.role == roleCleanup):
			best.role, best.rank = m.role, m.rank
		}
	}
	if best.role != "" && (len(parts) == 1 || !means(parts[0], wordTwin)) {
		return best
	}
	for marker := range words().cells[wordTwin] { // as in "자동화 절차"
		for _, rest := range []string{strings.TrimPrefix(whole, marker), strings.TrimSuffix(whole, marker)} {
			if m, ok := words().headers[rest]; ok {
				m.twin = true
				return m
			}
		}
	}
	return best
}

func (r role) isContent() bool {
	return slices.Contains([]role{roleInitial, roleReset, rolePrecondition, roleSteps, roleExpected, roleCleanup, roleData}, r)
}

func (r role) isTime() bool {
	return r == roleAt || r == roleWait || r == roleTimeout || r == roleDuration
}

// guessMeaning reads a header that is no known name by its stems.
func guessMeaning(header string) meaning {
	const maxWords = 5
	if len(header) > maxNameSize || strings.Count(header, " ") >= maxWords || strings.Contains(header, "=") {
		return meaning{}
	}
	folded := fold(header)
	for _, s := range words().stems {
		switch {
		case !strings.Contains(folded, s.text):
		case s.role == roleWait && saysBefore.MatchString(header) && !checkText.MatchString(header):
			return meaning{role: roleDuration, rank: guessed} // which has no place beside steps
		default:
			return meaning{role: s.role, rank: guessed}
		}
	}
	return meaning{}
}

var saysBefore = regexp.MustCompile(`(?i)before|\bpre|initial|start|between|\bvor|전|前`)

// countNames counts the roles that the cells of a row name. Many steps of "Wait(1)" name one at most.
func countNames(row []string) int {
	named := map[role]bool{}
	for _, text := range row {
		if role := meaningOf(text).role; role != "" {
			named[role] = true
		}
	}
	return len(named)
}
