package step_test

import (
	"iter"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/step"
)

// meanings has those of the rows that converted has visited, by their index.
var meanings = map[int]string{}

// converted visits each labelled text of one item that converts, with its meaning.
func converted(t *testing.T) iter.Seq2[row, string] {
	return func(yield func(row, string) bool) {
		for i, r := range rows(t) {
			items := step.Items(r.text)
			if len(items) != 1 || r.trace == "FLAG" {
				continue
			}
			r.text = items[0].Text
			if meanings[i] == "" {
				meanings[i] = meaning(r.Reader, r.text, r.section)
			}
			if !yield(r, meanings[i]) {
				return
			}
		}
	}
}

// differs reports a text that means something else than want, is refused, or has words left out with a note.
func (r row) differs(text, want string) bool {
	reading := r.Read(text, r.section)
	isLeftOut := func(note string) bool { return strings.HasSuffix(note, "is left out") }
	return !reading.Understood() || r.Notation(reading.Steps, r.section) != want || reading.Notes != nil && slices.ContainsFunc(reading.Notes.Warnings, isLeftOut)
}

func TestAnInsertedWordIsNeverDropped(t *testing.T) {
	english := strings.Fields("tester ecu macro anything successfully slowly not only banana twice maybe except gradually never 7")
	korean := strings.Fields("천천히 조금 안 바나나 가끔 절반 정상 겨울 대략 제외 먼저만 7")
	random, isCall := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`\w\(`)
	for r, want := range converted(t) {
		strays := english
		if glossary.IsKorean(r.text) {
			strays = korean
		}
		words, stray := strings.Fields(r.text), strays[random.IntN(len(strays))]
		at := random.IntN(len(words) + 1)
		namesAgain := stray == "ecu" && strings.HasPrefix(want, "Reset") || stray == "macro" && isCall.MatchString(want) || slices.Contains(words, stray)
		isSubject := (stray == "tester" || stray == "ecu") && beforeClause.MatchString(strings.Join(words[:at], " "))
		isInside := stray == "안" && strings.Contains(want, "~")
		if text := strings.Join(slices.Insert(words, at, stray), " "); !namesAgain && !isSubject && !isInside && !r.differs(text, want) {
			t.Errorf("%q means the same as %q: %s", text, r.text, want)
		}
	}
}

// beforeClause matches the words after which a verb may have a subject.
var beforeClause = regexp.MustCompile(`(?i)(^|[,:;.]|\b(first|then|next|and|otherwise))$`)

func TestADeletedWordIsAlwaysMissed(t *testing.T) {
	content := regexp.MustCompile(`(?i)^(\d[\d.]*\S*|not|never|within|after|until|on|off|left|right|above|below|twice|if|otherwise|후|이내에|동안|이상|이하|미만|좌측|우측|안)[,.]?$`)
	for r, want := range converted(t) {
		words := strings.Fields(r.text)
		for i, word := range words {
			text := strings.Join(slices.Delete(slices.Clone(words), i, i+1), " ")
			if content.MatchString(word) && !r.differs(text, want) && !isImplied.MatchString(strings.Join(words[:i], " ")+" <"+word+"> "+strings.Join(words[i+1:], " ")) {
				t.Errorf("%q means the same without %q: %s", r.text, word, want)
			}
		}
	}
}

// isImplied matches a <word> that its neighbours say too. The bench has one tire.
var isImplied = regexp.MustCompile(`<(동안|이상)> (대기|기다|그대로|유지|누|눌|아무)|<within> ±|최대 \S+ <이하>|<After> waiting|<0> ±|kept <within>|Check <if>|<left> tire`)

func TestAChangedNumberIsAlwaysSeen(t *testing.T) {
	number := regexp.MustCompile(`\d+`)
	for r, want := range converted(t) {
		for _, at := range number.FindAllStringIndex(r.text, -1) {
			n, _ := strconv.Atoi(r.text[at[0]:at[1]])
			if text := r.text[:at[0]] + strconv.Itoa(n+1) + r.text[at[1]:]; !r.differs(text, want) {
				t.Errorf("%q means the same as %q: %s", text, r.text, want)
			}
		}
	}
}

func TestAMeaningReadsAsItself(t *testing.T) {
	for r, want := range converted(t) {
		reading := r.ReadNotation(want, r.section)
		if !reading.Understood() {
			t.Errorf("%s, of %q, is refused: %s", want, r.text, reading.Notes.Reason)
		} else if got := r.Notation(reading.Steps, r.section); got != want {
			t.Errorf("%s, of %q, reads as %s", want, r.text, got)
		}
	}
}

func TestWhatRulesBuildPrintsAsItParses(t *testing.T) {
	for r := range converted(t) {
		for _, d := range r.Derivations(r.text, r.section) {
			node, _ := notation.Parse(d.Text)
			if again, fault := notation.Parse(node.String()); fault != nil || again.String() != node.String() {
				t.Errorf("%s prints as %s, which gives %v, %v", d.Text, node, again, fault)
			}
		}
	}
}
