package sheet

import (
	_ "embed"
	"strings"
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
	roleOther        role = "other"
)

// The roles of words in cells.
const (
	wordNothing role = "nothing"
	wordYes     role = "yes"
	wordNo      role = "no"
	wordOff     role = "off"
	wordManual  role = "by hand"
	wordRetired role = "retired"
	wordVerdict role = "verdict"
	wordMethod  role = "method"
	wordTotal   role = "total"
	wordTwin    role = "twin"
)

// A rank is how surely a header means its role.
type rank int

const (
	weak rank = iota + 1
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

var headerNames, cellWords = parseWords(wordsFile)

func parseWords(file string) (map[string]meaning, map[role]map[string]bool) {
	names, words := map[string]meaning{}, map[role]map[string]bool{}
	var kind, section string
	for line := range strings.Lines(file) {
		switch line = strings.TrimSpace(line); {
		case line == "" || strings.HasPrefix(line, "# "):
		case line[0] == '[':
			kind, section, _ = strings.Cut(strings.Trim(line, "[]"), " ")
			words[role(section)] = map[string]bool{}
		default:
			for word := range strings.SplitSeq(line, ", ") {
				switch key := fold(word); {
				case kind == "cell":
					words[role(section)][key] = true
				case strings.HasSuffix(word, "?"):
					names[key] = meaning{role: role(section), rank: weak}
				default:
					names[key] = meaning{role: role(section), rank: strong}
				}
			}
		}
	}
	return names, words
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
	return len(text) <= maxNameSize && cellWords[r][fold(text)]
}

// meaningOf reads a header whole, or else by its parts, as in "판정 조건 (Expected)".
func meaningOf(header string) meaning {
	if header == "" || len(header) > maxNameSize {
		return meaning{}
	}
	whole := fold(header)
	if m, ok := headerNames[whole]; ok {
		return m
	}
	for _, choices := range [...]string{"yn", "ox", "yesno"} { // as in "Enable Y/N"
		if m, ok := headerNames[strings.TrimSuffix(whole, choices)]; ok {
			return m
		}
	}
	var best meaning
	parts := strings.FieldsFunc(header, func(r rune) bool { return strings.ContainsRune("()[]（）/\n", r) })
	for i, part := range parts {
		switch m := headerNames[fold(part)]; {
		case i == 0:
			best = m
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
	for marker := range cellWords[wordTwin] { // as in "자동화 절차"
		for _, rest := range []string{strings.TrimPrefix(whole, marker), strings.TrimSuffix(whole, marker)} {
			if m, ok := headerNames[rest]; ok {
				m.twin = true
				return m
			}
		}
	}
	return best
}

func countNames(row []string) (n int) {
	for _, text := range row {
		if meaningOf(text).role != "" {
			n++
		}
	}
	return n
}
