package model

import (
	"fmt"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
)

func TestSpeltIn(t *testing.T) {
	for text, want := range map[string]string{
		"Hang on for Five seconds, twice":             "5seconds 2",
		"forty-five km/h, then sixteen, then sixty":   "45km/h 16 60",
		"two thousand five hundred and ten rpm":       "2510rpm",
		"a hundred ms, fifteen hundred rpm":           "100ms 1500rpm",
		"half a second, a minute, a ten-second pause": "0.5second 1minute 10second",
		"minus ten degrees":                           "-10degrees",
		"someone often opens a door":                  "",
		"다섯 번, 열두 번, 스무 차례, 일곱 시간":                    "5 12 20 7시간",
		"삼십 초 뒤 백이십오 킬로, 영하 십도, 이만 삼천 rpm, 오초":        "30초 125킬로 -10도 23000rpm 5초",
		"이 도어를 열고 오른쪽을 세게 두드린다":                       "",
	} {
		var got []string
		for _, n := range speltIn(text) {
			got = append(got, fmt.Sprint(n.value)+n.unit)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has %q, want %s", text, got, want)
		}
	}
}

func TestANumberInWordsIsOfferedAndNotDemanded(t *testing.T) {
	for _, c := range []struct{ text, lines, want string }{
		{"오초 쉬었다 간다", "wait - - 오초", `"type":"WAIT","value":5`},
		{"reboot twice", "repeat - - - twice; reset; end", `"count":2`},
		{"creep at twenty-five", "set Spd - - twenty-five", `is taken for the number 25`},
		{"reboot a second time", "reset", `is not used as a number`},
	} {
		reading, words, err := read(c.text, ir.Procedure, c.lines)
		if err != nil || !strings.Contains(encode(reading), c.want) {
			t.Errorf("%s gave %s, error %v", c.text, encode(reading), err)
		}
		if err := validate(string(words.schema()), answerOf(c.lines)); err != nil {
			t.Errorf("the schema refuses %s: %v", c.lines, err)
		}
	}
}
