package step

import (
	"slices"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/unit"
)

// foldNumbers makes one token of "영하 20도", "1분 30초" and "two seconds".
func (ts tokens) foldNumbers() tokens {
	out := make(tokens, 0, len(ts))
	for i := 0; i < len(ts); i++ {
		t, next := ts[i], ts.at(i+1)
		switch isEnglish := !t.isKorean(); {
		case t.is(number) && t.unit == "" && next.marked(relative) && ts.at(i+2).spellsTime(): // "3 more seconds"
			t.unit, t.text, t.end = ts[i+2].text, ts[i:i+3].String(), ts[i+2].end
			i += 2
		case !t.is(numeral):
		case t.is(glue) && !next.spellsTime(): // "a second", but not "a level"
			t.role &^= numeral
		case t.is(times): // twice
			out = append(out, token{meaning: meaning{role: number}, text: t.text, value: t.count})
			t = token{meaning: meaning{role: times}}
		case next.is(times) || isEnglish && t.count == 0:
			t.meaning, t.value = meaning{role: number}, t.count
		case isEnglish && next.text != "" && unit.Prefix(next.text) == len(next.text):
			t.meaning, t.value, t.unit, t.text, t.end = meaning{role: number}, t.count, next.text, ts[i:i+2].String(), next.end
			i++
		default:
			t.role &^= numeral
		}
		last := out.at(len(out) - 1)
		if t.is(also) && !t.is(comma) && out.at(len(out)-2).is(wait|during|within) && last.outweighs(next) { // "1 minute and 30 seconds"
			continue
		}
		switch {
		case t.marked(plain) && !t.startsWord && isPast(last.text) && next.startsWord && !next.is(stop): // "켰다 끈다"
			t.role = then
			out = append(out, t)
			continue
		case last.marked(perHour) && t.is(number) && (t.unit == "" || unit.Same(t.unit, "km")):
			t.unit = "km/h"
		case last.is(minus) && t.is(number) && t.value > 0:
			t.value = -t.value
		case last.outweighs(t):
			earlier, _ := last.seconds()
			seconds, _ := t.seconds()
			t.value, t.unit = earlier+seconds, "s"
		default:
			out = append(out, t)
			continue
		}
		t.text, t.start = tokens{last, t}.String(), last.start
		out[len(out)-1] = t
	}
	return out
}

// outweighs reports minutes or hours, and a time that is less than one of them.
func (t token) outweighs(next token) bool {
	if !t.is(number) || t.value <= 0 || t.unit == next.unit {
		return false
	}
	size, _ := unit.Seconds(1, t.unit)
	seconds, isTime := next.seconds()
	return isTime && size >= 60 && seconds >= 0 && seconds < size
}

func (t token) spellsTime() bool {
	_, isTime := unit.Seconds(1, t.text)
	return isTime && len(t.text) > len("sec")
}

// isPast reports a Korean verb stem that ends in ㅆ, but for 있.
func isPast(stem string) bool {
	const finals, ssangSiot = 28, 20
	r, _ := utf8.DecodeLastRuneInString(stem)
	return glossary.IsHangul(r) && (r-'가')%finals == ssangSiot && r != '있'
}

// foldCycle makes one token of "400ms ON, 400ms OFF" and "on for 1 s and off for
// 1 s" in a sentence that speaks of blinking, or of repeating without a count.
func (ts tokens) foldCycle() tokens {
	if !ts.has(blink) && (!ts.has(repeat) || ts.has(times)) {
		return ts
	}
	for i := range ts {
		first, isOn, n := ts[i:].phase()
		j := i + n
		for n > 0 && ts.at(j).is(also|ending) {
			j++
		}
		if second, alsoOn, m := ts[min(j, len(ts)):].phase(); n > 0 && m > 0 && isOn != alsoOn {
			if !isOn {
				first, second = second, first
			}
			folded := token{meaning: meaning{role: cycle}, text: ts[i : j+m].String(), start: ts[i].start, end: ts[j+m-1].end, value: first, offTime: second}
			if ts.at(i - 1).is(comma) {
				i--
			}
			return slices.Concat(ts[:i], tokens{folded}, ts[j+m:]).repeatAsBlink()
		}
	}
	return ts
}

func (ts tokens) repeatAsBlink() tokens {
	for i := range ts {
		if ts[i].is(repeat) {
			ts[i].role = ts[i].role&^repeat | blink
		}
	}
	return ts
}

// phase reads a time and "on" or "off", in either order.
func (ts tokens) phase() (seconds float64, isOn bool, size int) {
	for size = 2; size <= min(3, len(ts)); size++ {
		word, time := ts[0], ts[size-1]
		if word.isTime() {
			word, time = time, word
		}
		seconds, isTime := time.seconds()
		if isTime && word.is(state) && (word.states[0] == "on" || word.states[0] == "off") && ts[1:size-1].all(during|copula) {
			return seconds, word.states[0] == "on", size
		}
	}
	return 0, false, 0
}

// foldCount turns the notation's "Loop(2)" and "(…) x 2" into "2 times".
func (ts tokens) foldCount() tokens {
	switch last := len(ts) - 1; {
	case last > 3 && ts[0].is(repeat) && ts[1].is(open) && ts[2].is(number) && ts[3].is(closing):
		ts[3].role = times
		return slices.Delete(ts, 1, 2)
	case last > 2 && ts[last-2].is(closing) && ts[last-1].is(times) && ts[last].is(number):
		ts[last-1], ts[last] = ts[last], ts[last-1]
	}
	return ts
}
