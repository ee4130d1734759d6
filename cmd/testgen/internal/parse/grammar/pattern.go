package grammar

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/parse/glossary"
)

// An element is a part of a pattern. It is a literal, a place, or a choice.
type element struct {
	literal []string // the keys of its words
	suffix  bool     // its last syllable starts no longer word: the 가 of 가끔 is no particle, nor the end of 다가
	place   *place
	choice  [][]element // an empty one makes it optional
}

// A place is filled by a match of a kind.
type place struct {
	name string
	kind *kind
}

// A patternParser reads
//
//	set {s:subject} to {value}      places; a name is the kind's, unless it is given
//	(wait | pause) [for] {time}     a choice, and an option
//	turn~ on, 켜지~                  a verb in its regular forms
//	\( \| \[ \~                     the characters themselves
//
// Brackets with no bar between them are themselves too.
type patternParser struct {
	rest   string
	kind   func(name string) (*kind, error)
	words  func(text string) []element
	places []*place
}

func (p *patternParser) parse() ([]element, error) {
	choice, err := p.choice()
	if err == nil && p.rest != "" {
		err = fmt.Errorf("%q closes nothing", p.rest[:1])
	}
	return []element{{choice: choice}}, err
}

// choice = sequence { "|" sequence }
func (p *patternParser) choice() (choice [][]element, err error) {
	for more := true; more; {
		sequence, err := p.sequence()
		if err != nil {
			return nil, err
		}
		if len(sequence) == 0 {
			return nil, errors.New("a choice is empty")
		}
		choice = append(choice, sequence)
		p.rest, more = strings.CutPrefix(p.rest, "|")
	}
	return choice, nil
}

// sequence = { word | "{" [ name ":" ] kind "}" | "(" choice ")" | "[" choice "]" }
func (p *patternParser) sequence() (sequence []element, err error) {
	for err == nil {
		if p.rest = strings.TrimLeft(p.rest, " \t"); p.rest == "" || strings.IndexByte("|)]}", p.rest[0]) >= 0 {
			break
		}
		var more []element
		switch p.rest[0] {
		case '{':
			more, err = p.place()
		case '(':
			more, err = p.group(")")
		case '[':
			more, err = p.group("]")
		default:
			more = p.word()
		}
		sequence = append(sequence, more...)
	}
	return sequence, err
}

func (p *patternParser) place() ([]element, error) {
	inside, rest, closed := strings.Cut(p.rest[1:], "}")
	if !closed {
		return nil, errors.New(`"{" is not closed`)
	}
	name, kindName, named := strings.Cut(inside, ":")
	if !named {
		kindName = name
	}
	k, err := p.kind(strings.TrimSpace(kindName))
	filled := &place{strings.TrimSpace(name), k}
	p.rest, p.places = rest, append(p.places, filled)
	return []element{{place: filled}}, err
}

func (p *patternParser) group(closer string) ([]element, error) {
	opener := p.rest[:1]
	p.rest = p.rest[1:]
	choice, err := p.choice()
	if err != nil {
		return nil, err
	}
	var closed bool
	switch p.rest, closed = strings.CutPrefix(p.rest, closer); {
	case !closed:
		return nil, fmt.Errorf("%q is not closed", opener)
	case closer == "]":
		return []element{{choice: append(choice, nil)}}, nil
	case len(choice) == 1:
		return []element{literal("("), {choice: choice}, literal(")")}, nil
	}
	return []element{{choice: choice}}, nil
}

func (p *patternParser) word() []element {
	var word []byte
	for p.rest != "" && strings.IndexByte(" \t|(){}[]", p.rest[0]) < 0 {
		if p.rest[0] == '~' && endsInLetter(word) {
			p.rest = p.rest[1:]
			var forms element
			for _, form := range conjugate(string(word)) {
				forms.choice = append(forms.choice, p.words(form))
			}
			return []element{forms}
		}
		if p.rest[0] == '\\' && len(p.rest) > 1 {
			p.rest = p.rest[1:]
		}
		word, p.rest = append(word, p.rest[0]), p.rest[1:]
	}
	return p.words(string(word))
}

func endsInLetter(word []byte) bool {
	last, _ := utf8.DecodeLastRune(word)
	return 'a' <= last && last <= 'z' || glossary.IsHangul(last)
}

func literal(text string) (e element) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' }) && text != "" { // most, of thousands at each start
		return element{literal: []string{text}}
	}
	for _, w := range Split(text).Words {
		e.literal = append(e.literal, w.Key)
	}
	e.suffix = len(e.literal) > 1 && glossary.IsKorean(text) || slices.Contains([]string{"은", "는", "가", "을", "를"}, text)
	return e
}

// conjugate returns the regular forms of a verb: turn, turns, turned, turning, or
// a Korean stem with each final consonant that an ending adds: 켜, 켠, 켤, 켬, 켭, 켰.
func conjugate(verb string) []string {
	last, size := utf8.DecodeLastRuneInString(verb)
	stem := verb[:len(verb)-size]
	switch {
	case glossary.IsHangul(last):
		const nieun, rieul, mieum, bieup, ssangSiot = 4, 8, 16, 17, 20 // offsets from the syllable with no final
		forms := []string{verb}
		for _, final := range []rune{nieun, rieul, mieum, bieup, ssangSiot} {
			forms = append(forms, stem+string(last+final))
		}
		return forms
	case last == 'e':
		return []string{verb, verb + "s", verb + "d", stem + "ing"}
	case last == 'y' && !strings.ContainsAny(stem[max(len(stem)-1, 0):], "aeiou"):
		return []string{verb, stem + "ies", stem + "ied", verb + "ing"}
	}
	doubled := verb + string(last)
	return []string{verb, verb + "s", verb + "es", verb + "ed", verb + "ing", doubled + "ed", doubled + "ing"}
}
