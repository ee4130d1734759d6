package step

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/unit"
)

var (
	ones = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens = strings.Fields("- - twenty thirty forty fifty sixty seventy eighty ninety")
)

// numberAt returns the notation of a number in digits or in English words, and its end, or 0.
func numberAt(s *grammar.Sentence, at int) (text string, end int) {
	key := s.Key(at)
	switch {
	case key == "":
		return "", 0
	case s.Words[at].Class == grammar.Digits:
		return ungrouped(s.Slice(at, at+1)), at + 1
	case key == "-" || key == "+":
		// The dash of 40-60 and of Speed-5 is no sign.
		follows := at > 0 && !s.Words[at].Spaced && (s.Words[at-1].Class == grammar.Digits || s.Words[at-1].Class == grammar.Letters)
		if next := at + 1; !follows && next < len(s.Words) && s.Words[next].Class == grammar.Digits && !s.Words[next].Spaced {
			return ungrouped(s.Slice(at, next+1)), next + 1
		}
		return "", 0
	case s.Words[at].Class != grammar.Letters:
		return "", 0
	}
	if n := slices.Index(ones, key); n >= 0 {
		return strconv.Itoa(n), at + 1
	}
	ten := slices.Index(tens, key)
	if ten < 0 {
		return "", 0
	}
	next := at + 1
	if s.Key(next) == "-" {
		next++
	}
	if n := slices.Index(ones[:10], s.Key(next)); n > 0 {
		return strconv.Itoa(ten*10 + n), next + 1
	}
	return strconv.Itoa(ten * 10), at + 1
}

// ungrouped takes the comma out of 1,500, which in a call would part two arguments.
func ungrouped(number string) string {
	if !strings.Contains(number, ",") {
		return number
	}
	if _, err := notation.ReadNumber(number); err != nil {
		return number // for the notation to refuse
	}
	return strings.ReplaceAll(number, ",", "")
}

// pointGrouped matches 1.500, which is 1500 in German. Few would write that last 0 in a fraction.
var pointGrouped = regexp.MustCompile(`(?:^|[^\w.,])([1-9]\d{0,2}\.\d\d0)(?:$|\D)`)

func warnOfPoints(reading *bind.Reading, text string) {
	if !strings.Contains(text, ".") {
		return
	}
	if found := pointGrouped.FindStringSubmatch(text); found != nil {
		reading.Notes = cmp.Or(reading.Notes, new(ir.Notes))
		reading.Notes.Warnings = append(reading.Notes.Warnings, "the point in "+found[1]+" is read as a decimal point: remove it if it stands between thousands")
	}
}

func (l *lexicon) number(c cursor) {
	if text, end := numberAt(c.Sentence, c.at); end > 0 {
		c.found(end, text)
	}
}

// times finds the count in x3, which is one word.
func (l *lexicon) times(c cursor) {
	if digits, ok := strings.CutPrefix(c.Key(c.at), "x"); ok && digits != "" && digitsLength(digits) == len(digits) {
		c.found(c.at+1, digits)
	}
}

// unitAt returns the unit that starts at a word, and its end, or 0.
func (l *lexicon) unitAt(s *grammar.Sentence, at int) (name string, end int) {
	if at == len(s.Words) {
		return "", 0
	}
	rest := s.From(at)
	size := unit.Prefix(rest)
	for _, odd := range l.oddUnits {
		if len(odd) > size && len(odd) <= len(rest) && strings.EqualFold(rest[:len(odd)], odd) {
			size = len(odd)
		}
	}
	if end, ok := s.After(at, size); ok {
		return rest[:size], end
	}
	return "", 0
}

func (l *lexicon) unit(c cursor) {
	if name, end := l.unitAt(c.Sentence, c.at); end > 0 {
		c.found(end, strconv.Quote(name))
	}
}

// amount finds a number, with and without the unit that follows it.
func (l *lexicon) amount(c cursor) {
	text, end := numberAt(c.Sentence, c.at)
	if end == 0 {
		return
	}
	c.found(end, text)
	if name, end := l.unitAt(c.Sentence, end); end > 0 {
		c.found(end, text+strconv.Quote(name))
	}
}

// size finds an amount above 0, by which something can rise or fall. That of "-20도 하강" is more likely where it ends.
func (l *lexicon) size(c cursor) {
	text, end := numberAt(c.Sentence, c.at)
	if end == 0 {
		return
	}
	if n, err := notation.ReadNumber(text); err == nil && n.Value > 0 {
		l.amount(c)
	}
}

// time finds "2.5 s", "1분 30초" and "half a second", and writes them in seconds.
func (l *lexicon) time(c cursor) {
	total, larger := 0.0, 0.0
	for at := c.at; ; {
		count, size, end := l.timePart(c.Sentence, at)
		if end == 0 || larger > 0 && size >= larger {
			return
		}
		total, larger, at = unit.Round(total+count*size), size, end
		if c.found(end, notation.Format(total)+"s"); c.Key(at) == "and" {
			at++
		}
	}
}

// timePart returns a number of some unit of time, the seconds in that unit, and their end, or 0.
func (l *lexicon) timePart(s *grammar.Sentence, at int) (count, size float64, end int) {
	text, end := numberAt(s, at)
	isArticle := func(i int) bool { return (s.Key(i) == "a" || s.Key(i) == "an") && len(s.Key(i+1)) > len("sec") }
	switch {
	case s.Key(at) == "half" && isArticle(at+1):
		text, end = "0.5", at+2
	case s.Key(at) == "a" && s.Key(at+1) == "full":
		text, end = "1", at+2
	case isArticle(at):
		text, end = "1", at+1
	case s.Key(at) == "한" && s.Key(at+1) == "시":
		text, end = "1", at+1
	case end == 0:
		return 0, 0, 0
	case s.Key(end) == "and" && s.Key(end+1) == "a" && s.Key(end+2) == "half" && !strings.Contains(text, "."):
		text, end = text+".5", end+3
	case s.Key(end) == "more" || s.Key(end) == "-":
		end++
	}
	name, end := l.unitAt(s, end)
	size, isTime := unit.Seconds(1, name)
	n, err := notation.ReadNumber(text)
	if !isTime || err != nil || n.Value < 0 {
		return 0, 0, 0
	}
	return n.Value, size, end
}
