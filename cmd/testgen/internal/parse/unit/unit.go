// Package unit knows the units of measure in sheets and catalogues.
package unit

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A line is a dimension, a unit's size in that dimension's base unit, and its spellings.
const table = `
time 0.000001 us μs microsecond microseconds
time 0.001 ms msec msecs millisecond milliseconds 밀리초 미리초 밀리세컨드
time 1 s sec secs second seconds 초
time 60 min mins minute minutes 분
time 3600 h hr hrs hour hours 시간
speed 1 km/h kph kmh kmph km/hr 킬로
speed 1.609344 mph
speed 3.6 m/s mps
temperature 1 °c degc deg.c deg_c c celsius 도씨 도c ° deg degree degrees 도
fahrenheit 1 °f degf fahrenheit
angle 1 ° deg degree degrees 도
angle 57.29577951308232 rad
angularspeed 1 deg/s °/s dps 도/초 deg/sec
acceleration 1 m/s2 m/s^2 mps2
ratio 1 % %p %rh percent pct 퍼센트 프로
rotation 1 rpm 1/min r/min 알피엠
voltage 1 v volt volts 볼트
voltage 0.001 mv millivolt millivolts 밀리볼트
voltage 1000 kv
current 1 a amp amps ampere amperes 암페어
current 0.001 ma milliamp milliamps
power 1 w watt watts 와트
power 1000 kw kilowatt kilowatts 킬로와트
energy 1 wh
energy 1000 kwh
pressure 1 kpa
pressure 0.001 pa
pressure 0.1 hpa mbar
pressure 100 bar 바
pressure 1000 mpa
pressure 6.894757293168 psi
length 0.001 mm millimeter millimeters millimetre millimetres 밀리미터
length 0.01 cm centimeter centimeters centimetre centimetres 센티미터 센티
length 1 m meter meters metre metres 미터
length 1000 km kilometer kilometers kilometre kilometres 킬로미터 킬로
torque 1 nm n·m n.m n-m
force 1 n
mass 1 kg 킬로그램
volume 1 l liter liters litre litres 리터
illuminance 1 lx lux 럭스 룩스
illuminance 1000 klx
frequency 1 hz hertz 헤르츠
frequency 1000 khz
resistance 1 ω ohm ohms 옴
resistance 1000 kω kohm kohms kiloohm kiloohms kilo-ohm kilo-ohms 킬로옴
resistance 1000000 megaohm megaohms megohm megohms 메가옴
loudness 1 db
step 1 단 단계 레벨 level step steps 개 건 칸 명
`

type unit struct {
	dimension string
	size      float64
}

var units = sync.OnceValue(func() map[string][]unit {
	all := map[string][]unit{}
	for line := range strings.Lines(strings.TrimSpace(table)) {
		fields := strings.Fields(line)
		size, _ := strconv.ParseFloat(fields[1], 64)
		for _, name := range fields[2:] {
			all[name] = append(all[name], unit{fields[0], size})
		}
	}
	return all
})

func key(name string) string {
	if units()[name] != nil {
		return name
	}
	name = strings.ToLower(norm.NFKC.String(strings.ReplaceAll(name, "º", "°")))
	return strings.ReplaceAll(strings.ReplaceAll(strings.Trim(name, "[]"), " ", ""), "∕", "/")
}

// Prefix returns the length of the unit with which text starts, or 0.
func Prefix(text string) int {
	const longest = 16
	isLetter := func(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' || b == '_' }
	lower := strings.ToLower(strings.ToValidUTF8(text[:min(longest, len(text))], ""))
	for n := min(len(lower), len(text)); n > 0; n-- {
		endsWord := n == len(text) || utf8.RuneStart(text[n]) && (!isLetter(text[n]) || !isLetter(text[n-1]))
		name := lower[:n]
		if first, scale, spaced := strings.Cut(name, " "); spaced && strings.HasPrefix(first, "deg") && (scale == "c" || scale == "celsius") {
			name = "degc"
		}
		if endsWord && units()[name] != nil {
			return n
		}
	}
	return 0
}

// IsStep reports a word that counts, and is no measure: 3단, 2 steps.
func IsStep(name string) bool {
	u := units()[strings.ToLower(name)]
	return u != nil && u[0].dimension == "step"
}

// Same reports two spellings of one unit.
func Same(a, b string) bool {
	one, ok := Convert(1, a, b)
	return ok && one == 1
}

// IsCustomary reports a unit that a signal is likely to have, where its
// catalogue does not say: V and km/h, but not mV or mph.
func IsCustomary(name string) bool {
	const customary = "km/h °c ° deg/s m/s2 % rpm v a w kw kwh kpa bar psi mm cm m km nm n kg l lx hz ω db"
	return slices.ContainsFunc(strings.Fields(customary), func(usual string) bool { return Same(name, usual) })
}

// Seconds converts a time.
func Seconds(value float64, name string) (float64, bool) {
	if u := units()[strings.ToLower(name)]; u != nil && u[0].dimension == "time" {
		return Round(value * u[0].size), true
	}
	return 0, false
}

// Convert reports false if the units are not of one dimension. One that is not
// known converts only to itself.
func Convert(value float64, from, to string) (float64, bool) {
	if from != to {
		from, to = key(from), key(to)
	}
	if from == to {
		return value, true
	}
	if strings.HasPrefix(from, "degree") && strings.Contains(from, "c") {
		from = "degc"
	}
	for _, f := range units()[from] {
		for _, t := range units()[to] {
			if t.dimension == "temperature" && len(units()[to]) > 1 && len(units()[from]) == 1 {
				continue // a catalogue's "deg" is an angle
			}
			switch [2]string{f.dimension, t.dimension} {
			case [2]string{t.dimension, t.dimension}:
				return Round(value * f.size / t.size), true
			case [2]string{"fahrenheit", "temperature"}:
				return Round((value - 32) / 1.8), true
			case [2]string{"temperature", "fahrenheit"}:
				return Round(value*1.8 + 32), len(units()[from]) == 1
			}
		}
	}
	return 0, false
}

// Round drops the noise that binary arithmetic leaves: 0.1 + 0.2 is 0.3.
func Round(value float64) float64 {
	if value == math.Trunc(value) {
		return value
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 12, 64), 64)
	return rounded
}
