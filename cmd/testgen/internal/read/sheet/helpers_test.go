package sheet

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// first is the first worksheet of a book.
const first = "Sheet1"

// withSignals knows a few names as signals.
var withSignals = Columns{IsSignal: func(name string) bool {
	return slices.Contains([]string{"Ign", "Speed", "Latch", "State", "In_Volt"}, name)
}}

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// tsv lets a test write | for a tab and ¶ for a line break in a cell.
func tsv(table string) string {
	var lines []string
	for line := range strings.SplitSeq(table, "\n") {
		fields := strings.Split(line, "|")
		for i, field := range fields {
			if strings.Contains(field, "¶") {
				fields[i] = `"` + strings.ReplaceAll(field, "¶", "\n") + `"`
			}
		}
		lines = append(lines, strings.Join(fields, "\t"))
	}
	return strings.Join(lines, "\n")
}

// book makes a worksheet of each table, written as for tsv. A text that starts with = is a formula.
func book(t testing.TB, tables ...string) *excelize.File {
	f := excelize.NewFile()
	for i, table := range tables {
		name := fmt.Sprint("Sheet", i+1)
		_, err := f.NewSheet(name)
		must(t, err)
		for row, line := range strings.Split(table, "\n") {
			for col, text := range strings.Split(line, "|") {
				cell := point{row, col}.String()
				if formula, ok := strings.CutPrefix(text, "="); ok {
					must(t, f.SetCellFormula(name, cell, formula))
				} else {
					must(t, f.SetCellStr(name, cell, strings.ReplaceAll(text, "¶", "\n")))
				}
			}
		}
	}
	return f
}

func save(t testing.TB, f *excelize.File) string {
	path := filepath.Join(t.TempDir(), "a.xlsx")
	must(t, f.SaveAs(path), f.Close())
	return path
}

// outline writes cases as "ID(skip) I:initial P:precondition step>result C:cleanup; …",
// and then "lost CELL" for each notice of a loss.
func outline(cases []Case, notices []Notice, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	var all []string
	for _, c := range cases {
		text := c.ID
		if c.Skip != "" {
			all = append(all, text+"("+c.Skip+")")
			continue
		}
		add := func(prefix string, cells []Cell) {
			for _, cell := range cells {
				text += prefix + cell.Text
			}
		}
		add(" I:", c.Initial)
		add(" P:", c.Preconditions)
		for _, row := range c.Rows {
			text += outlineRow(row)
		}
		add(" C:", c.Cleanup)
		if c.Prose.Text != "" {
			text += " prose:" + c.Prose.Text
		}
		all = append(all, strings.ReplaceAll(text, "\n", "¶"))
	}
	for _, n := range notices {
		if n.Lost {
			all = append(all, "lost "+n.Source.Cell)
		}
	}
	return strings.Join(all, "; ")
}

// outlineRow writes " G:given step>result M:mixed D:data @at W:wait T:timeout signal=value ?cell".
func outlineRow(row Row) string {
	var text string
	for _, cell := range row.Given {
		text += " G:" + cell.Text
	}
	text += " " + row.Steps.Text + ">" + row.Expected.Text
	for i, cell := range []Cell{row.Mixed, row.Data, row.At, row.Wait, row.Timeout} {
		if cell.Text != "" {
			text += []string{" M:", " D:", " @", " W:", " T:"}[i] + cell.Text
		}
	}
	for _, v := range row.Values {
		text += " " + map[Direction]string{Input: "in:", Expected: "out:"}[v.Direction] + v.Signal + "=" + v.Text
	}
	for _, u := range row.Unread {
		text += " ?" + u.Source.Cell
	}
	return text
}

// checkSound checks that each case has an ID, and each text its place.
func checkSound(t *testing.T, cases []Case) {
	t.Helper()
	for _, c := range cases {
		if c.ID == "" {
			t.Errorf("no ID: %+v", c)
		}
		for _, row := range c.Rows {
			for _, cell := range []Cell{row.Steps, row.Expected, row.Mixed, row.Data, row.At, row.Wait, row.Timeout} {
				if (cell.Text == "") != (cell.Source == nil) {
					t.Errorf("unsound cell %+v", cell)
				}
			}
		}
	}
}

func checkAsTextAndWorkbook(t *testing.T, table string, columns Columns, want string) {
	t.Helper()
	for _, path := range []string{write(t, "a.tsv", tsv(table)), save(t, book(t, table))} {
		if got := outline(Read(t.Context(), path, columns)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", filepath.Base(path), got, want)
		}
	}
}
