package sheet

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

func TestUnicodeAndKoreanTextIsDecoded(t *testing.T) {
	const text = "가가가\t똠 대기\r\n"
	for i, enc := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, korean.EUCKR,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		data, err := enc.NewEncoder().Bytes([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Decode(data); got != text {
			t.Errorf("encoding %d: got %q, %v", i, got, err)
		}
	}
	if _, err := Decode([]byte("a\nb\xff\xff,")); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v, want the line", err)
	}
}

func TestTheCodePageIsDetected(t *testing.T) {
	for _, test := range []struct {
		encoding.Encoding
		header, step string
	}{
		{korean.EUCKR, "테스트 ID,시험 절차,예상 결과", "시동 켬"},
		{korean.EUCKR, "TC ID,Steps,Expected", "시동 켬"},
		{simplifiedchinese.GBK, "用例编号,测试步骤,预期结果", "打开座椅加热"},
		{japanese.ShiftJIS, "テストID,テスト手順,期待結果", "ドアを開く"},
		{charmap.Windows1252, "Testfall-ID,Prüfschritte,Soll", "Größe"},
		{charmap.Windows1252, "TC ID,Steps,Expected", "20 °C"},
	} {
		text, err := test.NewEncoder().String(test.header + "\nT1," + test.step + ",b\n")
		must(t, err)
		if got := outline(Read(t.Context(), write(t, "a.csv", text), Columns{})); got != "T1 "+test.step+">b" {
			t.Errorf("%s: got %s", test.header, got)
		}
	}
}

func TestTextIsSplitAtTheGuessedDelimiter(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\r\n\r\n\"c\r\n\"\"d\"\"\",e":             `[["a" "b"] [""] ["c\n\"d\"" "e"]]`,
		"a;b\n1,5;2,5\n":                              `[["a" "b"] ["1,5" "2,5"]]`,
		"a,b\nx,OFF=0;ON=1;AUTO=2":                    `[["a" "b"] ["x" "OFF=0;ON=1;AUTO=2"]]`,
		"a\tb\tc\n\"d\te\"\t\"f\ng\"\th":              `[["a" "b" "c"] ["d\te" "f\ng" "h"]]`,
		"ID,Steps\nA,Wait(1);Wait(2);Wait(3);Wait(4)": `[["ID" "Steps"] ["A" "Wait(1);Wait(2);Wait(3);Wait(4)"]]`,
		"sep=;\na,b;c,d":                              `[["a,b" "c,d"]]`,
		"a\tb\n\"ON\" now\t5\"":                       `[["a" "b"] ["\"ON\" now" "5\""]]`,
		"a\tb\n\"c\td\ne\t5\"":                        `[["a" "b"] ["\"c" "d"] ["e" "5\""]]`,
		"a\tb\nc\t\"1.\td\n2.\te\"":                   `[["a" "b"] ["c" "1.\td\n2.\te"]]`,
	} {
		rows, err := split(findDelimiter(unixLines(text)))
		if got := fmt.Sprintf("%q", rows); got != want {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
}

func FuzzSplit(f *testing.F) {
	f.Add("a\"", " \"b,\nc")
	f.Fuzz(func(t *testing.T, a, b string) {
		want := []string{a, b}
		var text strings.Builder
		if err := csv.NewWriter(&text).WriteAll([][]string{want}); err != nil || text.Len() > maxCellSize {
			t.Skip()
		}
		if rows, err := split(text.String(), ','); len(rows) != 1 || !slices.Equal(rows[0], want) {
			t.Errorf("got %q, %v", rows, err)
		}
	})
}
