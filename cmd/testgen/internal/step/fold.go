package step

import (
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/unit"
)

// numerals are the numbers that are written out, in counts and short times.
const numerals = "zero one two three four five six seven eight nine ten|영 한 두 세 네 다섯 여섯 일곱 여덟 아홉 열|- once twice thrice"

// foldNumbers makes one token of "영하 20도", "1분 30초" and "two seconds".
func (ts tokens) foldNumbers() (out tokens) {
	for i := 0; i < len(ts); i++ {
		t, next := ts[i], ts.at(i+1)
		for language, list := range strings.Split(numerals, "|") {
			n := slices.Index(strings.Fields(list), strings.ToLower(t.text))
			switch {
			case n < 0 || t.text == "-":
			case language == 2:
				out = append(out, token{meaning: meaning{role: number}, text: t.text, value: float64(n)})
				t = token{meaning: meaning{role: times}}
			case next.is(times) || language == 0 && n == 0:
				t.meaning, t.value = meaning{role: number}, float64(n)
			case language == 0 && next.text != "" && unit.Prefix(next.text) == len(next.text):
				t.meaning, t.value, t.unit, t.text, t.end = meaning{role: number}, float64(n), next.text, ts[i:i+2].String(), next.end
				i++
			}
		}
		last := out.at(len(out) - 1)
		seconds, isTime := t.seconds()
		earlier, wasTime := last.seconds()
		one, _ := unit.Seconds(1, last.unit)
		switch {
		case last.is(minus) && t.is(number) && t.value > 0:
			t.value = -t.value
		case isTime && wasTime && t.unit != last.unit && seconds < one && one >= 60:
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
