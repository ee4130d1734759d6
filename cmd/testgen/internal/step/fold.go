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
		switch isEnglish := !glossary.IsKorean(t.text); {
		case !t.is(numeral):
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
		seconds, isTime := t.seconds()
		earlier, wasTime := last.seconds()
		switch {
		case t.text == "다" && !t.startsWord && isPast(last.text) && next.startsWord && !next.is(stop): // "켰다 끈다"
			t.role = then
			out = append(out, t)
			continue
		case last.text == "시속" && t.is(number) && (t.unit == "" || t.unit == "km"):
			t.unit = "km/h"
		case last.is(minus) && t.is(number) && t.value > 0:
			t.value = -t.value
		case isTime && wasTime && t.unit != last.unit && last.value > 0 && earlier/last.value >= 60 && seconds < earlier/last.value:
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

// isPast reports a Korean verb stem that ends in ㅆ, but for 있.
func isPast(stem string) bool {
	const finals, ssangSiot = 28, 20
	r, _ := utf8.DecodeLastRuneInString(stem)
	return glossary.IsHangul(r) && (r-'가')%finals == ssangSiot && r != '있'
}

// foldCycle makes one token of "400ms ON, 400ms OFF" and "on for 1 s and off for
// 1 s" in a sentence that speaks of blinking.
func (ts tokens) foldCycle() tokens {
	if !ts.has(blink) {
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
			return slices.Concat(ts[:i], tokens{folded}, ts[j+m:])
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
