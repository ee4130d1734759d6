package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestAMergedCellServesItsRowsAndColumns(t *testing.T) {
	for _, test := range []struct{ table, merges, want string }{
		{"TC ID|Steps|Expected\nT1|a|x\n|b\n|c|y\n||z", "A2:A5 C2:C3 B4:B5", "T1 a> b>x c>y >z"},
		{"TC ID|Precondition|Steps|Expected\nT1|p|a|x\n||b\nT2", "B2:B4 C3:C4 D2:D4", "T1 P:p a> b>x; T2 P:p b>x"},
		{"TC ID|Enable|Steps|Expected\nT1|N|a|x\nT2||b|y", "B2:B3", "T1(disabled); T2(disabled)"},
		{"TC ID|내용\n|절차|기대 결과\n도어\nT1|a|x\n|창문\nT2|b|y", "A1:A2 B1:C1 A3:C3 B5:C5", "T1 a>x; T2 b>y"},
		{"TC ID|Steps|Expected\n\nT1|a|x", "A1:A2 B1:B2 C1:C2", "T1 a>x"},
		{"TC ID|Steps||Expected\nT1|1|a|x\n|2|b|y", "B1:C1", "T1 a>x b>y"},
	} {
		f := book(t, test.table)
		for merge := range strings.FieldsSeq(test.merges) {
			from, to, _ := strings.Cut(merge, ":")
			must(t, f.MergeCell(first, from, to))
		}
		if got := outline(Read(t.Context(), save(t, f), Columns{})); got != test.want {
			t.Errorf("%q:\n got %s\nwant %s", test.table, got, test.want)
		}
	}
}

func TestOnlyVisibleWorksheetsOfCasesAreRead(t *testing.T) {
	const header = "TC ID|Steps|Expected\n"
	f := book(t, "표지", header+"T1|a|x", header+"T2|b|y", header+"T3|c|z", "TC ID|시험 내용|결과\nT1|잠금 확인|PASS", header+"T4|d|w")
	must(t, f.SetSheetVisible("Sheet3", false), f.SetSheetName("Sheet6", "폐기"))
	cases, notices, err := Read(t.Context(), save(t, f), Columns{})
	if got := outline(cases, notices, err); got != "T1 a>x; T3 c>z; T4(retired)" || len(notices) != 3 {
		t.Errorf("got %s, %v", got, notices)
	}
}

func TestAFormulaIsComputedOrReported(t *testing.T) {
	f := book(t, `TC ID|Steps|Expected
="T"&TEXT(ROW()-1,"00")|=CONCATENATE("a=",(Sheet2!$A$1+1)*2,CHAR(10),"""b""")|=B2
T2|=VLOOKUP("k",Sheet2!B:C,2,FALSE)|=IF(A3="T2","y","n")
T3|=B4&"a"|="b"&B4
T4|="a="&RAND()|=NOSUCH(1)`, "20|k|v")
	want := `T01 a=42¶"b">a=42¶"b"; T2 v>y; T3 > ?B4 ?C4; T4 > ?B5 ?C5`
	if got := outline(Read(t.Context(), save(t, f), Columns{})); got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
}

// pack makes a workbook of the XML of one worksheet.
func pack(t testing.TB, worksheet string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for name, content := range map[string]string{
		"_rels/.rels":              `<Relationship Id="1" Type="x/officeDocument" Target="/book/main.xml"/>`,
		"book/main.xml":            `<sheet name="S" r:id="1"/>`,
		"book/_rels/main.xml.rels": `<Relationship Id="1" Type="x/worksheet" Target="../s%201.xml"/>`,
		"s 1.xml":                  worksheet,
	} {
		part, err := w.CreateHeader(&zip.FileHeader{Name: name})
		must(t, err)
		_, err = io.WriteString(part, content)
		must(t, err)
	}
	must(t, w.Close())
	return data.Bytes()
}

const oddXML = `<?xml version="1.0"?><x:row><!-- <c> --><x:c a='>' t = 'inlineStr'><x:is><x:t><![CDATA[a<&amp;]]>_x000D_&#10;b</x:t>` +
	`<rPh><t>no</t></rPh></x:is></x:c><c t="str"><f>NOW()</f><v>cached</v></c><c><v>0.30000000000000004</v></c></x:row>` +
	`<row r="2"><c r="B2" t="d"><v>2025-01-02</v></c></row><mergeCell ref="A1:A2"/>`

func TestUnusualXMLIsRead(t *testing.T) {
	grids, err := readWorkbook(t.Context(), pack(t, oddXML))
	must(t, err)
	if got := fmt.Sprintf("%q", grids[0].rows); got != `[["a<&amp;\nb" "cached" "0.3"] ["" "2025-01-02"]]` || grids[0].marks[point{1, 1}].doubt != doubtDate {
		t.Errorf("got %s", got)
	}
}

func TestASharedFormulaMovesWithItsCell(t *testing.T) {
	f := book(t, "TC ID|Steps|Expected\nT1|a\nT2|c")
	must(t, f.SetCellFormula(first, "C2", `B2&$A$2`, excelize.FormulaOpts{Type: new(excelize.STCellFormulaTypeShared), Ref: new("C2:C3")}))
	if got := outline(Read(t.Context(), save(t, f), Columns{})); got != "T1 a>aT1; T2 c>cT1" {
		t.Errorf("got %s", got)
	}
}

func TestAWorksheetThatIsCutShortIsReported(t *testing.T) {
	const whole = `<worksheet><row><c><v>1</v></c></row></worksheet>`
	for end := range len(whole) {
		if _, err := readWorkbook(t.Context(), pack(t, whole[:end])); !errors.Is(err, errTruncated) || !strings.Contains(err.Error(), `"S"`) {
			t.Errorf("%s: got %v", whole[:end], err)
		}
	}
}

func TestAWorkbookPastALimitIsRefused(t *testing.T) {
	var swollen bytes.Buffer
	w := zip.NewWriter(&swollen)
	_, err := w.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: maxUnpackedSize + 1})
	must(t, err, w.Close())
	for want, data := range map[error][]byte{
		errUnpacked: swollen.Bytes(),
		errColumns:  pack(t, `<c r="XFD1"><v>1</v></c>`),
		errRows:     pack(t, `<c r="A9999999"><v>1</v></c>`),
		errCellSize: pack(t, `<c r="A1"><v>`+strings.Repeat("1", 9*maxCellSize)+`</v></c>`),
	} {
		if _, err := readWorkbook(t.Context(), data); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAgreesWithExcelize(t *testing.T) {
	f := book(t, "a<b & \"c\"|_x000D_|😀¶한\n\n|||far")
	must(t, f.SetSheetRow(first, "A5", &[]any{1, -2.5, true, false, nil, "\x01"}),
		f.SetCellRichText(first, "AB7", []excelize.RichTextRun{{Text: "a "}, {Text: "b", Font: &excelize.Font{Bold: true}}}))
	for _, path := range []string{save(t, f), large(t, 300, true), large(t, 300, false), "../../../../../testdata/testgen/dev/sheets/cover_merged.xlsx"} {
		s, err := load(t.Context(), path)
		must(t, err)
		f, err := excelize.OpenFile(path)
		must(t, err)
		if len(s.grids) != f.SheetCount {
			t.Errorf("%s: %d of %d worksheets were read", path, len(s.grids), f.SheetCount)
		}
		for _, g := range s.grids {
			want, err := f.GetRows(g.name)
			must(t, err)
			if !slices.EqualFunc(g.rows, want, func(a, b []string) bool {
				return slices.EqualFunc(a, b, func(a, b string) bool { return a == tidy(b) })
			}) {
				t.Errorf("%s:\n got %q\nwant %q", g.name, g.rows, want)
			}
		}
		must(t, f.Close())
	}
}

// large writes cases in 26 full columns, with inline or shared strings.
func large(t testing.TB, cases int, inline bool) string {
	f := excelize.NewFile()
	put := func(cell string, row []any) error { return f.SetSheetRow(first, cell, &row) }
	flush := func() error { return nil }
	if inline {
		w, err := f.NewStreamWriter(first)
		must(t, err)
		put, flush = func(cell string, row []any) error { return w.SetRow(cell, row) }, w.Flush
	}
	for i := range cases + 1 {
		row := []any{"TC ID", "제목", "시험 전 조건", "시험 방법", "판정 조건", "초기화(Clean up)"}
		if i > 0 {
			row = []any{
				fmt.Sprint("TC_", i), fmt.Sprint("속도 시험 ", i), "1. (IgnSw = On)", fmt.Sprintf("1. (Speed = %d)\n2. (Wait(500))", i),
				"1. (Lock = On)", "[Initial]1. (PowerUp)[Cleanup]1. (PowerDown)",
			}
		}
		for len(row) < 26 {
			row = append(row, fmt.Sprint("참고 사항 ", len(row), i%50))
		}
		must(t, put(point{i, 0}.String(), row))
	}
	must(t, flush())
	return save(t, f)
}

func BenchmarkWorkbook(b *testing.B) {
	for _, kind := range []string{"inline", "shared"} {
		b.Run(kind, func(b *testing.B) {
			path := large(b, 50_000, kind == "inline")
			b.Run("Read", func(b *testing.B) {
				for b.Loop() {
					_, _, err := Read(b.Context(), path, Columns{})
					must(b, err)
				}
			})
			b.Run("excelize", func(b *testing.B) {
				for b.Loop() {
					f, err := excelize.OpenFile(path)
					must(b, err)
					rows, err := f.Rows(first)
					for err == nil && rows.Next() {
						_, err = rows.Columns()
					}
					must(b, err, rows.Close(), f.Close())
				}
			})
		})
	}
}

func FuzzWorksheet(f *testing.F) {
	f.Add(oddXML)
	f.Add(`<row><c t="str"><v>Steps</v></c><c t="str"><v>Expected</v></c></row><row><c t="str"><v>a=1</v></c><c t="str"><v>b=1</v></c></row>`)
	f.Fuzz(func(t *testing.T, worksheet string) {
		if grids, err := readWorkbook(t.Context(), pack(t, worksheet)); err == nil {
			cases, _, _ := readGrids(t.Context(), "a", grids, newNamer(Columns{}))
			checkSound(t, cases)
		}
	})
}
